package org.halfplane.cli;

import java.nio.file.Path;
import java.util.List;
import org.halfplane.geometry.rule.Rule;
import org.halfplane.io.json.Json;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.Model;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;
import org.halfplane.workflow.results.Explanation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Print each node's inequality and, with a table, the rule.")
final class ExplainCommand implements Runnable {
    private final Console console;

    @Parameters(index = "0", paramLabel = "MODEL")
    private Path modelFile;

    @Parameters(index = "1", arity = "0..1", paramLabel = "TABLE", description = "Rows to read the rule from.")
    private @Nullable Path tableFile;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private ReadingOptions reading;

    ExplainCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Model model = ModelFile.read(modelFile);
        List<Rule> rules = List.of();
        if (tableFile != null) {
            TableSource source = reading.read(tableFile);
            console.notes(source.table().notes());
            Problem problem = Problem.of(source.table(), model);
            rules = Rule.onEveryRow(model, problem.encoded(), RowSample.of(problem, Integer.MAX_VALUE));
        }
        Explanation report = new Explanation(model, rules);
        console.out().println(json ? Json.text(report.json()) : report.text());
    }
}
