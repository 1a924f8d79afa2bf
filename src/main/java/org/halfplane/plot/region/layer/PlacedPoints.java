package org.halfplane.plot.region.layer;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.halfplane.geometry.Slice;
import org.halfplane.model.GroundTruth;
import org.halfplane.net.RowBlocks;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.ErrorRings;
import org.halfplane.plot.Marker;
import org.halfplane.plot.MarkerPainter;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.plot.Surface;
import org.halfplane.plot.region.CachedLayer;
import org.halfplane.problem.Standardiser;
import org.jspecify.annotations.Nullable;

/**
 * A cloud placed on the surface. A row whose plotted value was filled in lies in a strip beside the plot, and an outlier
 * at the plot's edge.
 */
public final class PlacedPoints {
    public static final double MISSING_STRIP = 16;

    private static final double FAINTEST = 0.16;

    public final PointCloud cloud;
    final Box box;
    final double radius;

    /** NaN for a point that is out of view. */
    final float[] x;

    final float[] y;
    final float[] opacity;
    final int[] outliers;

    /** With {@code home} the axes are the cloud's own, and what lies beyond them is an outlier. */
    public PlacedPoints(PointCloud cloud, Axes axes, boolean home, float[] opacity) {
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
            boolean outside = u < axes.x().min()
                    || u > axes.x().max()
                    || v < axes.y().min()
                    || v > axes.y().max();
            double[] at = place(axes, u, v);
            x[i] = outside && !home ? Float.NaN : (float) at[0];
            y[i] = (float) at[1];
            if (outside && home) {
                far.add(i);
            }
            shown += Float.isNaN(x[i]) ? 0 : 1;
        }
        outliers = far.build().toArray();
        radius = MarkerPainter.radiusFor(shown, plot);
    }

    /** In the plot, at its edge, or in a strip. */
    public static double[] place(Axes axes, double u, double v) {
        Box plot = axes.box();
        return new double[] {
            Double.isNaN(u)
                    ? plot.right() + 2 + MISSING_STRIP / 2
                    : Math.max(plot.left(), Math.min(plot.right(), axes.px(u))),
            Double.isNaN(v)
                    ? plot.top() - 2 - MISSING_STRIP / 2
                    : Math.max(plot.top(), Math.min(plot.bottom(), axes.py(v)))
        };
    }

    /** Full for the rows nearest the slice, and fading with the distance from it in standard deviations. */
    public static float[] opacities(Slice slice, RowBlocks rows, Standardiser standardiser) {
        float[] distance = new float[rows.count()];
        double[] point = slice.model().encoding().encode(slice.values(0, 0));
        for (int input : slice.heldInputs()) {
            int first = slice.model().encoding().featureAt(input);
            int width = slice.input(input).width();
            for (int f = first; f < first + width; f++) {
                float held = (float) standardiser.standardise(f, point[f]);
                // Another category counts as two deviations, however rare it is.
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

    /** The markers are stamped once and kept, since they do not move with the network. */
    public void draw(Surface surface, CachedLayer film) {
        if (MarkerPainter.drawsShapes(surface, x.length)) {
            drawMarkers(surface, null);
        } else {
            film.draw(surface, box, this, layer -> drawMarkers(surface, layer));
        }
    }

    private void drawMarkers(Surface surface, @Nullable PixelImage onto) {
        Palette palette = surface.palette();
        boolean numeric = cloud.scaledTargets().length > 0;
        MarkerPainter rims = new MarkerPainter(surface, box, radius + 0.7, onto);
        MarkerPainter markers = new MarkerPainter(surface, box, radius, onto);
        int[] ofClass = IntStream.rangeClosed(
                        0, Arrays.stream(cloud.classes()).max().orElse(0))
                .map(palette::ofClass)
                .toArray();
        double crowding = radius < 1.5 ? 0.7 : 0.95;
        for (int i = 0; i < x.length; i++) {
            if (Float.isNaN(x[i])) {
                continue;
            }
            if (numeric && radius > 1.5) {
                rims.add(
                        Marker.DOT,
                        Colours.fade(palette.foreground(), (radius > 2.5 ? 0.55 : 0.25) * opacity[i]),
                        x[i],
                        y[i]);
            }
            markers.add(marker(i), Colours.fade(colour(palette, ofClass, i), crowding * opacity[i]), x[i], y[i]);
        }
        MarkerPainter flags = new MarkerPainter(surface, box, radius + 3.5, onto);
        for (int i : outliers) {
            flags.add(Marker.FLAG, Colours.fade(palette.foreground(), 0.4 + 0.4 * opacity[i]), x[i], y[i]);
        }
    }

    private Marker marker(int i) {
        return cloud.classes()[i] == GroundTruth.UNKNOWN ? Marker.DOT : Marker.ofClass(cloud.classes()[i]);
    }

    private int colour(Palette palette, int[] ofClass, int i) {
        if (cloud.scaledTargets().length > 0 && !Double.isNaN(cloud.scaledTargets()[i])) {
            return palette.valueColour(cloud.colourRange().shade(cloud.scaledTargets()[i]));
        }
        return cloud.classes()[i] == GroundTruth.UNKNOWN ? palette.muted() : ofClass[cloud.classes()[i]];
    }

    public void drawErrorRings(Surface surface, BitSet wrong) {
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

    /** The point nearest a spot, or -1 if none is within reach. */
    public int at(double px, double py) {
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
