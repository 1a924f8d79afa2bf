package org.halfplane.plot.region;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.halfplane.geometry.BestPair;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Category;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;
import org.halfplane.plot.View;
import org.halfplane.train.Problem;

/** Fits a view to a model. */
public final class Views {
    private Views() {}

    /** The view, less whatever the model lacks, and on the best pair of inputs if its own axes will not do. */
    public static View suiting(View view, Problem problem, Model model) {
        View usable = usable(view, model);
        return usable.suits(model) ? usable : best(usable, problem, model);
    }

    /** On the pair of inputs that explains the model best. */
    public static View best(View view, Problem problem, Model model) {
        View usable = usable(view, model);
        BestPair pair =
                BestPair.of(model, problem.encoded(), Sample.of(problem, 400), usable.point(model), usable.answer());
        List<String> names = model.encoding().names();
        return usable.on(names.get(pair.x()), pair.y() == Slice.NO_INPUT ? "" : names.get(pair.y()), false);
    }

    private static View usable(View view, Model model) {
        Map<String, Double> held = new HashMap<>();
        for (Input input : model.encoding().inputs()) {
            Double value = view.held().get(input.name());
            if (value != null && (!(input instanceof Category) || value == Slice.value(input, value))) {
                held.put(input.name(), value);
            }
        }
        boolean known = model.target() instanceof Target.Numbers
                && view.answer() < model.target().outputs();
        return view.holding(held).answering(known ? view.answer() : 0);
    }

    /** Whether a position on the view's axes means the same under both models, so that a zoom can be kept. */
    public static boolean hasSameAxes(View view, Model before, Model after) {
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
    public static Slice slice(View view, Model model) {
        int y = view.y().isEmpty() ? Slice.NO_INPUT : model.encoding().indexOf(view.y());
        return new Slice(model, model.encoding().indexOf(view.x()), y, view.point(model));
    }

    /** What a view that suits the model frames, zoomed or not. */
    public static View.Zoom extent(View view, Problem problem, Model model) {
        Slice slice = slice(view, model);
        Cloud cloud = Cloud.of(problem, Sample.of(problem, Cloud.FEW), slice.x(), slice.y(), view.answer());
        return new View.Zoom(
                across(view, cloud).min(),
                across(view, cloud).max(),
                up(view, cloud).min(),
                up(view, cloud).max());
    }

    static List<Slice.Panel> panels(Slice slice, Axes axes) {
        return slice.panels(
                axes.x().min(), axes.x().max(), axes.y().min(), axes.y().max());
    }

    static Axis across(View view, Cloud cloud) {
        View.Zoom zoom = view.zoom();
        return zoom == null ? cloud.x() : cloud.x().between(zoom.left(), zoom.right());
    }

    static Axis up(View view, Cloud cloud) {
        View.Zoom zoom = view.zoom();
        return zoom == null ? cloud.y() : cloud.y().between(zoom.bottom(), zoom.top());
    }
}
