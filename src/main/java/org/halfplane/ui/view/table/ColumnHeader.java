package org.halfplane.ui.view.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.advice.TableOverview;
import org.jspecify.annotations.Nullable;

/** Above a column: its name, kind and role, a small histogram, its range and how many cells are missing. */
final class ColumnHeader extends VBox {
    private static final double WIDTH = 96;
    private static final double HEIGHT = 20;

    private final Label role = Layouts.label(" ", "fact");
    private final Label range = Layouts.label(" ", "fact");
    private final Label missing = Layouts.label(" ", "fact");
    private final Polygon bars = Layouts.styled(new Polygon(), "bars");
    private final Tooltip hint = new Tooltip();

    ColumnHeader(WorkspaceEditor editor, DataActions dataActions, int index) {
        Table table = editor.workspace().table();
        Column column = table.columns().get(index);
        Pane histogram = new Pane(bars);
        histogram.setMinHeight(HEIGHT);
        getStyleClass().add("column-head");
        getChildren().addAll(name(Column.title(column.name(), column.unit())), role, histogram, range, missing);
        Tooltip.install(this, hint);
        ObservableValue<Recipe> recipe =
                Visibility.whileInScene(this, editor.workspaceProperty().map(Workspace::recipe));
        ObservableValue<@Nullable TableOverview> known = Visibility.whileInScene(this, dataActions.overview());
        Runnable refresh = () -> {
            TableOverview now = known.getValue();
            if (now != null && now.table() == table) {
                show(column, now.summaries().get(index), now.advice().role(recipe.getValue(), column.name()));
            }
        };
        Changes.onAny(refresh, recipe, known);
        if (editor.workspace().source().origin() != null) {
            ContextMenu menu = new ContextMenu(readAs(editor, dataActions, column, true));
            if (!(column instanceof NumberColumn)) {
                menu.getItems().add(0, readAs(editor, dataActions, column, false));
            }
            setOnMouseClicked(event -> menu.show(this, Side.BOTTOM, 0, 0));
        }
    }

    static Node plain(String title, String detail) {
        return Layouts.styled(new VBox(name(title), Layouts.label(detail, "fact")), "column-head");
    }

    private static Label name(String title) {
        return Layouts.label(title, "strong");
    }

    private static MenuItem readAs(WorkspaceEditor editor, DataActions dataActions, Column column, boolean asText) {
        Consumer<ReadOptions.Draft> swap = o -> {
            (asText ? o.numbers : o.labels).remove(column.name());
            (asText ? o.labels : o.numbers).add(column.name());
        };
        Runnable reread =
                () -> dataActions.reread(editor.workspace().source().options().with(swap), () -> {});
        return Buttons.item(asText ? "Read as text, exactly as written" : "Read as numbers", reread);
    }

    private void show(Column column, ColumnSummary facts, String use) {
        String kind = Formats.word(facts.kind());
        role.setText(kind + " · " + use.split(":", 2)[0]);
        range.setText(facts.range());
        missing.setText(facts.missing() == 0 ? "none missing" : Formats.count(facts.missing()) + " missing");
        Layouts.setStyle(this, "unused", use.startsWith("unused"));
        hint.setText(column.name() + "\n" + kind + ", " + use + "\n" + facts.range()
                + (Double.isNaN(facts.mean()) ? "" : ", mean " + Formats.number(facts.mean(), 4)) + "\n"
                + missing.getText()
                + (facts.censored() == 0 ? "" : ", " + Formats.count(facts.censored()) + " past a limit"));
        List<Integer> counts = facts.histogram();
        double most = counts.stream().mapToInt(Integer::intValue).max().orElse(0);
        double step = WIDTH / Math.max(4, counts.size());
        List<Double> points = new ArrayList<>();
        for (int bin = 0; bin < counts.size(); bin++) {
            double top = counts.get(bin) == 0 ? HEIGHT : Math.min(HEIGHT - 1, HEIGHT * (1 - counts.get(bin) / most));
            double left = Math.rint(bin * step);
            double right = Math.rint((bin + 1) * step) - 1;
            points.addAll(List.of(left, HEIGHT, left, top, right, top, right, HEIGHT));
        }
        bars.getPoints().setAll(points);
    }
}
