package org.halfplane.plot.region;

import java.util.List;
import org.halfplane.concurrent.Memo;
import org.halfplane.geometry.Slice;
import org.halfplane.geometry.SliceAgreement;
import org.halfplane.model.Predictions;
import org.halfplane.net.RowBlocks;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Surface;
import org.halfplane.plot.region.layer.Misclassified;
import org.halfplane.plot.region.layer.NoDataMask;
import org.halfplane.plot.region.layer.PlacedPoints;
import org.halfplane.plot.region.layer.PointCloud;
import org.halfplane.plot.region.layer.ShadedRegions;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;

/** What the region plot keeps from one frame to the next, each part for as long as what it depends on stays. */
public final class RenderCache {
    /** Features that the drawn rows may hold between them: about 100 MB. */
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
        return sample.get(
                () -> RowSample.of(
                        problem,
                        Math.min(
                                RowSample.MOST_POINTS,
                                MOST_CELLS / problem.encoding().width())),
                problem.encoded());
    }

    private RowBlocks rows(Problem problem) {
        return rows.get(() -> problem.rows(sample(problem)), problem.encoded());
    }

    PointCloud pointCloud(RegionScene scene, Slice slice) {
        Problem problem = scene.problem();
        int answer = scene.view().answer();
        return pointCloud.get(
                () -> PointCloud.of(problem, sample(problem), slice.x(), slice.y(), answer),
                problem.encoded(),
                slice.x(),
                slice.y(),
                answer);
    }

    PlacedPoints points(RegionScene scene, Slice slice, Axes axes, Surface surface) {
        PointCloud placed = pointCloud(scene, slice);
        float[] opacity = opacities.get(
                () -> PlacedPoints.opacities(
                        slice, rows(scene.problem()), scene.problem().standardiser()),
                placed,
                scene.view().held());
        boolean home = scene.view().zoom() == null;
        return points.get(() -> new PlacedPoints(placed, axes, home, opacity), opacity, axes, home, surface.scale());
    }

    void drawNoDataMask(Surface surface, PointCloud under, Axes axes) {
        NoDataMask distances = noDataMask.get(() -> new NoDataMask(under), under);
        int paper =
                Colours.mix(surface.palette().background(), surface.palette().gridLine(), 0.45);
        noDataLayer.draw(surface, axes.box(), List.of(distances, axes), layer -> distances.paint(layer, axes, paper));
    }

    Misclassified misclassified(RegionScene scene) {
        return misclassified.get(
                () -> Misclassified.of(scene.problem(), scene.model(), rows(scene.problem())),
                scene.problem().encoded(),
                scene.model());
    }

    SliceAgreement agreement(RegionScene scene, Slice slice) {
        Problem problem = scene.problem();
        int[] some = agreementRows.get(
                () -> RowSample.few(problem, scene.model()),
                problem.encoded(),
                scene.model().network().shape());
        Predictions answers =
                fullPredictions.get(() -> new Predictions(scene.model(), problem.encoded(), some), some, scene.model());
        var view = scene.view();
        return agreement.get(
                () -> SliceAgreement.of(slice, problem.encoded(), answers, view.answer()),
                answers,
                view.x(),
                view.y(),
                view.held(),
                view.answer());
    }
}
