package org.halfplane.model.recipe;

/** The coordinates in which weights are started, penalised and shown. */
public enum Scaling {
    STANDARD("Standardise"),
    MINMAX("0 to 1"),
    NONE("None");

    private final String title;

    Scaling(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
