package org.halfplane.cli;

import java.io.PrintWriter;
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
import org.jspecify.annotations.Nullable;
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

    private record Entry(Column column, ColumnSummary summary, String role) {
        String title() {
            return Column.title(column.name(), column.unit());
        }
    }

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
        List<Entry> entries = new ArrayList<>();
        for (Column column : table.columns()) {
            String role = roles.getOrDefault(column.name(), "unused");
            entries.add(new Entry(column, ColumnSummary.of(column, table.rows()), role));
        }
        ReadSummary read = Objects.requireNonNull(source.origin()).reading();
        if (json) {
            Map<String, @Nullable Object> object = Json.object();
            object.put("rows", table.rows());
            object.put("read", read.summary());
            object.put("sheets", read.sheets());
            object.put("columns", entries.stream().map(InspectCommand::json).toList());
            object.put("notes", notes);
            console.out().println(Json.text(object));
        } else {
            print(table, read, entries, notes);
        }
    }

    private static Object json(Entry entry) {
        ColumnSummary summary = entry.summary();
        ColumnSummary.Kind kind = summary.kind() == ColumnSummary.Kind.DATE ? ColumnSummary.Kind.TEXT : summary.kind();
        Map<String, @Nullable Object> object = Json.object();
        object.put("name", entry.column().name());
        object.put("unit", entry.column().unit());
        object.put("kind", Formats.word(kind));
        object.put("role", entry.role());
        object.put("missing", summary.missing());
        object.put("censored", summary.censored());
        object.put("mean", summary.mean());
        object.put("min", summary.min());
        object.put("max", summary.max());
        boolean isCategory = kind == ColumnSummary.Kind.CATEGORY;
        object.put("labels", isCategory ? entry.column().asLabels().labels() : null);
        return object;
    }

    private void print(Table table, ReadSummary read, List<Entry> entries, List<String> notes) {
        PrintWriter out = console.out();
        String size = Formats.count(table.rows(), "row") + ", " + Formats.count(entries.size(), "column");
        out.println(table.name() + ": " + size + ". " + read.summary());
        int widest = entries.stream().mapToInt(entry -> entry.title().length()).reduce(6, Math::max);
        String format = "%-" + Math.min(WIDEST_NAME, widest) + "s  %-8s  %9s  %10s  %-22s  %s%n";
        out.printf(Locale.ROOT, "%n" + format, "Column", "Kind", "Missing", "Mean", "Range", "Role");
        for (Entry entry : entries) {
            ColumnSummary summary = entry.summary();
            String kind = Formats.word(summary.kind());
            String missing = Formats.count(summary.missing());
            String mean = Formats.number(summary.mean(), 5);
            out.printf(Locale.ROOT, format, entry.title(), kind, missing, mean, summary.range(), entry.role());
        }
        if (!notes.isEmpty()) {
            out.println();
            notes.forEach(out::println);
        }
    }
}
