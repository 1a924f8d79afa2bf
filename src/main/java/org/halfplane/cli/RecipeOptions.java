package org.halfplane.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.halfplane.data.BadInput;
import org.halfplane.data.Progress;
import org.halfplane.data.Table;
import org.halfplane.data.Words;
import org.halfplane.io.Source;
import org.halfplane.model.Descent;
import org.halfplane.model.Recipe;
import org.halfplane.train.Problem;
import org.halfplane.workflow.Advice;
import org.halfplane.workflow.Defaults;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The table and the options that {@code train} and {@code compare} share. */
final class RecipeOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "TABLE", description = "A CSV, text or .xlsx table.")
    private Path file;

    @Option(
            names = "--target",
            required = true,
            paramLabel = "COL",
            description = "The column to predict. Repeatable for numbers.")
    private List<String> targets = new ArrayList<>();

    @Option(names = "--task", paramLabel = "classify|regress", description = "Default: inferred and printed.")
    private Recipe.@Nullable Task task;

    @Option(names = "--input", paramLabel = "COL", description = "An input (default: every usable column). Repeatable.")
    private List<String> inputs = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "COL", description = "A column to leave out. Repeatable.")
    private List<String> ignored = new ArrayList<>();

    @Option(names = "--log", paramLabel = "COL", description = "An input or target to log. Repeatable.")
    private List<String> logged = new ArrayList<>();

    @Option(names = "--log-skewed", description = "Log every skewed input and numeric target.")
    private boolean logSkewed;

    @Option(names = "--test", paramLabel = "FILE", description = "Hold out this file's rows instead of a random share.")
    private @Nullable Path test;

    @Option(
            names = "--background",
            paramLabel = "FILE",
            description = "Background rows to TABLE's signal. The target is then 'class'.")
    private @Nullable Path background;

    @Option(names = "--category", paramLabel = "COL", description = "Numbers to take as categories. Repeatable.")
    private List<String> categories = new ArrayList<>();

    @Option(names = "--weight", paramLabel = "COL", description = "Each row's weight.")
    private @Nullable String weight;

    @Option(
            names = "--group",
            paramLabel = "COL",
            description = "Rows that share its value stay together in every split.")
    private @Nullable String group;

    @Option(names = "--signal", paramLabel = "CLASS", description = "Which of two classes is the signal.")
    private @Nullable String signal;

    @Option(
            names = "--where",
            paramLabel = "CONDITION",
            description = "Use only the rows that meet it, such as 'Total > 95'.")
    private String filter = "";

    @Option(names = "--exclude", paramLabel = "ROW", split = ",", description = "Rows to leave out, counted from 1.")
    private List<Integer> excluded = new ArrayList<>();

    @Option(names = "--holdout", paramLabel = "FRACTION", description = "Default: 0.25; 0 trains on every row.")
    private double holdout = Recipe.DEFAULT.holdout();

    @Option(names = "--hold-steepness", description = "Keep every |w| at 1, so that β alone sets how sharp an edge is.")
    private boolean holdSteepness;

    @Option(names = "--method", paramLabel = "auto|backprop", description = "Default: auto.")
    private Recipe.Method method = Recipe.Method.AUTO;

    @Option(
            names = "--rate",
            paramLabel = "R",
            description = "Backpropagation's learning rate (default: ${DEFAULT-VALUE}).")
    private double rate = Descent.DEFAULT.rate();

    @Option(names = "--momentum", paramLabel = "M", description = "Its momentum (default: ${DEFAULT-VALUE}).")
    private double momentum = Descent.DEFAULT.momentum();

    @Option(names = "--batch", paramLabel = "N", description = "Its batch size (default: ${DEFAULT-VALUE}).")
    private int batch = Descent.DEFAULT.batch();

    @Option(names = "--decay", paramLabel = "D", description = "Its weight decay (default: ${DEFAULT-VALUE}).")
    private double decay = Descent.DEFAULT.decay();

    @Option(names = "--epochs", paramLabel = "N", description = "Its epochs (default: ${DEFAULT-VALUE}).")
    private int epochs = Descent.DEFAULT.epochs();

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = Recipe.DEFAULT.seed();

    @Mixin
    private ReadingOptions reading;

    /** A table, and the recipe that the options make of it. */
    record Task(Source source, Recipe recipe) {}

    /** Reads the table and prints the notes on it. {@code network} sets what the command's own options say. */
    Task read(Console console, Consumer<Recipe.Draft> network) {
        Recipe settings = usage(network);
        Source main = reading.read(file);
        Source both = background == null ? main : main.withBackground(background, Progress.NONE);
        Source source = test == null ? both : both.withTest(test, Progress.NONE);
        Table table = source.table();
        Recipe base = settings.with(r -> {
            r.weight = weight == null ? null : table.column(weight).name();
            r.group = group == null ? null : table.column(group).name();
            r.holdout = test == null ? r.holdout : 0;
        });
        List<String> aims = names(table, targets);
        Recipe.Task chosenTask = task == null ? Defaults.task(table, aims) : task;
        Recipe chosen = Defaults.forTargets(table, base, aims, chosenTask).with(r -> {
            r.inputs = new ArrayList<>(inputs.isEmpty() ? r.inputs : names(table, inputs));
            r.categories = names(table, categories);
            // Naming a column as a category asks for it, whatever the defaults think of it.
            r.categories.stream()
                    .filter(name -> inputs.isEmpty() && !r.inputs.contains(name) && !aims.contains(name))
                    .forEach(r.inputs::add);
            r.inputs.removeAll(names(table, ignored));
            r.logged = names(table, logged);
        });
        List<String> skewed = logSkewed ? Defaults.skewed(Problem.of(table, chosen)) : List.of();
        Recipe recipe = chosen.with(r -> r.logged.addAll(skewed));
        List<String> notes = new ArrayList<>(table.notes());
        notes.addAll(Advice.of(table, recipe).notes(recipe, inputs.isEmpty()));
        if (logSkewed) {
            notes.add(skewed.isEmpty() ? "No column is skewed." : "Logged as skewed: " + Words.list(skewed, 12) + ".");
        }
        console.notes(notes);
        return new Task(source, recipe);
    }

    /** The settings that need no table. One out of range is bad usage. */
    Recipe usage(Consumer<Recipe.Draft> network) {
        try {
            if (excluded.stream().anyMatch(row -> row < 1)) {
                throw new BadInput("Rows to exclude are counted from 1.");
            }
            return Recipe.DEFAULT.with(r -> {
                r.signal = signal;
                r.filter = filter;
                r.excluded = excluded.stream().map(row -> row - 1).toList();
                r.holdout = holdout;
                r.holdSteepness = holdSteepness;
                r.method = method;
                r.descent = new Descent(rate, momentum, batch, decay, epochs);
                r.seed = seed;
                network.accept(r);
            });
        } catch (BadInput outOfRange) {
            throw new ParameterException(command.commandLine(), outOfRange.getMessage(), outOfRange);
        }
    }

    private static List<String> names(Table table, List<String> given) {
        return given.stream().map(name -> table.column(name).name()).distinct().toList();
    }
}
