package org.halfplane.plot;

import java.util.function.IntToDoubleFunction;
import org.halfplane.net.Activation;

/** Plots a node's output r against its weighted sum q, with the activation's formula underneath. */
public record ActivationFigure(Activation activation, double beta) implements Figure<Axes> {
    private static final double LARGEST_SUM = 2;

    @Override
    public Axes draw(Surface surface) {
        Palette palette = surface.palette();
        double top = activation.saturates() ? 1 : LARGEST_SUM;
        Box area = surface.area();
        Axis outputs = Axis.linear("", activation.off() * top, top);
        Axes axes = new Axes(area.inset(4, 2, 26, 2), Axis.linear("", -LARGEST_SUM, LARGEST_SUM), outputs);
        Box box = axes.box();
        LineStyle zeroLine = LineStyle.of(palette.gridLine(), 1);
        surface.line(zeroLine, axes.place(-LARGEST_SUM, 0, LARGEST_SUM, 0));
        surface.line(zeroLine, axes.px(0), box.top() - 3, axes.px(0), box.bottom() + 3);
        int steps = 2 * (int) box.width();
        IntToDoubleFunction sum = i -> LARGEST_SUM * (2.0 * i / steps - 1);
        IntToDoubleFunction output = i -> activation.apply(activation.gain(beta) * sum.applyAsDouble(i));
        surface.line(LineStyle.of(palette.accent(), 2), axes.path(steps + 1, sum, output));
        TextStyle style = surface.mutedText();
        surface.text(style.sized(11).rightAligned(), "q", box.right(), axes.py(0) - 8);
        String formula = "r = " + activation.formula(activation.hasSteepness() ? "βq" : "q");
        surface.text(style.centred(), formula, area.centreX(), area.bottom() - 10);
        return axes;
    }
}
