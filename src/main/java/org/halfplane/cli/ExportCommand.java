package org.halfplane.cli;

import java.nio.file.Path;
import java.util.Locale;
import org.halfplane.export.ExportFormat;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.table.TableSource;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Model;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.ReportBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Write a model in a form that runs elsewhere, or as a report.")
final class ExportCommand implements Runnable {
    private static final String FORMATS = "onnx|pmml|python|r|c|java|xlsx|report";

    private final Console console;

    @Spec
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "MODEL")
    private Path modelFile;

    @Option(names = "--format", required = true, paramLabel = "FORMAT", description = FORMATS)
    private String format;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The file to write.")
    private Path out;

    @Option(names = "--table", paramLabel = "TABLE", description = "The rows that a report draws and scores.")
    private @Nullable Path tableFile;

    @Mixin
    private ReadingOptions reading;

    ExportCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        String chosen = format.toLowerCase(Locale.ROOT);
        if (!chosen.matches(FORMATS)) {
            throw new ParameterException(
                    command.commandLine(), "--format must be one of " + FORMATS + ", not '" + format + "'.");
        } else if (chosen.equals("report") != (tableFile != null)) {
            String fault = tableFile == null ? "A report needs --table TABLE." : "Only a report takes --table.";
            throw new ParameterException(command.commandLine(), fault);
        }
        Model model = ModelFile.read(modelFile);
        if (tableFile == null) {
            ExportFormat.valueOf(chosen.toUpperCase(Locale.ROOT)).write(model, OutputFile.of(out, modelFile));
        } else {
            TableSource source = reading.read(tableFile);
            console.notes(source.table().notes());
            ReportBuilder.write(Workspace.of(source, model), OutputFile.of(out, modelFile, tableFile));
        }
        console.out().println("Wrote " + out);
    }
}
