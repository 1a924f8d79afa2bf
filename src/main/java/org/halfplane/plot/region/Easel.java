package org.halfplane.plot.region;

import java.util.List;
import org.halfplane.geometry.Agreement;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Predictions;
import org.halfplane.net.Rows;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Surface;
import org.halfplane.train.Problem;

/** What the region plot keeps from one frame to the next, each part for as long as what it depends on stays. */
public final class Easel {
    /** Features that the drawn rows may hold between them: about 100 MB. */
    private static final int MOST_CELLS = 25_000_000;

    final Regions regions = new Regions();
    final Regions overlaid = new Regions();
    final Film markers = new Film();

    private final Memo<int[]> sample = new Memo<>();
    private final Memo<int[]> few = new Memo<>();
    private final Memo<Rows> rows = new Memo<>();
    private final Memo<Cloud> cloud = new Memo<>();
    private final Memo<float[]> nearness = new Memo<>();
    private final Memo<Points> points = new Memo<>();
    private final Memo<Veil> veil = new Memo<>();
    private final Film veiling = new Film();
    private final Memo<Verdicts> verdicts = new Memo<>();
    private final Memo<Predictions> full = new Memo<>();
    private final Memo<Agreement> agreement = new Memo<>();

    private int[] sample(Problem problem) {
        return sample.get(
                () -> Sample.of(
                        problem,
                        Math.min(
                                Sample.MOST_POINTS,
                                MOST_CELLS / problem.encoding().width())),
                problem.encoded());
    }

    private Rows rows(Problem problem) {
        return rows.get(() -> problem.rows(sample(problem)), problem.encoded());
    }

    Cloud cloud(Scene scene, Slice slice) {
        Problem problem = scene.problem();
        int answer = scene.view().answer();
        return cloud.get(
                () -> Cloud.of(problem, sample(problem), slice.x(), slice.y(), answer),
                problem.encoded(),
                slice.x(),
                slice.y(),
                answer);
    }

    Points points(Scene scene, Slice slice, Axes axes, Surface surface) {
        Cloud placed = cloud(scene, slice);
        float[] opacity = nearness.get(
                () -> Points.nearness(
                        slice, rows(scene.problem()), scene.problem().frame()),
                placed,
                scene.view().held());
        boolean home = scene.view().zoom() == null;
        return points.get(() -> new Points(placed, axes, home, opacity), opacity, axes, home, surface.scale());
    }

    void drawVeil(Surface surface, Cloud under, Axes axes) {
        Veil distances = veil.get(() -> new Veil(under), under);
        int paper = Colours.mix(surface.palette().paper(), surface.palette().rule(), 0.45);
        veiling.draw(surface, axes.box(), List.of(distances, axes), layer -> distances.paint(layer, axes, paper));
    }

    Verdicts verdicts(Scene scene) {
        return verdicts.get(
                () -> Verdicts.of(scene.problem(), scene.model(), rows(scene.problem())),
                scene.problem().encoded(),
                scene.model());
    }

    Agreement agreement(Scene scene, Slice slice) {
        Problem problem = scene.problem();
        int[] some = few.get(
                () -> Sample.few(problem, scene.model()),
                problem.encoded(),
                scene.model().network().shape());
        Predictions answers =
                full.get(() -> new Predictions(scene.model(), problem.encoded(), some), some, scene.model());
        var view = scene.view();
        return agreement.get(
                () -> Agreement.of(slice, problem.encoded(), answers, view.answer()),
                answers,
                view.x(),
                view.y(),
                view.held(),
                view.answer());
    }
}
