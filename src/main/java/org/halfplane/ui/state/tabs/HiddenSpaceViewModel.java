package org.halfplane.ui.state.tabs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.halfplane.plot.hidden.HiddenSpace;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** Which nodes the Hidden space tab shows, and their space, which is kept up to date while the tab is in view. */
public final class HiddenSpaceViewModel {
    private final Workbench bench;
    private final ObservableValue<Boolean> shown;
    private final LatestJob slot;
    private final ObjectProperty<@Nullable HiddenSpace> space = new SimpleObjectProperty<>();
    private List<Integer> chosen = List.of();
    private int count = 3;

    public HiddenSpaceViewModel(Workbench bench, ObservableValue<Boolean> shown) {
        this.bench = bench;
        this.shown = shown;
        slot = new LatestJob(bench.threads(), bench.messages()::report);
        bench.watch(now -> now.model().network().shape().outputInputs(), nodes -> chosen = List.of());
        bench.workspaceProperty().subscribe((was, is) -> refresh());
        shown.subscribe(on -> refresh());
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
        refresh();
    }

    /** A node that is already on another axis changes places. */
    public void put(int axis, int node) {
        HiddenSpace now = space.get();
        if (now != null) {
            List<Integer> nodes = new ArrayList<>(now.nodes());
            if (nodes.contains(node)) {
                Collections.swap(nodes, axis, nodes.indexOf(node));
            }
            nodes.set(axis, node);
            chosen = nodes;
            refresh();
        }
    }

    private void refresh() {
        if (shown.getValue()) {
            Workspace now = bench.workspace();
            List<Integer> nodes = chosen;
            int axes = Math.min(count, now.model().network().shape().outputInputs());
            slot.follow(
                    progress -> new HiddenSpace(
                            now.problem(), now.model(), nodes, axes, now.view().answer()),
                    space::set);
        }
    }
}
