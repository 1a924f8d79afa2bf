package org.halfplane.plot.hidden;

/**
 * The direction from which the cube is viewed, in radians.
 *
 * @param around the rotation about its vertical axis
 * @param tilt the viewer's angle above the horizontal
 */
public record CubeRotation(double around, double tilt) {
    /** From here no corner hides another, and the plane of an AND rule is not seen edge on. */
    public static final CubeRotation DEFAULT = new CubeRotation(-0.36, 0.3);

    public CubeRotation by(double across, double down) {
        return new CubeRotation(around + across, Math.max(-Math.PI / 2, Math.min(Math.PI / 2, tilt + down)));
    }

    /** Rotates a point of the unit cube. Returns its offsets from the centre: right, up and toward the viewer. */
    double[] apply(double[] point) {
        double x = point[0] - 0.5;
        double y = point[1] - 0.5;
        double z = point[2] - 0.5;
        double away = x * Math.sin(around) + y * Math.cos(around);
        return new double[] {
            x * Math.cos(around) - y * Math.sin(around),
            z * Math.cos(tilt) + away * Math.sin(tilt),
            z * Math.sin(tilt) - away * Math.cos(tilt)
        };
    }

    /** Whether the viewer is on the plane's positive side. */
    boolean faces(OutputPlane plane) {
        return apply(new double[] {plane.x() + 0.5, plane.y() + 0.5, plane.z() + 0.5})[2] > 0;
    }
}
