package org.halfplane.ui.view.network;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.state.tabs.HeadlineScores;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.ui.view.evaluate.ScoreCard;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.Standing;
import org.jspecify.annotations.Nullable;

/** The model's main scores beside the linear model's. */
public final class ScoreCards extends VBox {
    private final Label heading = Layouts.withId("scores-heading", Layouts.heading(""));
    private final List<ScoreCard> cards =
            IntStream.range(0, 3).mapToObj(i -> new ScoreCard("score-" + i)).toList();
    private final GridPane targets = Layouts.styled(new GridPane(), "score-table");
    private final Label standing = Layouts.withId("standing", Layouts.wrapped(""));
    private final Label footnote = Layouts.withId("scores-note", Layouts.note(""));

    public ScoreCards(WorkspaceEditor editor, TrainingControl training, BackgroundTasks tasks) {
        getStyleClass().add("section");
        getStylesheets().add(ScoreCard.STYLESHEET);
        disableProperty().bind(training.allowsScoring().not());
        getChildren().addAll(heading, Layouts.row(cards.toArray(ScoreCard[]::new)), standing, targets, footnote);
        var shown = visibleProperty().and(disableProperty().not());
        Function<Workspace, ?> key = now -> List.of(now.problem(), now.model());
        DerivedValue.of(editor, tasks, shown, key, (now, progress) -> HeadlineScores.of(now, progress))
                .subscribe(this::show);
    }

    private void show(@Nullable HeadlineScores headlines) {
        getChildren().forEach(part -> Visibility.set(part, headlines != null));
        if (headlines == null) {
            return;
        }
        heading.setText(headlines.heading());
        for (int i = 0; i < cards.size(); i++) {
            Visibility.set(cards.get(i), i < headlines.cards().size());
            if (i < headlines.cards().size()) {
                HeadlineScores.Card card = headlines.cards().get(i);
                cards.get(i).show(card.value(), card.title(), card.detail());
            }
        }
        Standing.Outcome outcome = headlines.standing().outcome();
        Layouts.setStyle(this, "no-win", outcome != Standing.Outcome.WINS);
        Layouts.setStyle(standing, "doubtful", outcome == Standing.Outcome.LOSES);
        standing.setText(headlines.standing().sentence());
        Visibility.set(standing, !standing.getText().isEmpty());
        footnote.setText(headlines.footnote());
        Visibility.set(footnote, !headlines.footnote().isEmpty());
        Visibility.set(targets, !headlines.targets().isEmpty());
        targets.getChildren().clear();

        for (int k = 0; k < headlines.targets().size(); k++) {
            addRow(k, headlines.targets().get(k));
        }
    }

    private void addRow(int row, List<String> texts) {
        for (int column = 0; column < texts.size(); column++) {
            Label label = new Label(texts.get(column));
            Layouts.setStyle(label, "note", row == 0 || column == 2);

            label.setMinWidth(column == 0 ? 0 : USE_PREF_SIZE);
            GridPane.setHgrow(label, column == 0 ? Priority.ALWAYS : Priority.NEVER);
            GridPane.setHalignment(label, column == 0 ? HPos.LEFT : HPos.RIGHT);
            targets.add(label, column, row);
        }
    }
}
