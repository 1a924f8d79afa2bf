package org.halfplane.plot.region;

import java.util.Arrays;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;
import org.halfplane.plot.Colours;
import org.halfplane.plot.PixelImage;

/** Dims the parts of a slice that are far from every row, where the picture is only the network's guess. */
final class NoDataMask {
    /** The number of grid cells across the data's range. The grid extends by half that range on every side. */
    private static final int CELLS = 48;

    private static final int SIDE = 2 * CELLS;
    private static final double MOST_OPACITY = 0.66;

    private final PointCloud cloud;

    /** For each grid cell, from 0 near the data to 1 far from it. */
    private final float[] opacity = new float[SIDE * SIDE];

    NoDataMask(PointCloud cloud) {
        this.cloud = cloud;
        Arrays.fill(opacity, SIDE);
        for (int i = 0; i < cloud.size(); i++) {
            double column = cell(cloud.x(), cloud.u()[i]);
            double row = cell(cloud.y(), cloud.v()[i]);
            if (column >= 0 && column <= SIDE - 1 && row >= 0 && row <= SIDE - 1) {
                opacity[(int) Math.round(row) * SIDE + (int) Math.round(column)] = 0;
            }
        }
        sweep(0, 1);
        sweep(SIDE - 1, -1);
        // With fewer rows, wider gaps arise by chance, so start dimming further from the data.
        double near = CELLS * Math.max(0.06, 1.6 / Math.sqrt(Math.max(1, cloud.size())));
        for (int at = 0; at < opacity.length; at++) {
            double share = Math.max(0, Math.min(1, (opacity[at] - near) / (0.16 * CELLS)));
            opacity[at] = (float) (share * share * (3 - 2 * share));
        }
    }

    private static double cell(Axis axis, double position) {
        return ((position - axis.min()) / axis.span() + 0.5) * CELLS - 0.5;
    }

    /** One of the two passes of a chamfer distance transform. */
    private void sweep(int first, int step) {
        for (int row = first + step; row >= 0 && row < SIDE; row += step) {
            for (int column = first + step; column + step >= 0 && column + step < SIDE; column += step) {
                int at = row * SIDE + column;
                int before = at - step * SIDE;
                float straight = Math.min(opacity[at - step], opacity[before]) + 1;
                float slanted = Math.min(opacity[before - 1], opacity[before + 1]) + 1.414f;
                opacity[at] = Math.min(opacity[at], Math.min(straight, slanted));
            }
        }
    }

    /** Paints the mask into a transparent image that covers the axes' box. */
    void paint(PixelImage picture, Axes axes, int tint) {
        int width = picture.width();
        int height = picture.height();
        int[] pixels = picture.pixels();
        float[] columns = new float[width];
        for (int i = 0; i < width; i++) {
            columns[i] = clampToGrid(cell(cloud.x(), axes.x().at((i + 0.5) / width)));
        }
        float[] along = new float[SIDE];
        for (int j = 0; j < height; j++) {
            float row = clampToGrid(cell(
                    cloud.y(), axes.y().max() - (j + 0.5) / height * axes.y().span()));
            float mostOpaque = 0;
            for (int i = 0, at = (int) row * SIDE; i < SIDE; i++) {
                along[i] = opacity[at + i] + (row - (int) row) * (opacity[at + SIDE + i] - opacity[at + i]);
                boolean visible = i >= (int) columns[0] && i <= columns[width - 1] + 1;
                mostOpaque = visible ? Math.max(mostOpaque, along[i]) : mostOpaque;
            }
            for (int i = 0; mostOpaque > 0 && i < width; i++) {
                int left = (int) columns[i];
                float share = along[left] + (columns[i] - left) * (along[left + 1] - along[left]);
                pixels[j * width + i] = Colours.scaled(tint, (int) (256 * MOST_OPACITY * share));
            }
        }
    }

    private static float clampToGrid(double cell) {
        return (float) Math.max(0, Math.min(SIDE - 1.01, cell));
    }
}
