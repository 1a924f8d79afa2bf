package org.halfplane.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.Recipe;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.workflow.advice.ColumnAdvice;
import org.halfplane.workflow.advice.DefaultRecipe;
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

    @Mixin
    private ColumnOptions columns;

    @Option(names = "--log-skewed", description = "Log every skewed input and numeric target.")
    private boolean logSkewed;

    @Option(names = "--test", paramLabel = "FILE", description = "Hold out this file's rows instead of a random share.")
    private @Nullable Path test;

    @Option(
            names = "--background",
            paramLabel = "FILE",
            description = "Background rows to TABLE's signal. The target is then 'class'.")
    private @Nullable Path background;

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

    @Mixin
    private DescentOptions descent;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = Recipe.DEFAULT.seed();

    @Mixin
    private ReadingOptions reading;

    /** A table, and the recipe that the options make of it. */
    record Task(TableSource source, Recipe recipe) {}

    /** Reads the table and prints the notes on it. {@code network} sets what the command's own options say. */
    Task read(Console console, Consumer<Recipe.Draft> network) {
        Recipe settings = usage(network);
        TableSource main = reading.read(file);
        TableSource both = background == null ? main : main.withBackground(background, Progress.NONE);
        TableSource source = test == null ? both : both.withTest(test, Progress.NONE);
        Table table = source.table();
        Recipe chosen = columns.on(table, test == null ? settings : settings.with(r -> r.holdout = 0));
        List<String> skewed = logSkewed ? DefaultRecipe.skewed(Problem.of(table, chosen)) : List.of();
        Recipe recipe = chosen.with(r -> r.logged.addAll(skewed));
        List<String> notes = new ArrayList<>(table.notes());
        notes.addAll(ColumnAdvice.of(table, recipe).notes(recipe, columns.leavesInputsOpen()));
        if (logSkewed) {
            notes.add(
                    skewed.isEmpty() ? "No column is skewed." : "Logged as skewed: " + Formats.list(skewed, 12) + ".");
        }
        console.notes(notes);
        return new Task(source, recipe);
    }

    /** The settings that need no table. One out of range is bad usage. */
    private Recipe usage(Consumer<Recipe.Draft> network) {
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
                r.descent = descent.descent();
                r.seed = seed;
                network.accept(r);
            });
        } catch (BadInput outOfRange) {
            throw new ParameterException(command.commandLine(), outOfRange.getMessage(), outOfRange);
        }
    }
}
