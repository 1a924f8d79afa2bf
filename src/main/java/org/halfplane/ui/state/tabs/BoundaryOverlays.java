package org.halfplane.ui.state.tabs;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.halfplane.concurrent.Progress;
import org.halfplane.model.Model;
import org.halfplane.net.Network;
import org.halfplane.plot.region.BoundaryOverlay;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;
import org.halfplane.train.compare.SeedRefits;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** The boundaries drawn over the region plot: of pinned runs, and of fits from other seeds. */
public final class BoundaryOverlays {
    private static final int MOST_PINS = 4;

    private record Seeds(Problem problem, List<Model> models) {
        static Seeds refit(Workspace now, Progress progress) {
            return new Seeds(now.problem(), SeedRefits.of(now.problem(), progress));
        }
    }

    private final WorkspaceEditor editor;
    private final ObservableList<BoundaryOverlay> pins = FXCollections.observableArrayList();
    private final BooleanProperty showsSeeds = new SimpleBooleanProperty();
    private final ReadOnlyObjectProperty<@Nullable Seeds> seeds;
    private final ObjectProperty<List<BoundaryOverlay>> all = new SimpleObjectProperty<>(List.of());
    private int pinned;

    public BoundaryOverlays(WorkspaceEditor editor, BackgroundTasks tasks) {
        this.editor = editor;
        editor.watch(now -> List.of(now.document(), now.model().target().columns()), other -> {
            pins.clear();
            showsSeeds.set(false);
        });
        seeds = DerivedValue.of(editor, tasks, showsSeeds, Workspace::problem, Seeds::refit);
        pins.subscribe(this::publish);
        Changes.onAny(this::publish, seeds, showsSeeds);
        editor.watch(now -> List.of(now.problem(), now.model().network().beta()), other -> publish());
    }

    public ReadOnlyObjectProperty<List<BoundaryOverlay>> allProperty() {
        return all;
    }

    public BooleanProperty showsSeedsProperty() {
        return showsSeeds;
    }

    /** Oldest first. Clear it to unpin them all. */
    public ObservableList<BoundaryOverlay> pins() {
        return pins;
    }

    /** Pins the current model's boundary, so that it stays visible through later fits. When there are too many pins, the oldest is removed. */
    public void pin() {
        Model model = editor.workspace().model();
        if (pins.stream().anyMatch(pin -> pin.model().equals(model))) {
            return;
        }
        pinned = pins.isEmpty() ? 1 : pinned + 1;
        if (pins.size() == MOST_PINS) {
            pins.remove(0);
        }
        Network network = model.network();
        String what = network.hidden() == 0 ? "linear" : Formats.count(network.hidden(), "node");
        pins.add(new BoundaryOverlay("pin " + pinned + ": " + what, model, false));
    }

    /** The other seeds' boundaries take the current β. They are hidden as soon as any other setting changes. */
    private void publish() {
        List<BoundaryOverlay> overlays = new ArrayList<>(pins);
        Seeds found = seeds.get();
        double beta = editor.network().beta();
        if (showsSeeds.get()
                && found != null
                && found.problem().equals(editor.workspace().problem())) {
            for (Model refit : found.models()) {
                Model alike = refit.withEquivalentNetwork(refit.network().withBeta(beta));
                overlays.add(new BoundaryOverlay(SeedRefits.COUNT + " other seeds", alike, true));
            }
        }
        all.set(List.copyOf(overlays));
    }
}
