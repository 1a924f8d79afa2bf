package org.halfplane.plot;

import java.util.List;
import org.halfplane.plot.Axis.Tick;

/** Two axes around a box: the transform between positions on them and on the surface, and their ticks and titles. */
public record Axes(Box box, Axis x, Axis y) {
    private static final double WIDEST_TICK = 96;

    /** The largest axes that leave room in {@code area} for their ticks and titles. */
    public static Axes within(Surface surface, Box area, Axis x, Axis y) {
        double bottom = x.title().isEmpty() ? 22 : 42;
        double widest = 20;
        for (Tick tick : y.ticks(verticalTickCount(area.height() - bottom - 8))) {
            widest = Math.max(widest, Math.min(WIDEST_TICK, surface.width(TextStyle.of(0), tick.text())));
        }
        // In steps, so that the frame does not shiver as the ticks change under a pan.
        double left = Math.ceil(widest / 12) * 12 + (y.title().isEmpty() ? 10 : 32);
        return new Axes(surface.snap(area.inset(8, 14, bottom, left)), x, y);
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

    /** A path of (u, v) pairs on the surface. */
    public double[] place(double... path) {
        double[] placed = new double[path.length];
        for (int i = 0; i < path.length; i += 2) {
            placed[i] = px(path[i]);
            placed[i + 1] = py(path[i + 1]);
        }
        return placed;
    }

    /** Faint lines at the ticks. Draw them first. */
    public void drawGrid(Surface surface) {
        LineStyle pen = LineStyle.of(Colours.fade(surface.palette().gridLine(), 0.5), 1);
        xTicks(surface).forEach(tick -> surface.line(pen, px(tick.at()), box.top(), px(tick.at()), box.bottom()));
        yTicks().forEach(tick -> surface.line(pen, box.left(), py(tick.at()), box.right(), py(tick.at())));
    }

    /** The frame, ticks and titles. Draw them last. */
    public void draw(Surface surface) {
        Palette palette = surface.palette();
        LineStyle pen = LineStyle.of(Colours.mix(palette.gridLine(), palette.muted(), 0.4), 1);
        TextStyle type = TextStyle.of(palette.muted());
        surface.outline(pen, box.inset(-0.5));
        List<Tick> along = xTicks(surface);
        for (Tick tick : along) {
            double at = px(tick.at());
            String text = x.labels().isEmpty()
                    ? tick.text()
                    : surface.truncate(type, tick.text(), box.width() / along.size() - 4);
            double half = surface.width(type, text) / 2;
            surface.line(pen, at, box.bottom(), at, box.bottom() + 4);
            surface.text(type.centred(), text, Math.min(at, surface.area().right() - half), box.bottom() + 13);
        }
        double widest = 0;
        for (Tick tick : yTicks()) {
            String text = surface.truncate(type, tick.text(), WIDEST_TICK);
            widest = Math.max(widest, surface.width(type, text));
            surface.line(pen, box.left() - 4, py(tick.at()), box.left(), py(tick.at()));
            surface.text(type.rightAligned(), text, box.left() - 7, py(tick.at()));
        }
        TextStyle title = TextStyle.of(palette.foreground()).sized(13).centred();
        surface.text(title, surface.truncate(title, x.title(), box.width()), box.centreX(), box.bottom() + 32);
        double left = box.left() - Math.ceil(Math.max(20, widest) / 12) * 12 - 21;
        surface.text(title.rotated(), surface.truncate(title, y.title(), box.height()), left, box.centreY());
    }

    private List<Tick> yTicks() {
        return y.ticks(y.labels().isEmpty() ? verticalTickCount(box.height()) : (int) (box.height() / 15));
    }

    private List<Tick> xTicks(Surface surface) {
        if (!x.labels().isEmpty()) {
            return x.ticks((int) (box.width() / 36));
        }
        double widest = 0;
        for (Tick tick : x.ticks(9)) {
            widest = Math.max(widest, surface.width(TextStyle.of(0), tick.text()));
        }
        return x.ticks((int) Math.max(2, Math.min(9, box.width() / (widest + 28))));
    }
}
