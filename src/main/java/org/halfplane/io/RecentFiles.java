package org.halfplane.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.halfplane.data.BadInput;

/** The files opened or saved lately, newest first. The list is a convenience: trouble with it is never an error. */
public record RecentFiles(Home home) {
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
            List<String> files = Stream.concat(Stream.of(file.toAbsolutePath().normalize()), stored().stream())
                    .distinct()
                    .limit(MOST)
                    .map(Path::toString)
                    .toList();
            try {
                byte[] text = Json.text(Json.object("files", files)).getBytes(StandardCharsets.UTF_8);
                SafeFile.write(home.privately(FOLDER).resolve(FILE), List.of(), out -> out.write(text));
            } catch (IOException | BadInput unwritable) {
                return List.of(file);
            }
            return list();
        }
    }

    private List<Path> stored() {
        try {
            return Json.read(Files.newInputStream(home.folder().resolve(FOLDER).resolve(FILE)))
                    .get("files")
                    .each(name -> Path.of(name.text()));
        } catch (IOException | BadInput | InvalidPathException noneYet) {
            return List.of();
        }
    }
}
