package org.halfplane.plot.region;

import java.util.Arrays;
import java.util.List;
import org.halfplane.model.Model;
import org.halfplane.plot.ViewSettings;
import org.halfplane.problem.Problem;

/**
 * Everything that the region plot shows. A node or row that is not there is -1.
 *
 * @param solo the node whose half-plane is shown alone
 * @param handled the node whose line has handles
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
    /** Errors are the output's, so without it the points are only data. */
    boolean showsErrors() {
        return view.shows(ViewSettings.Layer.POINTS) && view.shows(ViewSettings.Layer.OUTPUT) && !isBlank(model);
    }

    /** A cleared network, or a blank canvas's, has no answer to be wrong about. */
    static boolean isBlank(Model model) {
        return Arrays.stream(model.network().weights()).allMatch(weight -> weight == 0);
    }

    public static RegionScene of(Problem problem, Model model, ViewSettings view) {
        return new RegionScene(problem, model, ViewChooser.suiting(view, problem, model), List.of(), -1, -1, -1);
    }
}
