package org.halfplane.ui.view.regions;

import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.halfplane.geometry.ForwardPass;
import org.halfplane.model.Model;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NodeBadge;
import org.halfplane.ui.view.controls.UncachedScrollPane;
import org.halfplane.ui.view.controls.Visibility;
import org.kordamp.ikonli.feather.Feather;

/** The forward pass of the clicked row or spot, in a corner of the plot away from it. It follows the network. */
final class ForwardPassCard extends VBox {
    private static final int MOST_STEPS = 64;
    private static final double LEAST_HEIGHT = 100;
    private static final double TITLE_HEIGHT = 48;
    private static final double SCROLL_BAR = 12;

    private final DisplayState display;
    private final Label title = Layouts.label("", "strong");
    private final GridPane steps = new GridPane(10, 3);
    private final ScrollPane scroll = new UncachedScrollPane(steps) {
        @Override
        protected double computePrefWidth(double height) {
            return steps.prefWidth(-1) + SCROLL_BAR;
        }
    };

    ForwardPassCard(DisplayState display, PlotPointer pointer, FigureView<RegionLayout> plot) {
        this.display = display;
        setId("forward-pass");

        // If the card is too wide, the arithmetic is cut short and the results stay whole.
        scroll.setFitToWidth(true);
        ColumnConstraints names = new ColumnConstraints();
        names.setMinWidth(USE_PREF_SIZE);
        steps.getColumnConstraints().add(names);
        steps.setPadding(new Insets(0, 4, 2, 0));
        Runnable hide = () -> pointer.probeProperty().set(null);
        var close = Buttons.flatIcon("close-forward-pass", Feather.X, "Close (Esc)", hide);
        getChildren().addAll(Layouts.row(title, Layouts.spacer(), close), scroll);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);

        Runnable refresh = () -> {
            PlotPointer.Probe probe = pointer.probeProperty().get();
            RegionLayout layout = plot.drawnLayout().orElse(null);
            boolean shown = probe != null
                    && layout != null
                    && probe.row() < layout.scene().problem().table().rows();
            Visibility.set(this, shown);
            if (shown && probe != null && layout != null) {
                fill(probe, layout);
            }
        };
        pointer.probeProperty().subscribe(probe -> {
            refresh.run();
            if (isVisible()) {
                // If it does not all fit, scroll to the answer at the end.
                applyCss();
                getParent().layout();
                scroll.setVvalue(1);
            }
        });
        plot.layoutProperty().subscribe(layout -> refresh.run());
    }

    private void fill(PlotPointer.Probe probe, RegionLayout layout) {
        Model model = layout.scene().model();
        var problem = layout.scene().problem();
        int row = probe.row();
        title.setText("Forward pass " + (row < 0 ? "at this spot" : "of " + describe(row, layout.scene())));
        double[] values = row < 0
                ? layout.slice().values(probe.u(), probe.v())
                : problem.encoded().values(row);
        ForwardPass pass = ForwardPass.of(model, values);
        steps.getChildren().clear();
        int line = 0;
        for (List<ForwardPass.Step> layer : List.of(pass.inputs(), pass.nodes(), pass.outputs())) {
            for (ForwardPass.Step step : layer.subList(0, Math.min(MOST_STEPS, layer.size()))) {
                addRow(line++, step, layer == pass.outputs());
            }
            if (layer.size() > MOST_STEPS) {
                steps.add(Layouts.note("and " + Formats.count(layer.size() - MOST_STEPS) + " more"), 0, line++, 3, 1);
            }
        }
        place(layout, probe);
    }

    private static String describe(int row, RegionScene scene) {
        String target = scene.model().target().columns().get(scene.view().answer());
        var column = scene.problem().table().find(target);
        String truth = column.map(found -> found.text(row)).orElse("");
        String use = scene.problem().split().isHeldOut(row) ? ", held out" : "";
        return "row " + Formats.count(row + 1L) + (truth.isEmpty() ? "" : ": " + truth) + use;
    }

    private void addRow(int line, ForwardPass.Step step, boolean isAnswer) {
        Label name = step.node() < 0
                ? new Label(step.name())
                : new NodeBadge().show(step.node(), display.palette().get());
        name.setMaxWidth(step.node() < 0 ? 130 * display.zoom() : USE_PREF_SIZE);
        Label result = Layouts.unshrinkable(Layouts.label(step.result(), isAnswer ? "strong" : "plain"));
        GridPane.setHalignment(result, HPos.RIGHT);
        steps.addRow(line, name, Layouts.note(step.working()), result);
    }

    private void place(RegionLayout layout, PlotPointer.Probe probe) {
        var box = layout.axes().box();
        boolean high = layout.axes().py(probe.v()) < box.centreY();
        double zoom = display.zoom();
        // The card covers at most half of the plot, so the clicked row and its slice stay in view.
        scroll.setMaxHeight(zoom * Math.max(LEAST_HEIGHT, box.height() / 2 - TITLE_HEIGHT));

        StackPane.setAlignment(this, high ? Pos.BOTTOM_LEFT : Pos.TOP_LEFT);
        double below = getParent().getLayoutBounds().getHeight() - zoom * box.bottom();
        StackPane.setMargin(this, new Insets(zoom * box.top() + 6, 6, Math.max(0, below) + 6, zoom * box.left() + 6));
    }
}
