package org.halfplane.plot.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.halfplane.model.NumericVariable;
import org.halfplane.plot.Axis;

/** Where the answer changes in a hidden space, as convex polygons in its unit cube. */
final class DecisionFaces {
    /** {@code shade} is a numeric level's place on the colour ramp, and NaN between classes. */
    record Face(List<double[]> polygon, double shade) {}

    private final HiddenSpace space;

    DecisionFaces(HiddenSpace space) {
        this.space = space;
    }

    /** The part of a polygon in which class k beats every class but {@code rival}. */
    List<double[]> winningPart(List<double[]> polygon, int k, int rival) {
        List<double[]> kept = polygon;
        for (int other = 0; other < space.sums.size() && !kept.isEmpty(); other++) {
            kept = other == k || other == rival
                    ? kept
                    : space.sums.get(k).minus(space.sums.get(other)).clip(kept);
        }
        return kept;
    }

    /** The planes between classes, or at most about {@code levels} of a numeric target's round values. */
    List<Face> faces(int levels) {
        List<Face> faces = new ArrayList<>();
        NumericVariable target = space.target();
        if (target != null) {
            Arrays.stream(Axis.roundValues(
                            target.scale().undo(space.colourRange.low()),
                            target.scale().undo(space.colourRange.high()),
                            levels))
                    .map(target::encode)
                    .forEach(level -> faces.add(
                            new Face(space.sums.get(0).minus(level).inCube(), space.colourRange.shade(level))));
        }
        for (int k = 0; k < space.sums.size(); k++) {
            for (int rival = 0; rival < k; rival++) {
                OutputPlane between = space.sums.get(k).minus(space.sums.get(rival));
                faces.add(new Face(winningPart(between.inCube(), k, rival), Double.NaN));
            }
        }
        faces.removeIf(face -> face.polygon().isEmpty());
        return faces;
    }
}
