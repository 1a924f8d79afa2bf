package org.halfplane.plot;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.halfplane.geometry.Slice;
import org.halfplane.plot.Axis.Tick;

/** Two axes around a box. Converts between axis positions (u, v) and surface points, and draws ticks and titles. */
public record Axes(Box box, Axis x, Axis y) {
    private static final double WIDEST_TICK = 96;

    /** The largest axes that leave room in {@code area} for their ticks and titles. */
    public static Axes within(Surface surface, Box area, Axis x, Axis y) {
        double bottom = x.title().isEmpty() ? 22 : 42;
        double widest = Math.min(WIDEST_TICK, widest(surface, y.ticks(verticalTickCount(area.height() - bottom - 8))));
        double left = tickMargin(widest) + (y.title().isEmpty() ? 10 : 32);
        return new Axes(surface.snap(area.inset(8, 14, bottom, left)), x, y);
    }

    private static double widest(Surface surface, List<Tick> ticks) {
        return surface.widest(surface.mutedText(), ticks.stream().map(Tick::text));
    }

    /** Grows in steps, so that the frame does not jitter as the tick labels change during a pan. */
    private static double tickMargin(double widestLabel) {
        return Math.ceil(Math.max(20, widestLabel) / 12) * 12;
    }

    private static int verticalTickCount(double height) {
        return (int) Math.max(3, Math.min(9, height / 42));
    }

    public double px(double u) {
        return box.left() + (u - x.min()) / x.span() * box.width();
    }

    public double py(double v) {
        return box.bottom() - (v - y.min()) / y.span() * box.height();
    }

    public double u(double px) {
        return x.min() + (px - box.left()) / box.width() * x.span();
    }

    public double v(double py) {
        return y.min() + (box.bottom() - py) / box.height() * y.span();
    }

    /** Converts a path of (u, v) pairs to surface coordinates. */
    public double[] place(double... path) {
        double[] placed = new double[path.length];
        Arrays.setAll(placed, i -> i % 2 == 0 ? px(path[i]) : py(path[i]));
        return placed;
    }

    /** A path on the surface through {@code count} points, whose positions on the axes are given by index. */
    public double[] path(int count, IntToDoubleFunction u, IntToDoubleFunction v) {
        double[] path = new double[2 * count];
        Arrays.setAll(path, i -> i % 2 == 0 ? px(u.applyAsDouble(i / 2)) : py(v.applyAsDouble(i / 2)));
        return path;
    }

    /** The patches of a slice that cover these axes. */
    public List<Slice.Patch> patches(Slice slice) {
        return slice.patches(x.min(), x.max(), y.min(), y.max());
    }

    /** Draws faint lines at the ticks. Call it before drawing the data. */
    public void drawGrid(Surface surface) {
        LineStyle stroke = LineStyle.of(Colours.fade(surface.palette().gridLine(), 0.5), 1);
        xTicks(surface).forEach(tick -> surface.line(stroke, px(tick.at()), box.top(), px(tick.at()), box.bottom()));
        yTicks().forEach(tick -> surface.line(stroke, box.left(), py(tick.at()), box.right(), py(tick.at())));
    }

    /** Draws the frame, ticks and titles. Call it after drawing the data. */
    public void draw(Surface surface) {
        Palette palette = surface.palette();
        LineStyle stroke = LineStyle.of(Colours.mix(palette.gridLine(), palette.muted(), 0.4), 1);
        TextStyle style = surface.mutedText();
        surface.outline(stroke, box.inset(-0.5));
        List<Tick> along = xTicks(surface);
        for (Tick tick : along) {
            double at = px(tick.at());
            double room = box.width() / along.size() - 4;
            String text = x.labels().isEmpty() ? tick.text() : surface.truncate(style, tick.text(), room);
            double half = surface.width(style, text) / 2;
            surface.line(stroke, at, box.bottom(), at, box.bottom() + 4);
            surface.text(style.centred(), text, Math.min(at, surface.area().right() - half), box.bottom() + 13);
        }
        double widest = 0;
        for (Tick tick : yTicks()) {
            String text = surface.truncate(style, tick.text(), WIDEST_TICK);
            widest = Math.max(widest, surface.width(style, text));
            surface.line(stroke, box.left() - 4, py(tick.at()), box.left(), py(tick.at()));
            surface.text(style.rightAligned(), text, box.left() - 7, py(tick.at()));
        }
        TextStyle title = surface.plainText().sized(13).centred();
        surface.text(title, x.title(), box.centreX(), box.bottom() + 32, box.width());
        double left = box.left() - tickMargin(widest) - 21;
        surface.text(title.rotated(), y.title(), left, box.centreY(), box.height());
    }

    private List<Tick> yTicks() {
        return y.ticks(y.labels().isEmpty() ? verticalTickCount(box.height()) : (int) (box.height() / 15));
    }

    private List<Tick> xTicks(Surface surface) {
        if (!x.labels().isEmpty()) {
            return x.ticks((int) (box.width() / 36));
        }

        return x.ticks((int) Math.max(2, Math.min(9, box.width() / (widest(surface, x.ticks(9)) + 28))));
    }
}
