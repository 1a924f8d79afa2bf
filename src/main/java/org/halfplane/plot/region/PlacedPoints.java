package org.halfplane.plot.region;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.halfplane.geometry.Slice;
import org.halfplane.model.GroundTruth;
import org.halfplane.net.RowBlocks;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.CachedLayer;
import org.halfplane.plot.Colours;
import org.halfplane.plot.ErrorRings;
import org.halfplane.plot.Marker;
import org.halfplane.plot.MarkerPainter;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.plot.Surface;
import org.halfplane.problem.Standardiser;
import org.jspecify.annotations.Nullable;

/**
 * A {@link PointCloud} in surface coordinates. A row with a missing value on an axis goes in a strip beside the plot,
 * and an outlier goes on the plot's edge.
 */
final class PlacedPoints {
    static final double MISSING_STRIP = 16;

    private static final double FAINTEST = 0.16;

    final PointCloud cloud;
    private final Box box;
    private final double radius;

    /** NaN for a point that is out of view. */
    private final float[] x;

    private final float[] y;
    private final float[] opacity;
    private final int[] outliers;

    /** If {@code unzoomed}, points beyond the axes are drawn as outliers. Otherwise they are hidden. */
    PlacedPoints(PointCloud cloud, Axes axes, boolean unzoomed, float[] opacity) {
        this.cloud = cloud;
        this.opacity = opacity;
        Box plot = axes.box();
        box = plot.inset(-MISSING_STRIP - 4, -MISSING_STRIP - 4, -4, -4);
        x = new float[cloud.size()];
        y = new float[cloud.size()];
        IntStream.Builder far = IntStream.builder();
        int shown = 0;
        for (int i = 0; i < x.length; i++) {
            double u = cloud.u()[i];
            double v = cloud.v()[i];
            boolean outside = axes.x().excludes(u) || axes.y().excludes(v);
            double[] at = place(axes, u, v);
            x[i] = outside && !unzoomed ? Float.NaN : (float) at[0];
            y[i] = (float) at[1];
            if (outside && unzoomed) {
                far.add(i);
            }
            shown += Float.isNaN(x[i]) ? 0 : 1;
        }
        outliers = far.build().toArray();
        radius = MarkerPainter.radiusFor(shown, plot);
    }

    /** The surface x and y of a position: in the plot, on its edge, or in a strip for missing values. */
    static double[] place(Axes axes, double u, double v) {
        Box plot = axes.box();
        return new double[] {
            Double.isNaN(u) ? plot.right() + 2 + MISSING_STRIP / 2 : plot.clampX(axes.px(u), 0),
            Double.isNaN(v) ? plot.top() - 2 - MISSING_STRIP / 2 : plot.clampY(axes.py(v), 0)
        };
    }

    /** Each row's opacity: 1 nearest the slice, fading with its distance from it in standard deviations. */
    static float[] opacities(Slice slice, RowBlocks rows, Standardiser standardiser) {
        float[] distance = new float[rows.count()];
        double[] point = slice.model().encoding().encode(slice.values(0, 0));
        for (int input : slice.heldInputs()) {
            int first = slice.model().encoding().featureAt(input);
            int width = slice.input(input).width();
            for (int f = first; f < first + width; f++) {
                float held = (float) standardiser.standardise(f, point[f]);
                // Count a different category as two standard deviations away, however rare it is.
                float unit = width > 1 ? (float) (Math.sqrt(2) * standardiser.deviation(f)) : 1;
                for (int r = 0; r < distance.length; r++) {
                    float apart = unit * (rows.input(r, f) - held);
                    distance[r] += apart * apart;
                }
            }
        }
        float[] sorted = Arrays.copyOf(distance, Math.min(distance.length, 2_000));
        Arrays.sort(sorted);
        float least = sorted.length == 0 ? 0 : sorted[sorted.length / 20];
        double half = Math.max(0.05, sorted.length == 0 ? 1 : sorted[sorted.length / 3] - least);
        for (int r = 0; r < distance.length; r++) {
            distance[r] =
                    (float) (FAINTEST + (1 - FAINTEST) / (1 + Math.pow(Math.max(0, distance[r] - least) / half, 2)));
        }
        return distance;
    }

    /** The markers are drawn once into a cached layer, because they do not move when the network changes. */
    void draw(Surface surface, CachedLayer cached) {
        if (MarkerPainter.drawsShapes(surface, x.length)) {
            drawMarkers(surface, null);
        } else {
            cached.draw(surface, box, this, layer -> drawMarkers(surface, layer));
        }
    }

    private void drawMarkers(Surface surface, @Nullable PixelImage onto) {
        Palette palette = surface.palette();
        boolean numeric = cloud.scaledTargets().length > 0;
        MarkerPainter rims = new MarkerPainter(surface, box, radius + 0.7, onto);
        MarkerPainter markers = new MarkerPainter(surface, box, radius, onto);
        int[] ofClass = new int[Arrays.stream(cloud.classes()).max().orElse(0) + 1];
        Arrays.setAll(ofClass, palette::ofClass);
        double crowding = radius < 1.5 ? 0.7 : 0.95;
        for (int i = 0; i < x.length; i++) {
            if (Float.isNaN(x[i])) {
                continue;
            }
            if (numeric && radius > 1.5) {
                rims.add(Marker.DOT, palette.foreground((radius > 2.5 ? 0.55 : 0.25) * opacity[i]), x[i], y[i]);
            }
            Marker marker = Marker.ofClass(Math.max(0, cloud.classes()[i]));
            markers.add(marker, Colours.fade(colour(palette, ofClass, i), crowding * opacity[i]), x[i], y[i]);
        }
        MarkerPainter flags = new MarkerPainter(surface, box, radius + 3.5, onto);
        for (int i : outliers) {
            flags.add(Marker.FLAG, palette.foreground(0.4 + 0.4 * opacity[i]), x[i], y[i]);
        }
    }

    private int colour(Palette palette, int[] ofClass, int i) {
        if (cloud.scaledTargets().length > 0 && !Double.isNaN(cloud.scaledTargets()[i])) {
            return palette.valueColour(cloud.colourRange().shade(cloud.scaledTargets()[i]));
        }
        return cloud.classes()[i] == GroundTruth.UNKNOWN ? palette.muted() : ofClass[cloud.classes()[i]];
    }

    void drawErrorRings(Surface surface, BitSet wrong) {
        int[] ringed = new int[wrong.cardinality()];
        int count = 0;
        for (int i = wrong.nextSetBit(0); i >= 0; i = wrong.nextSetBit(i + 1)) {
            ringed[count] = i;
            count += Float.isNaN(x[i]) ? 0 : 1;
        }
        if (count > 0) {
            ErrorRings rings = new ErrorRings(surface, box, radius, count);
            for (int k = 0; k < count; k++) {
                rings.add(x[ringed[k]], y[ringed[k]], opacity[ringed[k]]);
            }
            rings.finish();
        }
    }

    /** The index of the point nearest to (px, py), or -1 if none is close. */
    int at(double px, double py) {
        int nearest = -1;
        double least = Math.pow(radius + 4, 2);
        for (int i = 0; i < x.length; i++) {
            double apart = (x[i] - px) * (x[i] - px) + (y[i] - py) * (y[i] - py);
            if (apart < least) {
                least = apart;
                nearest = i;
            }
        }
        return nearest;
    }
}
