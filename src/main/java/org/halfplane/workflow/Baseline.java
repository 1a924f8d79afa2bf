package org.halfplane.workflow;

import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.halfplane.model.Encoded;
import org.halfplane.model.Model;
import org.halfplane.train.Problem;
import org.halfplane.train.Trainer;

/** The linear model that stands beside every score. It is fitted once for a table's split and encoding. */
public final class Baseline {
    private static final Map<Encoded, Model> FITTED = new WeakHashMap<>();

    private Baseline() {}

    /** Empty if the problem has no training rows. It may take a while, so call it in the background. */
    public static synchronized Optional<Model> of(Problem problem) {
        return problem.split().training().length == 0
                ? Optional.empty()
                : Optional.of(FITTED.computeIfAbsent(problem.encoded(), encoded -> Trainer.linear(problem)));
    }
}
