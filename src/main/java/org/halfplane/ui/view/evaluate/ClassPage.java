package org.halfplane.ui.view.evaluate;

import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.halfplane.evaluate.ClassSeparation;
import org.halfplane.evaluate.ClassTotals;
import org.halfplane.evaluate.CutYields;
import org.halfplane.evaluate.RocCurve;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.diagnostic.ConfusionFigure;
import org.halfplane.plot.diagnostic.CurveFigure;
import org.halfplane.plot.diagnostic.OutputFigure;
import org.halfplane.plot.diagnostic.SignificanceFigure;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.tabs.EvaluateViewModel;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.results.Evaluation;

/** A classifier's diagnostics. With two classes they all follow the cut. */
final class ClassPage extends VBox {
    private final EvaluateViewModel evaluating;
    private final CutControls controls;
    private final ComboBox<String> signalClass =
            ComboBoxes.ofNames("signal-class", "Class to set against the rest", this::choose);
    private final HBox classRow =
            Layouts.row(new Label("Curves and outputs of"), signalClass, new Label("against the rest"));
    private final FigureView<Axes> outputs;
    private final FigureView<Axes> significance;
    private final FigureView<Box> confusion;
    private final FigureView<Axes> roc;
    private final FigureView<Axes> precision;
    private final Label overtraining = Layouts.withId("overtraining", Layouts.note(""));
    private final HBox upper = Layouts.growing(Layouts.styled(new HBox(), "figures"));
    private final HBox lower = Layouts.growing(Layouts.styled(new HBox(), "figures"));

    ClassPage(WorkspaceEditor editor, FigureView.Factory figures, EvaluateViewModel evaluating) {
        this.evaluating = evaluating;
        getStyleClass().add("section");
        controls = new CutControls(editor, figures, evaluating);
        outputs = Layouts.withId("outputs", figure(figures, "Output histograms"));
        significance = figure(figures, "Significance against the cut");
        confusion = figure(figures, "Confusion matrix");
        roc = figure(figures, "ROC curve");
        precision = figure(figures, "Precision–recall curve");
        List.of(outputs, significance).forEach(this::letDragMoveCut);
        getChildren().addAll(controls, classRow, upper, overtraining, lower);
    }

    private static <L> FigureView<L> figure(FigureView.Factory figures, String title) {
        FigureView<L> figure = Layouts.growing(figures.create(title));
        figure.setPrefSize(1, 1);
        return figure;
    }

    private void choose(String name) {
        evaluating.signalClassProperty().set(signalClass.getItems().indexOf(name));
    }

    private void letDragMoveCut(FigureView<Axes> figure) {
        figure.cursorProperty().bind(controls.visibleProperty().map(on -> on ? Cursor.H_RESIZE : Cursor.DEFAULT));
        for (var kind : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED)) {
            figure.addEventHandler(
                    kind,
                    event -> figure.drawnLayout().ifPresent(axes -> {
                        if (controls.isVisible()) {
                            double cut =
                                    Math.rint(1000 * axes.u(figure.point(event).getX())) / 1000;
                            evaluating.moveCut(cut, kind.equals(MouseEvent.MOUSE_RELEASED));
                        }
                    }));
        }
    }

    void show(Evaluation.Classes evaluation, double modelCut) {
        boolean two = evaluation.hasCut();
        double cut = two ? modelCut : Double.NaN;
        ClassSeparation separation = evaluation.separation();
        CutYields yields = evaluation.yields();
        ClassTotals expected = evaluating.expected(evaluation);
        List<String> names = evaluation.scored().model().target().names();
        boolean weighted = evaluation.scored().problem().truth().isWeighted();
        Visibility.set(controls, two);
        Visibility.set(classRow, !two);
        arrange(upper, two ? List.of(outputs, significance) : List.of(confusion, outputs));
        arrange(lower, two ? List.of(confusion, roc, precision) : List.of(roc, precision));
        if (two) {
            boolean onHeldOut = evaluation.scored().onHeldOut();
            boolean scaled = weighted || evaluating.enteredYieldsProperty().get() != null;
            controls.show(evaluation, cut);
            significance.show(new SignificanceFigure(yields, separation.yields(!onHeldOut), onHeldOut, expected, cut));
            var counts = scaled ? yields.at(cut, expected).confusion() : yields.confusion(cut);
            confusion.show(new ConfusionFigure(counts, names, scaled ? "yields" : "rows"));
        } else {
            ComboBoxes.select(signalClass, names, names.get(separation.signalClass()));
            confusion.show(new ConfusionFigure(evaluation.confusion(), names, weighted ? "weights" : "rows"));
        }
        RocCurve curve = yields.curve();
        outputs.show(new OutputFigure(separation, cut));
        roc.show(CurveFigure.roc(curve, evaluation.linear(), cut));
        // Choosing this curve's axis takes a pass over the rows, so it is left to the painting thread.
        precision.show(surface ->
                CurveFigure.precision(curve, evaluation.linear(), cut, expected).draw(surface));
        overtraining.setText(separation.describeOvertraining());
        Layouts.setStyle(overtraining, "doubtful", separation.isOvertrained());
    }

    private static void arrange(HBox row, List<Region> figures) {
        if (!row.getChildren().equals(figures)) {
            row.getChildren().setAll(figures);
        }
    }
}
