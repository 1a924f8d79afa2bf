package org.halfplane.ui.view.lesson;

import java.util.List;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.lesson.LessonPage;
import org.halfplane.lesson.MeasureValue;
import org.halfplane.lesson.StepOutcome.Status;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A step's task, the numbers to watch, and what follows once it is done. */
final class TaskCard extends VBox {
    private static final String AWAY = "Another table is open. **Reset** brings this step’s back.";

    private final LessonText task = Layouts.growing(new LessonText("lesson-task"));
    private final LessonText conclusion = new LessonText("lesson-conclusion");
    private final FontIcon mark = new FontIcon();
    private final HBox readings = Layouts.styled(new HBox(), "readings");

    TaskCard() {
        getStyleClass().add("task");
        getChildren().addAll(Layouts.styled(new HBox(mark, task), "ask"), readings, conclusion);
    }

    void show(LessonPage page) {
        boolean away = page.status() == Status.AWAY;
        boolean done = page.isPassed() && !away;
        task.show(away ? AWAY : page.task());
        conclusion.show(away ? "" : page.conclusion());
        mark.setIconCode(done ? Feather.CHECK_CIRCLE : Feather.ARROW_RIGHT_CIRCLE);
        showReadings(page);
        Visibility.set(this, away || !page.task().isEmpty());
        Layouts.setStyle(this, "done", done);
    }

    private void showReadings(LessonPage page) {
        List<MeasureValue> values = page.outcome().values();
        readings.getChildren().clear();
        for (int i = 0; i < values.size(); i++) {
            var value = Layouts.label(values.get(i).text(), "value");
            var of = Layouts.label(page.step().watch().get(i).title(), "note");
            readings.getChildren().add(Layouts.styled(new VBox(value, of), "reading"));
        }
        Visibility.set(readings, !values.isEmpty());
    }
}
