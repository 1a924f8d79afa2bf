package org.halfplane.plot.region;

import java.util.List;
import java.util.function.Supplier;
import org.halfplane.concurrent.Memo;
import org.halfplane.geometry.Slice;
import org.halfplane.geometry.SliceAgreement;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.net.RowBlocks;
import org.halfplane.net.Shape;
import org.halfplane.plot.Axes;
import org.halfplane.plot.CachedLayer;
import org.halfplane.plot.Surface;
import org.halfplane.plot.ViewSettings;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;

/** Caches the region plot's parts between frames. Each is recomputed only when something it depends on changes. */
public final class RenderCache {
    /** The limit on drawn rows times features, which keeps their memory to about 100 MB. */
    private static final int MOST_CELLS = 25_000_000;

    final ShadedRegions regions = new ShadedRegions();
    final ShadedRegions overlayRegions = new ShadedRegions();
    final CachedLayer markers = new CachedLayer();

    private final Memo<int[]> sample = new Memo<>();
    private final Memo<int[]> agreementRows = new Memo<>();
    private final Memo<RowBlocks> rows = new Memo<>();
    private final Memo<PointCloud> pointCloud = new Memo<>();
    private final Memo<float[]> opacities = new Memo<>();
    private final Memo<PlacedPoints> points = new Memo<>();
    private final Memo<NoDataMask> noDataMask = new Memo<>();
    private final CachedLayer noDataLayer = new CachedLayer();
    private final Memo<Misclassified> misclassified = new Memo<>();
    private final Memo<Predictions> fullPredictions = new Memo<>();
    private final Memo<SliceAgreement> agreement = new Memo<>();

    private int[] sample(Problem problem) {
        int most =
                Math.min(RowSample.MOST_POINTS, MOST_CELLS / problem.encoding().width());
        return sample.get(() -> RowSample.of(problem, most), problem.encoded());
    }

    private RowBlocks rows(Problem problem) {
        return rows.get(() -> problem.blocks(sample(problem)), problem.encoded());
    }

    PointCloud pointCloud(RegionScene scene, Slice slice) {
        Problem problem = scene.problem();
        int answer = scene.view().answer();
        Supplier<PointCloud> make = () -> PointCloud.of(problem, sample(problem), slice, answer);
        return pointCloud.get(make, problem.encoded(), slice.x(), slice.y(), answer);
    }

    PlacedPoints points(RegionScene scene, Slice slice, Axes axes, Surface surface) {
        PointCloud placed = pointCloud(scene, slice);
        Problem problem = scene.problem();
        Supplier<float[]> make = () -> PlacedPoints.opacities(slice, rows(problem), problem.standardiser());
        float[] opacity = opacities.get(make, placed, scene.view().held());
        boolean unzoomed = scene.view().zoom() == null;
        return points.get(
                () -> new PlacedPoints(placed, axes, unzoomed, opacity), opacity, axes, unzoomed, surface.scale());
    }

    void drawNoDataMask(Surface surface, PointCloud under, Axes axes) {
        NoDataMask mask = noDataMask.get(() -> new NoDataMask(under), under);
        int tint = surface.palette().noData();
        noDataLayer.draw(surface, axes.box(), List.of(mask, axes), layer -> mask.paint(layer, axes, tint));
    }

    Misclassified misclassified(Problem problem, Model model) {
        return misclassified.get(() -> Misclassified.of(problem, model, rows(problem)), problem.encoded(), model);
    }

    SliceAgreement agreement(RegionScene scene, Slice slice) {
        Model model = scene.model();
        ViewSettings view = scene.view();
        EncodedTable encoded = scene.problem().encoded();
        Shape shape = model.network().shape();
        int[] some = agreementRows.get(() -> RowSample.few(scene.problem(), model), encoded, shape);
        Predictions full = fullPredictions.get(() -> new Predictions(model, encoded, some), some, model);
        Supplier<SliceAgreement> make = () -> SliceAgreement.of(slice, encoded, full, view.answer());
        return agreement.get(make, full, view.x(), view.y(), view.held(), view.answer());
    }
}
