package org.halfplane.io;

import java.nio.file.Path;
import java.util.Locale;

/** The endings of file names that decide what is written or read. */
public enum FileExtension {
    JSON,
    HALFPLANE,
    XLSX,
    PNG,
    SVG;

    /** A file's name without its ending. */
    public static String stem(String name) {
        return name.replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** Whether the file has this ending, in any letter case. */
    public boolean matches(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + name().toLowerCase(Locale.ROOT));
    }
}
