package org.halfplane.io;

/** The window's size and theme, kept between runs. They are a convenience: trouble with them is never an error. */
public record Looks(double width, double height, boolean maximised, boolean dark) {
    public static final Looks FIRST = new Looks(1440, 930, false, false);

    private static final String FOLDER = "window";
    private static final String FILE = "looks.json";

    public static Looks read(Home home) {
        return home.recall(
                        FOLDER,
                        FILE,
                        saved -> new Looks(
                                saved.get("width").number(),
                                saved.get("height").number(),
                                saved.get("maximised").flag(),
                                saved.get("dark").flag()))
                .orElse(FIRST);
    }

    public void write(Home home) {
        home.keep(FOLDER, FILE, Json.object("width", width, "height", height, "maximised", maximised, "dark", dark));
    }
}
