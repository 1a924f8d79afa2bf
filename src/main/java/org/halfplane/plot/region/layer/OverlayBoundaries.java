package org.halfplane.plot.region.layer;

import org.halfplane.geometry.Slice;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Colours;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.BoundaryOverlay;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.plot.region.ViewChooser;

/** Other models' boundaries, over the regions. */
public final class OverlayBoundaries {
    private OverlayBoundaries() {}

    /** Whether the overlay answers the same question on the same axes. */
    public static boolean applies(BoundaryOverlay overlay, RegionScene scene) {
        return scene.view().suits(overlay.model())
                && overlay.model().target().loss() == scene.model().target().loss()
                && overlay.model()
                        .target()
                        .names()
                        .equals(scene.model().target().names())
                && ViewChooser.hasSameAxes(scene.view(), scene.model(), overlay.model());
    }

    public static LineStyle lineStyle(Palette palette, BoundaryOverlay overlay) {
        return overlay.faint()
                ? LineStyle.of(Colours.fade(palette.foreground(), 0.45), 1)
                : LineStyle.of(palette.foreground(), 1.8).dash();
    }

    public static void draw(Surface surface, Axes axes, RegionScene scene, PointCloud cloud, ShadedRegions regions) {
        ViewSettings view = scene.view();
        for (BoundaryOverlay overlay : scene.overlays()) {
            if (!applies(overlay, scene)) {
                continue;
            }
            // The same slice point and cut as the current model's, so that only the networks differ.
            Model model = overlay.model().withCut(scene.model().cut());
            double[] point = view.point(scene.model());
            ViewSettings same = view;
            for (int i = 0; i < point.length; i++) {
                var input = scene.model().encoding().inputs().get(i);
                int other = model.encoding().indexOf(input.name());
                boolean alike =
                        other >= 0 && model.encoding().inputs().get(other).width() == input.width();
                same = same.holding(input.name(), alike ? point[i] : Double.NaN);
            }
            Slice slice = ViewChooser.slice(same, model);
            LineStyle pen = lineStyle(surface.palette(), overlay);
            if (slice.y() == Slice.NO_INPUT) {
                OneInputCurve.draw(surface, axes, slice, view.answer(), pen);
                continue;
            }
            Target drawn = scene.model().target();
            regions.evaluateCoarsely(axes, slice, cloud, drawn, view.answer());
            regions.drawContours(
                    surface, axes.box(), pen, model.network().activation().isStep(), false);
        }
    }
}
