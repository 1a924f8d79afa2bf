package org.halfplane.ui.view.network;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import org.halfplane.model.Model;
import org.halfplane.net.Network;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.Parts;
import org.halfplane.workflow.Hand;

/** Everything that can be done to one hidden node. */
public final class NodeMenu {
    private NodeMenu() {}

    /** The weights open beside {@code anchor}. */
    public static List<MenuItem> items(Workbench bench, int node, Node anchor) {
        String name = Model.nodeName(node);
        Network.Node state = bench.workspace().model().network().nodes().get(node);
        return List.of(
                Parts.item("Type the weights of " + name + "…", () -> WeightEditor.open(bench, node, anchor)),
                Parts.item("Flip its on side", () -> flip(bench, node)),
                Parts.item(state.muted() ? "Unmute it" : "Mute it", () -> toggleMute(bench, node)),
                Parts.item(
                        state.pinned() ? "Unpin it" : "Pin it, so that training leaves it alone",
                        () -> bench.editNode("Pin " + name, node, now -> Hand.pin(now, node, !state.pinned()))),
                Parts.item("Remove it", () -> bench.editNode("Remove " + name, node, now -> Hand.remove(now, node))));
    }

    static void flip(Workbench bench, int node) {
        bench.editNode("Flip " + Model.nodeName(node), node, now -> Hand.flip(now, node));
    }

    static void toggleMute(Workbench bench, int node) {
        bench.editNode(
                "Mute " + Model.nodeName(node),
                node,
                now -> Hand.mute(
                        now, node, !now.model().network().nodes().get(node).muted()));
        // Or the plot would go on showing the node alone, and not what the output does without it.
        bench.hoveredNode().set(Workbench.NONE);
    }
}
