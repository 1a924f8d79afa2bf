package org.halfplane.io.prefs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.halfplane.io.json.Json;
import org.halfplane.io.json.JsonField;
import org.halfplane.io.write.OutputFile;
import org.halfplane.text.BadInput;

/** The folder in which Halfplane keeps the user's recent files and autosaves. */
public record UserFolder(Path folder) {
    /** The system property {@code halfplane.home}, or else the platform's usual place. */
    public static UserFolder usual() {
        String chosen = System.getProperty("halfplane.home", "");
        String system = System.getProperty("os.name", "");
        Path user = Path.of(System.getProperty("user.home", ""));
        if (!chosen.isEmpty()) {
            return new UserFolder(Path.of(chosen));
        } else if (system.startsWith("Windows")) {
            Path local = variable("LOCALAPPDATA", user.resolve("AppData/Local"));
            return new UserFolder(local.resolve("Halfplane"));
        } else if (system.startsWith("Mac")) {
            return new UserFolder(user.resolve("Library/Application Support/Halfplane"));
        }
        return new UserFolder(variable("XDG_STATE_HOME", variable("HOME", user).resolve(".local/state"))
                .resolve("halfplane"));
    }

    private static Path variable(String name, Path otherwise) {
        Path value = Path.of(Objects.requireNonNullElse(System.getenv(name), ""));
        return value.isAbsolute() ? value : otherwise;
    }

    /** A folder inside it that only the user can enter, made if need be. */
    public Path privateSubfolder(String name) throws IOException {
        Path inside = Files.createDirectories(folder.resolve(name));
        if (inside.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(inside, PosixFilePermissions.fromString("rwx------"));
        }
        return inside;
    }

    /** Reads what {@link #writeJson} wrote. A missing or damaged file gives an empty result, never an error. */
    <T> Optional<T> readJson(String inside, String file, Function<JsonField, T> reader) {
        try {
            return Optional.of(reader.apply(
                    Json.read(Files.newInputStream(folder.resolve(inside).resolve(file)))));
        } catch (IOException | BadInput | InvalidPathException noneYet) {
            return Optional.empty();
        }
    }

    /** Returns whether the JSON could be written. */
    boolean writeJson(String inside, String file, Object json) {
        try {
            OutputFile.of(privateSubfolder(inside).resolve(file)).write(Json.text(json));
            return true;
        } catch (IOException | BadInput unwritable) {
            return false;
        }
    }
}
