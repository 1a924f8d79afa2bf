package org.halfplane.plot.hidden;

import java.util.ArrayList;
import java.util.List;

/** A weighted sum over the unit cube, and the plane on which it is zero. Points are x, y, z. */
record OutputPlane(double x, double y, double z, double constant) {
    static final OutputPlane ZERO = new OutputPlane(0, 0, 0, 0);

    static final List<double[]> SQUARE =
            List.of(new double[] {0, 0, 0}, new double[] {1, 0, 0}, new double[] {1, 1, 0}, new double[] {0, 1, 0});

    private static final List<OutputPlane> WALLS = List.of(
            new OutputPlane(1, 0, 0, 0),
            new OutputPlane(0, 1, 0, 0),
            new OutputPlane(0, 0, 1, 0),
            new OutputPlane(-1, 0, 0, 1),
            new OutputPlane(0, -1, 0, 1),
            new OutputPlane(0, 0, -1, 1));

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
                kept.add(new double[] {
                    from[0] + along * (to[0] - from[0]),
                    from[1] + along * (to[1] - from[1]),
                    from[2] + along * (to[2] - from[2])
                });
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
        // The wall that it most nearly faces, pushed along the third axis onto it, and then trimmed on that axis.
        List<double[]> polygon = new ArrayList<>();
        for (double[] corner : SQUARE) {
            double[] point = new double[3];
            point[(steep + 1) % 3] = corner[0];
            point[(steep + 2) % 3] = corner[1];
            point[steep] = -at(point) / normal[steep];
            polygon.add(point);
        }
        return WALLS.get(steep).clip(WALLS.get(steep + 3).clip(polygon));
    }
}
