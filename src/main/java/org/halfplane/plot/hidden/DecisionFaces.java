package org.halfplane.plot.hidden;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Scale;
import org.halfplane.plot.Axis;
import org.halfplane.plot.ColourRange;

/** Finds the decision boundaries or level planes of a hidden space, as convex polygons in its unit cube. */
record DecisionFaces(HiddenSpace space) {
    /** {@code shade} is a level's place on the colour scale, from 0 to 1. It is NaN for a boundary between classes. */
    record Face(List<double[]> polygon, double shade) {}

    /** The part of a polygon in which class k beats every class but {@code rival}. */
    List<double[]> winningPart(List<double[]> polygon, int k, int rival) {
        List<double[]> kept = polygon;
        for (int other = 0; other < space.sums.size() && !kept.isEmpty(); other++) {
            if (other != k && other != rival) {
                kept = lead(k, other).clip(kept);
            }
        }
        return kept;
    }

    /** The boundaries between classes, or for a numeric target the planes of about {@code levels} round values. */
    List<Face> faces(int levels) {
        List<Face> faces = new ArrayList<>();
        NumericVariable target = space.target;
        if (target != null) {
            ColourRange range = space.colourRange;
            Scale scale = target.scale();
            for (double value : Axis.roundValues(scale.undo(range.low()), scale.undo(range.high()), levels)) {
                double level = target.encode(value);
                faces.add(new Face(space.sums.get(0).minus(level).inCube(), range.shade(level)));
            }
        }
        for (int k = 0; k < space.sums.size(); k++) {
            for (int rival = 0; rival < k; rival++) {

                faces.add(new Face(winningPart(lead(k, rival).inCube(), k, rival), Double.NaN));
            }
        }
        faces.removeIf(face -> face.polygon().isEmpty());
        return faces;
    }

    /** The plane that is positive where class k beats the other. */
    private OutputPlane lead(int k, int other) {
        return space.sums.get(k).minus(space.sums.get(other));
    }
}
