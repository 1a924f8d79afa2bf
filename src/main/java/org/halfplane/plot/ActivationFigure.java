package org.halfplane.plot;

import org.halfplane.net.Activation;

/** A node's output r against its sum q, with the formula under it. */
public record ActivationFigure(Activation activation, double beta) implements Figure<Axes> {
    private static final double LARGEST_SUM = 2;

    @Override
    public Axes draw(Surface surface) {
        Palette palette = surface.palette();
        double top = activation.saturates() ? 1 : LARGEST_SUM;
        Axes axes = new Axes(
                surface.area().inset(4, 2, 26, 2),
                Axis.linear("", -LARGEST_SUM, LARGEST_SUM),
                Axis.linear("", activation.off() * top, top));
        LineStyle rule = LineStyle.of(palette.gridLine(), 1);
        surface.line(rule, axes.place(-LARGEST_SUM, 0, LARGEST_SUM, 0));
        surface.line(
                rule, axes.px(0), axes.box().top() - 3, axes.px(0), axes.box().bottom() + 3);
        int steps = 2 * (int) axes.box().width();
        double[] curve = new double[2 * (steps + 1)];
        for (int i = 0; i <= steps; i++) {
            curve[2 * i] = LARGEST_SUM * (2.0 * i / steps - 1);
            curve[2 * i + 1] = activation.apply(activation.gain(beta) * curve[2 * i]);
        }
        surface.line(LineStyle.of(palette.accent(), 2), axes.place(curve));
        TextStyle type = TextStyle.of(palette.muted());
        surface.text(type.sized(11).rightAligned(), "q", axes.box().right(), axes.py(0) - 8);
        String formula = "r = " + activation.formula(activation.hasSteepness() ? "βq" : "q");
        surface.text(
                type.centred(),
                formula,
                surface.area().centreX(),
                surface.area().bottom() - 10);
        return axes;
    }
}
