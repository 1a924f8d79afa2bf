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
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.halfplane.data.Split;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.files.PredictAction;
import org.halfplane.ui.state.tabs.EvaluateViewModel;
import org.halfplane.ui.state.training.ScoringGate;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.parts.Layouts;
import org.halfplane.ui.view.parts.UncachedScrollPane;
import org.halfplane.ui.view.parts.Visibility;
import org.halfplane.ui.view.table.ReadingDialog;
import org.halfplane.workflow.results.Evaluation;
import org.halfplane.workflow.results.InputRanking;

/** Two pages: how good the model is, and what it relies on. */
public final class EvaluateTab extends VBox {
    private final Workbench bench;
    private final BooleanProperty onScores = new SimpleBooleanProperty(true);
    private final EvaluateViewModel evaluating;
    private final ClassPage classes;
    private final NumberPage numbers;
    private final InputsPage inputs;
    private final Node rows;
    private final Label count = Layouts.styled(new Label(), "note");
    private final Label waiting = Layouts.note("Scoring…");
    private final Label unknown = Layouts.note("This table does not have the target, so there is nothing to score.");
    private final ScrollPane page = new UncachedScrollPane();

    public EvaluateTab(Workbench bench, Dialogs dialogs, ObservableValue<Boolean> shown) {
        this.bench = bench;
        BooleanBinding lull = ScoringGate.of(bench);
        BooleanBinding visible =
                Bindings.createBooleanBinding(shown::getValue, shown).and(lull);
        page.disableProperty().bind(lull.not());
        evaluating = new EvaluateViewModel(bench, visible.and(onScores), visible.and(onScores.not()));
        classes = new ClassPage(bench, evaluating);
        numbers = new NumberPage(bench);
        inputs = new InputsPage(bench);
        getStyleClass().add("evaluate");
        getStylesheets().add(ScoreCard.STYLESHEET);
        rows = TwoWayToggle.of("rows", "Held out", "Training", evaluating.preferHeldOutProperty());
        page.setFitToWidth(true);
        page.setFitToHeight(true);
        VBox.setVgrow(page, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Layouts.row(
                                TwoWayToggle.of("page", "Scores", "Inputs", onScores),
                                rows,
                                count,
                                Layouts.spring(),
                                Buttons.button(
                                        "apply",
                                        "Apply to a table…",
                                        "Save another table with this model's predictions beside it",
                                        () -> new PredictAction(bench, dialogs, ReadingDialog.over(this)).start())),
                        page);

        Runnable refresh = () -> {
            if (shown.getValue()) {
                refresh();
            }
        };
        List.of(
                        shown,
                        onScores,
                        evaluating.evaluationProperty(),
                        evaluating.relianceProperty(),
                        evaluating.enteredProperty())
                .forEach(value -> value.subscribe(changed -> refresh.run()));
        bench.watch(now -> List.of(now.model().cut(), now.view()), other -> refresh.run());
    }

    private void refresh() {
        Split split = bench.workspace().problem().split();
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
            classes.show(ofClasses, bench.workspace().model().cut());
            return classes;
        } else if (evaluation instanceof Evaluation.Numbers ofNumbers) {
            numbers.show(ofNumbers);
            return numbers;
        }
        return evaluation == null ? waiting : unknown;
    }

    private Node inputsPage() {
        InputRanking reliance = evaluating.relianceProperty().get();
        if (reliance == null) {
            return waiting;
        }
        inputs.show(reliance);
        return inputs;
    }
}
