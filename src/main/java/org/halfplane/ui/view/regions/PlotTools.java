package org.halfplane.ui.view.regions;

import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.SVGPath;
import org.controlsfx.control.SegmentedButton;
import org.halfplane.plot.ViewSettings.Layer;
import org.halfplane.plot.region.ViewChooser;
import org.halfplane.text.Formats;
import org.halfplane.train.compare.SeedRefits;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.files.ExportActions;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.state.pointer.PlotPointer.Tool;
import org.halfplane.ui.state.pointer.ViewActions;
import org.halfplane.ui.state.tabs.BoundaryOverlays;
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

    public PlotTools(
            WorkspaceEditor editor,
            ExportActions exports,
            ViewActions viewActions,
            BoundaryOverlays overlays,
            PlotPointer pointer) {
        this.editor = editor;

        getStyleClass().add("plot-tools");
        FlowPane layers = Layouts.growing(Layouts.styled(new FlowPane(), "layers"));
        for (Layer layer : Layer.values()) {
            layers.getChildren().add(chip(layer));
        }
        var fit = Buttons.flatIcon("fit", Feather.MAXIMIZE, "Fit the data again (0)", viewActions::zoomToFit);
        editor.watch(now -> now.view().zoom() == null, fit::setDisable);
        layers.getChildren().add(overlayMenu(overlays));
        var top = Layouts.row(layers, fit, tools(pointer));
        top.setMinWidth(0);

        Node brush = new BrushOptions(editor, exports, pointer);
        Visibility.fill(this, top, Visibility.when(pointer.toolProperty().map(Tool::isBrush), brush));
    }

    /** Lays the boundaries of pinned runs and of other seeds over the regions. */
    private static Node overlayMenu(BoundaryOverlays overlays) {
        var pin = Buttons.item("Pin this run's boundary", overlays::pin);
        var unpin = Buttons.item("Remove the pins", overlays.pins()::clear);
        unpin.disableProperty().bind(Bindings.isEmpty(overlays.pins()));
        CheckMenuItem seeds = new CheckMenuItem("Boundaries from " + SeedRefits.COUNT + " other seeds");
        seeds.selectedProperty().bindBidirectional(overlays.showsSeedsProperty());
        MenuButton menu = new MenuButton("Overlay", null, pin, unpin, new SeparatorMenuItem(), seeds);
        Buttons.hint(menu, "Draw other runs' boundaries over this one");
        return Layouts.withId("overlay", Layouts.unshrinkable(Layouts.styled(menu, "chip")));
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
        Consumer<Boolean> show = on -> editor.editView("Show or hide " + name, view -> view.showing(layer, on));
        var chip = Buttons.chip("layer-" + name, layer.name().charAt(0) + name.substring(1), hint, show);
        editor.watch(now -> now.view().shows(layer), chip::setSelected);
        if (layer == Layer.BANDS) {
            editor.watch(now -> !now.model().network().activation().isLogistic(), chip::setDisable);
        }
        return chip;
    }

    private Node tools(PlotPointer pointer) {
        SegmentedButton tools = Layouts.unshrinkable(new SegmentedButton());
        var selected = pointer.toolProperty();
        tools.setMaxHeight(USE_PREF_SIZE);
        for (Tool tool : Tool.values()) {
            var button = Buttons.segment("tool-" + Formats.word(tool), "", () -> selected.set(tool));
            button.setGraphic(icon(tool));
            button.setMaxHeight(Double.MAX_VALUE);
            button.setAccessibleText(tool.title());
            Buttons.hint(button, tool == Tool.LINE ? "Draw a line: drag across the plot to add a node" : tool.title());
            selected.subscribe(current -> button.setSelected(current == tool));
            editor.watch(now -> suits(tool, now), usable -> {
                button.setDisable(!usable);
                if (!usable && selected.get() == tool) {
                    selected.set(Tool.MOVE);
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
