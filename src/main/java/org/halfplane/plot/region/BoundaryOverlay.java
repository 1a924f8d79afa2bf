package org.halfplane.plot.region;

import org.halfplane.geometry.Slice;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.plot.Axes;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.ViewSettings;

/**
 * Another model, whose boundary is drawn over the region plot if it has the same axes and target.
 *
 * @param label its text in the legend; overlays with the same label share one entry
 * @param faint whether to draw it lightly, as one of many, such as the fits from several seeds
 */
public record BoundaryOverlay(String label, Model model, boolean faint) {

    LineStyle lineStyle(Palette palette) {
        LineStyle dashed = LineStyle.of(palette.foreground(), 1.8).dash();
        return faint ? LineStyle.of(palette.foreground(0.45), 1) : dashed;
    }

    /** Uses the scene's own slice point and cut, so that only the networks differ. */
    void draw(Surface surface, Axes axes, RegionScene scene, PointCloud cloud, ShadedRegions regions) {
        ViewSettings view = scene.view();
        double[] point = view.point(scene.model());
        for (int i = 0; i < point.length; i++) {
            Input input = scene.model().inputs().get(i);
            int own = model.encoding().indexOf(input.name());
            boolean alike = own >= 0 && model.inputs().get(own).width() == input.width();
            view = view.holding(input.name(), alike ? point[i] : Double.NaN);
        }
        Slice slice = ViewChooser.slice(view, model.withCut(scene.model().cut()));
        LineStyle stroke = lineStyle(surface.palette());
        if (slice.y() == Slice.NO_INPUT) {
            OneInputCurve.draw(surface, axes, slice, view.answer(), stroke);
        } else {
            regions.evaluateCoarsely(axes, slice, cloud, scene.model().target(), view.answer());
            regions.drawContours(surface, axes.box(), stroke, false);
        }
    }
}
