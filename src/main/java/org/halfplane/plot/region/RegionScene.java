package org.halfplane.plot.region;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.plot.ViewSettings;
import org.halfplane.problem.Problem;

/**
 * Everything that the region plot shows. For a node or a row, -1 means none.
 *
 * @param soloNode the node whose half-plane is shown alone
 * @param editedNode the node whose line has drag handles
 * @param selectedRow the row that is marked
 */
public record RegionScene(
        Problem problem,
        Model model,
        ViewSettings view,
        List<BoundaryOverlay> overlays,
        int soloNode,
        int editedNode,
        int selectedRow) {
    public boolean classifies() {
        return model.classifies();
    }

    /** Whether one node is shown alone, in place of the model's output. */
    boolean isSolo() {
        return soloNode >= 0;
    }

    /** The overlays whose models predict the same target as this scene's, on the same axes. */
    Stream<BoundaryOverlay> shownOverlays() {
        return overlays.stream().filter(overlay -> isComparable(overlay.model()));
    }

    private boolean isComparable(Model other) {
        Target target = model.target();
        boolean sameTarget =
                other.target().loss() == target.loss() && other.target().names().equals(target.names());
        return sameTarget && view.suits(other) && ViewChooser.hasSameAxes(view, model, other);
    }

    /** Misclassified points are ringed only while the output that misclassifies them is shown. */
    boolean showsErrors() {
        return view.shows(ViewSettings.Layer.POINTS) && view.shows(ViewSettings.Layer.OUTPUT) && !isBlank(model);
    }

    /** Whether every weight is zero, as on a blank canvas. Such a network has no predictions worth marking. */
    static boolean isBlank(Model model) {
        return Arrays.stream(model.network().weights()).allMatch(weight -> weight == 0);
    }

    public static RegionScene of(Problem problem, Model model, ViewSettings view) {
        return new RegionScene(problem, model, ViewChooser.suiting(view, problem, model), List.of(), -1, -1, -1);
    }
}
