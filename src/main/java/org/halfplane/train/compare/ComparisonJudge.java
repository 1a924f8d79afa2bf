package org.halfplane.train.compare;

import static org.halfplane.train.compare.FoldResults.OVERALL;
import static org.halfplane.train.compare.Verdict.relative;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.halfplane.text.Formats;

/** Weighs the cells of a complete comparison, and words the verdict. */
final class ComparisonJudge {

    private final Comparison comparison;
    private final ComparisonPlan plan;
    private final PairedTest test;
    private final List<GridCell> networks;
    private final FoldResults baseline;
    private final double[] separateRegressions;

    ComparisonJudge(Comparison comparison) {
        this.comparison = comparison;
        plan = comparison.plan();
        test = plan.test();
        networks = comparison.networks();
        baseline = comparison.baseline();
        separateRegressions = comparison.separateRegressions();
    }

    Verdict verdict() {
        GridCell linear = plan.linear();
        boolean linearHelps = beatsConstant(losses(linear, OVERALL));
        String guess = plan.problem().target().constantGuess();
        if (networks.isEmpty()) {
            String ending = linearHelps ? "." : ", which does not clearly beat " + guess + ".";
            String headline = "No network was compared with " + linear.name() + ending;
            return new Verdict(linearHelps ? linear : null, headline, List.of(), List.of());
        }
        GridCell best = comparison.best(networks);
        List<double[]> networkLosses =
                networks.stream().map(cell -> losses(cell, OVERALL)).toList();
        double[] blind = test.pickedBlind(networkLosses);
        boolean wins = beatsRivals(blind) && beatsRivals(losses(best, OVERALL)) && !isOnlySurer(best);
        if (!wins && !linearHelps && !beatsConstant(blind)) {
            String remark = test.isWorthwhile(blind, plan.constant().losses(OVERALL))
                    ? "The networks do better on average, but the folds disagree too much to be sure. More rows or groups would tell."
                    : "These rows do not show that " + plan.linearName()
                            + " or any network predicts the target from these inputs.";
            return new Verdict(null, "Nothing clearly beats " + guess + ".", List.of(), List.of(remark));
        }
        GridCell network = wins ? simplestNear(best) : best;
        String advice = linearHelps
                ? "Use " + linear.name() + ". "
                : "Neither is recommended, since " + plan.linearName() + " does not clearly beat " + guess + ". ";
        List<String> remarks = new ArrayList<>(List.of(wins ? whyNot(best, network) : advice + nearMiss(best)));
        ScalingRemark.of(plan, network, this::beats).ifPresent(remarks::add);
        List<String> logged = linear.recipe().data().logged();
        if (wins
                && !Set.copyOf(logged).equals(Set.copyOf(network.recipe().data().logged()))) {
            remarks.add("The linear model is taken at its best, with "
                    + (logged.isEmpty() ? "nothing" : Formats.list(logged, 3)) + " logged.");
        }
        int wild = plan.folds().size() - test.usableFolds(losses(network, OVERALL), baseline.losses(OVERALL)).length;
        if (wild > 0) {
            remarks.add("The verdict leaves out " + Formats.count(wild, "fold")
                    + " whose loss is over three times the median fold’s.");
        }
        String headline = wins
                ? network.name() + ": " + against(network, OVERALL, plan.lossName()) + "."
                : "The network is no better than linear " + (plan.classifies() ? "(logistic) " : "")
                        + (plan.separateTargets().isEmpty() ? "regression." : "regression overall.");
        return new Verdict(
                wins ? network : linearHelps ? linear : null, headline, targets(network, wins), List.copyOf(remarks));
    }

    /** Erratic folds alone can keep a cell from being clearly worse, so it must also outscore every simpler one. */
    private GridCell simplestNear(GridCell best) {
        return IntStream.rangeClosed(1, networks.size())
                .mapToObj(count -> comparison.best(networks.subList(0, count)))
                .filter(cell -> !beats(best, cell) && beatsRivals(losses(cell, OVERALL)))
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

    /** Where a line separates the classes, a lower log-loss may only mean more confidence in the same boundary. */
    private boolean isOnlySurer(GridCell cell) {
        return comparison.results(cell).auc() <= baseline.auc();
    }

    private String doubt(GridCell cell) {
        if (isSlight(cell, OVERALL)) {
            return "is too little to matter";
        } else if (!test.isWorthwhile(losses(cell, OVERALL), separateRegressions)) {
            return "a separate regression for each target matches, with the logarithms that suit it";
        }
        return isOnlySurer(cell) ? "is only confidence: its AUC is no higher" : "could be chance";
    }

    private boolean isSlight(GridCell cell, int target) {
        return !test.isWorthwhile(losses(cell, target), baseline.losses(target));
    }

    private List<String> targets(GridCell network, boolean wins) {
        List<String> names = plan.separateTargets();
        List<String> sentences = new ArrayList<>();
        for (int target = 1; target <= names.size(); target++) {
            // Without an overall win, one lucky target among several must not count as one.
            PairedTest own = wins ? test : test.sharedAmong(names.size() * networks.size());
            String finding;
            if (own.clearlyLower(losses(network, target), baseline.losses(target))) {
                finding =
                        against(network, target, plan.rmseName(target - 1)) + (wins ? "" : ", with " + network.name());
            } else if (wins && !isSlight(network, target)) {
                finding = against(network, target, plan.rmseName(target - 1))
                        + ", but the folds disagree too much to be sure";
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

    private boolean beatsRivals(double[] losses) {
        return test.clearlyLower(losses, baseline.losses(OVERALL))
                && test.clearlyLower(losses, separateRegressions)
                && beatsConstant(losses);
    }

    private boolean beatsConstant(double[] losses) {
        return test.clearlyLower(losses, plan.constant().losses(OVERALL));
    }

    private boolean beats(GridCell cell, GridCell other) {
        return test.clearlyLower(losses(cell, OVERALL), losses(other, OVERALL));
    }

    private double[] losses(GridCell cell, int target) {
        return comparison.results(cell).losses(target);
    }
}
