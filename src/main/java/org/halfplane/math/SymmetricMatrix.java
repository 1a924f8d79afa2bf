package org.halfplane.math;

/** Small positive definite matrices, row by row inside a flat array, so that working on them allocates nothing. */
public final class SymmetricMatrix {
    private SymmetricMatrix() {}

    /** Inverts the n × n matrix at {@code at} in place, by Gauss–Jordan elimination. */
    public static void invert(double[] a, int at, int n) {
        for (int k = 0; k < n; k++) {
            int pivotRow = at + k * n;
            double reciprocal = 1 / a[pivotRow + k];
            a[pivotRow + k] = 1;
            for (int j = 0; j < n; j++) {
                a[pivotRow + j] *= reciprocal;
            }
            for (int i = 0; i < n; i++) {
                if (i != k) {
                    int row = at + i * n;
                    double factor = a[row + k];
                    a[row + k] = 0;
                    for (int j = 0; j < n; j++) {
                        a[row + j] -= factor * a[pivotRow + j];
                    }
                }
            }
        }
    }
}
