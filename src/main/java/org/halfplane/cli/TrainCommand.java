package org.halfplane.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.halfplane.io.json.Json;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.write.SafeFile;
import org.halfplane.math.KernelWarmup;
import org.halfplane.model.Recipe;
import org.halfplane.model.Scaling;
import org.halfplane.net.Activation;
import org.halfplane.problem.Problem;
import org.halfplane.train.Fit;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Trainer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(description = "Fit a network, score it beside the linear model, and save it.")
final class TrainCommand implements Runnable {
    private final Console console;

    @Spec
    private CommandSpec command;

    @Option(names = "--out", required = true, paramLabel = "MODEL", description = "The model file to write.")
    private Path out;

    @Option(names = "--hidden", paramLabel = "N", description = "Hidden nodes; 0 is the linear model (default: 3).")
    private int hidden = Recipe.DEFAULT.hidden();

    @Option(names = "--beta", paramLabel = "B", description = "Steepness β (default: 1).")
    private double beta = Recipe.DEFAULT.beta();

    @Option(names = "--scaling", paramLabel = "standard|minmax|none", description = "Default: standard.")
    private Scaling scaling = Recipe.DEFAULT.scaling();

    @Option(
            names = "--activation",
            paramLabel = "NAME",
            description = "sigmoid (default), tanh, relu, linear, threshold or sign.")
    private Activation activation = Recipe.DEFAULT.activation();

    @Option(
            names = "--repeats",
            paramLabel = "N",
            description = "Fit N successive seeds, report the spread and save the first.")
    private int repeats = 1;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private RecipeOptions options;

    TrainCommand(Console console) {
        this.console = console;
        KernelWarmup.inBackground();
    }

    @Override
    public void run() {
        if (repeats < 1) {
            throw new ParameterException(command.commandLine(), "--repeats must be at least 1.");
        }
        RecipeOptions.Task task = options.read(console, r -> {
            r.hidden = hidden;
            r.beta = beta;
            r.scaling = scaling;
            r.activation = activation;
        });
        SafeFile.check(out, task.source().files());
        Problem first = Problem.of(task.source().table(), task.recipe());
        console.notes(first.notes());
        List<TrainReport.Entry> fits = new ArrayList<>();
        for (int repeat = 0; repeat < repeats; repeat++) {
            long seed = task.recipe().seed() + repeat;
            Problem problem = repeat == 0
                    ? first
                    : Problem.of(first.table(), task.recipe().with(r -> r.seed = seed));
            Fit fit = Trainer.fit(problem, FitWatcher.NONE);
            if (fit.trouble() != null) {
                console.err().println(fit.trouble());
            }
            if (repeat == 0) {
                ModelFile.write(fit.model(), out, task.source().files());
            }
            fits.add(TrainReport.Entry.of(problem, fit));
        }
        TrainReport report = new TrainReport(first, fits);
        console.out().println(json ? Json.text(report.json()) : report.text() + "Saved " + out);
    }
}
