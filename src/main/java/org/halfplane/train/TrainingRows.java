package org.halfplane.train;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.data.RowSampler;
import org.halfplane.data.Split;
import org.halfplane.model.Target;
import org.halfplane.net.RowBlocks;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;

/**
 * Rows that a fit learns from.
 *
 * @param ids the table's row at each position
 */
public record TrainingRows(Problem problem, int[] ids, RowBlocks rows) {
    public static TrainingRows of(Problem problem) {
        int[] ids = withPositiveWeight(problem);
        return new TrainingRows(problem, ids, problem.blocks(ids));
    }

    /** The training rows with a weight above zero. Read-only. */
    public static int[] withPositiveWeight(Problem problem) {
        if (!problem.truth().isWeighted()) {
            return problem.split().training();
        }
        int[] rows = Arrays.stream(problem.split().training())
                .filter(row -> problem.truth().weight(row) > 0)
                .toArray();
        if (rows.length == 0) {
            throw new BadInput("No training row has a weight above zero. Choose another weight column.");
        }
        return rows;
    }

    public int size() {
        return ids.length;
    }

    public int[] positions() {
        return IntStream.range(0, size()).toArray();
    }

    public TrainingRows select(int[] positions) {
        return new TrainingRows(
                problem, Arrays.stream(positions).map(r -> ids[r]).toArray(), rows.select(positions));
    }

    /** Folds of positions, stratified and in whole groups, unless there is only one group. */
    public List<Split> folds(int count, SplittableRandom random) {
        int[] positions = positions();
        if (problem.target() instanceof Target.Numbers ? size() < 6 : size() < 12 || isRepeatedTruthTable()) {
            // This may be a truth table, in which no row can be predicted from the others. So validate on them all.
            return List.of(new Split(positions, positions));
        }
        Split.Strata whole = problem.strata();
        Split.Strata grouped = new Split.Strata(
                r -> whole.stratum().applyAsInt(ids[r]), r -> whole.group().applyAsInt(ids[r]));
        List<Split> folds = Split.folds(positions, grouped, count, random);
        List<Split> made = folds.isEmpty()
                ? Split.folds(positions, new Split.Strata(grouped.stratum(), r -> -1), count, random)
                : folds;
        return made.stream().map(this::withoutUnseenClasses).toList();
    }

    /** A few combinations of the inputs, each a few times and always with the same class. */
    private boolean isRepeatedTruthTable() {
        if (size() > 32) {
            return false;
        }
        Map<List<Float>, Set<Integer>> classes = IntStream.range(0, size())
                .boxed()
                .collect(Collectors.groupingBy(
                        r -> IntStream.range(0, rows.inputs())
                                .mapToObj(i -> rows.input(r, i))
                                .toList(),
                        Collectors.mapping(this::classAt, Collectors.toSet())));
        return classes.size() < 12 && classes.values().stream().allMatch(own -> own.size() == 1);
    }

    /** A class that a fold cannot learn would have an endless loss there, which would decide the whole search. */
    private Split withoutUnseenClasses(Split fold) {
        BitSet seen = new BitSet();
        Arrays.stream(fold.training()).forEach(r -> seen.set(classAt(r)));
        return new Split(
                fold.training(),
                Arrays.stream(fold.heldOut()).filter(r -> seen.get(classAt(r))).toArray());
    }

    /**
     * A sample of at most this many rows, with a mean weight of 1. Heavy rows and those of a rare class are more
     * likely to be drawn, and count for less in return.
     */
    public TrainingRows sample(int most, SplittableRandom random) {
        if (size() <= most) {
            return this;
        }
        int[] counts = new int[problem.target().names().size()];
        double sum = 0;
        for (int r = 0; r < size(); r++) {
            counts[classAt(r)]++;
            sum += rows.weight(r);
        }
        double total = sum;
        long classes = Arrays.stream(counts).filter(count -> count > 0).count();
        RowSampler.WeightedSample sample = RowSampler.byShare(
                size(),
                most,
                rows::weight,
                r -> 0.8 * rows.weight(r) / total + 0.2 / (classes * counts[classAt(r)]),
                random);
        TrainingRows thinned = select(sample.positions());
        for (int r = 0; r < thinned.size(); r++) {
            thinned.rows.setWeight(r, sample.weights()[r]);
        }
        return thinned;
    }

    private int classAt(int position) {
        return problem.target() instanceof Target.Classes ? (int) rows.target(position, 0) : 0;
    }
}
