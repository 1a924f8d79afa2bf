package org.halfplane.ui.view.regions;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.SVGPath;
import org.controlsfx.control.SegmentedButton;
import org.halfplane.plot.ViewSettings.Layer;
import org.halfplane.plot.region.ViewChooser;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.files.ExportActions;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.state.pointer.PlotPointer.Tool;
import org.halfplane.ui.state.pointer.ViewActions;
import org.halfplane.ui.state.tabs.BoundaryOverlays;
import org.halfplane.ui.view.compare.OverlayMenu;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Above the plot: its layers, the pointer's tools, and the brush's options while one is in use. */
public final class PlotTools extends VBox {
    private final WorkspaceEditor editor;
    private final PlotPointer pointer;

    public PlotTools(
            WorkspaceEditor editor,
            ExportActions exports,
            ViewActions viewActions,
            BoundaryOverlays overlays,
            PlotPointer pointer) {
        this.editor = editor;
        this.pointer = pointer;
        getStyleClass().add("plot-tools");
        FlowPane layers = Layouts.growing(Layouts.styled(new FlowPane(), "layers"));
        for (Layer layer : Layer.values()) {
            layers.getChildren().add(chip(layer));
        }
        Button fit = Buttons.flatIcon("fit", Feather.MAXIMIZE, "Fit the data again (0)", viewActions::zoomToFit);
        editor.watch(now -> now.view().zoom() == null, fit::setDisable);
        layers.getChildren().add(new OverlayMenu(overlays));
        HBox top = Layouts.row(layers, fit, tools());
        top.setMinWidth(0);

        Visibility.fill(
                this,
                top,
                Visibility.when(pointer.toolProperty().map(Tool::isBrush), new BrushOptions(editor, exports, pointer)));
    }

    private Node chip(Layer layer) {
        String name = Formats.word(layer);
        String hint = switch (layer) {
            case OUTPUT -> "The network's output and its boundary";
            case LINES -> "Each node's line, hatched on its on side";
            case BANDS -> "Where each sigmoid or tanh node goes from 10% to 90% on";
            case CELLS -> "The polygons that the lines cut out, with their on/off codes";
            case POINTS -> "The table's rows";
        };
        ToggleButton chip = Buttons.chip(
                "layer-" + name,
                layer.name().charAt(0) + name.substring(1),
                hint,
                on -> editor.editView("Show or hide " + name, view -> view.showing(layer, on)));
        editor.watch(now -> now.view().shows(layer), chip::setSelected);
        editor.watch(
                now -> layer == Layer.BANDS
                        && !now.model().network().activation().isLogistic(),
                chip::setDisable);
        return chip;
    }

    private Node tools() {
        SegmentedButton tools = new SegmentedButton();
        tools.setMinWidth(USE_PREF_SIZE);
        tools.setMaxHeight(USE_PREF_SIZE);
        for (Tool tool : Tool.values()) {
            ToggleButton button = Buttons.segment(
                    "tool-" + Formats.word(tool),
                    "",
                    () -> pointer.toolProperty().set(tool));
            button.setGraphic(icon(tool));
            button.setMaxHeight(Double.MAX_VALUE);
            button.setAccessibleText(tool.title());
            Buttons.hint(button, tool == Tool.LINE ? "Draw a line: drag across the plot to add a node" : tool.title());
            pointer.toolProperty().subscribe(current -> button.setSelected(current == tool));
            editor.watch(now -> suits(tool, now), usable -> {
                button.setDisable(!usable);
                if (!usable && pointer.toolProperty().get() == tool) {
                    pointer.toolProperty().set(Tool.MOVE);
                }
            });
            tools.getButtons().add(button);
        }
        return tools;
    }

    private static Node icon(Tool tool) {
        return switch (tool) {
            case MOVE -> new FontIcon(Feather.MOUSE_POINTER);
            case LINE -> {
                SVGPath hatched = Layouts.styled(new SVGPath(), "line-icon");
                hatched.setContent("M0 12 L12 0 M2 10 l3 3 M6 6 l3 3 M10 2 l3 3");
                yield hatched;
            }
            case PAINT -> new FontIcon(Feather.EDIT_2);
            case ERASE -> new FontIcon(Feather.DELETE);
            case RELABEL -> new FontIcon(Feather.TAG);
        };
    }

    private static boolean suits(Tool tool, Workspace now) {
        return tool.isBrush()
                ? Painting.suits(now.model())
                : tool == Tool.MOVE
                        || ViewChooser.slice(now.view(), now.model()).isPlane();
    }
}
