package org.halfplane.math;

import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;
import static org.halfplane.math.VectorKernels.L;

/** What each vector kernel checks on entry, in place of a check at every load. */
final class KernelBounds {
    private KernelBounds() {}

    static void check(float[] a, float[] b) {
        if (a.length != b.length || a.length == 0 || a.length % (2 * Kernels.PARTIAL_SUMS) != 0) {
            throw new IndexOutOfBoundsException("Vectors of " + a.length + " and " + b.length + " floats");
        }
    }

    static void check(float[] block, int strips, int n) {
        check(block, 0, strips, n);
    }

    static void check(float[] block, int from, int strips, int n) {
        if (from < 0
                || from + (long) strips * STRIDE > block.length
                || strips < 1
                || n > ROWS
                || (n & (4 * L - 1)) != 0) {
            throw new IndexOutOfBoundsException(strips + " strips of " + n + " rows in " + block.length + " floats");
        }
    }
}
