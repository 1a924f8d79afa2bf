package org.halfplane.plot.region;

import static org.halfplane.math.Kernels.ROWS;

import java.util.List;
import org.halfplane.concurrent.PerWorker;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.geometry.Slice;
import org.halfplane.geometry.Slice.Line;
import org.halfplane.geometry.Slice.Patch;
import org.halfplane.net.PixelSweep;
import org.halfplane.net.Shape;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;

/**
 * Evaluates the network at the centre of every pixel. A {@link PixelShading} turns the outputs into a colour, a
 * <em>zone</em> (a class, or the interval between two contour levels) and a <em>margin</em> to the zone's edge.
 */
final class OutputField {
    private static final int ROWS_A_TASK = 32;

    final int width;
    final int height;
    final byte[] zones;
    final float[] margins;

    OutputField(int width, int height) {
        this.width = width;
        this.height = height;
        zones = new byte[width * height];
        margins = new float[width * height];
    }

    /** Fills the zones, margins and pixels. If {@code soloNode} is not -1, evaluates that node's output alone. */
    void evaluate(Slice slice, Axes axes, int soloNode, PixelShading shading, int[] pixels) {
        Shape full = slice.model().network().shape();
        Shape shape = soloNode < 0 ? full.withInputs(1) : new Shape(1, 1, 1, full.activation(), full.loss());
        float[] template = new float[shape.size()];
        for (int k = 0; shape.hidden() > 0 && k < shape.outputs(); k++) {
            double[] weights = soloNode < 0 ? slice.formula().output().row(k) : new double[] {1, 0};
            for (int j = 0; j < weights.length; j++) {
                template[shape.outputAt(k) + j] = (float) weights[j];
            }
        }
        List<Patch> patches = axes.patches(slice);
        Axis x = axes.x();
        Axis y = axes.y();
        double across = x.span() / width;
        double down = -y.span() / height;
        PerWorker<PixelSweep> sweeps = new PerWorker<>(() -> new PixelSweep(shape, template));
        WorkerPool.run((height + ROWS_A_TASK - 1) / ROWS_A_TASK, (task, worker) -> {
            PixelSweep sweep = sweeps.of(worker);
            for (Patch patch : patches) {
                List<Line> lines = soloNode < 0 ? patch.lines() : patch.lines().subList(soloNode, soloNode + 1);
                int top = Math.max(task * ROWS_A_TASK, pixel((patch.top() - y.max()) / down, height));
                int bottom = Math.min((task + 1) * ROWS_A_TASK, pixel((patch.bottom() - y.max()) / down, height));
                int right = pixel((patch.right() - x.min()) / across, width);
                int start = pixel((patch.left() - x.min()) / across, width);
                for (int left = start; left < right && top < bottom; left += ROWS) {
                    sweep.begin();
                    for (int j = 0; j < lines.size(); j++) {
                        Line line = lines.get(j);
                        double first = line.at(x.min() + (left + 0.5) * across, y.max() + (top + 0.5) * down);
                        sweep.setNode(j, first, line.a() * across, line.b() * down);
                    }
                    int count = Math.min(ROWS, right - left);
                    for (int row = top; row < bottom; row++) {
                        shading.shade(sweep.next(count), count, this, pixels, row * width + left);
                    }
                }
            }
        });
    }

    private static int pixel(double place, int most) {
        return (int) Math.max(0, Math.min(most, Math.round(place)));
    }
}
