package org.halfplane.model.recipe;

/** How the held-out rows are chosen. A group column is respected by each. */
public enum SplitMethod {
    /** At random by what the rows hold, so in any row order alike. Copies of a row stay together. */
    RANDOM("Random rows"),
    /** The latest rows. Validation then uses unbroken stretches of time. */
    TIME("The latest rows"),
    /** At random by row number, even if that parts the copies of a row. */
    ROWS("Random rows, copies apart");

    private final String title;

    SplitMethod(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
