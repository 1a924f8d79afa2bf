package org.halfplane.plot.region;

import java.util.List;
import java.util.Optional;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Target;
import org.halfplane.net.Loss;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Figure;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Surface;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.ViewSettings.Layer;
import org.halfplane.plot.region.layer.CellTiling;
import org.halfplane.plot.region.layer.Misclassified;
import org.halfplane.plot.region.layer.NodeLines;
import org.halfplane.plot.region.layer.OneInputCurve;
import org.halfplane.plot.region.layer.OverlayBoundaries;
import org.halfplane.plot.region.layer.PlacedPoints;
import org.halfplane.plot.region.layer.PointCloud;
import org.halfplane.plot.region.layer.ShadedRegions;

/** The main picture: the output over two inputs, each node's line, and the rows. */
public record RegionFigure(RegionScene scene, RenderCache cache) implements Figure<RegionLayout> {
    public RegionFigure(RegionScene scene) {
        this(scene, new RenderCache());
    }

    @Override
    public RegionLayout draw(Surface surface) {
        // The screen and an export may draw the same figure at once.
        synchronized (cache) {
            return paint(surface);
        }
    }

    private RegionLayout paint(Surface surface) {
        ViewSettings view = scene.view();
        Slice slice = ViewChooser.slice(view, scene.model());
        PointCloud cloud = cache.pointCloud(scene, slice);
        Box area =
                RegionCaptions.legend(surface, scene, cloud).draw(surface.area().inset(2, 0, 0, 0));
        area = RegionCaptions.drawSliceCaption(surface, area, scene, slice, cloud, cache);
        area = area.inset(
                cloud.hasMissingV() ? PlacedPoints.MISSING_STRIP : 0,
                cloud.hasMissingU() ? PlacedPoints.MISSING_STRIP + 6 : 0,
                0,
                0);
        Axes axes = Axes.within(surface, area, ViewChooser.xAxis(view, cloud), ViewChooser.yAxis(view, cloud));
        Box plot = axes.box();
        Misclassified misclassified = cache.misclassified(scene);
        NodeLines lines = new NodeLines(scene, slice, axes, misclassified.ranking());
        PlacedPoints points = cache.points(scene, slice, axes, surface);

        double[] oneSided = drawShading(surface, axes, slice, cloud);
        Optional<CellTiling> tiling = view.shows(Layer.CELLS) && scene.soloNode() < 0
                ? Optional.of(new CellTiling(slice, axes, cloud, view.answer()))
                : Optional.empty();
        tiling.ifPresent(cells -> cells.drawCells(surface, axes));
        if (view.shows(Layer.BANDS)) {
            lines.drawBands(surface);
        }
        RegionCaptions.drawMissingStrips(surface, plot, cloud);
        if (view.shows(Layer.POINTS)) {
            points.draw(surface, cache.markers);
        }
        if (scene.showsErrors() && scene.soloNode() < 0) {
            points.drawErrorRings(surface, misclassified.wrong());
        }
        surface.clipped(plot, () -> {
            if (view.shows(Layer.OUTPUT) && scene.soloNode() < 0) {
                drawBoundary(surface, axes, slice);
                OverlayBoundaries.draw(surface, axes, scene, cloud, cache.overlayRegions);
            }
            boolean lined = view.shows(Layer.LINES) || scene.soloNode() >= 0;
            if (lined) {
                lines.draw(surface);
            }
            List<Box> taken =
                    tiling.map(cells -> cells.drawLabels(surface, axes)).orElse(List.of());
            if (lined) {
                lines.drawLabels(surface, plot, taken);
            }
        });
        drawSelection(surface, axes, slice);
        if (oneSided.length > 0) {
            // Over one input the signal's points lie along the top, so the words go where the curve is not.
            double drop = slice.y() != Slice.NO_INPUT
                    ? 0
                    : plot.height() * (oneSided[1] <= scene.model().cut() ? 0.15 : 0.65);
            RegionCaptions.drawOneClassNotice(surface, plot.inset(drop, 0, 0, 0), scene.model(), oneSided);
        }
        axes.draw(surface);
        return new RegionLayout(scene, slice, axes, lines.segments(), points, tiling);
    }

    /** Returns the output's range if it lies all on one side of the cut. */
    private double[] drawShading(Surface surface, Axes axes, Slice slice, PointCloud cloud) {
        boolean curveOnly = slice.y() == Slice.NO_INPUT && scene.model().target() instanceof Target.Numbers;
        if (scene.soloNode() < 0 && (curveOnly || !scene.view().shows(Layer.OUTPUT))) {
            axes.drawGrid(surface);
            return new double[0];
        }
        ShadedRegions regions = cache.regions;
        regions.evaluate(surface, axes, slice, cloud, scene.view().answer(), scene.soloNode());
        boolean whole = scene.soloNode() < 0
                && scene.view().zoom() == null
                && scene.model().target().loss() == Loss.LOGISTIC;
        double[] range = whole
                ? regions.stretchIfOneClass(surface.palette(), scene.model().cut())
                : new double[0];
        regions.drawShading(surface, axes.box());
        if (!slice.heldInputs().isEmpty() && cloud.size() > 0) {
            cache.drawNoDataMask(surface, cloud, axes);
        }
        return range;
    }

    private void drawBoundary(Surface surface, Axes axes, Slice slice) {
        boolean classes = scene.model().target() instanceof Target.Classes;
        int ink = surface.palette().foreground();
        if (slice.y() == Slice.NO_INPUT) {
            OneInputCurve.draw(surface, axes, slice, scene.view().answer(), LineStyle.of(ink, 2));
        } else {
            LineStyle pen =
                    classes ? LineStyle.of(Colours.fade(ink, 0.85), 1.5) : LineStyle.of(Colours.fade(ink, 0.55), 1);
            cache.regions.drawContours(
                    surface,
                    axes.box(),
                    pen,
                    scene.model().network().activation().isStep(),
                    true);
        }
    }

    /** Any row can be selected, also one that is not among those drawn. */
    private void drawSelection(Surface surface, Axes axes, Slice slice) {
        int row = scene.selectedRow();
        if (row < 0 || row >= scene.problem().table().rows()) {
            return;
        }
        PointCloud all = cache.pointCloud(scene, slice);
        int drawn = all.indexOf(row);
        PointCloud cloud = drawn >= 0
                ? all
                : PointCloud.of(
                        scene.problem(),
                        new int[] {row},
                        slice.x(),
                        slice.y(),
                        scene.view().answer());
        double[] at = PlacedPoints.place(axes, cloud.u()[Math.max(0, drawn)], cloud.v()[Math.max(0, drawn)]);
        surface.ring(LineStyle.of(surface.palette().background(), 5), at[0], at[1], 9);
        surface.ring(LineStyle.of(surface.palette().accent(), 2.5), at[0], at[1], 9);
    }
}
