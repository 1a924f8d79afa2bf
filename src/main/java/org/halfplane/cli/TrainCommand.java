package org.halfplane.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.halfplane.concurrent.Progress;
import org.halfplane.io.json.Json;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.math.KernelWarmup;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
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

    @Option(
            names = "--repeats",
            paramLabel = "N",
            description = "Fit N successive seeds, report the spread and save the first.")
    private int repeats = 1;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private RecipeOptions options = new RecipeOptions(List.of());

    TrainCommand(Console console) {
        this.console = console;
        KernelWarmup.inBackground();
    }

    @Override
    public void run() {
        if (repeats < 1) {
            throw new ParameterException(command.commandLine(), "--repeats must be at least 1.");
        }
        RecipeOptions.TableAndRecipe given = options.read(console);
        OutputFile modelFile = new OutputFile(out, given.source().files(), Progress.NONE).check();
        Problem first = Problem.of(given.source().table(), given.recipe());
        console.notes(first.notes());
        List<TrainReport.Entry> fits = new ArrayList<>();
        for (int repeat = 0; repeat < repeats; repeat++) {
            Recipe seeded =
                    given.recipe().with(DataRecipe.SEED, given.recipe().data().seed() + repeat);
            Problem problem = repeat == 0 ? first : Problem.of(first.table(), seeded);
            Fit fit = Trainer.fit(problem, FitWatcher.NONE);
            if (fit.trouble() != null) {
                console.notes(List.of(fit.trouble()));
            }
            if (repeat == 0) {
                ModelFile.write(fit.model(), modelFile);
            }
            fits.add(TrainReport.Entry.of(problem, fit));
        }
        console.notes(DoubtNotes.of(first, given.advice(), true));
        TrainReport report = new TrainReport(first, fits);
        console.out().println(json ? Json.text(report.json(console.said())) : report.text() + "Saved " + out);
    }
}
