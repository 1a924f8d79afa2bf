package org.halfplane.plot.hidden;

/**
 * How the cube is turned, in radians.
 *
 * @param around about its upright axis
 * @param tilt how far above it the eye is
 */
public record CubeRotation(double around, double tilt) {
    /** No corner hides another, and the plane of an AND is seen at a slant. */
    public static final CubeRotation DEFAULT = new CubeRotation(-0.36, 0.3);

    public CubeRotation by(double across, double down) {
        return new CubeRotation(around + across, Math.max(-Math.PI / 2, Math.min(Math.PI / 2, tilt + down)));
    }

    /** How far right, up and toward the eye a point of the unit cube lies from its centre. */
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

    /** Whether the eye is on the side where the sum is positive. */
    boolean faces(OutputPlane plane) {
        return apply(new double[] {plane.x() + 0.5, plane.y() + 0.5, plane.z() + 0.5})[2] > 0;
    }
}
