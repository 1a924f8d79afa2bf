package org.halfplane.plot.region;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Model;
import org.halfplane.net.Network;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;

/** Draws each node's line, hatched on its on side and labelled. With many nodes, only the strongest stand out. */
final class NodeLines {
    private static final int MOST_HIGHLIGHTED = 8;
    private static final int MOST_DRAWN = 128;

    private final List<NodeSegment> segments = new ArrayList<>();

    /** The nodes that are hatched and labelled: the strongest of those whose lines cross the view. */
    private final List<Integer> highlighted = new ArrayList<>();

    private final int soloNode;
    private final int editedNode;
    private final Network network;
    private final boolean rotatable;

    NodeLines(Slice slice, Axes axes, List<Integer> ranking, int soloNode, int editedNode) {
        this.soloNode = soloNode;
        this.editedNode = editedNode;
        network = slice.model().network();
        rotatable = slice.isPlane() && slice.y() != Slice.NO_INPUT;
        List<Slice.Patch> patches = axes.patches(slice);
        for (int node : ranking) {
            boolean emphasised = node == soloNode || node == editedNode;
            int before = segments.size();
            for (Slice.Patch patch : before < MOST_DRAWN || emphasised ? patches : List.<Slice.Patch>of()) {
                double left = axes.px(patch.left());
                double top = axes.py(patch.top());
                Box within = new Box(left, top, axes.px(patch.right()) - left, axes.py(patch.bottom()) - top);
                NodeSegment.of(node, patch.lines().get(node), axes, within).ifPresent(segments::add);
            }
            if (segments.size() > before
                    && (emphasised || highlighted.size() < (ranking.size() > 12 ? MOST_HIGHLIGHTED : 12))) {
                highlighted.add(node);
            }
        }
    }

    List<NodeSegment> segments() {
        return segments;
    }

    /** Draws the strip in which each node rises from 10% to 90% on. */
    void drawBands(Surface surface) {
        double rise = Math.log(9) / (1 - network.activation().off());
        for (NodeSegment segment : segments) {
            boolean muted = network.nodes().get(segment.node()).muted();
            if (network.activation().isLogistic() && isHighlighted(segment) && !muted) {
                double far = segment.bounds().width() + segment.bounds().height();
                double half = Math.min(far, rise / segment.steepness());
                double[] strip = new double[8];
                for (int corner = 0; corner < 4; corner++) {
                    double along = corner < 2 ? far : -far;
                    double out = corner % 3 == 0 ? half : -half;
                    strip[2 * corner] = segment.x(0.5) - along * segment.onY() + out * segment.onX();
                    strip[2 * corner + 1] = segment.y(0.5) + along * segment.onX() + out * segment.onY();
                }
                int colour = surface.palette().ofNode(segment.node());
                // Wide strips overlap, so make them fainter to keep the output visible underneath.
                double strength = (highlighted.size() > 4 ? 0.1 : 0.18) * Math.max(0.2, Math.min(1, far / (24 * half)));
                surface.clipped(segment.bounds(), () -> {
                    surface.fill(Colours.fade(colour, strength), strip);
                    surface.outline(LineStyle.of(Colours.fade(colour, 0.5), 0.8), strip);
                });
            }
        }
    }

    void draw(Surface surface) {
        for (int i = segments.size() - 1; i >= 0; i--) {
            NodeSegment segment = segments.get(i);
            int node = segment.node();
            boolean muted = network.nodes().get(node).muted();
            int colour = surface.palette().ofNode(node);
            boolean emphasised = node == soloNode || node == editedNode;
            double width = emphasised ? 2.8 : highlighted.size() > 6 ? 1.6 : 2;
            double opacity = isHighlighted(segment) ? (muted ? 0.55 : 1) : 0.28;
            LineStyle stroke = LineStyle.of(Colours.fade(colour, opacity), isHighlighted(segment) ? width : 1);
            surface.line(muted ? stroke.dash() : stroke, segment.x1(), segment.y1(), segment.x2(), segment.y2());
            if (isHighlighted(segment) && !muted) {
                hatch(surface, LineStyle.of(colour, 1.2), segment);
            }
        }
    }

    private boolean isHighlighted(NodeSegment segment) {
        return soloNode < 0 ? highlighted.contains(segment.node()) : segment.node() == soloNode;
    }

    private static void hatch(Surface surface, LineStyle stroke, NodeSegment segment) {
        int count = (int) Math.max(1, segment.length() / 16);
        for (int i = 0; i < count; i++) {
            double x = segment.x((i + 0.5) / count);
            double y = segment.y((i + 0.5) / count);
            surface.line(stroke, x, y, x + 7 * segment.onX(), y + 7 * segment.onY());
        }
    }

    /** Draws labels and drag handles. Call it last. The labels keep clear of the boxes in {@code avoid}. */
    void drawLabels(Surface surface, Box plot, List<Box> avoid) {
        Palette palette = surface.palette();
        TextStyle style =
                TextStyle.of(palette.background()).sized(11.5).bolded().centred();
        List<Box> taken = new ArrayList<>(avoid);
        for (int node : highlighted.stream().sorted().toList()) {
            Stream<NodeSegment> own = segments.stream().filter(each -> each.node() == node);
            NodeSegment segment =
                    own.max(Comparator.comparingDouble(NodeSegment::length)).orElseThrow();
            String text = Model.nodeName(node) + (network.nodes().get(node).pinned() ? " pinned" : "");
            Box box = placeLabel(segment, surface.width(style, text) + 12, plot, taken);
            taken.add(box);
            if (isHighlighted(segment)) {
                surface.roundedBox(palette.ofNode(node), box, 4);
                surface.text(style, text, box);
            }
            for (int handle = 0; node == editedNode && rotatable && handle < 2; handle++) {
                surface.disc(palette.background(), segment.handleX(handle), segment.handleY(handle), 6);
                surface.ring(
                        LineStyle.of(palette.ofNode(node), 2), segment.handleX(handle), segment.handleY(handle), 6);
            }
        }
    }

    /** Finds the first free place along the line, from its lower end, or from its right end if it is nearly level. */
    private static Box placeLabel(NodeSegment segment, double width, Box plot, List<Box> taken) {
        boolean level = Math.abs(segment.y2() - segment.y1()) < 0.2 * segment.length();
        boolean forward = level ? segment.x1() > segment.x2() : segment.y1() > segment.y2();
        for (double along = level ? 34 : 58; along < segment.length(); along += 14) {
            double share = forward ? along / segment.length() : 1 - along / segment.length();
            Box box = Box.around(segment.x(share), segment.y(share), width, 19);
            if (plot.contains(box.left(), box.top())
                    && plot.contains(box.right(), box.bottom())
                    && taken.stream().noneMatch(box.inset(-3)::overlaps)) {
                return box;
            }
        }
        return Box.around(plot.clampX(segment.x(0.5), width / 2), plot.clampY(segment.y(0.5), 10), width, 19);
    }
}
