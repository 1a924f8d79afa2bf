package org.halfplane.plot.region;

import org.halfplane.geometry.Slice;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Pen;
import org.halfplane.plot.Surface;
import org.halfplane.plot.View;
import org.halfplane.train.Problem;

/**
 * A model's regions alone, small, on the same axes and the same way up as the region plot. The problem is the one that
 * the model belongs to; if the view's axes are not among its inputs, the best pair is used.
 */
public final class Thumbnail implements Figure<Box> {
    private final Slice slice;
    private final Cloud cloud;
    private final View view;

    public Thumbnail(Problem problem, Model model, View wanted) {
        view = Views.suiting(wanted, problem, model);
        slice = Views.slice(view, model);
        cloud = Cloud.of(problem, Sample.of(problem, Cloud.FEW), slice.x(), slice.y(), view.answer());
    }

    /** On the very axes of the scene's region plot. */
    Thumbnail(Scene scene, Easel easel) {
        view = scene.view();
        slice = Views.slice(view, scene.model());
        cloud = easel.cloud(scene, slice);
    }

    @Override
    public Box draw(Surface surface) {
        draw(surface, surface.area(), -1);
        return surface.area();
    }

    /** One node's own output, or with -1 the model's. */
    void draw(Surface surface, Box area, int node) {
        Box box = surface.snap(area);
        Regions regions = new Regions();
        regions.evaluate(
                surface,
                new Axes(box, Views.across(view, cloud), Views.up(view, cloud)),
                slice,
                cloud,
                view.answer(),
                node);
        regions.drawShading(surface, box);
        if (node < 0) {
            boolean classes = slice.model().target() instanceof Target.Classes;
            Pen pen = Pen.of(Colours.fade(surface.palette().ink(), classes ? 0.7 : 0.25), classes ? 1 : 0.7);
            regions.drawContours(
                    surface, box, pen, slice.model().network().activation().isStep(), false);
        }
    }
}
