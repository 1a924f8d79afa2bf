package org.halfplane.ui.view.evaluate;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.halfplane.evaluate.NumberScores;
import org.halfplane.evaluate.RegressionErrors;
import org.halfplane.evaluate.Score;
import org.halfplane.plot.diagnostic.FitFigure;
import org.halfplane.plot.diagnostic.FitFigure.Kind;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.results.Evaluation;
import org.halfplane.workflow.results.ScoredModel;
import org.jspecify.annotations.Nullable;

/** The scores and plots of every numeric target, beside linear regression's. */
final class NumberPage extends VBox {
    /** With more targets than this, one kind of plot is shown at a time. */
    private static final int MOST_WITH_BOTH = 2;

    private static final double MIN_PANEL_HEIGHT = 165;

    private final Selection selection;
    private final GridPane table = Layouts.withId("target-scores", Layouts.styled(new GridPane(), "score-table"));
    private final BooleanProperty showsPredicted = new SimpleBooleanProperty(true);
    private final Node kinds = Buttons.pair("plots", "Predicted", "Residuals", showsPredicted);
    private final Label note = Layouts.note("");
    private final FigureView<FitFigure.Layout> plots;
    private Evaluation.@Nullable Numbers shown;

    NumberPage(Selection selection, FigureView.Factory figures) {
        this.selection = selection;
        getStyleClass().add("section");
        plots = Layouts.withId("fits", Layouts.growing(figures.create("Predictions and residuals")));
        plots.setOnMouseClicked(event -> plots.drawnLayout().ifPresent(layout -> {
            var at = plots.point(event);
            selection.selectedRow().set(layout.rowAt(at.getX(), at.getY()));
        }));
        getChildren().addAll(table, Layouts.row(kinds, note), plots);
        Changes.onAny(this::draw, showsPredicted, selection.selectedRow(), widthProperty());
    }

    void show(Evaluation.Numbers evaluation) {
        if (!evaluation.equals(shown)) {
            shown = evaluation;
            fill(evaluation.scores(), evaluation.linearScores());
            draw();
        }
    }

    /** Each target has a row in its own units, after a row in log units if it is logged. */
    private void fill(NumberScores scores, @Nullable NumberScores linear) {
        table.getChildren().clear();
        int row = 0;
        for (int k = 0; k < scores.names().size(); k++) {
            String name = scores.names().get(k);
            if (scores.target().isLogged(k)) {
                addRow(
                        ++row,
                        scores.target().judgedName(k),
                        scores.judgedErrors().get(k),
                        linear == null ? null : linear.judgedErrors().get(k));
            }
            addRow(
                    ++row,
                    name,
                    scores.errors().get(k),
                    linear == null ? null : linear.errors().get(k));
        }
    }

    private void addRow(int row, String name, RegressionErrors errors, @Nullable RegressionErrors linear) {
        table.add(new Label(name), 0, row);
        List<Score> own = NumberScores.of(errors);
        for (int s = 0; s < own.size(); s++) {
            if (row == 1) {
                put(own.get(s).title(), 2 * s + 1, 0, "strong", "leading");
                put("linear", 2 * s + 2, 0, "note");
            }
            put(own.get(s).text(), 2 * s + 1, row, "leading");
            put(linear == null ? "–" : NumberScores.of(linear).get(s).text(), 2 * s + 2, row, "note");
        }
    }

    private void put(String text, int column, int row, String... styles) {
        Label label = Layouts.unshrinkable(Layouts.label(text, styles));
        GridPane.setHalignment(label, HPos.RIGHT);
        table.add(label, column, row);
    }

    private void draw() {
        Evaluation.Numbers evaluation = shown;
        if (evaluation == null) {
            return;
        }
        boolean both = evaluation.scores().names().size() <= MOST_WITH_BOTH;
        int row = selection.selectedRow().get();
        ScoredModel scored = evaluation.scored();
        List<Kind> drawn =
                both ? List.of(Kind.values()) : List.of(showsPredicted.get() ? Kind.PREDICTED : Kind.RESIDUALS);
        var truth = scored.problem().truth();
        FitFigure figure = new FitFigure(evaluation.points(), evaluation.linearPoints(), truth, drawn, row);
        double zoom = plots.zoom();
        int rows = figure.grid(getWidth() / zoom).rows();
        plots.setMinHeight(zoom * (20 + MIN_PANEL_HEIGHT * rows));
        plots.setMaxHeight(20 + 0.6 * getWidth() * rows);
        plots.show(figure);
        Visibility.set(kinds, !both);
        boolean sampled = evaluation.points().size() < scored.rows().length;
        note.setText((sampled ? Formats.count(evaluation.points().size()) + " of the rows are drawn. " : "")
                + (row == Selection.NONE
                        ? "Click a point to find its row in the Table tab."
                        : "Row " + Formats.count(row + 1) + " is selected here and in the Table tab."));
    }
}
