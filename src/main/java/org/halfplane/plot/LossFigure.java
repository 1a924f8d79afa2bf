package org.halfplane.plot;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.halfplane.model.FitTrace;
import org.halfplane.model.FitTrace.Step;
import org.halfplane.text.Formats;

/**
 * Plots the loss at each step of a fit, on the training and held-out rows.
 *
 * @param current the index of the step whose network is on screen, or -1
 * @param unit "step" or "epoch"
 */
public record LossFigure(FitTrace trace, int current, String unit) implements Figure<Axes> {
    @Override
    public Axes draw(Surface surface) {
        Palette palette = surface.palette();
        List<Step> steps = trace.steps();

        int last = steps.isEmpty() ? 0 : steps.get(steps.size() - 1).number();
        Axis across = new Axis("", 0, Math.max(1, last), false, List.of(""));
        Axes axes = Axes.within(surface, surface.area(), across, lossAxis());
        Box box = axes.box();
        LineStyle training = LineStyle.of(palette.muted(), 1.5);
        LineStyle heldOut = LineStyle.of(palette.accent(), 1.8);
        surface.clipped(box, () -> {
            surface.line(training, curve(axes, Step::training));
            surface.line(heldOut, curve(axes, Step::heldOut));
        });
        axes.draw(surface);
        TextStyle note = surface.mutedText();
        if (steps.isEmpty()) {
            surface.text(note, "Train to see the loss fall", box);
            return axes;
        }
        Legend legend = new Legend(surface).line(training, "training");
        (Double.isNaN(steps.get(0).heldOut()) ? legend : legend.line(heldOut, "held out")).draw(box.inset(2, 0, 0, 0));
        surface.text(note, "drag to replay the training", box.left() + 6, box.bottom() + 13);
        boolean replaying = current >= 0 && current < steps.size() - 1;
        String place = replaying ? Formats.count(steps.get(current).number()) + " of " : "";
        surface.text(note.rightAligned(), unit + " " + place + Formats.count(last), box.right(), box.bottom() + 13);
        if (current >= 0) {
            double at = axes.px(steps.get(current).number());
            surface.line(LineStyle.of(palette.accent(), 3), at, box.top() - 2, at, box.bottom() + 2);
        }
        return axes;
    }

    /** Logarithmic if the losses span more than about a power of ten. */
    private Axis lossAxis() {
        DoubleSummaryStatistics losses = trace.steps().stream()
                .flatMapToDouble(step -> DoubleStream.of(step.training(), step.heldOut()))
                .filter(loss -> loss > 0 && Double.isFinite(loss))
                .summaryStatistics();
        if (losses.getCount() == 0) {
            return Axis.linear("loss", 0, 1);
        }
        double most = losses.getMax();
        return most > 12 * losses.getMin()
                ? Axis.logarithmic("loss", Math.max(losses.getMin(), 1e-6 * most), most)
                        .padded(0.08)
                : Axis.linear("loss", losses.getMin(), most).padded(0.1);
    }

    private double[] curve(Axes axes, ToDoubleFunction<Step> loss) {
        DoubleStream.Builder path = DoubleStream.builder();
        for (Step step : trace.steps()) {
            double at = axes.y().position(loss.applyAsDouble(step));
            path.add(step.number()).add(axes.y().log() ? Math.max(axes.y().min(), at) : at);
        }
        return axes.place(path.build().toArray());
    }
}
