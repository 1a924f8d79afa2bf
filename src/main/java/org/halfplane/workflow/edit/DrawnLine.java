package org.halfplane.workflow.edit;

import java.util.stream.IntStream;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Scale;
import org.halfplane.net.Network;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.ViewChooser;
import org.halfplane.problem.RowSample;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.Workspace;

/** A line on the view's axes through two positions. Going from the first to the second, its on side is to the left. */
public record DrawnLine(double u1, double v1, double u2, double v2) {
    /** How much βq rises across the data for a new node, unless steepness is held. This gives a sharp but soft edge. */
    private static final double NEW_RISE = 70;

    private static final int SAMPLE_ROWS = 500;

    /** A line near the middle of the view, at a different angle for each new node. */
    static DrawnLine across(Workspace now) {
        ViewSettings.Zoom box = ViewChooser.extent(now.view(), now.problem(), now.model());
        double angle = 2.4 * now.model().network().hidden() + (now.view().y().isEmpty() ? Math.PI / 2 : 0.5);
        double across = (box.right() - box.left()) / 2;
        double up = (box.top() - box.bottom()) / 2;
        double u = box.left() + across * (1 + 0.3 * Math.sin(angle));
        double v = box.bottom() + up * (1 - 0.3 * Math.cos(angle));
        return new DrawnLine(u, v, u + across * Math.cos(angle), v + up * Math.sin(angle));
    }

    /** The same line, with its on side where more of the signal lies. */
    public DrawnLine facingSignal(Workspace now) {
        Slice slice = ViewChooser.slice(now.view(), now.model());
        var encoded = now.problem().encoded();
        double votes = 0;
        for (int row : RowSample.of(now.problem(), SAMPLE_ROWS)) {
            double u = slice.input(slice.x()).position(encoded.value(row, slice.x()));
            double v =
                    slice.y() == Slice.NO_INPUT ? v1 : slice.input(slice.y()).position(encoded.value(row, slice.y()));
            double left = (u2 - u1) * (v - v1) - (v2 - v1) * (u - u1);
            votes += now.problem().truth().classOf(row) == 0 && !Double.isNaN(left) ? Math.signum(left) : 0;
        }
        return votes >= 0 ? this : new DrawnLine(u2, v2, u1, v1);
    }

    /** The workspace's network, with that node's line moved onto this line. */
    Network applyTo(Workspace now, int node) {
        Model model = now.model();
        Slice slice = ViewChooser.slice(now.view(), model);
        if (!slice.isPlane()) {
            throw new BadInput("A line can only be placed when both axes are numbers. Choose other axes.");
        }
        int[] axes = slice.y() == Slice.NO_INPUT ? new int[] {slice.x()} : new int[] {slice.x(), slice.y()};
        double[] normal = {v1 - v2, u2 - u1};
        Network network = model.network();
        double[] weights = network.weights();
        int at = network.shape().hiddenAt(node);
        double was = 0;
        double length = 0;
        double rise = 0;
        for (int a = 0; a < axes.length; a++) {
            Input input = slice.input(axes[a]);
            Scale scale = input.scale();
            rise = Math.hypot(rise, normal[a] * (scale.straighten(input.max()) - scale.straighten(input.min())));
            normal[a] *= scale.spread();
            length = Math.hypot(length, normal[a]);
            was = Math.hypot(was, weights[at + model.encoding().featureAt(axes[a])]);
        }
        if (!(length > 0)) {
            return network;
        }
        boolean held = now.recipe().network().holdsSteepness();
        double factor = was > 0 ? was / length : held ? 1 / length : NEW_RISE / rise / network.gain();
        for (int a = 0; a < axes.length; a++) {
            weights[at + model.encoding().featureAt(axes[a])] = factor * normal[a];
        }
        double[] x = model.encoding().encode(slice.values(u1, v1));
        for (int a = 0; a < axes.length; a++) {
            // Not held within the fence, or a line that is drawn from beyond it would land somewhere else.
            Scale scale = slice.input(axes[a]).scale();
            x[model.encoding().featureAt(axes[a])] = ((a == 0 ? u1 : v1) - scale.offset()) / scale.spread();
        }
        weights[at + x.length] = -IntStream.range(0, x.length)
                .mapToDouble(i -> weights[at + i] * x[i])
                .sum();
        return network.withWeights(weights);
    }
}
