package org.halfplane.plot.region;

import org.halfplane.geometry.Slice;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Surface;

/** Draws the answer of a model with one input as a curve. */
final class OneInputCurve {
    private OneInputCurve() {}

    /** With three or more classes, draws each class's probability in that class's colour. */
    static void draw(Surface surface, Axes axes, Slice slice, int answer, LineStyle stroke) {
        Target target = slice.model().target();
        NumericVariable numeric = slice.model().numericTarget(answer);
        boolean each = target instanceof Target.Classes && target.outputs() > 1;
        int steps = (int) axes.box().width();
        double[][] paths = new double[each ? target.outputs() : 1][2 * (steps + 1)];
        for (int i = 0; i <= steps; i++) {
            double px = axes.box().left() + i * axes.box().width() / steps;
            double[] answers = slice.answer(axes.u(px), 0);
            for (int k = 0; k < paths.length; k++) {
                double v = numeric == null ? answers[k] : numeric.position(answers[answer]);
                paths[k][2 * i] = px;
                paths[k][2 * i + 1] = Math.max(-1e5, Math.min(1e5, axes.py(v)));
            }
        }
        for (int k = 0; k < paths.length; k++) {
            int colour = each ? surface.palette().ofClass(k) : stroke.colour();
            surface.line(new LineStyle(colour, stroke.width(), stroke.dashed()), paths[k]);
        }
    }
}
