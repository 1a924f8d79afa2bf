package org.halfplane.plot.region;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Model;
import org.halfplane.net.Activation;
import org.halfplane.net.Network;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Pen;
import org.halfplane.plot.Surface;
import org.halfplane.plot.Type;

/** The nodes' lines, hatched on their on side and labelled. Of many, those that matter most come forward. */
final class Lines {
    private static final int FOREMOST = 8;
    private static final int MOST_DRAWN = 128;

    private final List<Trail> trails = new ArrayList<>();

    /** The nodes that are hatched and labelled: the first of the ranking that cross the view. */
    private final List<Integer> foremost = new ArrayList<>();

    private final Scene scene;
    private final Network network;
    private final boolean turnable;

    Lines(Scene scene, Slice slice, Axes axes, List<Integer> ranking) {
        this.scene = scene;
        network = scene.model().network();
        turnable = slice.isPlane() && slice.y() != Slice.NO_INPUT;
        List<Slice.Panel> panels = Views.panels(slice, axes);
        for (int node : ranking) {
            boolean singled = node == scene.solo() || node == scene.handled();
            int before = trails.size();
            for (Slice.Panel panel : before < MOST_DRAWN || singled ? panels : List.<Slice.Panel>of()) {
                double left = axes.px(panel.left());
                double top = axes.py(panel.top());
                Box within = new Box(left, top, axes.px(panel.right()) - left, axes.py(panel.bottom()) - top);
                Trail.of(node, panel.lines().get(node), axes, within).ifPresent(trails::add);
            }
            if (trails.size() > before && (singled || foremost.size() < (ranking.size() > 12 ? FOREMOST : 12))) {
                foremost.add(node);
            }
        }
    }

    List<Trail> trails() {
        return trails;
    }

    /** The strip in which each node goes from 10% to 90% of the way on. */
    void drawBands(Surface surface) {
        double rise = network.activation() == Activation.SIGMOID ? Math.log(9) : Math.log(9) / 2;
        for (Trail trail : trails) {
            if (network.activation().hasSteepness()
                    && isForward(trail)
                    && !network.nodes().get(trail.node()).muted()) {
                double far = trail.within().width() + trail.within().height();
                double half = Math.min(far, rise / trail.rise());
                double[] strip = new double[8];
                for (int corner = 0; corner < 4; corner++) {
                    double along = corner < 2 ? far : -far;
                    double out = corner % 3 == 0 ? half : -half;
                    strip[2 * corner] = trail.x(0.5) - along * trail.onY() + out * trail.onX();
                    strip[2 * corner + 1] = trail.y(0.5) + along * trail.onX() + out * trail.onY();
                }
                int colour = surface.palette().ofNode(trail.node());
                // Wide strips overlap, and at full strength would bury the output under them.
                double strength = (foremost.size() > 4 ? 0.1 : 0.18) * Math.max(0.2, Math.min(1, far / (24 * half)));
                surface.clipped(trail.within(), () -> {
                    surface.fill(Colours.fade(colour, strength), strip);
                    surface.outline(Pen.of(Colours.fade(colour, 0.5), 0.8), strip);
                });
            }
        }
    }

    void draw(Surface surface) {
        for (int i = trails.size() - 1; i >= 0; i--) {
            Trail trail = trails.get(i);
            int node = trail.node();
            boolean muted = network.nodes().get(node).muted();
            int colour = surface.palette().ofNode(node);
            boolean singled = node == scene.solo() || node == scene.handled();
            Pen pen = isForward(trail)
                    ? Pen.of(muted ? Colours.fade(colour, 0.55) : colour, singled ? 2.8 : foremost.size() > 6 ? 1.6 : 2)
                    : Pen.of(Colours.fade(colour, 0.28), 1);
            surface.line(muted ? pen.dash() : pen, trail.x1(), trail.y1(), trail.x2(), trail.y2());
            if (isForward(trail) && !muted) {
                hatch(surface, Pen.of(colour, 1.2), trail);
            }
        }
    }

    private boolean isForward(Trail trail) {
        return scene.solo() < 0 ? foremost.contains(trail.node()) : trail.node() == scene.solo();
    }

    private static void hatch(Surface surface, Pen pen, Trail trail) {
        int count = (int) Math.max(1, trail.length() / 16);
        for (int i = 0; i < count; i++) {
            double x = trail.x((i + 0.5) / count);
            double y = trail.y((i + 0.5) / count);
            surface.line(pen, x, y, x + 7 * trail.onX(), y + 7 * trail.onY());
        }
    }

    /** Labels and handles, which go over everything else. Labels keep clear of the boxes given. */
    void drawLabels(Surface surface, Box plot, List<Box> avoid) {
        Palette palette = surface.palette();
        Type type = Type.of(palette.paper()).sized(11.5).strong().centred();
        List<Box> taken = new ArrayList<>(avoid);
        for (int node : foremost.stream().sorted().toList()) {
            Trail trail = trails.stream()
                    .filter(t -> t.node() == node)
                    .max((a, b) -> Double.compare(a.length(), b.length()))
                    .orElseThrow();
            String text = Model.nodeName(node) + (network.nodes().get(node).pinned() ? " pinned" : "");
            Box box = place(trail, surface.width(type, text) + 12, plot, taken);
            taken.add(box);
            if (isForward(trail)) {
                surface.pill(palette.ofNode(node), box, 4);
                surface.text(type, text, box.centreX(), box.centreY());
            }
            for (int handle = 0; node == scene.handled() && turnable && handle < 2; handle++) {
                surface.disc(palette.paper(), trail.handleX(handle), trail.handleY(handle), 6);
                surface.ring(Pen.of(palette.ofNode(node), 2), trail.handleX(handle), trail.handleY(handle), 6);
            }
        }
    }

    /** The first free spot along the line, starting from its lower end, or its right end if it is level. */
    private static Box place(Trail trail, double width, Box plot, List<Box> taken) {
        boolean level = Math.abs(trail.y2() - trail.y1()) < 0.2 * trail.length();
        boolean forward = level ? trail.x1() > trail.x2() : trail.y1() > trail.y2();
        for (double along = level ? 34 : 58; along < trail.length(); along += 14) {
            double share = forward ? along / trail.length() : 1 - along / trail.length();
            Box box = Box.around(trail.x(share), trail.y(share), width, 19);
            if (plot.contains(box.left(), box.top())
                    && plot.contains(box.right(), box.bottom())
                    && taken.stream().noneMatch(box.inset(-3)::overlaps)) {
                return box;
            }
        }
        double x = Math.max(plot.left() + width / 2, Math.min(plot.right() - width / 2, trail.x(0.5)));
        return Box.around(x, Math.max(plot.top() + 10, Math.min(plot.bottom() - 10, trail.y(0.5))), width, 19);
    }
}
