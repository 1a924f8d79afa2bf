package org.halfplane.plot.network;

import java.awt.Shape;
import java.awt.geom.CubicCurve2D;
import java.util.List;
import org.halfplane.net.Network;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.region.RegionScene;

/** Draws the network diagram's links. Thickness shows a weight's effect, and dashes show that it is negative. */
record NetworkLinks(RegionScene scene) {
    /** The weight from an input to a first-layer node, per standard deviation. For a category, its largest. */
    double effect(int node, int input) {
        Network network = scene.model().network();
        int first = scene.model().encoding().featureAt(input);
        double largest = 0;
        for (int f = first; f < first + scene.model().inputs().get(input).width(); f++) {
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
        double[] outputWeights = new double[nodes.size()];
        double largestEffect = Double.MIN_VALUE;
        double largestWeight = Double.MIN_VALUE;
        for (int j = 0; j < ends.size(); j++) {
            for (int i = 0; i < inputs.size(); i++) {
                effects[j][i] = effect(nodes.isEmpty() ? scene.view().answer() : j, inputs.get(i));
                largestEffect = Math.max(largestEffect, Math.abs(effects[j][i]));
            }
        }
        for (int j = 0; j < outputWeights.length; j++) {
            for (int k = 0; k < network.shape().outputs(); k++) {
                double weight = scene.classifies() || k == scene.view().answer() ? network.outputWeight(k, j) : 0;
                outputWeights[j] = Math.abs(weight) > Math.abs(outputWeights[j]) ? weight : outputWeights[j];
            }
            largestWeight = Math.max(largestWeight, Math.abs(outputWeights[j]));
        }
        int links = ends.size() * inputs.size();
        for (int j = 0; j < ends.size(); j++) {
            int node = nodes.isEmpty() ? -1 : j;
            for (int i = 0; i < inputs.size(); i++) {
                drawLink(surface, ports.get(i), ends.get(j), effects[j][i] / largestEffect, node, links);
            }
            if (!nodes.isEmpty() && !network.nodes().get(j).muted()) {
                drawLink(surface, ends.get(j), output, outputWeights[j] / largestWeight, j, 2 * ends.size());
            }
        }
    }

    /** With many links, each is drawn fainter and the weakest are left out. */
    private void drawLink(Surface surface, Box from, Box to, double strength, int node, int links) {
        boolean isSolo = node >= 0 && node == scene.soloNode();
        if (!isSolo && links > 40 && Math.abs(strength) < (links > 200 ? 0.4 : 0.15)) {
            return;
        }
        Palette palette = surface.palette();
        double opacity = isSolo ? 1 : (scene.soloNode() >= 0 ? 0.25 : 1) * Math.min(1, 3.5 / Math.sqrt(links) + 0.1);
        int colour = isSolo ? palette.ofNode(node) : strength > 0.1 ? palette.foreground() : palette.muted();
        LineStyle stroke =
                LineStyle.of(Colours.fade(colour, opacity), 0.5 + (links > 40 ? 1.6 : 2.3) * Math.abs(strength));
        double middle = (from.right() + to.left()) / 2;
        double y1 = from.centreY();
        double y2 = to.centreY();
        Shape curve = new CubicCurve2D.Double(from.right(), y1, middle, y1, middle, y2, to.left(), y2);
        surface.stroke(strength < -0.02 ? stroke.dash() : stroke, curve);
    }
}
