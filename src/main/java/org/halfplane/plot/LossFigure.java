package org.halfplane.plot;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.halfplane.model.FitTrace;
import org.halfplane.model.FitTrace.Step;
import org.halfplane.text.Formats;

/**
 * The loss at each step of a fit, on the training and held-out rows.
 *
 * @param current the position of the step on screen, or -1
 * @param unit "step" or "epoch"
 */
public record LossFigure(FitTrace trace, int current, String unit) implements Figure<Axes> {
    @Override
    public Axes draw(Surface surface) {
        Palette palette = surface.palette();
        List<Step> steps = trace.steps();
        DoubleSummaryStatistics losses = steps.stream()
                .flatMapToDouble(step -> DoubleStream.of(step.training(), step.heldOut()))
                .filter(loss -> loss > 0 && Double.isFinite(loss))
                .summaryStatistics();
        Axis up = losses.getCount() == 0
                ? Axis.linear("loss", 0, 1)
                : losses.getMax() > 12 * losses.getMin()
                        ? Axis.logarithmic("loss", Math.max(losses.getMin(), 1e-6 * losses.getMax()), losses.getMax())
                                .padded(0.08)
                        : Axis.linear("loss", losses.getMin(), losses.getMax()).padded(0.1);
        int last = steps.isEmpty() ? 0 : steps.get(steps.size() - 1).number();
        Axis across = new Axis("", 0, Math.max(1, last), false, List.of(""));
        Axes axes = Axes.within(surface, surface.area(), across, up);
        Box box = axes.box();
        LineStyle training = LineStyle.of(palette.muted(), 1.5);
        LineStyle heldOut = LineStyle.of(palette.accent(), 1.8);
        surface.clipped(box, () -> {
            surface.line(training, curve(axes, Step::training));
            surface.line(heldOut, curve(axes, Step::heldOut));
        });
        axes.draw(surface);
        TextStyle note = TextStyle.of(palette.muted());
        if (steps.isEmpty()) {
            surface.text(note.centred(), "Train to see the loss fall", box.centreX(), box.centreY());
            return axes;
        }
        Legend legend = new Legend(surface).line(training, "training");
        (Double.isNaN(steps.get(0).heldOut()) ? legend : legend.line(heldOut, "held out")).draw(box.inset(2, 0, 0, 0));
        surface.text(note, "drag to replay the training", box.left() + 6, box.bottom() + 13);
        String place = current < 0 || current == steps.size() - 1
                ? ""
                : Formats.count(steps.get(current).number()) + " of ";
        surface.text(note.rightAligned(), unit + " " + place + Formats.count(last), box.right(), box.bottom() + 13);
        if (current >= 0) {
            double at = axes.px(steps.get(current).number());
            surface.line(LineStyle.of(palette.accent(), 3), at, box.top() - 2, at, box.bottom() + 2);
        }
        return axes;
    }

    private double[] curve(Axes axes, ToDoubleFunction<Step> loss) {
        return axes.place(trace.steps().stream()
                .flatMapToDouble(step -> {
                    double value = loss.applyAsDouble(step);
                    return DoubleStream.of(
                            step.number(), axes.y().log() ? Math.max(axes.y().min(), Math.log(value)) : value);
                })
                .toArray());
    }
}
