package org.halfplane.data;

/** The largest sizes that Halfplane accepts. */
public final class Limits {
    public static final int ROWS = 10_000_000;
    public static final int COLUMNS = 10_000;
    public static final int CELL_BYTES = 1 << 20;
    public static final long UNPACKED_BYTES = 2L << 30;
    public static final int CLASSES = 200;
    public static final int HIDDEN_NODES = 1_024;

    private Limits() {}
}
