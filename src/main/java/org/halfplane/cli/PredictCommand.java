package org.halfplane.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Model;
import org.halfplane.workflow.results.PredictionWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Add a model's predictions to a table.")
final class PredictCommand implements Runnable {
    private final Console console;

    @Parameters(index = "0", paramLabel = "MODEL")
    private Path modelFile;

    @Parameters(index = "1", paramLabel = "TABLE", description = "Rows with the model's inputs, in any order.")
    private Path table;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "A .csv or .xlsx file (default: CSV on standard output).")
    private @Nullable Path out;

    @Mixin
    private ReadingOptions reading;

    PredictCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Model model = ModelFile.read(modelFile);
        try {
            console.notes(
                    out == null
                            ? PredictionWriter.toCsv(model, table, reading.options(), console.bytes())
                            : PredictionWriter.toFile(
                                    model, table, reading.options(), OutputFile.of(out, modelFile, table)));
        } catch (IOException e) {
            Console.failUnlessPipeClosed(e);
        }
    }
}
