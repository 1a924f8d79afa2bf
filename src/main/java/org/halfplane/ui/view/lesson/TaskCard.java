package org.halfplane.ui.view.lesson;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.halfplane.lesson.Outcome.Status;
import org.halfplane.lesson.Page;
import org.halfplane.lesson.Reading;
import org.halfplane.ui.view.parts.Parts;
import org.halfplane.ui.view.parts.Visible;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A step's task, the numbers to watch, and what follows once it is done. */
final class TaskCard extends VBox {
    private static final String AWAY = "Another table is open. **Reset** brings this step’s back.";

    private final Prose task = new Prose("lesson-task");
    private final Prose conclusion = new Prose("lesson-conclusion");
    private final FontIcon mark = new FontIcon();
    private final HBox readings = Parts.styled(new HBox(), "readings");

    TaskCard() {
        getStyleClass().add("task");
        HBox.setHgrow(task, Priority.ALWAYS);
        getChildren().addAll(Parts.styled(new HBox(mark, task), "ask"), readings, conclusion);
    }

    void show(Page page) {
        boolean away = page.status() == Status.AWAY;
        boolean done = page.isPassed() && !away;
        task.show(away ? AWAY : page.task());
        conclusion.show(away ? "" : page.conclusion());
        mark.setIconCode(done ? Feather.CHECK_CIRCLE : Feather.ARROW_RIGHT_CIRCLE);
        showReadings(page);
        Visible.set(this, away || !page.task().isEmpty());
        Parts.setStyle(this, "done", done);
    }

    private void showReadings(Page page) {
        List<Reading> values = page.outcome().readings();
        readings.getChildren().clear();
        for (int i = 0; i < values.size(); i++) {
            Label value = Parts.styled(new Label(values.get(i).text()), "value");
            Label of = Parts.styled(new Label(page.step().watch().get(i).title()), "note");
            readings.getChildren().add(Parts.styled(new VBox(value, of), "reading"));
        }
        Visible.set(readings, !values.isEmpty());
    }
}
