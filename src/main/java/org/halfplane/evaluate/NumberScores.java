package org.halfplane.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;

/**
 * The scores of each numeric target. A logged one is judged in log units, where a few large rows do not decide, and has
 * the scores in its own units beside those.
 *
 * @param errors in the targets' own units
 * @param judgedErrors the same, but in log units for a logged target
 */
public record NumberScores(Target.Numbers target, List<RegressionErrors> errors, List<RegressionErrors> judgedErrors)
        implements Scores {

    public NumberScores(Predictions predictions, GroundTruth truth) {
        this(predictions, truth, (Target.Numbers) truth.target(), errors(predictions, truth, false));
    }

    private NumberScores(
            Predictions predictions, GroundTruth truth, Target.Numbers target, List<RegressionErrors> errors) {
        this(target, errors, target.hasLogged() ? errors(predictions, truth, true) : errors);
    }

    private static List<RegressionErrors> errors(Predictions predictions, GroundTruth truth, boolean judged) {
        int[] rows = predictions.rows();
        double[] weights = truth.trainingWeights(rows);
        return IntStream.range(0, truth.target().outputs())
                .mapToObj(k -> judged
                        ? RegressionErrors.of(weights, i -> truth.judged(rows[i], k), i -> predictions.judged(i, k))
                        : RegressionErrors.of(weights, i -> truth.value(rows[i], k), i -> predictions.answer(i, k)))
                .toList();
    }

    public List<String> names() {
        return target.names();
    }

    @Override
    public double loss() {
        return errors.size() == 1 ? judgedErrors.get(0).rmse() : Math.sqrt(1 - meanR2());
    }

    @Override
    public List<Score> all() {
        if (errors.size() == 1) {
            return of(0);
        }
        List<Score> all = new ArrayList<>();
        long logged = IntStream.range(0, errors.size()).filter(target::isLogged).count();
        if (logged > 0) {
            all.add(Score.unitless(
                    "mean_r2_log",
                    logged == errors.size() ? "mean R² in log units" : "mean R², some in log units",
                    meanR2()));
        }
        all.add(Score.unitless("mean_r2", "mean R²", meanR2(errors)));
        for (int k = 0; k < errors.size(); k++) {
            String name = names().get(k);
            of(k).forEach(score -> all.add(
                    new Score(score.key() + "_" + name, score.title() + " of " + name, score.value(), score.text())));
        }
        return List.copyOf(all);
    }

    /** RMSE, MAE, R² and r of one target, after the RMSE and R² in log units if it is logged. */
    public List<Score> of(int k) {
        List<Score> scores = new ArrayList<>(target.isLogged(k) ? judged(k) : List.of());
        scores.addAll(of(errors.get(k)));
        return scores;
    }

    public static List<Score> of(RegressionErrors errors) {
        return List.of(
                Score.inTargetUnits("rmse", "RMSE", errors.rmse()),
                Score.inTargetUnits("mae", "MAE", errors.mae()),
                Score.unitless("r2", "R²", errors.r2()),
                Score.unitless("r", "r", errors.r()));
    }

    /** The RMSE and R² by which a target is judged. */
    public List<Score> judged(int k) {
        String key = target.isLogged(k) ? "_log" : "";
        String units = target.isLogged(k) ? " in log units" : "";
        RegressionErrors own = judgedErrors.get(k);
        return List.of(
                Score.inTargetUnits("rmse" + key, "RMSE" + units, own.rmse()),
                Score.unitless("r2" + key, "R²" + units, own.r2()));
    }

    /** The mean over the targets, in the units that they are judged in. */
    public double meanR2() {
        return meanR2(judgedErrors);
    }

    private static double meanR2(List<RegressionErrors> errors) {
        return errors.stream().mapToDouble(RegressionErrors::r2).average().orElse(Double.NaN);
    }
}
