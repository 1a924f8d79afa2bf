package org.halfplane.ui.view.network;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.halfplane.plot.Box;
import org.halfplane.plot.network.NetworkFigure;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.plot.region.RenderCache;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.DisplayState.Part;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.FigureView;
import org.halfplane.ui.view.parts.Layouts;
import org.halfplane.ui.view.parts.Visibility;
import org.halfplane.workflow.Workspace;

/** What the network has learned: its diagram, each node's inequality, the rule and the scores. */
public final class NetworkPanel extends VBox {
    public NetworkPanel(Workbench bench) {
        DisplayState display = bench.display();
        getChildren()
                .addAll(
                        Visibility.when(
                                Visibility.kept(display, Part.DIAGRAM), Layouts.section("Network", diagram(bench))),
                        Visibility.when(Visibility.kept(display, Part.INEQUALITIES), new NodeList(bench)),
                        Visibility.when(Visibility.kept(display, Part.RULE), new RuleCard(bench)),
                        Visibility.when(Visibility.kept(display, Part.SCORES), new ScoreCards(bench)));
    }

    private Node diagram(Workbench bench) {
        FigureView<List<Box>> diagram = new FigureView<List<Box>>(bench, "Network diagram").sparing();
        diagram.setId("diagram");
        // A low window gives the diagram less, so that the scores stay in view.
        sceneProperty().flatMap(javafx.scene.Scene::heightProperty).orElse(900).subscribe(height -> {
            diagram.setPrefHeight(Math.max(190, Math.min(380, 0.6 * (height.doubleValue() - 400))));
            diagram.setMinHeight(USE_PREF_SIZE);
        });
        RenderCache cache = new RenderCache();
        Runnable redraw = () -> {
            Workspace now = bench.workspace();
            NetworkFigure figure = new NetworkFigure(
                    new RegionScene(
                            now.problem(),
                            now.model(),
                            now.view(),
                            List.of(),
                            bench.hoveredNode().get(),
                            Workbench.NONE,
                            Workbench.NONE),
                    cache);
            diagram.show(figure);
        };
        bench.workspaceProperty().subscribe(now -> redraw.run());
        bench.hoveredNode().subscribe(node -> redraw.run());
        diagram.setOnMouseMoved(event -> {
            List<Box> nodes = diagram.drawn().orElse(List.of());
            var at = diagram.point(event);
            bench.hoveredNode()
                    .set(IntStream.range(
                                    0,
                                    Math.min(
                                            nodes.size(),
                                            bench.workspace().model().network().hidden()))
                            .filter(j -> nodes.get(j).contains(at.getX(), at.getY()))
                            .findFirst()
                            .orElse(Workbench.NONE));
        });
        diagram.setOnMouseExited(event -> bench.hoveredNode().set(Workbench.NONE));
        diagram.setOnMouseClicked(
                event -> WeightEditor.open(bench, bench.hoveredNode().get(), diagram));
        return diagram;
    }
}
