package org.halfplane.plot;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.halfplane.model.Model;
import org.jspecify.annotations.Nullable;

/**
 * The region plot's axes, zoom and layers. Inputs are given by name, so the settings survive retraining.
 *
 * @param y empty when the model has one input
 * @param chosen whether the user picked the axes; if not, each fit picks the best pair
 * @param zoom null to fit the data
 * @param held the value of each input that is not on an axis; an input that is absent is held at its typical value
 * @param answer which numeric target is shown
 */
public record ViewSettings(
        String x,
        String y,
        boolean chosen,
        @Nullable Zoom zoom,
        Map<String, Double> held,
        int answer,
        Set<Layer> layers) {
    public static final ViewSettings DEFAULT =
            new ViewSettings("", "", false, null, Map.of(), 0, EnumSet.of(Layer.OUTPUT, Layer.LINES, Layer.POINTS));

    public enum Layer {
        OUTPUT,
        LINES,
        BANDS,
        CELLS,
        POINTS
    }

    /** The visible range, as positions on the axes (logarithms on a log axis). */
    public record Zoom(double left, double right, double bottom, double top) {}

    public ViewSettings {
        held = Map.copyOf(held);
        layers = Set.copyOf(layers);
    }

    public boolean shows(Layer layer) {
        return layers.contains(layer);
    }

    public ViewSettings showing(Layer layer, boolean on) {
        Stream<Layer> shown = Stream.of(Layer.values()).filter(each -> each == layer ? on : shows(each));
        return withLayers(shown.collect(Collectors.toSet()));
    }

    public ViewSettings withLayers(Set<Layer> others) {
        return new ViewSettings(x, y, chosen, zoom, held, answer, others);
    }

    /** Changing an axis resets the zoom. */
    public ViewSettings withAxes(String across, String up, boolean byUser) {
        return new ViewSettings(
                across, up, byUser, across.equals(x) && up.equals(y) ? zoom : null, held, answer, layers);
    }

    /** Records the user's choice of the x axis. Choosing the y axis's input swaps the two. */
    public ViewSettings withX(String input) {
        return withAxes(input, input.equals(y) ? x : y, true);
    }

    public ViewSettings withY(String input) {
        return withAxes(input.equals(x) ? y : x, input, true);
    }

    public ViewSettings zoomed(@Nullable Zoom other) {
        return new ViewSettings(x, y, chosen, other, held, answer, layers);
    }

    public ViewSettings holding(Map<String, Double> values) {
        return new ViewSettings(x, y, chosen, zoom, values, answer, layers);
    }

    public ViewSettings holding(String input, double value) {
        Map<String, Double> values = new HashMap<>(held);
        values.put(input, value);
        return holding(values);
    }

    public ViewSettings withAnswer(int other) {
        return new ViewSettings(x, y, chosen, zoom, held, other, layers);
    }

    /** Whether both axes name inputs of this model. */
    public boolean suits(Model model) {
        List<String> names = model.encoding().names();
        return names.contains(x) && (names.size() == 1 ? y.isEmpty() : names.contains(y) && !x.equals(y));
    }

    /** The point that the slice passes through: a value for each of the model's inputs. */
    public double[] point(Model model) {
        return model.inputs().stream()
                .mapToDouble(input -> held.getOrDefault(input.name(), input.typical()))
                .toArray();
    }
}
