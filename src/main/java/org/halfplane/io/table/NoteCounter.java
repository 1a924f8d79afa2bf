package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.halfplane.text.Formats;

/** Counts the cases that one note reports, and keeps the first few as examples. */
public final class NoteCounter {
    private static final int SHOWN = 5;

    private final List<String> examples = new ArrayList<>();
    private long count;

    public void add(Supplier<String> example) {
        if (count++ < SHOWN) {
            examples.add(example.get());
        }
    }

    public void merge(NoteCounter later) {
        later.examples.stream().limit(SHOWN - examples.size()).forEach(examples::add);
        count += later.count;
    }

    public long count() {
        return count;
    }

    /** "a, b, c and 4 more". */
    public String list() {
        return count > examples.size()
                ? String.join(", ", examples) + " and " + Formats.count(count - examples.size()) + " more"
                : Formats.list(examples, SHOWN);
    }
}
