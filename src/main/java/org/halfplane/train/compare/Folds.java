package org.halfplane.train.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import org.halfplane.data.RandomStream;
import org.halfplane.data.Split;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/**
 * The cross-validation that every cell shares. It divides the training rows alone.
 *
 * @param splits round after round; in each round every row is scored once
 * @param rounds the round of each split
 * @param units how many independent things there are to divide: groups, and rows that are in none
 */
public record Folds(List<Split> splits, List<Integer> rounds, int units) {
    private static final int FOLDS = 5;
    private static final int FEWEST_ROWS = 10;
    private static final int MOST_ROUNDS = 10;

    /** A smaller table is divided afresh until about this many rows have been scored. */
    private static final double ROWS_TO_SCORE = 500;

    /** At least {@code leastRounds} rounds, unless there are too few groups for them to differ. */
    static Folds of(Problem problem, int leastRounds) {
        int[] rows = problem.split().training();
        int units = units(rows, problem.strata().group());
        if (rows.length < FEWEST_ROWS) {
            throw new BadInput("A comparison needs at least " + FEWEST_ROWS + " training rows, and there are "
                    + rows.length + ".");
        }
        long wanted = Math.max(leastRounds, Math.min(MOST_ROUNDS, Math.round(ROWS_TO_SCORE / rows.length)));
        SplittableRandom random =
                RandomStream.FOLDS.from(problem.recipe().data().seed());
        List<Split> splits = new ArrayList<>();
        List<Integer> rounds = new ArrayList<>();
        for (int round = 0; round < (units <= FOLDS ? 1 : wanted); round++) {
            for (Split split : Split.folds(rows, problem.strata(), FOLDS, random)) {
                if (hasWeight(problem, split.heldOut()) && hasWeight(problem, split.training())) {
                    splits.add(split);
                    rounds.add(round);
                }
            }
        }
        if (splits.size() < 3) {
            String groups = "are in only " + Formats.count(units, "group") + ". Choose a finer group column.";
            String cause = units < 3 ? groups : "have too few positive weights.";
            throw new BadInput("A comparison needs at least 3 folds, and the training rows " + cause);
        }
        return new Folds(List.copyOf(splits), List.copyOf(rounds), units);
    }

    private static int units(int[] rows, IntUnaryOperator group) {
        BitSet groups = new BitSet();
        int alone = 0;
        for (int row : rows) {
            if (group.applyAsInt(row) < 0) {
                alone++;
            } else {
                groups.set(group.applyAsInt(row));
            }
        }
        return alone + groups.cardinality();
    }

    private static boolean hasWeight(Problem problem, int[] rows) {
        return Arrays.stream(rows).anyMatch(row -> problem.truth().weight(row) > 0);
    }

    public int size() {
        return splits.size();
    }

    public int roundCount() {
        return rounds.get(size() - 1) + 1;
    }

    /** Rows scored for each row trained on. */
    double overlap() {
        return splits.stream().mapToDouble(split -> split.heldOut().length).sum()
                / splits.stream().mapToDouble(split -> split.training().length).sum();
    }

    /** "5 folds", or "5 folds, repeated 4 times". */
    String describe() {
        String once = Formats.count(rounds.lastIndexOf(rounds.get(0)) + 1, "fold");
        return roundCount() == 1 ? once : once + ", repeated " + roundCount() + " times";
    }
}
