package org.halfplane.ui.view.network;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import javafx.scene.layout.VBox;
import org.halfplane.plot.Box;
import org.halfplane.plot.network.NetworkFigure;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.plot.region.RenderCache;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.workflow.Workspace;

/** The diagram of the network. Hovering over a node marks it, and a click opens its weights. */
public final class NetworkDiagram extends VBox {
    public NetworkDiagram(WorkspaceEditor editor, Selection selection, FigureView.Factory figures) {
        FigureView<List<Box>> diagram = Layouts.withId("diagram", figures.create("Network diagram"));
        diagram.throttled();
        // In a short window the diagram shrinks, so that the scores stay in view.
        sceneProperty().flatMap(Scene::heightProperty).orElse(900).subscribe(height -> {
            diagram.setPrefHeight(Math.max(190, Math.min(380, 0.6 * (height.doubleValue() - 400))));
            diagram.setMinHeight(USE_PREF_SIZE);
        });
        RenderCache cache = new RenderCache();
        Runnable redraw = () -> {
            Workspace now = editor.workspace();
            int hovered = selection.hoveredNode().get();
            RegionScene scene = new RegionScene(
                    now.problem(), now.model(), now.view(), List.of(), hovered, Selection.NONE, Selection.NONE);
            diagram.show(new NetworkFigure(scene, cache));
        };
        Changes.onAny(redraw, editor.workspaceProperty(), selection.hoveredNode());
        diagram.setOnMouseMoved(event -> {
            List<Box> nodes = diagram.drawnLayout().orElse(List.of());
            var at = diagram.point(event);
            int count = Math.min(nodes.size(), editor.network().hidden());
            var under = IntStream.range(0, count).filter(j -> nodes.get(j).contains(at.getX(), at.getY()));
            selection.hoveredNode().set(under.findFirst().orElse(Selection.NONE));
        });
        diagram.setOnMouseExited(event -> selection.hoveredNode().set(Selection.NONE));
        diagram.setOnMouseClicked(
                event -> WeightEditor.open(editor, selection.hoveredNode().get(), diagram));
        getChildren().add(Layouts.section("Network", diagram));
    }
}
