package org.halfplane.ui.view.compare;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import org.halfplane.plot.View;
import org.halfplane.train.compare.Cell;
import org.halfplane.train.compare.Comparison;
import org.halfplane.train.compare.Factor;
import org.halfplane.train.compare.Plan;
import org.halfplane.train.compare.Trial;
import org.halfplane.ui.state.Comparing;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.Parts;

/** The cells of one comparison under their headings, with the linear model in a column of its own. */
final class CellGrid extends GridPane {
    private static final double WIDEST = 170;

    private final Plan plan;
    private final CellButton linear;
    private final Map<Cell, CellButton> buttons = new LinkedHashMap<>();

    CellGrid(Workbench bench, Comparing comparing, Comparing.Board board) {
        plan = board.comparison().plan();
        getStyleClass().add("contenders");
        List<String> columns = labels(board.across());
        List<String> rows = labels(board.down());
        getColumnConstraints().add(new ColumnConstraints(USE_PREF_SIZE, USE_COMPUTED_SIZE, USE_PREF_SIZE));
        getRowConstraints().add(new RowConstraints(USE_PREF_SIZE, USE_COMPUTED_SIZE, USE_PREF_SIZE));
        for (int column = 0; column <= columns.size(); column++) {
            add(
                    Parts.styled(new Label(column < columns.size() ? columns.get(column) : "Linear"), "column-title"),
                    column + 1,
                    0);
            getColumnConstraints()
                    .add(new ColumnConstraints(USE_COMPUTED_SIZE, 1, WIDEST, Priority.ALWAYS, HPos.CENTER, true));
        }
        RowConstraints height = new RowConstraints(USE_COMPUTED_SIZE, 1, 1, Priority.ALWAYS, VPos.CENTER, true);
        // No taller than leaves a thumbnail about square.
        widthProperty()
                .subscribe(width -> height.setMaxHeight(Math.min(WIDEST, width.doubleValue() / (columns.size() + 2))
                        + 40 * bench.display().zoom()));
        for (int row = 0; row < rows.size(); row++) {
            add(Parts.styled(Parts.wrapped(rows.get(row)), "row-title"), 0, row + 1);
            getRowConstraints().add(height);
        }
        for (Cell cell : plan.cells()) {
            int column = columns.indexOf(board.across().label(cell.setting()));
            int row = rows.indexOf(board.down().label(cell.setting()));
            CellButton button = new CellButton(bench, comparing, "cell-" + row + "-" + column);
            buttons.put(cell, button);
            add(button, column + 1, row + 1);
        }
        linear = new CellButton(bench, comparing, "cell-linear");
        add(linear, columns.size() + 1, 1);
    }

    private List<String> labels(Factor factor) {
        return plan.cells().stream()
                .map(cell -> factor.label(cell.setting()))
                .distinct()
                .toList();
    }

    boolean isOf(Comparing.Board board) {
        return plan.equals(board.comparison().plan());
    }

    void show(Comparing.Board board, View view) {
        Comparison comparison = board.comparison();
        if (comparison.hasLinear()) {
            linear.show(comparison.linear(Trial.OVERALL), board, view);
        }
        buttons.forEach((cell, button) -> {
            if (comparison.has(cell)) {
                button.show(cell, board, view);
            }
        });
    }
}
