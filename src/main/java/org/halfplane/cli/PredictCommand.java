package org.halfplane.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.halfplane.concurrent.Progress;
import org.halfplane.io.project.ModelFile;
import org.halfplane.model.Model;
import org.halfplane.text.BadInput;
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
                                    model, table, reading.options(), out, List.of(modelFile), Progress.NONE));
        } catch (IOException e) {
            if (out != null || !isClosedPipe(e)) {
                throw new BadInput("Cannot write the predictions: " + e.getMessage() + ".", e);
            }
        }
    }

    /** As when "head" has read enough. Only the message tells, in the user's language, so one is made to compare. */
    private static boolean isClosedPipe(IOException fault) {
        try {
            Pipe pipe = Pipe.open();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                pipe.source().close();
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException closed) {
            return Objects.equals(closed.getMessage(), fault.getMessage());
        }
    }
}
