package org.halfplane.plot.region;

import org.halfplane.geometry.Slice;
import org.halfplane.model.Model;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Figure;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Surface;
import org.halfplane.plot.ViewSettings;
import org.halfplane.problem.Problem;

/**
 * A small region plot with only the shading and the boundary. If the view's axes are not among the model's inputs, the
 * best pair of inputs is used.
 */
public final class RegionThumbnail implements Figure<Box> {
    private final Slice slice;
    private final PointCloud cloud;
    private final ViewSettings view;

    public RegionThumbnail(Problem problem, Model model, ViewSettings wanted) {
        view = ViewChooser.suiting(wanted, problem, model);
        slice = ViewChooser.slice(view, model);
        cloud = PointCloud.sample(problem, slice, view.answer());
    }

    /** Uses exactly the same axes as the scene's region plot. */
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

    /** Draws one hidden node's output, or the model's output if {@code node} is -1. */
    public void draw(Surface surface, Box area, int node) {
        Box box = surface.snap(area);
        ShadedRegions regions = new ShadedRegions();
        Axes axes = new Axes(box, ViewChooser.xAxis(view, cloud), ViewChooser.yAxis(view, cloud));
        regions.evaluate(surface, axes, slice, cloud, view.answer(), node);
        regions.drawShading(surface, box);
        if (node < 0) {
            boolean classes = slice.model().classifies();
            LineStyle stroke = LineStyle.of(surface.palette().foreground(classes ? 0.7 : 0.25), classes ? 1 : 0.7);
            regions.drawContours(surface, box, stroke, false);
        }
    }
}
