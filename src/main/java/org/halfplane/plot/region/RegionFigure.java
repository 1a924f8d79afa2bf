package org.halfplane.plot.region;

import static org.halfplane.plot.region.PlacedPoints.MISSING_STRIP;

import java.util.List;
import java.util.Optional;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Model;
import org.halfplane.net.Loss;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Figure;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.ViewSettings.Layer;

/** The region plot: the model's output over two inputs, each node's line, and the rows. */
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
        RegionCaptions captions = new RegionCaptions(surface, scene, cloud);
        Box area = captions.legend().draw(surface.area().inset(2, 0, 0, 0));
        area = captions.drawSliceCaption(area, slice, cache);
        area = area.inset(cloud.hasMissingV() ? MISSING_STRIP : 0, cloud.hasMissingU() ? MISSING_STRIP + 6 : 0, 0, 0);
        Axes axes = Axes.within(surface, area, ViewChooser.xAxis(view, cloud), ViewChooser.yAxis(view, cloud));
        Box plot = axes.box();
        Misclassified misclassified = cache.misclassified(scene.problem(), scene.model());
        NodeLines lines = new NodeLines(slice, axes, misclassified.ranking(), scene.soloNode(), scene.editedNode());
        PlacedPoints points = cache.points(scene, slice, axes, surface);

        double[] outputRange = drawShading(surface, axes, slice, cloud);
        Optional<CellTiling> tiling = view.shows(Layer.CELLS) && !scene.isSolo()
                ? Optional.of(new CellTiling(slice, axes, cloud, view.answer()))
                : Optional.empty();
        tiling.ifPresent(cells -> cells.drawCells(surface, axes));
        if (view.shows(Layer.BANDS)) {
            lines.drawBands(surface);
        }
        Box fenced = FencedArea.coverOutside(surface, axes, slice);
        captions.drawMissingStrips(plot);
        if (view.shows(Layer.POINTS)) {
            points.draw(surface, cache.markers);
        }
        if (scene.showsErrors() && !scene.isSolo()) {
            points.drawErrorRings(surface, misclassified.wrong());
        }
        surface.clipped(fenced, () -> {
            if (view.shows(Layer.OUTPUT) && !scene.isSolo()) {
                drawBoundary(surface, axes, slice);
                scene.shownOverlays()
                        .forEach(overlay -> overlay.draw(surface, axes, scene, cloud, cache.overlayRegions));
            }
            boolean showsLines = view.shows(Layer.LINES) || scene.isSolo();
            if (showsLines) {
                lines.draw(surface);
            }
            List<Box> taken =
                    tiling.map(cells -> cells.drawLabels(surface, axes)).orElse(List.of());
            if (showsLines) {
                lines.drawLabels(surface, plot, taken);
            }
        });
        drawSelection(surface, axes, slice, cloud);
        if (outputRange.length > 0 && !RegionScene.isBlank(scene.model())) {
            // With one input, place the notice clear of both the curve and the signal's points along the top.
            double share = outputRange[1] <= scene.model().cut() ? 0.15 : 0.65;
            double drop = slice.y() == Slice.NO_INPUT ? plot.height() * share : 0;
            captions.drawOneClassNotice(plot.inset(drop, 0, 0, 0), outputRange);
        }
        axes.draw(surface);
        List<NodeSegment> segments = view.shows(Layer.LINES) ? lines.segments() : List.of();
        return new RegionLayout(scene, slice, axes, segments, points, tiling);
    }

    /** If one of two classes fills the plot, returns the range of the output there; otherwise an empty array. */
    private double[] drawShading(Surface surface, Axes axes, Slice slice, PointCloud cloud) {
        boolean curveOnly = slice.y() == Slice.NO_INPUT && !scene.classifies();
        if (!scene.isSolo() && (curveOnly || !scene.view().shows(Layer.OUTPUT))) {
            axes.drawGrid(surface);
            return new double[0];
        }
        ShadedRegions regions = cache.regions;
        regions.evaluate(surface, axes, slice, cloud, scene.view().answer(), scene.soloNode());
        Model model = scene.model();
        boolean whole =
                !scene.isSolo() && scene.view().zoom() == null && model.target().loss() == Loss.LOGISTIC;
        double[] range = whole ? regions.stretchIfOneClass(surface.palette(), model.cut()) : new double[0];
        regions.drawShading(surface, axes.box());
        if (!slice.heldInputs().isEmpty() && cloud.size() > 0) {
            cache.drawNoDataMask(surface, cloud, axes);
        }
        return range;
    }

    private void drawBoundary(Surface surface, Axes axes, Slice slice) {
        Palette palette = surface.palette();
        if (slice.y() == Slice.NO_INPUT) {
            OneInputCurve.draw(surface, axes, slice, scene.view().answer(), LineStyle.of(palette.foreground(), 2));
        } else {
            boolean classes = scene.classifies();
            LineStyle stroke = LineStyle.of(palette.foreground(classes ? 0.85 : 0.55), classes ? 1.5 : 1);
            cache.regions.drawContours(surface, axes.box(), stroke, true);
        }
    }

    /** Marks the selected row, even if it is not in the sample that is drawn. */
    private void drawSelection(Surface surface, Axes axes, Slice slice, PointCloud drawn) {
        int row = scene.selectedRow();
        if (row < 0 || row >= scene.problem().table().rows()) {
            return;
        }
        int index = drawn.indexOf(row);
        int answer = scene.view().answer();
        PointCloud cloud = index >= 0 ? drawn : PointCloud.of(scene.problem(), new int[] {row}, slice, answer);
        double[] at = PlacedPoints.place(axes, cloud.u()[Math.max(0, index)], cloud.v()[Math.max(0, index)]);
        surface.selectionRing(at[0], at[1]);
    }
}
