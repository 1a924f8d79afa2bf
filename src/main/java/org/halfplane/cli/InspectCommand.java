package org.halfplane.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.Table;
import org.halfplane.io.json.Json;
import org.halfplane.io.table.ReadSummary;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.workflow.advice.ColumnAdvice;
import org.halfplane.workflow.advice.DefaultRecipe;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Show how a table was read.")
final class InspectCommand implements Runnable {
    private static final int WIDEST_NAME = 40;

    private final Console console;

    @Parameters(index = "0", paramLabel = "TABLE", description = "A CSV, text or .xlsx table.")
    private Path file;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private ReadingOptions reading;

    InspectCommand(Console console) {
        this.console = console;
    }

    private record Entry(Column column, ColumnSummary facts, String role) {}

    @Override
    public void run() {
        TableSource source = reading.read(file);
        Table table = source.table();
        List<String> notes = new ArrayList<>(table.notes());
        notes.replaceAll(ReadingOptions::withFlags);
        Map<String, String> roles = new HashMap<>();
        try {
            Recipe recipe = DefaultRecipe.recipe(table);
            ColumnAdvice advice = ColumnAdvice.of(table, recipe);
            table.names().forEach(name -> roles.put(name, advice.role(recipe, name)));
        } catch (BadInput untrainable) {
            notes.add(untrainable.getMessage());
        }
        List<Entry> entries = table.columns().stream()
                .map(column -> new Entry(
                        column, ColumnSummary.of(column, table.rows()), roles.getOrDefault(column.name(), "unused")))
                .toList();
        ReadSummary read = Objects.requireNonNull(source.origin()).reading();
        if (json) {
            console.out()
                    .println(Json.text(Json.object(
                            "rows",
                            table.rows(),
                            "read",
                            read.summary(),
                            "sheets",
                            read.sheets(),
                            "columns",
                            entries.stream().map(InspectCommand::json).toList(),
                            "notes",
                            notes)));
        } else {
            print(table, read, entries, notes);
        }
    }

    private static Object json(Entry entry) {
        ColumnSummary facts = entry.facts();
        ColumnSummary.Kind kind = facts.kind() == ColumnSummary.Kind.DATE ? ColumnSummary.Kind.TEXT : facts.kind();
        return Json.object(
                "name",
                entry.column().name(),
                "unit",
                entry.column().unit(),
                "kind",
                Formats.word(kind),
                "role",
                entry.role(),
                "missing",
                facts.missing(),
                "censored",
                facts.censored(),
                "mean",
                facts.mean(),
                "min",
                facts.min(),
                "max",
                facts.max(),
                "labels",
                kind == ColumnSummary.Kind.CATEGORY ? entry.column().asLabels().labels() : null);
    }

    private void print(Table table, ReadSummary read, List<Entry> entries, List<String> notes) {
        console.out()
                .println(table.name() + ": " + Formats.count(table.rows(), "row") + ", "
                        + Formats.count(entries.size(), "column") + ". " + read.summary());
        int width = Math.min(
                WIDEST_NAME,
                entries.stream().mapToInt(entry -> title(entry).length()).max().orElse(0));
        String format = "%-" + Math.max(6, width) + "s  %-8s  %9s  %10s  %-22s  %s%n";
        console.out().printf(Locale.ROOT, "%n" + format, "Column", "Kind", "Missing", "Mean", "Range", "Role");
        for (Entry entry : entries) {
            ColumnSummary facts = entry.facts();
            console.out()
                    .printf(
                            Locale.ROOT,
                            format,
                            title(entry),
                            Formats.word(facts.kind()),
                            Formats.count(facts.missing()),
                            Formats.number(facts.mean(), 5),
                            facts.range(),
                            entry.role());
        }
        if (!notes.isEmpty()) {
            console.out().println();
            notes.forEach(console.out()::println);
        }
    }

    private static String title(Entry entry) {
        return Column.title(entry.column().name(), entry.column().unit());
    }
}
