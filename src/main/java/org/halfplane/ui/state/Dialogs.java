package org.halfplane.ui.state;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.halfplane.io.table.ReadOptions;

/** Questions that wait for the user. Empty answers mean "cancel". */
public interface Dialogs {
    /** @param endings file extensions, without the dot */
    record FileKind(String title, List<String> endings) {
        public static final FileKind TABLES = of("Tables", "csv", "tsv", "txt", "dat", "data", "xlsx");

        public static final FileKind CSV = of("CSV", "csv");
        public static final FileKind WORKBOOK = of("Workbook", "xlsx");

        public static FileKind of(String title, String... endings) {
            return new FileKind(title, List.of(endings));
        }
    }

    Optional<Path> fileToOpen(String title, FileKind... kinds);

    /** The answer has one of the kinds' endings, and the user has agreed to replace it if it exists. */
    Optional<Path> fileToSave(String title, String suggestedName, FileKind... kinds);

    /** Asks how to read a table that has several sheets, or that could not be read with the options tried. */
    Optional<ReadOptions> howToRead(Path file, ReadOptions tried, String problem);

    /** One of the answers, of which the first is the default. */
    Optional<String> ask(String question, String detail, String... answers);
}
