package org.halfplane.ui.view.compare;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import org.halfplane.plot.ViewSettings;
import org.halfplane.train.compare.Comparison;
import org.halfplane.train.compare.ComparisonPlan;
import org.halfplane.train.compare.GridCell;
import org.halfplane.train.compare.GridFactor;
import org.halfplane.ui.state.tabs.CompareViewModel;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;

/** The cells of one comparison under their headings, with the linear model in a column of its own. */
final class CellGrid extends GridPane {
    private static final double WIDEST = 170;

    private final ComparisonPlan plan;
    private final CellButton linear;
    private final Map<GridCell, CellButton> buttons = new LinkedHashMap<>();

    CellGrid(FigureView.Factory figures, CompareViewModel comparing, CompareViewModel.Results results) {
        plan = results.comparison().plan();
        getStyleClass().add("contenders");
        List<String> columns = labels(results.across());
        List<String> rows = labels(results.down());
        getColumnConstraints().add(new ColumnConstraints(USE_PREF_SIZE, USE_COMPUTED_SIZE, USE_PREF_SIZE));
        getRowConstraints().add(new RowConstraints(USE_PREF_SIZE, USE_COMPUTED_SIZE, USE_PREF_SIZE));
        for (int column = 0; column <= columns.size(); column++) {
            add(Layouts.label(column < columns.size() ? columns.get(column) : "Linear", "column-title"), column + 1, 0);
            getColumnConstraints()
                    .add(new ColumnConstraints(USE_COMPUTED_SIZE, 1, WIDEST, Priority.ALWAYS, HPos.CENTER, true));
        }
        RowConstraints height = new RowConstraints(USE_COMPUTED_SIZE, 1, 1, Priority.ALWAYS, VPos.CENTER, true);
        // Limit the height so that a thumbnail stays roughly square.
        widthProperty()
                .subscribe(width -> height.setMaxHeight(Math.min(WIDEST, width.doubleValue() / (columns.size() + 2))
                        + 40 * figures.display().zoom()));
        for (int row = 0; row < rows.size(); row++) {
            add(Layouts.styled(Layouts.wrapped(rows.get(row)), "row-title"), 0, row + 1);
            getRowConstraints().add(height);
        }
        for (GridCell cell : plan.cells()) {
            int column = columns.indexOf(results.across().label(cell.point()));
            int row = rows.indexOf(results.down().label(cell.point()));
            CellButton button = new CellButton(figures, comparing, "cell-" + row + "-" + column);
            buttons.put(cell, button);
            add(button, column + 1, row + 1);
        }
        linear = new CellButton(figures, comparing, "cell-linear");
        add(linear, columns.size() + 1, 1);
    }

    private List<String> labels(GridFactor factor) {
        return plan.cells().stream()
                .map(cell -> factor.label(cell.point()))
                .distinct()
                .toList();
    }

    boolean isOf(CompareViewModel.Results results) {
        return plan.equals(results.comparison().plan());
    }

    void show(CompareViewModel.Results results, ViewSettings view) {
        Comparison comparison = results.comparison();
        if (comparison.hasLinear()) {
            linear.show(plan.linear(), results, view);
        }
        buttons.forEach((cell, button) -> {
            if (comparison.has(cell)) {
                button.show(cell, results, view);
            }
        });
    }
}
