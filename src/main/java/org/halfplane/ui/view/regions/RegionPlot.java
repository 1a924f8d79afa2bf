package org.halfplane.ui.view.regions;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.plot.region.RenderCache;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.state.pointer.ViewActions;
import org.halfplane.ui.state.tabs.BoundaryOverlays;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;

/** The region plot, with the brush's outline and the forward pass on top of it. */
public final class RegionPlot extends StackPane {
    /** @param menuAnchor where the weights open from a line's context menu */
    public RegionPlot(
            WorkspaceEditor editor,
            Selection selection,
            FigureView.Factory figures,
            ViewActions viewActions,
            BoundaryOverlays overlays,
            PlotPointer pointer,
            Node menuAnchor) {
        FigureView<RegionLayout> plot = Layouts.withId("regions", figures.create("Regions"));
        RenderCache cache = new RenderCache();
        var hovered = selection.hoveredNode();
        var withHandles = selection.nodeWithHandles();
        var row = selection.selectedRow();
        Runnable redraw = () -> {
            Workspace now = editor.workspace();
            int nodes = now.model().network().hidden();
            int solo = hovered.get() < nodes ? hovered.get() : Selection.NONE;
            int handled = withHandles.get() < nodes ? withHandles.get() : Selection.NONE;

            var boundaries = overlays.allProperty().get();
            var scene = new RegionScene(now.problem(), now.model(), now.view(), boundaries, solo, handled, row.get());
            plot.show(new RegionFigure(scene, cache));
        };
        Changes.onAny(redraw, editor.workspaceProperty(), hovered, withHandles, row, overlays.allProperty());

        // No mouse-exit event arrives when the plot is removed from under the pointer.
        plot.sceneProperty().subscribe((was, is) -> selection.hoveredNode().set(Selection.NONE));

        PlotGestures gestures = new PlotGestures(editor, selection, viewActions, pointer, plot, menuAnchor);
        Visibility.fill(this, plot, gestures.brushRing(), new ForwardPassCard(figures.display(), pointer, plot));
        setMinSize(0, 0);
    }
}
