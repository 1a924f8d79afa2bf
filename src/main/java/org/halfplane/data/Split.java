package org.halfplane.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.concurrent.Progress;

/** Row numbers to train on and to hold out, each ascending. Treat the arrays as read-only. */
public record Split(int[] training, int[] heldOut) {
    /**
     * What a split must respect.
     *
     * @param stratum each row's class, from 0; a constant for a numeric target
     * @param group each row's group, from 0; negative for a row that stands alone
     */
    public record Strata(IntUnaryOperator stratum, IntUnaryOperator group) {}

    /**
     * Holds out about this share of each class, in whole groups, and never all of a class. It takes the groups and lone
     * rows in the order of {@code rows}, as {@code shuffle} leaves it.
     */
    public static Split holdOut(int[] rows, Strata strata, double share, Consumer<int[]> shuffle, Progress progress) {
        Units units = new Units(rows, strata, shuffle, progress);
        progress.check();
        int[] taken = new int[units.perStratum.length];
        boolean[] held = new boolean[rows.length];
        for (int unit : units.order) {
            int stratum = units.stratum[unit];
            int size = units.size[unit];
            int all = units.perStratum[stratum];
            if (taken[stratum] + size / 2.0 <= share * all && taken[stratum] + size < all) {
                taken[stratum] += size;
                held[unit] = true;
            }
        }
        progress.check();
        return of(rows, position -> held[units.of[position]]);
    }

    /** Cross-validation: every row is held out once. Fewer folds come back if there are too few groups. */
    public static List<Split> folds(int[] rows, Strata strata, int count, SplittableRandom random) {
        Units units = new Units(rows, strata, order -> RandomStream.shuffle(order, random), Progress.NONE);
        int[][] filled = new int[units.perStratum.length][count];
        int[] total = new int[count];
        int[] fold = new int[rows.length];
        for (int unit : units.order) {
            int[] own = filled[units.stratum[unit]];
            int emptiest = 0;
            for (int f = 1; f < count; f++) {
                if (own[f] < own[emptiest] || (own[f] == own[emptiest] && total[f] < total[emptiest])) {
                    emptiest = f;
                }
            }
            own[emptiest] += units.size[unit];
            total[emptiest] += units.size[unit];
            fold[unit] = emptiest;
        }
        return IntStream.range(0, count)
                .filter(f -> total[f] > 0 && total[f] < rows.length)
                .mapToObj(f -> of(rows, position -> fold[units.of[position]] == f))
                .toList();
    }

    /** Holds out the rows at the positions that pass the test. */
    public static Split of(int[] rows, IntPredicate heldAt) {
        int[] training = new int[rows.length];
        int[] heldOut = new int[rows.length];
        int kept = 0;
        int held = 0;
        for (int position = 0; position < rows.length; position++) {
            if (heldAt.test(position)) {
                heldOut[held++] = rows[position];
            } else {
                training[kept++] = rows[position];
            }
        }
        return new Split(ascending(training, kept), ascending(heldOut, held));
    }

    private static int[] ascending(int[] rows, int count) {
        BitSet set = new BitSet();
        for (int i = 0; i < count; i++) {
            set.set(rows[i]);
        }
        return set.stream().toArray();
    }

    /** With only the rows that pass the test. */
    public Split keeping(IntPredicate test) {
        return new Split(
                Arrays.stream(training).filter(test).toArray(),
                Arrays.stream(heldOut).filter(test).toArray());
    }

    public int size() {
        return training.length + heldOut.length;
    }

    public boolean isHeldOut(int row) {
        return Arrays.binarySearch(heldOut, row) >= 0;
    }

    public boolean isTraining(int row) {
        return Arrays.binarySearch(training, row) >= 0;
    }

    /** The groups and lone rows, shuffled. A unit is named by the position of its first row, whose class it takes. */
    private static final class Units {
        private static final int CHECKED_ROWS = 1 << 16;

        final int[] of;
        final int[] size;
        final int[] stratum;
        final int[] order;
        final int[] perStratum;

        Units(int[] rows, Strata strata, Consumer<int[]> shuffle, Progress progress) {
            of = new int[rows.length];
            size = new int[rows.length];
            stratum = new int[rows.length];
            int classes = 1;
            int groups = 0;
            for (int position = 0; position < rows.length; position++) {
                if (position % CHECKED_ROWS == 0) {
                    progress.check();
                }
                stratum[position] = strata.stratum().applyAsInt(rows[position]);
                classes = Math.max(classes, stratum[position] + 1);
                groups = Math.max(groups, strata.group().applyAsInt(rows[position]) + 1);
            }
            perStratum = new int[classes];
            int[] first = new int[groups];
            int[] units = new int[rows.length];
            int count = 0;
            Arrays.fill(first, -1);
            for (int position = 0; position < rows.length; position++) {
                if (position % CHECKED_ROWS == 0) {
                    progress.check();
                }
                int group = strata.group().applyAsInt(rows[position]);
                if (group >= 0 && first[group] < 0) {
                    first[group] = position;
                }
                of[position] = group < 0 ? position : first[group];
                if (size[of[position]]++ == 0) {
                    units[count++] = position;
                }
                perStratum[stratum[of[position]]]++;
            }
            order = Arrays.copyOf(units, count);
            progress.check();
            shuffle.accept(order);
        }
    }
}
