package org.halfplane.train;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;
import org.halfplane.problem.Problem;

/** Makes the predictions of each logged target add up to its observed total on the training rows. */
final class LogFactors {
    private LogFactors() {}

    static Model fit(Problem problem, Model model) {
        if (!(model.target() instanceof Target.Numbers numbers) || !numbers.hasLogged()) {
            return model;
        }
        int[] rows = problem.split().training();
        double[] weights = problem.truth().trainingWeights(rows);
        Predictions predictions =
                new Predictions(model.withTarget(new Target.Numbers(numbers.variables())), problem.encoded(), rows);
        List<Double> factors = new ArrayList<>();
        for (int k = 0; k < numbers.outputs(); k++) {
            double observed = 0;
            double predicted = 0;
            for (int i = 0; i < rows.length; i++) {
                observed += weights[i] * problem.truth().value(rows[i], k);
                predicted += weights[i] * predictions.answer(i, k);
            }
            double factor = observed / predicted;
            factors.add(numbers.isLogged(k) && factor > 0 && Double.isFinite(factor) ? factor : 1);
        }
        return model.withTarget(new Target.Numbers(numbers.variables(), factors));
    }
}
