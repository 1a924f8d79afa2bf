package org.halfplane.train.compare;

import java.util.Comparator;
import org.halfplane.net.Activation;

/** One value of each thing that a comparison can vary. */
public record Setting(int hidden, double beta, Preparation preparation, Activation activation) {
    /** Fewer nodes, then the plainer preparation, the softer edge and the more usual activation. */
    static final Comparator<Setting> SIMPLEST_FIRST = Comparator.comparingInt(Setting::hidden)
            .thenComparing(Setting::preparation)
            .thenComparingDouble(Setting::beta)
            .thenComparing(Setting::activation);

    Setting with(Preparation other) {
        return new Setting(hidden, beta, other, activation);
    }
}
