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

/** The model in each format, each figure that is on screen, predictions and the report. */
public final class ExportMenu extends MenuButton {
    private final WorkspaceEditor editor;
    private final BackgroundTasks tasks;
    private final ExportActions exports;
    private final PredictAction predicting;

    public ExportMenu(WorkspaceEditor editor, BackgroundTasks tasks, ExportActions exports, PredictAction predicting) {
        super("Export");
        this.editor = editor;
        this.tasks = tasks;
        this.exports = exports;
        this.predicting = predicting;
        setId("export");
        Buttons.hint(this, "Take away the model, a figure, predictions or a report");
        getItems().add(report());
        setOnShowing(event -> fill());
    }

    private void fill() {
        List<MenuItem> items = new ArrayList<>(List.of(heading("The model, for")));
        for (ExportFormat format : ExportFormat.values()) {
            items.add(Buttons.item(format.title() + "…", () -> model(format)));
        }
        List<FigureView<?>> figures = figures();
        if (!figures.isEmpty()) {
            items.addAll(List.of(new SeparatorMenuItem(), heading("A figure")));
        }
        for (FigureView<?> view : figures) {
            items.add(Buttons.item(
                    view.title() + "…",
                    () -> view.figure()
                            .ifPresent(figure -> new FigureDialog(tasks, exports, view, figure).open(this))));
        }
        items.addAll(List.of(
                new SeparatorMenuItem(), Buttons.item("Predictions for a table…", predicting::start), report()));
        getItems().setAll(items);
    }

    private void model(ExportFormat format) {
        if (format.isText()) {
            new CodeDialog(tasks, exports, editor.workspace().model(), format).open(this);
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
    private List<FigureView<?>> figures() {
        List<FigureView<?>> shown = new ArrayList<>();
        for (Node node : getScene().getRoot().lookupAll("." + FigureView.STYLE_CLASS)) {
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
