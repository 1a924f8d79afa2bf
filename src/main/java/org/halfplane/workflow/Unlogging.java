package org.halfplane.workflow;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.halfplane.model.Encoded;
import org.halfplane.train.Problem;

/** Logarithms that suit a network can hurt the linear model, which would pass for a win. It may do without them. */
final class Unlogging {
    private static final Map<Encoded, Optional<Problem>> BETTER = new WeakHashMap<>();

    private Unlogging() {}

    /** The problem, or its twin with nothing logged if the linear model fits that one's training rows better. */
    static synchronized Problem forLinear(Problem problem) {
        if (problem.recipe().logged().isEmpty() || problem.split().training().length == 0) {
            return problem;
        }
        return BETTER.computeIfAbsent(problem.encoded(), encoded -> {
                    Problem plain = problem.fold(problem.recipe().with(r -> r.logged = List.of()), problem.split());
                    return trainingLoss(plain) < trainingLoss(problem) ? Optional.of(plain) : Optional.empty();
                })
                .orElse(problem);
    }

    /** A fair test, since both have the same number of weights. */
    private static double trainingLoss(Problem problem) {
        return new Scored(problem, Baseline.of(problem).orElseThrow(), false)
                .scores()
                .loss();
    }
}
