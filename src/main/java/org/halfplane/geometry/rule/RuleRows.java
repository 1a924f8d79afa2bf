package org.halfplane.geometry.rule;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;

/** A network's predictions on some rows, and for each node a bit set of the rows on which it is on. */
record RuleRows(Predictions predictions, long[][] on) {
    static RuleRows of(Model model, EncodedTable encoded, int[] rows) {
        Formula.Layer hidden = model.formula().hidden();
        long[][] on = new long[hidden.nodes()][(rows.length + 63) / 64];
        double[] x = new double[hidden.inputs()];
        for (int i = 0; i < rows.length; i++) {
            encoded.features(rows[i], x);
            for (int node = 0; node < on.length; node++) {
                on[node][i / 64] |= hidden.sum(node, x) > 0 ? 1L << i : 0;
            }
        }
        return new RuleRows(new Predictions(model, encoded, rows), on);
    }

    int size() {
        return predictions.size();
    }

    int words() {
        return (size() + 63) / 64;
    }

    long[] on(int node) {
        return on[node];
    }

    /** A bit set of the positions that {@code test} accepts. */
    long[] where(IntPredicate test) {
        long[] bits = new long[words()];
        for (int i = 0; i < size(); i++) {
            bits[i / 64] |= test.test(i) ? 1L << i : 0;
        }
        return bits;
    }

    /** The rows that are not in the set. Unlike {@link #not}, it sets no bit past the last row. */
    long[] complement(long[] bits) {
        long[] others = not(bits);
        if (size() % 64 != 0) {
            others[others.length - 1] &= (1L << size()) - 1;
        }
        return others;
    }

    /** The number of rows on which the form differs from {@code truth}. */
    int errors(RuleForm form, long[] truth) {
        long[] holds = form.holds(this);
        return count(holds, complement(truth)) + count(not(holds), truth);
    }

    static long[] not(long[] bits) {
        long[] flipped = new long[bits.length];
        Arrays.setAll(flipped, word -> ~bits[word]);
        return flipped;
    }

    static long[] both(long[] a, long[] b) {
        long[] both = new long[a.length];
        Arrays.setAll(both, word -> a[word] & b[word]);
        return both;
    }

    static int count(long[] bits) {
        return count(bits, bits);
    }

    /** The number of rows that are in both sets. */
    static int count(long[] a, long[] b) {
        int count = 0;
        for (int word = 0; word < a.length; word++) {
            count += Long.bitCount(a[word] & b[word]);
        }
        return count;
    }
}
