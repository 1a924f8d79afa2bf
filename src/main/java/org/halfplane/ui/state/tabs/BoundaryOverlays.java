package org.halfplane.ui.state.tabs;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.halfplane.model.Model;
import org.halfplane.net.Network;
import org.halfplane.plot.region.BoundaryOverlay;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;
import org.halfplane.train.compare.SeedRefits;
import org.halfplane.ui.state.Workbench;
import org.jspecify.annotations.Nullable;

/** Keeps the workbench's overlays: the runs that are pinned, and the fits from other seeds. */
public final class BoundaryOverlays {
    private static final int MOST_PINS = 4;

    private record Seeds(Problem problem, List<Model> models) {}

    private final Workbench bench;
    private final ObservableList<BoundaryOverlay> pins = FXCollections.observableArrayList();
    private final BooleanProperty showsSeeds = new SimpleBooleanProperty();
    private final ReadOnlyObjectProperty<@Nullable Seeds> seeds;
    private int pinned;

    public BoundaryOverlays(Workbench bench) {
        this.bench = bench;
        bench.watch(now -> List.of(now.table().name(), now.model().target().columns()), other -> {
            pins.clear();
            showsSeeds.set(false);
        });
        seeds = bench.derive(
                now -> now.problem(),
                (now, progress) -> new Seeds(now.problem(), SeedRefits.of(now.problem(), progress)),
                showsSeeds);
        pins.subscribe(this::publish);
        seeds.subscribe(found -> publish());
        showsSeeds.subscribe(on -> publish());
        bench.watch(now -> List.of(now.problem(), now.model().network().beta()), other -> publish());
    }

    public BooleanProperty showsSeedsProperty() {
        return showsSeeds;
    }

    /** Oldest first. Clear it to unpin them all. */
    public ObservableList<BoundaryOverlay> pins() {
        return pins;
    }

    /** Keeps the model on screen for the runs that follow. The oldest pin makes way once there are too many to read. */
    public void pin() {
        Model model = bench.workspace().model();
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

    /** The other seeds follow β, and leave as soon as they are of other settings. */
    private void publish() {
        List<BoundaryOverlay> all = new ArrayList<>(pins);
        Seeds found = seeds.get();
        Model model = bench.workspace().model();
        if (showsSeeds.get()
                && found != null
                && found.problem().equals(bench.workspace().problem())) {
            for (Model rival : found.models()) {
                Model alike = rival.withEquivalentNetwork(
                        rival.network().withBeta(model.network().beta()));
                all.add(new BoundaryOverlay(SeedRefits.COUNT + " other seeds", alike, true));
            }
        }
        if (!all.equals(bench.overlays())) {
            bench.overlays().setAll(all);
        }
    }
}
