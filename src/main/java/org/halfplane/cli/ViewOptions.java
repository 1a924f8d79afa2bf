package org.halfplane.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.LabelLookup;
import org.halfplane.data.Labels;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.plot.ViewSettings;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which slice of a model is drawn, and with what on it. */
final class ViewOptions {
    @Option(names = "--x", paramLabel = "COL", description = "The input drawn across (default: from the best pair).")
    private @Nullable String x;

    @Option(names = "--y", paramLabel = "COL", description = "The input drawn upward.")
    private @Nullable String y;

    @Option(
            names = "--hold",
            paramLabel = "COL=VALUE",
            description = "Where another input is held (default: its median). Repeatable.")
    private Map<String, String> held = new LinkedHashMap<>();

    @Option(
            names = "--target",
            paramLabel = "COL",
            description = "Which of several numeric targets (default: the first).")
    private @Nullable String target;

    @Option(
            names = "--layers",
            paramLabel = "LIST",
            split = ",",
            description = "Of output, lines, bands, cells and points (default: output,lines,points).")
    private List<ViewSettings.Layer> layers = new ArrayList<>();

    ViewSettings of(Workspace workspace) {
        Model model = workspace.model();
        List<String> inputs = model.encoding().names();
        ViewSettings view = workspace.view();
        view = x == null ? view : view.withX(inputs.get(among(inputs, "inputs", x)));
        view = y == null ? view : view.withY(inputs.get(among(inputs, "inputs", y)));
        if (!view.suits(model) || (x != null && !view.x().equals(inputs.get(among(inputs, "inputs", x))))) {
            throw new BadInput(
                    "--x and --y must be two different inputs. The model has " + Formats.list(inputs, 12) + ".");
        }
        for (Map.Entry<String, String> hold : held.entrySet()) {
            Input input = model.inputs().get(among(inputs, "inputs", hold.getKey()));
            view = view.holding(input.name(), value(input, hold.getValue()));
        }
        view = target == null ? view : view.withAnswer(among(model.target().columns(), "targets", target));
        for (ViewSettings.Layer layer : ViewSettings.Layer.values()) {
            view = layers.isEmpty() ? view : view.showing(layer, layers.contains(layer));
        }
        return view;
    }

    private static int among(List<String> names, String kind, String given) {
        int index = new ColumnLookup(names).indexOf(given);
        if (index < 0) {
            throw new BadInput(Formats.quoted(given) + " is not one of the model's " + kind + ": "
                    + Formats.list(names, 12) + ".");
        }
        return index;
    }

    private static double value(Input input, String text) {
        double value = input.isCategory() ? new LabelLookup(input.labels()).indexOf(text) : Labels.number(text.strip());
        if (!Double.isFinite(value) || (input.isCategory() && value < 0)) {
            String wanted = input.isCategory() ? "one of " + Formats.list(input.labels(), 12) : "a number";
            throw new BadInput(input.name() + " cannot be held at " + Formats.quoted(text) + ". Give " + wanted + ".");
        }
        return value;
    }
}
