package org.halfplane.ui.state.tabs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import org.halfplane.plot.hidden.HiddenSpace;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.state.jobs.DerivedValue.Request;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** Which nodes the Hidden space tab shows, and their space, which is kept up to date while the tab is in view. */
public final class HiddenSpaceViewModel {
    private final WorkspaceEditor editor;
    private final DerivedValue<HiddenSpace> space;
    private List<Integer> chosen = List.of();
    private int count = 3;

    public HiddenSpaceViewModel(WorkspaceEditor editor, BackgroundTasks tasks, ObservableValue<Boolean> shown) {
        this.editor = editor;
        editor.watch(now -> now.model().network().shape().outputInputs(), nodes -> chosen = List.of());
        space = new DerivedValue<>(tasks, shown, this::request, editor.workspaceProperty());
    }

    /** Null until the first is ready. */
    public ReadOnlyObjectProperty<@Nullable HiddenSpace> spaceProperty() {
        return space;
    }

    /** Whether the user picked the axes. If not, they follow the nodes that matter most. */
    public boolean isChosen() {
        return !chosen.isEmpty();
    }

    /** Shows the two or three nodes that matter most. */
    public void showLeading(int axes) {
        count = axes;
        chosen = List.of();
        space.refresh();
    }

    /** Puts a node on an axis. If it is on another axis already, the two axes swap nodes. */
    public void put(int axis, int node) {
        HiddenSpace now = space.get();
        if (now != null) {
            List<Integer> nodes = new ArrayList<>(now.nodes());
            if (nodes.contains(node)) {
                Collections.swap(nodes, axis, nodes.indexOf(node));
            }
            nodes.set(axis, node);
            chosen = nodes;
            space.refresh();
        }
    }

    private Request<HiddenSpace> request() {
        Workspace now = editor.workspace();
        List<Integer> nodes = chosen;
        int axes = Math.min(count, now.model().network().shape().outputInputs());
        int answer = now.view().answer();
        return new Request<>(
                List.of(now.problem(), now.model(), nodes, axes, answer),
                progress -> new HiddenSpace(now.problem(), now.model(), nodes, axes, answer));
    }
}
