package org.halfplane.io.prefs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.halfplane.io.json.Json;

/** The files opened or saved lately, newest first. A failure to read or write the list is ignored. */
public record RecentFiles(UserFolder home) {
    private static final int MOST = 10;
    private static final String FOLDER = "recent";
    private static final String FILE = "files.json";

    /** Those that still exist. */
    public List<Path> list() {
        return stored().stream().filter(Files::isRegularFile).toList();
    }

    /** Returns the new list. */
    public List<Path> add(Path file) {
        synchronized (RecentFiles.class) {
            Stream<Path> newestFirst =
                    Stream.concat(Stream.of(file.toAbsolutePath().normalize()), stored().stream());
            List<String> files =
                    newestFirst.distinct().limit(MOST).map(Path::toString).toList();
            return home.writeJson(FOLDER, FILE, Json.object("files", files)) ? list() : List.of(file);
        }
    }

    private List<Path> stored() {
        return home.readJson(FOLDER, FILE, saved -> saved.get("files").each(name -> Path.of(name.text())))
                .orElse(List.of());
    }
}
