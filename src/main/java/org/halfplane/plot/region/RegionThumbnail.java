package org.halfplane.plot.region;

import org.halfplane.geometry.Slice;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Figure;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Surface;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.layer.PointCloud;
import org.halfplane.plot.region.layer.ShadedRegions;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;

/**
 * A model's regions alone, small, on the same axes and the same way up as the region plot. The problem is the one that
 * the model belongs to; if the view's axes are not among its inputs, the best pair is used.
 */
public final class RegionThumbnail implements Figure<Box> {
    private final Slice slice;
    private final PointCloud cloud;
    private final ViewSettings view;

    public RegionThumbnail(Problem problem, Model model, ViewSettings wanted) {
        view = ViewChooser.suiting(wanted, problem, model);
        slice = ViewChooser.slice(view, model);
        cloud = PointCloud.of(
                problem, RowSample.of(problem, PointCloud.ROWS_FOR_RANGES), slice.x(), slice.y(), view.answer());
    }

    /** On the very axes of the scene's region plot. */
    public RegionThumbnail(RegionScene scene, RenderCache cache) {
        view = scene.view();
        slice = ViewChooser.slice(view, scene.model());
        cloud = cache.pointCloud(scene, slice);
    }

    @Override
    public Box draw(Surface surface) {
        draw(surface, surface.area(), -1);
        return surface.area();
    }

    /** One node's own output, or with -1 the model's. */
    public void draw(Surface surface, Box area, int node) {
        Box box = surface.snap(area);
        ShadedRegions regions = new ShadedRegions();
        regions.evaluate(
                surface,
                new Axes(box, ViewChooser.xAxis(view, cloud), ViewChooser.yAxis(view, cloud)),
                slice,
                cloud,
                view.answer(),
                node);
        regions.drawShading(surface, box);
        if (node < 0) {
            boolean classes = slice.model().target() instanceof Target.Classes;
            LineStyle pen =
                    LineStyle.of(Colours.fade(surface.palette().foreground(), classes ? 0.7 : 0.25), classes ? 1 : 0.7);
            regions.drawContours(
                    surface, box, pen, slice.model().network().activation().isStep(), false);
        }
    }
}
