package org.halfplane.concurrent;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The last value made, for as long as what it was made from stays equal. A second thread waits for the first. */
public final class Memo<T> {
    private List<Object> key = List.of();
    private @Nullable T value;

    public synchronized T get(Supplier<T> make, Object... from) {
        List<Object> wanted = Arrays.asList(from);
        if (value == null || !key.equals(wanted)) {
            value = make.get();
            key = wanted;
        }
        return value;
    }
}
