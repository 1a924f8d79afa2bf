package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.halfplane.data.Words;

/** Counts things of a kind that the user should hear of, and keeps the first few. */
final class Remarks {
    private static final int SHOWN = 5;

    private final List<String> first = new ArrayList<>();
    private long count;

    void add(Supplier<String> remark) {
        if (count++ < SHOWN) {
            first.add(remark.get());
        }
    }

    void merge(Remarks later) {
        later.first.stream().limit(SHOWN - first.size()).forEach(first::add);
        count += later.count;
    }

    long count() {
        return count;
    }

    /** "a, b, c and 4 more". */
    String list() {
        return count > first.size()
                ? String.join(", ", first) + " and " + Words.count(count - first.size()) + " more"
                : Words.list(first, SHOWN);
    }
}
