package org.halfplane.io.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import org.halfplane.io.FileErrors;
import org.halfplane.io.json.Json;
import org.halfplane.io.json.JsonField;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** The product's own file formats. Each begins by naming itself and its version. */
enum SavedFormat {
    MODEL(2),
    PROJECT(2);

    /** A step of reading that may find the file damaged. */
    interface Reader<T> {
        T read() throws IOException;
    }

    private final int version;

    SavedFormat(int version) {
        this.version = version;
    }

    /** The members that a file of this kind starts with. */
    Map<String, @Nullable Object> heading() {
        return Json.object("format", "halfplane-" + Formats.word(this), "format_version", version);
    }

    /** Refuses anything but this kind, in a version that this program knows. */
    JsonField open(InputStream bytes, Path file) {
        JsonField root = namingFile(file, () -> Json.read(bytes));
        if (!("halfplane-" + Formats.word(this)).equals(root.get("format").value())) {
            throw wrongFormat(file);
        }
        int found = namingFile(file, () -> root.get("format_version").whole(1, Integer.MAX_VALUE));
        if (found > version) {
            throw new BadInput(file + " is from a newer Halfplane: its format_version is " + found
                    + ", and this one reads up to " + version + ". Update Halfplane to open it.");
        }
        return root;
    }

    BadInput wrongFormat(Path file) {
        return new BadInput(file + " is not a Halfplane " + Formats.word(this) + " file.");
    }

    /** Puts the file's name before any fault that the reading finds. */
    <T> T namingFile(Path file, Reader<T> reading) {
        try {
            return reading.read();
        } catch (BadInput e) {
            throw damaged(file, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    BadInput damaged(Path file, String fault) {
        return new BadInput(
                "The " + Formats.word(this) + " " + file + " is damaged: " + fault + (fault.endsWith(".") ? "" : "."));
    }
}
