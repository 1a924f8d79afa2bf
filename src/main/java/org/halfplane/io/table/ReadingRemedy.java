package org.halfplane.io.table;

/**
 * A reading option that the reader's errors and notes recommend. The words suit the window, and the command line
 * replaces them with its flag.
 */
public enum ReadingRemedy {
    LAYOUT("give the separator or the header line"),
    DECIMAL_MARK("Give the decimal mark: point or comma"),
    KEEP_SENTINELS("turning off the rule for a repeated −999"),
    AS_TEXT("setting the column's kind to text"),
    /** The value follows these words. */
    MISSING_VALUE("adding the missing value");

    private final String words;

    ReadingRemedy(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
