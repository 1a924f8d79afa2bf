package org.halfplane.ui.view.network;

import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.halfplane.net.Network;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.HandEdits;
import org.halfplane.workflow.edit.LogicGate;

/** Sets the output to AND, OR or at least k of the nodes, and shows which it is. */
final class GateSwitches extends HBox {
    private final WorkspaceEditor editor;
    private final ToggleButton and;
    private final ToggleButton or;
    private final MenuButton some = Layouts.withId("gate-k", Layouts.styled(new MenuButton(), "chip"));

    GateSwitches(WorkspaceEditor editor) {
        this.editor = editor;
        getStyleClass().add("row");
        and = Buttons.chip("gate-and", "AND", "On only where every node is", on -> set("AND", HandEdits::and));
        or = Buttons.chip("gate-or", "OR", "On where any node is", on -> set("OR", HandEdits::or));
        getChildren().addAll(Layouts.note("Make it"), and, or, some);
        editor.watch(now -> LogicGate.liveNodes(now.model().network()), this::offer);
        editor.watch(now -> now.model().network(), this::show);
    }

    private void set(String name, UnaryOperator<Workspace> gate) {
        editor.edit("Set the output to " + name, gate);
        // Pressing the switch that is already on changes nothing, and must not turn it off.
        show(editor.network());
    }

    private void offer(int live) {
        some.setDisable(live < 3);
        some.getItems()
                .setAll(IntStream.range(2, live)
                        .mapToObj(k -> Buttons.item(
                                k + " of " + live, () -> set("at least " + k, now -> HandEdits.atLeast(now, k))))
                        .toList());
    }

    private void show(Network network) {
        Visibility.set(this, LogicGate.suits(network));
        int live = LogicGate.liveNodes(network);
        int k = LogicGate.of(network).orElse(-1);
        and.setSelected(k == live);
        or.setSelected(k == 1 && live > 1);
        some.setText(k > 1 && k < live ? "at least " + k : "at least…");
    }
}
