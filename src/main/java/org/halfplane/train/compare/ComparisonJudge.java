package org.halfplane.train.compare;

import static org.halfplane.train.compare.FoldResults.OVERALL;
import static org.halfplane.train.compare.Verdict.relative;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.text.Formats;

/** Weighs the cells of a complete comparison, and words the verdict. */
final class ComparisonJudge {
    /** A log-loss lower by less than this makes the true class under 1% likelier. */
    private static final double SLIGHT_LOG_LOSS = 0.01;

    private final Comparison comparison;
    private final ComparisonPlan plan;
    private final PairedTest test;
    private final List<GridCell> networks;
    private final FoldResults baseline;

    ComparisonJudge(Comparison comparison) {
        this.comparison = comparison;
        plan = comparison.plan();
        test = new PairedTest(plan.folds(), PairedTest.USUAL_LEVEL, plan.classifies() ? SLIGHT_LOG_LOSS : 0);
        networks = comparison.networks();
        baseline = comparison.baseline();
    }

    Verdict verdict() {
        GridCell linear = comparison.linear(OVERALL);
        if (networks.isEmpty()) {
            return new Verdict(linear, "No network was compared with " + linear.name() + ".", List.of(), List.of());
        }
        GridCell best = comparison.best(networks, OVERALL);
        double[] blind = test.pickedBlind(
                networks.stream().map(cell -> losses(cell, OVERALL)).toList());
        boolean wins = test.clearlyLower(blind, baseline.losses(OVERALL)) && beatsLinear(best) && !isOnlySurer(best);
        GridCell network = wins ? simplestNear(best) : best;
        List<String> remarks = new ArrayList<>();
        remarks.add(wins ? whyNot(best, network) : "Use " + linear.name() + ". " + nearMiss(best));
        ScalingRemark.of(plan, network, this::beats).ifPresent(remarks::add);
        if (comparison.hasMixedBaseline()) {
            remarks.add("Linear regression is taken at its best for each target, with or without logarithms.");
        } else if (wins
                && !linear.recipe()
                        .data()
                        .logged()
                        .equals(network.recipe().data().logged())) {
            List<String> logged = linear.recipe().data().logged();
            remarks.add("The linear model is taken at its best, with "
                    + (logged.isEmpty() ? "nothing" : Formats.list(logged, 3)) + " logged.");
        }
        String headline = wins
                ? network.name() + ": " + against(network, OVERALL, plan.lossName()) + "."
                : "The network is no better than linear " + (plan.classifies() ? "(logistic) " : "")
                        + (plan.separateTargets().isEmpty() ? "regression." : "regression overall.");
        return new Verdict(wins ? network : linear, headline, targets(network, wins), List.copyOf(remarks));
    }

    /** Erratic folds alone can keep a cell from being clearly worse, so it must also outscore every simpler one. */
    private GridCell simplestNear(GridCell best) {
        return IntStream.rangeClosed(1, networks.size())
                .mapToObj(count -> comparison.best(networks.subList(0, count), OVERALL))
                .filter(cell -> !beats(best, cell) && beatsLinear(cell))
                .findFirst()
                .orElseThrow();
    }

    private String whyNot(GridCell best, GridCell chosen) {
        if (best.recipe().equals(chosen.recipe())) {
            return "The recommended network scored best, and nothing simpler does as well.";
        }
        return "Recommended as the simplest that is not clearly worse than the best (" + best.name() + ": "
                + relative(comparison.gain(best, OVERALL)) + ").";
    }

    private String nearMiss(GridCell best) {
        double gain = comparison.gain(best, OVERALL);
        return "The best network (" + best.name() + ") has " + plan.lossName() + " " + relative(gain) + " it"
                + (gain <= 0 ? "." : ", which " + doubt(best) + ".");
    }

    /** On classes that a line parts cleanly, log-loss rewards sheer confidence in the same boundary. */
    private boolean isOnlySurer(GridCell cell) {
        return comparison.results(cell).auc() <= baseline.auc();
    }

    private String doubt(GridCell cell) {
        return isSlight(cell, OVERALL)
                ? "is too little to matter"
                : isOnlySurer(cell) ? "is only confidence: its AUC is no higher" : "could be chance";
    }

    private boolean isSlight(GridCell cell, int target) {
        double gain = comparison.gain(cell, target);
        return gain <= PairedTest.WORTHWHILE || gain * baseline.loss(target) <= test.slack();
    }

    private List<String> targets(GridCell network, boolean wins) {
        List<String> names = plan.separateTargets();
        List<String> sentences = new ArrayList<>();
        for (int target = 1; target <= names.size(); target++) {
            // Without an overall win, one lucky target among several must not count as one.
            PairedTest own = wins ? test : test.sharedAmong(names.size() * networks.size());
            String finding;
            if (own.clearlyLower(losses(network, target), baseline.losses(target))) {
                finding = against(network, target, "RMSE") + (wins ? "" : ", with " + network.name());
            } else if (wins && !isSlight(network, target)) {
                finding = against(network, target, "RMSE") + ", but the folds disagree too much to be sure";
            } else {
                finding = "no better than linear regression (RMSE " + relative(comparison.gain(network, target)) + " it"
                        + (isSlight(network, target) ? ")" : ", which could be chance)");
            }
            sentences.add(names.get(target - 1) + ": " + finding + ".");
        }
        return List.copyOf(sentences);
    }

    private String against(GridCell cell, int target, String loss) {
        return loss + " " + relative(comparison.gain(cell, target)) + " " + plan.linearName();
    }

    private boolean beatsLinear(GridCell cell) {
        return test.clearlyLower(losses(cell, OVERALL), baseline.losses(OVERALL));
    }

    private boolean beats(GridCell cell, GridCell other) {
        return test.clearlyLower(losses(cell, OVERALL), losses(other, OVERALL));
    }

    private double[] losses(GridCell cell, int target) {
        return comparison.results(cell).losses(target);
    }
}
