package org.halfplane.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.halfplane.data.BadInput;
import org.halfplane.data.Labels;
import org.halfplane.data.Progress;
import org.halfplane.data.Words;
import org.halfplane.io.ModelFile;
import org.halfplane.io.Pictures;
import org.halfplane.io.Source;
import org.halfplane.math.Warmup;
import org.halfplane.model.Category;
import org.halfplane.model.Input;
import org.halfplane.plot.Palette;
import org.halfplane.plot.View;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.Scene;
import org.halfplane.workflow.Example;
import org.halfplane.workflow.Opening;
import org.halfplane.workflow.Run;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Draw a model's regions with a table's points.")
final class PlotCommand implements Runnable {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 720;
    private static final double SCALE = 1.5;

    private final Console console;

    @Parameters(index = "0", paramLabel = "MODEL")
    private Path modelFile;

    @Parameters(index = "1", paramLabel = "TABLE")
    private Path tableFile;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "A .png or .svg file.")
    private Path out;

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
    private List<View.Layer> layers = new ArrayList<>();

    @Option(names = "--width", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int width = WIDTH;

    @Option(names = "--height", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int height = HEIGHT;

    @Option(
            names = "--scale",
            paramLabel = "S",
            description = "Pixels for each unit of width and height (default: ${DEFAULT-VALUE}).")
    private double scale = SCALE;

    @Option(names = "--dark", description = "On a dark background.")
    private boolean dark;

    @Mixin
    private ReadingOptions reading;

    PlotCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Warmup.inBackground();
        var model = ModelFile.read(modelFile);
        Source source = reading.read(tableFile);
        console.notes(source.table().notes());
        Workspace workspace = Workspace.of(source, model);
        Scene scene = Scene.of(workspace.problem(), model, view(workspace));
        Pictures.write(
                new RegionFigure(scene),
                width,
                height,
                scale,
                dark ? Palette.DARK : Palette.LIGHT,
                out,
                List.of(modelFile, tableFile));
        console.out().println("Wrote " + out);
    }

    private View view(Workspace workspace) {
        View view = workspace.view();
        List<String> inputs = workspace.model().encoding().names();
        view = x == null ? view : view.across(among(x, inputs, "inputs", workspace));
        view = y == null ? view : view.up(among(y, inputs, "inputs", workspace));
        if (!view.suits(workspace.model()) || (x != null && !view.x().equals(among(x, inputs, "inputs", workspace)))) {
            throw new BadInput(
                    "--x and --y must be two different inputs. The model has " + Words.list(inputs, 12) + ".");
        }
        for (Map.Entry<String, String> hold : held.entrySet()) {
            String name = among(hold.getKey(), inputs, "inputs", workspace);
            view = view.holding(
                    name, value(workspace.model().encoding().inputs().get(inputs.indexOf(name)), hold.getValue()));
        }
        if (target != null) {
            List<String> targets = workspace.model().target().columns();
            view = view.answering(targets.indexOf(among(target, targets, "targets", workspace)));
        }
        for (View.Layer layer : View.Layer.values()) {
            view = layers.isEmpty() ? view : view.showing(layer, layers.contains(layer));
        }
        return view;
    }

    private static String among(String given, List<String> names, String kind, Workspace workspace) {
        var column = workspace.table().find(given);
        return names.stream()
                .filter(name -> name.equals(given)
                        || (column.isPresent() && workspace.table().find(name).equals(column)))
                .findFirst()
                .orElseThrow(() -> new BadInput(Words.quoted(given) + " is not one of the model's " + kind + ": "
                        + Words.list(names, 12) + "."));
    }

    private static double value(Input input, String text) {
        double value = input instanceof Category category
                ? category.labels().stream().map(Labels::key).toList().indexOf(Labels.key(text))
                : Labels.number(text.strip());
        if (!Double.isFinite(value) || (input instanceof Category && value < 0)) {
            throw new BadInput(input.name() + " cannot be held at " + Words.quoted(text) + ". Give "
                    + (input instanceof Category category ? "one of " + Words.list(category.labels(), 12) : "a number")
                    + ".");
        }
        return value;
    }

    /** Trains the triangle, or opens the one file given, and writes its picture to a new file. */
    static void insteadOfWindow(Console console, String... args) {
        Workspace triangle = Workspace.untrained(Example.TRIANGLE.source(), Example.TRIANGLE.recipe());
        Workspace opened = args.length == 0 ? triangle : Opening.open(Path.of(args[0]), triangle, Progress.NONE);
        Workspace trained = opened.isUntrained() ? Run.train(opened) : opened;
        String stem = args.length == 0
                ? "triangle"
                : Path.of(args[0]).getFileName().toString().replaceFirst("\\.[^.]*$", "");
        Path picture = Path.of(stem + ".png");
        for (int copy = 2; Files.exists(picture); copy++) {
            picture = Path.of(stem + "-" + copy + ".png");
        }
        Scene scene = Scene.of(trained.problem(), trained.model(), trained.view());
        Pictures.write(new RegionFigure(scene), WIDTH, HEIGHT, SCALE, Palette.LIGHT, picture, List.of());
        console.out()
                .println("There is no display for the window, so the picture of "
                        + trained.table().name() + " is in " + picture.toAbsolutePath());
    }
}
