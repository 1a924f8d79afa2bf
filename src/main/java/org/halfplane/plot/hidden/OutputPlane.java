package org.halfplane.plot.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A weighted sum of a point's x, y and z in the unit cube, and the plane on which that sum is zero. */
record OutputPlane(double x, double y, double z, double constant) {
    static final OutputPlane ZERO = new OutputPlane(0, 0, 0, 0);

    static final List<double[]> SQUARE =
            List.of(new double[] {0, 0, 0}, new double[] {1, 0, 0}, new double[] {1, 1, 0}, new double[] {0, 1, 0});

    /** The sum that equals a point's x, y or z, for axis 0, 1 or 2. */
    static OutputPlane coordinate(int axis) {
        return new OutputPlane(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0, 0);
    }

    double at(double[] point) {
        return x * point[0] + y * point[1] + z * point[2] + constant;
    }

    OutputPlane minus(OutputPlane other) {
        return new OutputPlane(x - other.x, y - other.y, z - other.z, constant - other.constant);
    }

    OutputPlane minus(double level) {
        return new OutputPlane(x, y, z, constant - level);
    }

    /** The part of a convex polygon where the sum is not negative. */
    List<double[]> clip(List<double[]> polygon) {
        List<double[]> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            double[] from = polygon.get(i);
            double[] to = polygon.get((i + 1) % polygon.size());
            if (at(from) >= 0) {
                kept.add(from);
            }
            if ((at(from) >= 0) != (at(to) >= 0)) {
                double along = at(from) / (at(from) - at(to));
                double[] crossing = new double[3];
                Arrays.setAll(crossing, d -> from[d] + along * (to[d] - from[d]));
                kept.add(crossing);
            }
        }
        return kept;
    }

    /** The polygon in which the plane meets the cube; empty if it does not. */
    List<double[]> inCube() {
        double[] normal = {x, y, z};
        int steep = Math.abs(x) >= Math.max(Math.abs(y), Math.abs(z)) ? 0 : Math.abs(y) >= Math.abs(z) ? 1 : 2;
        if (normal[steep] == 0) {
            return List.of();
        }
        // Project the most nearly parallel face of the cube onto the plane, then clip it to the cube.
        List<double[]> polygon = new ArrayList<>();
        for (double[] corner : SQUARE) {
            double[] point = new double[3];
            point[(steep + 1) % 3] = corner[0];
            point[(steep + 2) % 3] = corner[1];
            point[steep] = -at(point) / normal[steep];
            polygon.add(point);
        }
        OutputPlane aboveZero = coordinate(steep);
        OutputPlane belowOne = ZERO.minus(aboveZero).minus(-1);
        return aboveZero.clip(belowOne.clip(polygon));
    }
}
