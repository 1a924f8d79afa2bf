package org.halfplane.plot;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** The shapes of points. Classes differ by shape as well as by colour. */
public enum Marker {
    DOT(0, 1, 1, 0),
    TRIANGLE(3, 1.35, 1.35, 0),
    SQUARE(4, 1.25, 1.25, 0.5),
    DIAMOND(4, 1.3, 1.3, 0),
    DOWN(3, 1.35, 1.35, 0.5),
    STAR(5, 1.5, 0.7, 0),
    CROSS(4, 1.6, 0.55, 0.5),
    /** Drawn around a misclassified point. No class uses it. */
    RING(0, 1, 1, 0),
    /** Drawn around an outlier that was moved to the plot's edge. No class uses it. */
    FLAG(4, 1.2, 1.2, 0);

    private static final Marker[] ALL = values();

    private final int corners;
    private final double outer;
    private final double inner;
    private final double rotation;

    Marker(int corners, double outer, double inner, double rotation) {
        this.corners = corners;
        this.outer = outer;
        this.inner = inner;
        this.rotation = rotation;
    }

    public static Marker ofClass(int index) {
        return ALL[index % RING.ordinal()];
    }

    boolean isHollow() {
        return this == RING || this == FLAG;
    }

    /** The marker's outline, centred on a point, and about as large as a dot of this radius. */
    public Shape at(double x, double y, double radius) {
        if (!isHollow()) {
            return solid(x, y, radius);
        }
        Path2D hollow = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        hollow.append(solid(x, y, radius), false);
        hollow.append(solid(x, y, radius - Math.min(1.1, radius / 4)), false);
        return hollow;
    }

    private Shape solid(double x, double y, double radius) {
        if (corners == 0) {
            return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        }
        Path2D.Double path = new Path2D.Double();
        for (int i = 0; i < 2 * corners; i += inner == outer ? 2 : 1) {
            double angle = Math.PI * (i + 2 * rotation) / corners;
            double distance = radius * (i % 2 == 0 ? outer : inner);
            if (i == 0) {
                path.moveTo(x + distance * Math.sin(angle), y - distance * Math.cos(angle));
            } else {
                path.lineTo(x + distance * Math.sin(angle), y - distance * Math.cos(angle));
            }
        }
        path.closePath();
        return path;
    }
}
