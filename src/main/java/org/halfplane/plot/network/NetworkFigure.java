package org.halfplane.plot.network;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.geometry.ScoreOrder;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.net.Network;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Figure;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.plot.region.RegionThumbnail;
import org.halfplane.plot.region.RenderCache;
import org.halfplane.text.Formats;

/** Draws the network as a diagram, with thumbnails of each node and the output. Returns each hidden node's box. */
public record NetworkFigure(RegionScene scene, RenderCache cache) implements Figure<List<Box>> {
    private static final int MOST_INPUTS = 12;
    private static final int MOST_NODES = 64;
    private static final int MOST_IN_A_COLUMN = 8;

    /** The width that the diagram is designed for. In a wider area it is centred. */
    private static final double WIDTH = 420;

    public NetworkFigure(RegionScene scene) {
        this(scene, new RenderCache());
    }

    @Override
    public List<Box> draw(Surface surface) {
        RegionThumbnail thumbnail;
        synchronized (cache) {
            thumbnail = new RegionThumbnail(scene, cache);
        }
        Box all = surface.area();
        double width = Math.min(all.width(), Math.max(WIDTH, 1.3 * all.height()));
        Box area = Box.around(all.centreX(), all.centreY(), width - 4, all.height() - 4);
        double side = Math.min(area.width() * 0.23, area.height() * 0.4);
        Box output = surface.snap(Box.around(area.right() - side / 2, area.centreY() - 8, side, side));
        List<Integer> inputs = shownInputs();
        List<Box> ports = drawInputs(surface, area, inputs);
        double left = ports.get(0).right();
        List<Box> nodes = placeNodes(new Box(left, area.top(), output.left() - left, area.height()), side);
        new NetworkLinks(scene).draw(surface, inputs, ports, nodes, output);
        drawNodes(surface, thumbnail, nodes);
        thumbnail.draw(surface, output, -1);
        surface.outline(LineStyle.of(surface.palette().foreground(), 1.8), output);
        Target target = scene.model().target();
        String name = target instanceof Target.Classes classes && target.outputs() > 1
                ? classes.column()
                : target.names().get(scene.view().answer());
        surface.text(surface.plainText().centred(), name, output.centreX(), output.bottom() + 11, side + 4);
        if (target.outputs() > 1) {
            int outputs = target.outputs();
            String count = scene.classifies() ? Formats.count(outputs, "class") : "1 of " + outputs;
            surface.text(surface.mutedText().sized(11).centred(), count, output.centreX(), output.bottom() + 25);
        }
        return nodes;
    }

    /** The inputs to draw, in table order. If there are too many: those on the axes, and those with most weight. */
    private List<Integer> shownInputs() {
        List<String> names = scene.model().encoding().names();
        Network network = scene.model().network();
        int firstLayer =
                network.hidden() > 0 ? network.hidden() : network.shape().outputs();
        int rows = Math.min(MOST_NODES, firstLayer);
        double[] size = new double[names.size()];
        for (int i = 0; size.length > MOST_INPUTS && i < size.length; i++) {
            boolean onAxis = List.of(scene.view().x(), scene.view().y()).contains(names.get(i));
            for (int j = 0; j < rows; j++) {
                size[i] += onAxis ? Double.MAX_VALUE / rows : Math.abs(new NetworkLinks(scene).effect(j, i));
            }
        }
        int count = size.length > MOST_INPUTS ? MOST_INPUTS - 1 : MOST_INPUTS;
        return ScoreOrder.descending(size).limit(count).sorted().toList();
    }

    private List<Box> drawInputs(Surface surface, Box area, List<Integer> shown) {
        List<Input> inputs = scene.model().inputs();
        Palette palette = surface.palette();
        TextStyle style = surface.plainText().sized(shown.size() > 6 ? 11 : 12).centred();
        int slots = shown.size() + (shown.size() < inputs.size() ? 1 : 0);
        double pitch = Math.min(90, area.height() / slots);
        double height = Math.min(32, pitch - 3);
        double widest =
                surface.widest(style, shown.stream().map(i -> inputs.get(i).name()));
        double width = Math.max(height, Math.min(area.width() * 0.28, widest + 14));
        List<Box> ports = new ArrayList<>();
        for (int slot = 0; slot < slots; slot++) {
            double y = area.centreY() - (slots < 4 ? 8 : 0) + (slot - (slots - 1) / 2.0) * pitch;
            Box box = Box.around(area.left() + width / 2, y, width, height);
            if (slot == shown.size()) {
                surface.text(surface.mutedText().sized(11), "+" + Formats.count(inputs.size() - slot), box);
                break;
            }
            surface.roundedBox(palette.muted(), box, height / 2);
            surface.roundedBox(palette.background(), box.inset(1), height / 2 - 1);
            surface.text(
                    style, surface.truncate(style, inputs.get(shown.get(slot)).name(), width - 8), box);
            ports.add(box);
        }
        return ports;
    }

    /** Places a few nodes in one column, with room for their names, and more in a grid. */
    private List<Box> placeNodes(Box room, double largest) {
        int count = Math.min(MOST_NODES, scene.model().network().hidden());
        int columns = count <= MOST_IN_A_COLUMN ? 1 : count <= 16 ? 2 : count <= 30 ? 3 : count <= 48 ? 4 : 5;
        int rows = Math.max(1, (count + columns - 1) / columns);
        double pitch = Math.min(largest + 28, room.height() / rows);
        double gap = count <= 4 ? 20 : count <= 16 ? 5 : 3;
        double side = Math.min(Math.min(largest, pitch - gap), (room.width() - 24) / columns - gap);
        List<Box> boxes = new ArrayList<>();
        for (int j = 0; j < count; j++) {
            int column = j / rows;
            double x = room.centreX() + (column - (columns - 1) / 2.0) * (side + gap);
            boxes.add(Box.around(
                    x, room.centreY() - (count <= 4 ? 8 : 0) + (j % rows - (rows - 1) / 2.0) * pitch, side, side));
        }
        return boxes;
    }

    private void drawNodes(Surface surface, RegionThumbnail thumbnail, List<Box> nodes) {
        Network network = scene.model().network();
        for (int j = 0; j < nodes.size(); j++) {
            Box box = surface.snap(nodes.get(j));
            int colour = surface.palette().ofNode(j);
            boolean muted = network.nodes().get(j).muted();
            thumbnail.draw(surface, box, j);
            if (muted) {
                surface.fill(Colours.fade(surface.palette().background(), 0.7), box);
            }
            LineStyle stroke = LineStyle.of(colour, j == scene.soloNode() ? 3.5 : nodes.size() > 16 ? 1.2 : 1.8);
            surface.outline(muted ? stroke.dash() : stroke, box);
            if (nodes.size() <= 4) {
                surface.text(TextStyle.of(colour).centred(), Model.nodeName(j), box.centreX(), box.bottom() + 10);
            } else if (box.width() >= 22) {
                surface.text(surface.plainText().sized(box.width() > 34 ? 11 : 9), Model.nodeName(j), box);
            }
        }
        if (nodes.size() < network.hidden()) {
            Box area = surface.area();
            String more = "+" + Formats.count(network.hidden() - nodes.size(), "node");
            surface.text(surface.mutedText().sized(11).rightAligned(), more, area.right() - 2, area.bottom() - 8);
        }
    }
}
