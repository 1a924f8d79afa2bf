package org.halfplane.ui.view.regions;

import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.plot.region.RenderCache;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.DisplayState.Part;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.view.parts.FigureView;
import org.halfplane.ui.view.parts.Visibility;
import org.halfplane.workflow.Workspace;

/** The region plot with its layers and tools, the slice's controls, and the loss curves. */
public final class RegionsTab extends VBox {
    /** In a tab lower than this, the held inputs take the place of the loss curves, so that the plot keeps its size. */
    private static final double ROOMY = 750;

    public RegionsTab(Workbench bench, Dialogs dialogs, PlotPointer pointer) {
        getStyleClass().add("regions");
        FigureView<RegionLayout> plot = new FigureView<>(bench, "Regions");
        plot.setId("regions");
        RenderCache cache = new RenderCache();
        Runnable redraw = () -> {
            Workspace now = bench.workspace();
            int nodes = now.model().network().hidden();
            int solo = bench.hoveredNode().get();
            int handled = pointer.handledProperty().get();
            RegionFigure figure = new RegionFigure(
                    new RegionScene(
                            now.problem(),
                            now.model(),
                            now.view(),
                            List.copyOf(bench.overlays()),
                            solo < nodes ? solo : Workbench.NONE,
                            handled < nodes ? handled : Workbench.NONE,
                            bench.selectedRow().get()),
                    cache);
            plot.show(figure);
        };
        bench.workspaceProperty().subscribe(now -> redraw.run());
        bench.hoveredNode().subscribe(node -> redraw.run());
        bench.selectedRow().subscribe(row -> redraw.run());
        pointer.handledProperty().subscribe(node -> redraw.run());
        bench.overlays().addListener((InvalidationListener) changed -> redraw.run());

        // A plot that leaves under a resting pointer never hears it go.
        plot.sceneProperty().subscribe((was, is) -> bench.hoveredNode().set(Workbench.NONE));

        StackPane picture = new StackPane();
        Visibility.fill(
                picture,
                plot,
                new PlotGestures(bench, pointer, plot).brushRing(),
                new ForwardPassCard(bench, pointer, plot));
        picture.setMinSize(0, 0);
        VBox.setVgrow(picture, Priority.ALWAYS);
        var tools = Visibility.kept(bench.display(), Part.TOOLS);
        AxisControls axes = new AxisControls(bench);
        var crowded = tools.and(axes.holdingProperty()).and(heightProperty().lessThan(ROOMY));
        getChildren()
                .addAll(
                        Visibility.when(tools, new PlotTools(bench, dialogs, pointer)),
                        picture,
                        Visibility.when(tools, axes),
                        Visibility.when(
                                Visibility.kept(bench.display(), Part.LOSS).and(crowded.not()), new LossStrip(bench)));
    }
}
