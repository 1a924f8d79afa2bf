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
import org.halfplane.plot.Axis;
import org.halfplane.plot.ViewSettings;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;

/** Adapts view settings to a model, and derives the slice and axes that they describe. */
public final class ViewChooser {
    private ViewChooser() {}

    /** Drops the settings that the model cannot use. Picks the best pair of inputs if it lacks the view's axes. */
    public static ViewSettings suiting(ViewSettings view, Problem problem, Model model) {
        ViewSettings usable = usable(view, model);
        return usable.suits(model) ? usable : best(usable, problem, model);
    }

    /** The view, with its axes on the pair of inputs that explains the model best. */
    public static ViewSettings best(ViewSettings view, Problem problem, Model model) {
        ViewSettings usable = usable(view, model);
        BestAxes pair =
                BestAxes.of(model, problem.encoded(), RowSample.of(problem, 400), usable.point(model), usable.answer());
        List<String> names = model.encoding().names();
        return usable.withAxes(names.get(pair.x()), pair.y() == Slice.NO_INPUT ? "" : names.get(pair.y()), false);
    }

    private static ViewSettings usable(ViewSettings view, Model model) {
        Map<String, Double> held = new HashMap<>();
        for (Input input : model.inputs()) {
            Double value = view.held().get(input.name());
            if (value != null && (!input.isCategory() || value == input.valueAt(value))) {
                held.put(input.name(), value);
            }
        }
        return view.holding(held).withAnswer(usableAnswer(model, view.answer()));
    }

    /** The index of the wanted numeric target if the model has it, and otherwise 0. */
    public static int usableAnswer(Model model, int wanted) {
        Target target = model.target();
        return target instanceof Target.Numbers && wanted < target.outputs() ? wanted : 0;
    }

    /** Whether a position on the view's axes means the same under both models, so that a zoom can be kept. */
    public static boolean hasSameAxes(ViewSettings view, Model before, Model after) {
        return meaning(before, view.x()).equals(meaning(after, view.x()))
                && meaning(before, view.y()).equals(meaning(after, view.y()));
    }

    /** What an axis measures: its input's feature, such as "ln(Mn)", or the answers if it has no input. */
    private static List<String> meaning(Model model, String name) {
        Stream<Input> named =
                model.inputs().stream().filter(input -> input.name().equals(name));
        return name.isEmpty()
                ? model.target().names()
                : named.map(input -> input.featureName(0)).toList();
    }

    /** The slice that a view shows. The view must suit the model. */
    public static Slice slice(ViewSettings view, Model model) {
        int y = view.y().isEmpty() ? Slice.NO_INPUT : model.encoding().indexOf(view.y());
        return new Slice(model, model.encoding().indexOf(view.x()), y, view.point(model));
    }

    /** The range that a view shows, whether or not it is zoomed. The view must suit the model. */
    public static ViewSettings.Zoom extent(ViewSettings view, Problem problem, Model model) {
        PointCloud cloud = PointCloud.sample(problem, slice(view, model), view.answer());
        Axis x = xAxis(view, cloud);
        Axis y = yAxis(view, cloud);
        return new ViewSettings.Zoom(x.min(), x.max(), y.min(), y.max());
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
