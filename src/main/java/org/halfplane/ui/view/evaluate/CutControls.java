package org.halfplane.ui.view.evaluate;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.evaluate.ClassTotals;
import org.halfplane.evaluate.CutSelection;
import org.halfplane.plot.Box;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.RegionThumbnail;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.tabs.EvaluateViewModel;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NumberField;
import org.halfplane.ui.view.controls.SliderField;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.results.Evaluation;
import org.halfplane.workflow.results.ScoredModel;
import org.jspecify.annotations.Nullable;

/** The cut, the expected signal and background yields, and how much of each passes the cut. */
final class CutControls extends VBox {
    private static final NumberField.Range YIELD = new NumberField.Range(1e-9, 1e15, false);

    private final WorkspaceEditor editor;
    private final EvaluateViewModel evaluating;
    private final SliderField cut;
    private final NumberField signal;
    private final NumberField background;
    private final Label signalName = Layouts.label("", "note");
    private final Label backgroundName = Layouts.label("", "note");
    private final Button best;
    private final FigureView<Box> contour;
    private final ScoreCard efficiency = new ScoreCard("efficiency");
    private final ScoreCard rejection = new ScoreCard("rejection");
    private final ScoreCard purity = new ScoreCard("purity");
    private final ScoreCard passingSignal = new ScoreCard("passing-signal");
    private final ScoreCard passingBackground = new ScoreCard("passing-background");
    private final ScoreCard significance = new ScoreCard("significance");
    private Evaluation.@Nullable Classes shown;

    CutControls(WorkspaceEditor editor, FigureView.Factory figures, EvaluateViewModel evaluating) {
        this.editor = editor;
        this.evaluating = evaluating;
        getStyleClass().addAll("section", "cut-controls");
        cut = new SliderField("cut", "Cut", 0, 1, false, new NumberField.Range(0, 1, false), evaluating::moveCut);
        signal = new NumberField("expected-signal", "Expected signal", YIELD, typed -> enterYields());
        background = new NumberField("expected-background", "Expected background", YIELD, typed -> enterYields());
        List.of(signal, background).forEach(field -> field.getStyleClass().add("yield"));
        best = Buttons.button("best-cut", "Best cut", "The highest S/√(S+B) that enough training rows support", () -> {
            if (shown != null) {
                evaluating.findBestCut(shown);
            }
        });
        var entered = evaluating.enteredYieldsProperty();
        var reset = Buttons.link("expected-reset", "reset", "Use the table's own totals", () -> entered.set(null));
        Visibility.when(entered.isNotNull(), reset);
        Label title = Layouts.unshrinkable(new Label("Expected"));
        contour = Layouts.styled(figures.create("Regions at the cut"), "contour");
        var totals = Layouts.row(title, signalName, signal, backgroundName, background, reset, Layouts.spacer(), best);
        VBox inputs = Layouts.growing(Layouts.styled(new VBox(cut, totals), "slider-field"));
        var cards = Layouts.row(efficiency, rejection, purity, passingSignal, passingBackground, significance);
        getChildren().addAll(Layouts.styled(new HBox(inputs, contour), "cut-row"), cards);
    }

    private void enterYields() {
        evaluating.enteredYieldsProperty().set(new ClassTotals(signal.value(), background.value()));
    }

    void show(Evaluation.Classes evaluation, double at) {
        shown = evaluation;
        ScoredModel scored = evaluation.scored();
        ClassTotals expected = evaluating.expected(evaluation);
        CutSelection selection = evaluation.yields().at(at, expected);
        String s = evaluation.separation().signal().name();
        String b = evaluation.separation().background().name();
        String on = ", from " + scored.describe();
        cut.show(at);
        signalName.setText(s);
        backgroundName.setText(b);
        signal.show(expected.signal(), Formats.number(expected.signal(), 4));
        background.show(expected.background(), Formats.number(expected.background(), 4));
        best.setDisable(scored.problem().split().training().length == 0);
        efficiency.showShare(selection.efficiency(), "efficiency", "The share of " + s + " that passes" + on);
        rejection.showShare(selection.rejection(), "rejection", "The share of " + b + " that does not pass" + on);
        purity.showShare(selection.purity(), "purity", "S/(S+B)" + on);
        passingSignal.showAmount(selection.signal(), selection.signalError(), "signal S", "The yield of " + s + on);
        passingBackground.showAmount(
                selection.background(), selection.backgroundError(), "background B", "The yield of " + b + on);
        boolean reliable = evaluation.yields().isReliable(at, expected);
        String name = reliable ? "S/√(S+B)" : "S/√(S+B): few rows";
        String hint = reliable
                ? "The significance" + on
                : "Too few of the " + scored.describe() + " pass this cut to trust it";
        significance.showAmount(selection.significance(), selection.significanceError(), name, hint);
        Layouts.setStyle(significance, "doubtful", !reliable);
        ViewSettings view = editor.workspace().view();
        contour.show(
                surface -> new RegionThumbnail(scored.problem(), scored.model().withCut(at), view).draw(surface));
    }
}
