package org.halfplane.ui.view.network;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import org.halfplane.model.Model;
import org.halfplane.net.Network;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.HandEdits;

/** Everything that can be done to one hidden node. */
public final class NodeMenu {
    private NodeMenu() {}

    /** The weights open beside {@code anchor}. */
    public static List<MenuItem> items(Workbench bench, int node, Node anchor) {
        String name = Model.nodeName(node);
        Network.Node state = bench.workspace().model().network().nodes().get(node);
        return List.of(
                Buttons.item("Type the weights of " + name + "…", () -> WeightEditor.open(bench, node, anchor)),
                Buttons.item("Flip its on side", () -> flip(bench, node)),
                Buttons.item(state.muted() ? "Unmute it" : "Mute it", () -> toggleMute(bench, node)),
                Buttons.item(
                        state.pinned() ? "Unpin it" : "Pin it, so that training leaves it alone",
                        () -> edit(bench, "Pin", node, now -> HandEdits.pin(now, node, !state.pinned()))),
                Buttons.item("Remove it", () -> edit(bench, "Remove", node, now -> HandEdits.remove(now, node))));
    }

    static void flip(Workbench bench, int node) {
        edit(bench, "Flip", node, now -> HandEdits.flip(now, node));
    }

    static void toggleMute(Workbench bench, int node) {
        edit(
                bench,
                "Mute",
                node,
                now -> HandEdits.mute(
                        now, node, !now.model().network().nodes().get(node).muted()));
    }

    /** It does nothing if a retrain has meanwhile taken the node away. */
    private static void edit(Workbench bench, String verb, int node, UnaryOperator<Workspace> change) {
        bench.edit(
                verb + " " + Model.nodeName(node),
                now -> node < now.model().network().hidden() ? change.apply(now) : now);
        // The node was being shown alone, which would hide what the edit did.
        bench.hoveredNode().set(Workbench.NONE);
    }
}
