package org.halfplane.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.halfplane.data.BadInput;

/** The window's size and theme, kept between runs. They are a convenience: trouble with them is never an error. */
public record Looks(double width, double height, boolean maximised, boolean dark) {
    public static final Looks FIRST = new Looks(1440, 930, false, false);

    private static final String FOLDER = "window";
    private static final String FILE = "looks.json";

    public static Looks read(Home home) {
        try {
            Field saved =
                    Json.read(Files.newInputStream(home.folder().resolve(FOLDER).resolve(FILE)));
            return new Looks(
                    saved.get("width").number(),
                    saved.get("height").number(),
                    saved.get("maximised").flag(),
                    saved.get("dark").flag());
        } catch (IOException | BadInput noneYet) {
            return FIRST;
        }
    }

    /** Returns whether they could be kept. */
    public boolean write(Home home) {
        String text = Json.text(Json.object("width", width, "height", height, "maximised", maximised, "dark", dark));
        try {
            SafeFile.write(
                    home.privately(FOLDER).resolve(FILE),
                    List.of(),
                    out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
            return true;
        } catch (IOException | BadInput unwritable) {
            return false;
        }
    }
}
