package org.halfplane.plot.region;

import org.halfplane.geometry.Slice;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Pen;
import org.halfplane.plot.Surface;
import org.halfplane.plot.View;

/** Other models' boundaries, over the regions. */
final class Boundaries {
    private Boundaries() {}

    /** Whether the overlay answers the same question on the same axes. */
    static boolean applies(Overlay overlay, Scene scene) {
        return scene.view().suits(overlay.model())
                && overlay.model().target().loss() == scene.model().target().loss()
                && overlay.model()
                        .target()
                        .names()
                        .equals(scene.model().target().names())
                && Views.hasSameAxes(scene.view(), scene.model(), overlay.model());
    }

    static Pen pen(Palette palette, Overlay overlay) {
        return overlay.faint()
                ? Pen.of(Colours.fade(palette.ink(), 0.45), 1)
                : Pen.of(palette.ink(), 1.8).dash();
    }

    static void draw(Surface surface, Axes axes, Scene scene, Cloud cloud, Regions regions) {
        View view = scene.view();
        for (Overlay overlay : scene.overlays()) {
            if (!applies(overlay, scene)) {
                continue;
            }
            // The same slice point and cut as the current model's, so that only the networks differ.
            Model model = overlay.model().withCut(scene.model().cut());
            double[] point = view.point(scene.model());
            View same = view;
            for (int i = 0; i < point.length; i++) {
                var input = scene.model().encoding().inputs().get(i);
                int other = model.encoding().indexOf(input.name());
                boolean alike =
                        other >= 0 && model.encoding().inputs().get(other).width() == input.width();
                same = same.holding(input.name(), alike ? point[i] : Double.NaN);
            }
            Slice slice = Views.slice(same, model);
            Pen pen = pen(surface.palette(), overlay);
            if (slice.y() == Slice.NO_INPUT) {
                Curves.draw(surface, axes, slice, view.answer(), pen);
                continue;
            }
            Target drawn = scene.model().target();
            regions.evaluateCoarsely(axes, slice, cloud, drawn, view.answer());
            regions.drawContours(
                    surface, axes.box(), pen, model.network().activation().isStep(), false);
        }
    }
}
