package org.halfplane.ui.view.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.halfplane.export.ExportFormat;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.files.ExportActions;
import org.halfplane.ui.state.files.PredictAction;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;

/** The model in each format, each figure that is on screen, predictions and the report. */
public record ExportMenu(
        WorkspaceEditor editor, BackgroundTasks tasks, ExportActions exports, PredictAction predicting) {
    public Node button() {
        MenuButton menu = Layouts.withId("export", new MenuButton("Export", null, report()));
        Buttons.hint(menu, "Take away the model, a figure, predictions or a report");
        menu.setOnShowing(event -> menu.getItems().setAll(items(menu)));
        return menu;
    }

    private List<MenuItem> items(Node menu) {
        List<MenuItem> items = new ArrayList<>(List.of(heading("The model, for")));
        for (ExportFormat format : ExportFormat.values()) {
            items.add(Buttons.item(format.title() + "…", () -> model(format, menu)));
        }
        List<FigureView<?>> figures = figures(menu.getScene().getRoot());
        if (!figures.isEmpty()) {
            items.addAll(List.of(new SeparatorMenuItem(), heading("A figure")));
        }
        for (FigureView<?> view : figures) {
            Runnable preview = () -> new FigureDialog(tasks, exports, view).open(menu);
            items.add(Buttons.item(view.title() + "…", preview));
        }
        items.addAll(List.of(
                new SeparatorMenuItem(), Buttons.item("Predictions for a table…", predicting::start), report()));
        return items;
    }

    private void model(ExportFormat format, Node menu) {
        if (format.isText()) {
            new CodeDialog(tasks, exports, editor.workspace().model(), format).open(menu);
        } else {
            exports.model(editor.workspace().model(), format);
        }
    }

    private MenuItem report() {
        return Buttons.item("HTML report…", exports::report);
    }

    private static MenuItem heading(String title) {
        MenuItem heading = new MenuItem(title);
        heading.setDisable(true);
        return heading;
    }

    /** The figures on screen, largest first. */
    private static List<FigureView<?>> figures(Node root) {
        List<FigureView<?>> shown = new ArrayList<>();
        for (Node node : root.lookupAll("." + FigureView.STYLE_CLASS)) {
            if (node instanceof FigureView<?> view && view.figure().isPresent() && isShown(view)) {
                shown.add(view);
            }
        }
        shown.sort(Comparator.<FigureView<?>>comparingDouble(view -> -view.getWidth() * view.getHeight())
                .thenComparing(FigureView::title));
        return shown;
    }

    private static boolean isShown(Node node) {
        return node.isVisible() && (node.getParent() == null || isShown(node.getParent()));
    }
}
