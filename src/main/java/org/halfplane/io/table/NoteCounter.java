package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.halfplane.text.Formats;

/** Counts things of a kind that the user should hear of, and keeps the first few. */
public final class NoteCounter {
    private static final int SHOWN = 5;

    private final List<String> first = new ArrayList<>();
    private long count;

    public void add(Supplier<String> remark) {
        if (count++ < SHOWN) {
            first.add(remark.get());
        }
    }

    void merge(NoteCounter later) {
        later.first.stream().limit(SHOWN - first.size()).forEach(first::add);
        count += later.count;
    }

    public long count() {
        return count;
    }

    /** "a, b, c and 4 more". */
    public String list() {
        return count > first.size()
                ? String.join(", ", first) + " and " + Formats.count(count - first.size()) + " more"
                : Formats.list(first, SHOWN);
    }
}
