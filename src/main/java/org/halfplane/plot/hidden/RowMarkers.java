package org.halfplane.plot.hidden;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.model.GroundTruth;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.ErrorRings;
import org.halfplane.plot.Marker;
import org.halfplane.plot.MarkerPainter;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;

/** Draws a hidden space's rows. Steep nodes put most rows on a few corners, so those rows are spread in a spiral. */
final class RowMarkers {
    /** A row within this share of the cube's side from a corner is spread around that corner. */
    private static final double AT_CORNER = 0.02;

    private static final double WIDEST_SPREAD = 20;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private final HiddenSpace space;

    private final double[][] placed;

    /** How many rows are nearest to each corner. Bit d of a corner's index is set if axis d is on. */
    private final int[] counts = new int[8];

    /** How many of those rows are within {@link #AT_CORNER} of it. */
    private final int[] countsAtCorner = new int[8];

    /** {@code place} converts a point of the unit cube to surface coordinates. */
    RowMarkers(HiddenSpace space, double[][] points, UnaryOperator<double[]> place) {
        this.space = space;

        boolean spread = space.hasCorners();
        int[] corners = new int[points.length];
        for (int i = 0; i < points.length; i++) {
            corners[i] = spread ? corner(points[i]) : -1;
            counts[nearest(points[i])]++;
        }
        Arrays.stream(corners).filter(corner -> corner >= 0).forEach(corner -> countsAtCorner[corner]++);
        int[] seen = new int[counts.length];
        placed = new double[points.length][];
        for (int i = 0; i < points.length; i++) {
            placed[i] = place.apply(Arrays.stream(points[i])
                    .map(at -> Math.max(0, Math.min(1, at)))
                    .toArray());
            if (corners[i] >= 0) {
                int turn = seen[corners[i]]++;
                double distance = spreadRadius(corners[i]) * Math.sqrt(turn / (double) countsAtCorner[corners[i]]);
                placed[i][0] += distance * Math.cos(turn * GOLDEN_ANGLE);
                placed[i][1] += distance * Math.sin(turn * GOLDEN_ANGLE);
            }
        }
    }

    static double[] cornerPoint(int corner) {
        return new double[] {corner & 1, corner >> 1 & 1, corner >> 2};
    }

    private static int corner(double[] point) {
        return Arrays.stream(point).allMatch(at -> Math.min(at, 1 - at) <= AT_CORNER) ? nearest(point) : -1;
    }

    private static int nearest(double[] point) {
        int corner = 0;
        for (int d = 0; d < point.length; d++) {
            corner |= point[d] > 0.5 ? 1 << d : 0;
        }
        return corner;
    }

    int countAt(int corner) {
        return counts[corner];
    }

    /** The radius over which a corner's rows are spread. */
    double spreadRadius(int corner) {
        return Math.min(WIDEST_SPREAD, 2.2 * Math.sqrt(countsAtCorner[corner]));
    }

    /** Draws the rows whose positions in the sample {@code which} accepts. */
    void draw(Surface surface, Box box, IntPredicate which) {
        Palette palette = surface.palette();
        double radius = Math.min(3.4, MarkerPainter.radiusFor(placed.length, box));
        MarkerPainter markers = new MarkerPainter(surface, box, radius, placed.length);
        ErrorRings rings = new ErrorRings(surface, box, radius, (int)
                IntStream.range(0, placed.length).filter(this::isWrong).count());
        for (int i = 0; i < placed.length; i++) {
            if (!which.test(i)) {
                continue;
            }
            int known = space.trueClass(i);
            double shade = space.colourRange.shade(space.scaledTruth(i));
            int colour = known != GroundTruth.UNKNOWN
                    ? palette.ofClass(known)
                    : Double.isNaN(shade)
                            ? palette.muted()
                            : Colours.mix(palette.valueColour(shade), palette.foreground(), 0.12);
            markers.add(Marker.ofClass(Math.max(0, known)), Colours.fade(colour, 0.85), placed[i][0], placed[i][1]);
            if (isWrong(i)) {
                rings.add(placed[i][0], placed[i][1], 1);
            }
        }
        markers.finish();
        rings.finish();
    }

    private boolean isWrong(int position) {
        int known = space.trueClass(position);
        return known != GroundTruth.UNKNOWN && known != space.outputs.chosen()[position];
    }

    void drawSelection(Surface surface, int row) {
        for (int i = 0; i < placed.length; i++) {
            if (space.outputs.rows()[i] == row) {
                surface.selectionRing(placed[i][0], placed[i][1]);
            }
        }
    }

    /** The table's row whose marker is nearest, or -1 if none is near. */
    int rowAt(double x, double y) {
        int row = -1;
        double nearest = 8;
        for (int i = 0; i < placed.length; i++) {
            double distance = Math.hypot(placed[i][0] - x, placed[i][1] - y);
            if (distance <= nearest) {
                nearest = distance;
                row = space.outputs.rows()[i];
            }
        }
        return row;
    }
}
