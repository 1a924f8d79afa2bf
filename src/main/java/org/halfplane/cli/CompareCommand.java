package org.halfplane.cli;

import java.nio.file.Path;
import java.util.List;
import org.halfplane.concurrent.Progress;
import org.halfplane.io.json.Json;
import org.halfplane.io.write.OutputFile;
import org.halfplane.math.KernelWarmup;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Activation;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;
import org.halfplane.train.compare.Comparison;
import org.halfplane.train.compare.ComparisonGrid;
import org.halfplane.train.compare.ComparisonPlan;
import org.halfplane.train.compare.CrossValidation;
import org.halfplane.train.compare.GridFactor;
import org.halfplane.train.compare.ScalingChoice;
import org.halfplane.workflow.results.ComparisonSheet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(description = "Cross-validate a grid of settings beside the linear model.")
final class CompareCommand implements Runnable {
    private static final int MOST_REPEATS = 100;

    private final Console console;

    @Spec
    private CommandSpec command;

    @Option(names = "--hidden", split = ",", paramLabel = "N", description = "Node counts (default: 0,2,4,8).")
    private List<Integer> hidden = List.of(0, 2, 4, 8);

    @Option(
            names = "--scaling",
            split = ",",
            paramLabel = "NAME",
            description = "standard (default), minmax, none, or log: log the skewed inputs, then standardise.")
    private List<ScalingChoice> scalings = List.of(ScalingChoice.STANDARD);

    @Option(
            names = "--beta",
            split = ",",
            paramLabel = "B",
            description = "Values of β (default: 1). A list implies --hold-steepness.")
    private List<Double> betas = List.of(Recipe.DEFAULT.network().beta());

    @Option(
            names = "--activation",
            split = ",",
            paramLabel = "NAME",
            description = "Activations, by the names that train takes (default: sigmoid).")
    private List<Activation> activations = List.of(Recipe.DEFAULT.network().activation());

    @Option(
            names = "--repeats",
            paramLabel = "N",
            description = "Divide into folds at least N times (default: 1, and up to 10 for a small table).")
    private int repeats = 1;

    @Option(names = "--out", paramLabel = "FILE", description = "Also save the results as CSV or .xlsx.")
    private @Nullable Path out;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private RecipeOptions options = new RecipeOptions(GridFactor.SETTINGS);

    CompareCommand(Console console) {
        this.console = console;
        KernelWarmup.inBackground();
    }

    @Override
    public void run() {
        ComparisonGrid grid = grid();
        RecipeOptions.TableAndRecipe given = options.read(console);
        OutputFile sheet =
                out == null ? null : new OutputFile(out, given.source().files(), Progress.NONE).check();
        ComparisonPlan plan =
                new ComparisonPlan(Problem.of(given.source().table(), given.recipe()), grid, repeats, Progress.NONE);
        console.notes(plan.problem().notes());
        console.notes(DoubtNotes.of(plan.problem(), given.advice(), false));
        Comparison comparison = CrossValidation.run(plan, Progress.NONE, partial -> {});
        CompareReport report = new CompareReport(comparison);
        console.out().println(json ? Json.text(report.json()) : report.text());
        if (sheet != null) {
            console.notes(ComparisonSheet.save(comparison, sheet));
        }
    }

    private ComparisonGrid grid() {
        if (repeats < 1 || repeats > MOST_REPEATS) {
            throw new ParameterException(command.commandLine(), "--repeats must be from 1 to " + MOST_REPEATS + ".");
        }
        try {
            return new ComparisonGrid(hidden, betas, scalings, activations);
        } catch (BadInput outOfRange) {
            throw new ParameterException(command.commandLine(), outOfRange.getMessage(), outOfRange);
        }
    }
}
