package org.halfplane.plot.region;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.halfplane.geometry.BestAxes;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.layer.PointCloud;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;

/** Fits a view to a model. */
public final class ViewChooser {
    private ViewChooser() {}

    /** The view, less whatever the model lacks, and on the best pair of inputs if its own axes will not do. */
    public static ViewSettings suiting(ViewSettings view, Problem problem, Model model) {
        ViewSettings usable = usable(view, model);
        return usable.suits(model) ? usable : best(usable, problem, model);
    }

    /** On the pair of inputs that explains the model best. */
    public static ViewSettings best(ViewSettings view, Problem problem, Model model) {
        ViewSettings usable = usable(view, model);
        BestAxes pair =
                BestAxes.of(model, problem.encoded(), RowSample.of(problem, 400), usable.point(model), usable.answer());
        List<String> names = model.encoding().names();
        return usable.withAxes(names.get(pair.x()), pair.y() == Slice.NO_INPUT ? "" : names.get(pair.y()), false);
    }

    private static ViewSettings usable(ViewSettings view, Model model) {
        Map<String, Double> held = new HashMap<>();
        for (Input input : model.encoding().inputs()) {
            Double value = view.held().get(input.name());
            if (value != null && (!input.isCategory() || value == input.valueAt(value))) {
                held.put(input.name(), value);
            }
        }
        boolean known = model.target() instanceof Target.Numbers
                && view.answer() < model.target().outputs();
        return view.holding(held).withAnswer(known ? view.answer() : 0);
    }

    /** Whether a position on the view's axes means the same under both models, so that a zoom can be kept. */
    public static boolean hasSameAxes(ViewSettings view, Model before, Model after) {
        return Stream.of(view.x(), view.y())
                .allMatch(name -> name.isEmpty()
                        ? before.target().names().equals(after.target().names())
                        : features(before, name).equals(features(after, name)));
    }

    private static List<String> features(Model model, String name) {
        return model.encoding().inputs().stream()
                .filter(input -> input.name().equals(name))
                .map(input -> input.featureName(0))
                .toList();
    }

    /** The slice of a view that suits the model. */
    public static Slice slice(ViewSettings view, Model model) {
        int y = view.y().isEmpty() ? Slice.NO_INPUT : model.encoding().indexOf(view.y());
        return new Slice(model, model.encoding().indexOf(view.x()), y, view.point(model));
    }

    /** What a view that suits the model frames, zoomed or not. */
    public static ViewSettings.Zoom extent(ViewSettings view, Problem problem, Model model) {
        Slice slice = slice(view, model);
        PointCloud cloud = PointCloud.of(
                problem, RowSample.of(problem, PointCloud.ROWS_FOR_RANGES), slice.x(), slice.y(), view.answer());
        return new ViewSettings.Zoom(
                xAxis(view, cloud).min(),
                xAxis(view, cloud).max(),
                yAxis(view, cloud).min(),
                yAxis(view, cloud).max());
    }

    public static List<Slice.Patch> patches(Slice slice, Axes axes) {
        return slice.patches(
                axes.x().min(), axes.x().max(), axes.y().min(), axes.y().max());
    }

    static Axis xAxis(ViewSettings view, PointCloud cloud) {
        ViewSettings.Zoom zoom = view.zoom();
        return zoom == null ? cloud.x() : cloud.x().between(zoom.left(), zoom.right());
    }

    static Axis yAxis(ViewSettings view, PointCloud cloud) {
        ViewSettings.Zoom zoom = view.zoom();
        return zoom == null ? cloud.y() : cloud.y().between(zoom.bottom(), zoom.top());
    }
}
