package org.halfplane.plot.region;

import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;

import java.util.Arrays;
import java.util.List;
import org.halfplane.geometry.Slice;
import org.halfplane.geometry.Slice.Line;
import org.halfplane.geometry.Slice.Panel;
import org.halfplane.math.Crew;
import org.halfplane.math.Kernels;
import org.halfplane.math.Scratch;
import org.halfplane.net.BlockPass;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;

/**
 * The network evaluated at the centre of every pixel by the fast pass, row by row from the top. A {@link Shading} turns
 * its outputs into a colour, a zone, and a margin to the zone's edge, from which the contours are traced.
 */
final class Field {
    private static final int ROWS_A_TASK = 16;

    /** Along a row of pixels each node's sum is linear in the pixel's number, so that is the pass's one input. */
    private static final float[] STEPS = Kernels.block(2, 2);

    static {
        for (int i = 0; i < ROWS; i++) {
            STEPS[i] = i;
            STEPS[STRIDE + i] = 1;
        }
    }

    final int width;
    final int height;
    final byte[] zones;
    final float[] margins;

    Field(int width, int height) {
        this.width = width;
        this.height = height;
        zones = new byte[width * height];
        margins = new float[width * height];
    }

    /** Fills the field and the pixels. With {@code solo} a node, the one output is that node's own. */
    void evaluate(Slice slice, Axes axes, int solo, Shading shading, int[] pixels) {
        Network network = slice.model().network();
        Shape full = network.shape();
        Shape shape = solo < 0 ? full.withInputs(1) : new Shape(1, 1, 1, full.activation(), full.loss());
        float[] template = new float[shape.size()];
        double[] folded = network.folded();
        for (int p = shape.outputAt(0); shape.hidden() > 0 && p < template.length; p++) {
            template[p] = solo < 0
                    ? (float) folded[full.outputAt(0) + p - shape.outputAt(0)]
                    : p == shape.outputAt(0) ? 1 : 0;
        }
        List<Panel> panels = Views.panels(slice, axes);
        Axis x = axes.x();
        Axis y = axes.y();
        Scratch<BlockPass> passes = new Scratch<>(() -> new BlockPass(shape));
        Crew.run((height + ROWS_A_TASK - 1) / ROWS_A_TASK, (task, worker) -> {
            float[] weights = Arrays.copyOf(template, template.length);
            for (int row = task * ROWS_A_TASK; row < Math.min(height, (task + 1) * ROWS_A_TASK); row++) {
                double v = y.max() - (row + 0.5) * y.span() / height;
                for (Panel panel : panels) {
                    if (v < panel.bottom() || v > panel.top()) {
                        continue;
                    }
                    List<Line> lines = solo < 0 ? panel.lines() : panel.lines().subList(solo, solo + 1);
                    int end = column(x, panel.right());
                    for (int from = column(x, panel.left()); from < end; from += ROWS) {
                        aim(weights, lines, x.min() + (from + 0.5) * x.span() / width, x.span() / width, v);
                        int count = Math.min(ROWS, end - from);
                        shading.shade(
                                passes.of(worker).forward(weights, STEPS, count),
                                count,
                                this,
                                pixels,
                                row * width + from);
                    }
                }
            }
        });
    }

    private int column(Axis x, double u) {
        return (int) Math.max(0, Math.min(width, Math.round((u - x.min()) / x.span() * width)));
    }

    /** Each node's sum at the first pixel is taken in double, so no zoom or offset is lost to float32. */
    private static void aim(float[] weights, List<Line> lines, double u, double step, double v) {
        for (int j = 0; j < lines.size(); j++) {
            Line line = lines.get(j);
            weights[2 * j] = (float) (line.a() * step);
            weights[2 * j + 1] = (float) line.at(u, v);
        }
    }
}
