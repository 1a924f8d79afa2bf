package org.halfplane.plot.network;

import java.awt.geom.CubicCurve2D;
import java.util.List;
import org.halfplane.model.Target;
import org.halfplane.net.Network;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.region.RegionScene;

/** The links of the network diagram. Each is as thick as its effect, and dashed if its weight is negative. */
record NetworkLinks(RegionScene scene) {
    /** An input's largest weight in a node of the first layer, for one standard deviation of it. */
    double effect(int node, int input) {
        Network network = scene.model().network();
        int first = scene.model().encoding().featureAt(input);
        double largest = 0;
        for (int f = first;
                f < first + scene.model().encoding().inputs().get(input).width();
                f++) {
            double weight = (network.hidden() > 0 ? network.weight(node, f) : network.outputWeight(node, f))
                    * scene.problem().standardiser().deviation(f);
            largest = Math.abs(weight) > Math.abs(largest) ? weight : largest;
        }
        return largest;
    }

    void draw(Surface surface, List<Integer> inputs, List<Box> ports, List<Box> nodes, Box output) {
        Network network = scene.model().network();
        List<Box> ends = nodes.isEmpty() ? List.of(output) : nodes;
        double[][] effects = new double[ends.size()][inputs.size()];
        double[] heard = new double[nodes.size()];
        double mostEffect = Double.MIN_VALUE;
        double mostHeard = Double.MIN_VALUE;
        for (int j = 0; j < ends.size(); j++) {
            for (int i = 0; i < inputs.size(); i++) {
                effects[j][i] = effect(nodes.isEmpty() ? scene.view().answer() : j, inputs.get(i));
                mostEffect = Math.max(mostEffect, Math.abs(effects[j][i]));
            }
        }
        for (int j = 0; j < heard.length; j++) {
            for (int k = 0; k < network.shape().outputs(); k++) {
                boolean shown = scene.model().target() instanceof Target.Classes
                        || k == scene.view().answer();
                heard[j] = shown && Math.abs(network.outputWeight(k, j)) > Math.abs(heard[j])
                        ? network.outputWeight(k, j)
                        : heard[j];
            }
            mostHeard = Math.max(mostHeard, Math.abs(heard[j]));
        }
        int links = ends.size() * inputs.size();
        for (int j = 0; j < ends.size(); j++) {
            for (int i = 0; i < inputs.size(); i++) {
                drawLink(
                        surface,
                        ports.get(i),
                        ends.get(j),
                        effects[j][i] / mostEffect,
                        nodes.isEmpty() ? -1 : j,
                        links);
            }
            if (!nodes.isEmpty() && !network.nodes().get(j).muted()) {
                drawLink(surface, ends.get(j), output, heard[j] / mostHeard, j, 2 * ends.size());
            }
        }
    }

    /** The more links there are, the lighter they are drawn, and the weakest not at all. */
    private void drawLink(Surface surface, Box from, Box to, double strength, int node, int links) {
        boolean singled = node >= 0 && node == scene.soloNode();
        if (!singled && links > 40 && Math.abs(strength) < (links > 200 ? 0.4 : 0.15)) {
            return;
        }
        Palette palette = surface.palette();
        double opacity = singled ? 1 : (scene.soloNode() >= 0 ? 0.25 : 1) * Math.min(1, 3.5 / Math.sqrt(links) + 0.1);
        int colour = singled ? palette.ofNode(node) : strength > 0.1 ? palette.foreground() : palette.muted();
        LineStyle pen =
                LineStyle.of(Colours.fade(colour, opacity), 0.5 + (links > 40 ? 1.6 : 2.3) * Math.abs(strength));
        double middle = (from.right() + to.left()) / 2;
        surface.stroke(
                strength < -0.02 ? pen.dash() : pen,
                new CubicCurve2D.Double(
                        from.right(),
                        from.centreY(),
                        middle,
                        from.centreY(),
                        middle,
                        to.centreY(),
                        to.left(),
                        to.centreY()));
    }
}
