package org.halfplane.ui.view.network;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import org.halfplane.model.Model;
import org.halfplane.net.Network;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.HandEdits;

/** The edits that can be made to one hidden node, as menu items. */
public record NodeMenu(WorkspaceEditor editor, Selection selection) {

    /** The weight editor opens beside {@code anchor}. */
    public List<MenuItem> items(int node, Node anchor) {
        String name = Model.nodeName(node);
        Network.Node state = state(node);
        String pin = state.pinned() ? "Unpin it" : "Pin it, so that training leaves it alone";
        return List.of(
                Buttons.item("Type the weights of " + name + "…", () -> WeightEditor.open(editor, node, anchor)),
                Buttons.item("Flip its on side", () -> flip(node)),
                Buttons.item(state.muted() ? "Unmute it" : "Mute it", () -> toggleMute(node)),
                Buttons.item(pin, () -> edit("Pin", node, now -> HandEdits.pin(now, node, !state.pinned()))),
                Buttons.item("Remove it", () -> edit("Remove", node, now -> HandEdits.remove(now, node))));
    }

    void flip(int node) {
        edit("Flip", node, now -> HandEdits.flip(now, node));
    }

    void toggleMute(int node) {
        edit("Mute", node, now -> HandEdits.mute(now, node, !state(node).muted()));
    }

    private Network.Node state(int node) {
        return editor.network().nodes().get(node);
    }

    /** It does nothing if a retrain has meanwhile taken the node away. */
    private void edit(String action, int node, UnaryOperator<Workspace> change) {
        String name = action + " " + Model.nodeName(node);
        editor.edit(name, now -> node < now.model().network().hidden() ? change.apply(now) : now);
        // A hovered node is drawn alone, which would hide what the edit did.
        selection.hoveredNode().set(Selection.NONE);
    }
}
