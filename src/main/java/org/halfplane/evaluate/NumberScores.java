package org.halfplane.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;

/** The scores of each numeric target, in its own units even if it was logged for training. */
public record NumberScores(List<String> names, List<RegressionErrors> errors) implements Scores {
    public static final String R2 = "r2";

    public NumberScores(Predictions predictions, GroundTruth truth) {
        this(truth.target().names(), errors(predictions, truth));
    }

    private static List<RegressionErrors> errors(Predictions predictions, GroundTruth truth) {
        int[] rows = predictions.rows();
        double[] weights = truth.balancedWeights(rows);
        return IntStream.range(0, truth.target().names().size())
                .mapToObj(
                        k -> RegressionErrors.of(weights, i -> truth.value(rows[i], k), i -> predictions.answer(i, k)))
                .toList();
    }

    @Override
    public double loss() {
        return errors.size() == 1 ? errors.get(0).rmse() : Math.sqrt(1 - meanR2());
    }

    @Override
    public List<Score> all() {
        List<Score> all = new ArrayList<>();
        if (errors.size() > 1) {
            all.add(Score.unitless("mean_r2", "mean R²", meanR2()));
        }
        for (int k = 0; k < errors.size(); k++) {
            for (Score score : of(k)) {
                String key = score.key() + "_" + names.get(k);
                String title = score.title() + " of " + names.get(k);
                all.add(errors.size() == 1 ? score : new Score(key, title, score.value(), score.text()));
            }
        }
        return List.copyOf(all);
    }

    /** RMSE, MAE, R² and r of one target. */
    public List<Score> of(int target) {
        RegressionErrors own = errors.get(target);
        return List.of(
                Score.inTargetUnits("rmse", "RMSE", own.rmse()),
                Score.inTargetUnits("mae", "MAE", own.mae()),
                Score.unitless(R2, "R²", own.r2()),
                Score.unitless("r", "r", own.r()));
    }

    /** The mean over the targets. */
    public double meanR2() {
        return errors.stream().mapToDouble(RegressionErrors::r2).average().orElse(Double.NaN);
    }
}
