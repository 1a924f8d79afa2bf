package org.halfplane.ui.view.evaluate;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.halfplane.data.Split;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.files.PredictAction;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.tabs.EvaluateViewModel;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.results.Evaluation;
import org.halfplane.workflow.results.InputRanking;

/** Two pages: how good the model is, and what it relies on. */
public final class EvaluateTab extends VBox {
    private final WorkspaceEditor editor;
    private final BooleanProperty onScores = new SimpleBooleanProperty(true);
    private final ObservableValue<Boolean> shown;
    private final EvaluateViewModel evaluating;
    private final ClassPage classes;
    private final NumberPage numbers;
    private final InputsPage inputs;
    private final Node rows;
    private final Label count = Layouts.label("", "note");
    private final Label waiting = Layouts.note("Scoring…");
    private final Label unknown = Layouts.note("This table does not have the target, so there is nothing to score.");
    private final ScrollPane page = Layouts.scrolling(null);

    public EvaluateTab(
            WorkspaceEditor editor,
            Selection selection,
            TrainingControl training,
            FigureView.Factory figures,
            BackgroundTasks tasks,
            PredictAction predictAction,
            ObservableValue<Boolean> shown) {
        this.editor = editor;
        this.shown = shown;
        BooleanBinding allowsScoring = training.allowsScoring();
        BooleanBinding visible =
                Bindings.createBooleanBinding(shown::getValue, shown).and(allowsScoring);
        page.disableProperty().bind(allowsScoring.not());
        evaluating = new EvaluateViewModel(editor, tasks, visible.and(onScores), visible.and(onScores.not()));
        classes = new ClassPage(editor, figures, evaluating);
        numbers = new NumberPage(selection, figures);
        inputs = new InputsPage(editor, figures);
        getStyleClass().add("evaluate");
        getStylesheets().add(ScoreCard.STYLESHEET);
        rows = Buttons.pair("rows", "Held out", "Training", evaluating.preferHeldOutProperty());
        page.setFitToHeight(true);
        Node pages = Buttons.pair("page", "Scores", "Inputs", onScores);
        String applyHint = "Save another table with this model's predictions beside it";
        Node apply = Buttons.button("apply", "Apply to a table…", applyHint, predictAction::start);
        getChildren().addAll(Layouts.row(pages, rows, count, Layouts.spacer(), apply), page);

        editor.watch(now -> List.of(now.model().cut(), now.view()), changed -> refresh());
        Changes.onAny(this::refresh, shown, onScores, evaluating.enteredYieldsProperty());
        Changes.onAny(this::refresh, evaluating.evaluationProperty(), evaluating.rankingProperty());
    }

    private void refresh() {
        if (!shown.getValue()) {
            return;
        }
        Split split = editor.workspace().problem().split();
        Visibility.set(rows, split.training().length > 0 && split.heldOut().length > 0);
        count.setText("on " + evaluating.scored().describe());
        Node content = onScores.get() ? scoresPage() : inputsPage();
        if (!content.equals(page.getContent())) {
            page.setContent(content);
        }
    }

    private Node scoresPage() {
        Evaluation evaluation = evaluating.evaluationProperty().get();
        if (evaluation instanceof Evaluation.Classes ofClasses) {
            classes.show(ofClasses, editor.workspace().model().cut());
            return classes;
        } else if (evaluation instanceof Evaluation.Numbers ofNumbers) {
            numbers.show(ofNumbers);
            return numbers;
        }
        return evaluation == null ? waiting : unknown;
    }

    private Node inputsPage() {
        InputRanking ranking = evaluating.rankingProperty().get();
        if (ranking == null) {
            return waiting;
        }
        inputs.show(ranking);
        return inputs;
    }
}
