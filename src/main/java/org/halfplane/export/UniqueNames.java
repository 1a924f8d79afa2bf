package org.halfplane.export;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Hands out names for a format in which the user's columns and the export's own values share one namespace. */
public final class UniqueNames {
    private final Set<String> taken;

    public UniqueNames(Collection<String> taken) {
        this.taken = new HashSet<>(taken);
    }

    /** Takes the wanted name and returns it, with a number appended if it was already taken. */
    public String claim(String wanted) {
        String name = wanted;
        for (int n = 2; !taken.add(name); n++) {
            name = wanted + "_" + n;
        }
        return name;
    }
}
