package org.halfplane.io.table;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.data.Table;
import org.halfplane.data.TableStacker;
import org.halfplane.io.write.OutputFile;
import org.halfplane.text.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * A table and where it came from.
 *
 * @param files every file that its rows came from; none for an example, a pasted block or painted points
 * @param origin what it takes to read the table again; null if it was generated, or came in a project
 */
public record TableSource(
        Table table, List<Path> files, @Nullable Origin origin) {
    /**
     * @param file null for a pasted block or an example, which is then in {@code text}
     * @param background a second file, whose rows are the background to the first's signal
     * @param test a file whose rows are the held-out ones
     */
    public record Origin(
            @Nullable Path file,
            String text,
            ReadSummary reading,
            @Nullable Path background,
            @Nullable Path test) {}

    public TableSource {
        files = List.copyOf(files);
    }

    public TableSource(Table table, List<Path> files) {
        this(table, files, null);
    }

    public static TableSource of(Table table) {
        return new TableSource(table, List.of());
    }

    public static TableSource read(Path file, ReadOptions options, Progress progress) {
        TableReader.Result read = TableReader.read(file, options, List.of(), progress);
        return new TableSource(read.table(), List.of(file), new Origin(file, "", read.reading(), null, null));
    }

    /** A pasted block or a bundled example. */
    public static TableSource parse(String name, String text) {
        return parse(name, text, ReadOptions.AUTO, Progress.NONE);
    }

    private static TableSource parse(String name, String text, ReadOptions options, Progress progress) {
        TableReader.Result read = TableReader.parse(name, text, options, progress);
        return new TableSource(read.table(), List.of(), new Origin(null, text, read.reading(), null, null));
    }

    /** The user's corrections to how the table was read. */
    public ReadOptions options() {
        return origin == null ? ReadOptions.AUTO : origin.reading().options();
    }

    /** The file of the table itself, without any that was added to it. */
    public @Nullable Path file() {
        return origin == null ? null : origin.file();
    }

    public @Nullable Path background() {
        return origin == null ? null : origin.background();
    }

    public @Nullable Path test() {
        return origin == null ? null : origin.test();
    }

    /** The same files, read with other options. */
    public TableSource reread(ReadOptions options, Progress progress) {
        return readAllAgain(options, background(), test(), progress);
    }

    /** With this file's rows as the background to the table's signal; null removes an earlier background. */
    public TableSource withBackground(@Nullable Path file, Progress progress) {
        if (file == null || background() != null || table.testFrom() < table.rows()) {
            return readAllAgain(options(), file, test(), progress);
        }
        return withStacked(
                TableStacker.withBackground(
                        table, readToMatch(file, progress), options().labels()),
                file,
                null);
    }

    /** With this file's rows as the held-out ones; null removes an earlier test file. */
    public TableSource withTest(@Nullable Path file, Progress progress) {
        Table joined = file == null
                ? TableStacker.withoutTest(table)
                : TableStacker.withTest(table, readToMatch(file, progress));
        return withStacked(joined, background(), file);
    }

    private TableSource readAllAgain(
            ReadOptions options, @Nullable Path background, @Nullable Path test, Progress progress) {
        if (origin == null) {
            throw new BadInput(table.name() + " was not read from a file, so it cannot be read again.");
        }
        Path file = origin.file();
        TableSource main =
                file == null ? parse(table.name(), origin.text(), options, progress) : read(file, options, progress);
        TableSource both = background == null ? main : main.withBackground(background, progress);
        return test == null ? both : both.withTest(test, progress);
    }

    /** Reads another file with the column kinds and rules of this table, whatever its own cells suggest. */
    private Table readToMatch(Path file, Progress progress) {
        if (origin != null && origin.file() != null && OutputFile.isSame(file, origin.file())) {
            throw new BadInput(table.name() + " is the table itself, so its rows would be counted twice."
                    + " Save the other rows as a file of their own.");
        }
        List<ExpectedColumn> expected = TableStacker.withoutTest(table).columns().stream()
                .map(ExpectedColumn::of)
                .toList();
        String sheet = options().sheet();
        boolean lacksSheet = sheet != null && new ColumnLookup(TableReader.sheets(file, List.of())).indexOf(sheet) < 0;
        return TableReader.read(file, lacksSheet ? options().with(o -> o.sheet = null) : options(), expected, progress)
                .table();
    }

    private TableSource withStacked(Table joined, @Nullable Path background, @Nullable Path test) {
        List<Path> all = Stream.concat(
                        files.stream(), Stream.of(background, test).filter(Objects::nonNull))
                .distinct()
                .toList();
        return new TableSource(
                joined,
                all,
                origin == null ? null : new Origin(origin.file(), origin.text(), origin.reading(), background, test));
    }
}
