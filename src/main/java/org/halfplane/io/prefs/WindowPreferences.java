package org.halfplane.io.prefs;

import org.halfplane.io.json.Json;

/** The window's size and theme, kept between runs. A failure to read or write them is ignored. */
public record WindowPreferences(double width, double height, boolean maximised, boolean dark) {
    public static final WindowPreferences FIRST = new WindowPreferences(1440, 930, false, false);

    private static final String FOLDER = "window";
    private static final String FILE = "looks.json";

    public static WindowPreferences read(UserFolder home) {
        return home.readJson(
                        FOLDER,
                        FILE,
                        saved -> new WindowPreferences(
                                saved.get("width").number(),
                                saved.get("height").number(),
                                saved.get("maximised").flag(),
                                saved.get("dark").flag()))
                .orElse(FIRST);
    }

    public void write(UserFolder home) {
        home.writeJson(
                FOLDER, FILE, Json.object("width", width, "height", height, "maximised", maximised, "dark", dark));
    }
}
