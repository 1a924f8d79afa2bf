package org.halfplane.math;

import static org.halfplane.math.FloatMath.fma;

import java.util.Arrays;

/**
 * The kernels as ordinary loops. They round and add in the same order as the vector ones, so they can stand in for
 * those at any moment without changing a bit of a fit.
 */
final class PlainKernels implements Kernels {

    @Override
    public int lanes() {
        return 4;
    }

    @Override
    public void product(float[] w, int at, int outs, int ins, float[] in, int first, float[] out, int n) {
        for (int j = 0; j < outs; j++) {
            Arrays.fill(out, j * STRIDE, j * STRIDE + n, 0);
            for (int i = 0; i < ins; i++) {
                add(w[at + j * ins + i], in, first + i * STRIDE, out, j * STRIDE, n);
            }
        }
    }

    @Override
    public void outer(float[] a, int aStrips, float[] b, int first, int bStrips, float[] sums, int at, int n) {
        for (int j = 0; j < aStrips; j++) {
            for (int i = 0; i < bStrips; i++) {
                int into = (at + j * bStrips + i) * PARTIAL_SUMS;
                addDots(a, j * STRIDE, b, first + i * STRIDE, n, PARTIAL_SUMS, sums, into);
            }
        }
    }

    @Override
    public void exp(float[] v, int strip, float gain, int n) {
        for (int r = strip * STRIDE; r < strip * STRIDE + n; r++) {
            v[r] = FloatMath.exp(gain, v[r]);
        }
    }

    @Override
    public void logistic(float[] e, int strip, float factor, float low, float[] h, int n) {
        for (int r = strip * STRIDE; r < strip * STRIDE + n; r++) {
            h[r] = (1 - low) / fma(e[r], factor, 1) + low;
        }
    }

    @Override
    public void addLogistics(float[] e, int strip, float f, float g, float a, float b, float[] z, int n) {
        for (int r = 0; r < n; r++) {
            float p = fma(e[strip * STRIDE + r], f, 1);
            float q = fma(e[(strip + 1) * STRIDE + r], g, 1);
            z[r] += fma(q, a, p * b) / (p * q);
        }
    }

    @Override
    public void hinge(float[] v, int strips, float slope, float on, float off, int n) {
        for (int s = 0; s < strips; s++) {
            for (int r = s * STRIDE; r < s * STRIDE + n; r++) {
                v[r] = v[r] > 0 ? fma(v[r], slope, on) : off;
            }
        }
    }

    @Override
    public void sigmoidSlope(float[] h, int strip, float[] back, int from, float gain, float low, int n) {
        for (int r = 0; r < n; r++) {
            float value = h[strip * STRIDE + r];
            h[strip * STRIDE + r] = back[from * STRIDE + r] * gain * ((value - low) * (1 - value));
        }
    }

    @Override
    public void hingeSlope(float[] h, int strip, float[] back, int from, float gain, float floor, int n) {
        for (int r = 0; r < n; r++) {
            h[strip * STRIDE + r] = h[strip * STRIDE + r] > floor ? gain * back[from * STRIDE + r] : 0;
        }
    }

    @Override
    public double squaredError(float[] z, int strips, float[] truth, int n) {
        double total = 0;
        for (int k = 0; k < strips; k++) {
            for (int r = 0; r < n; r++) {
                float error = z[k * STRIDE + r] - truth[(k + 1) * STRIDE + r];
                z[k * STRIDE + r] = error * truth[r];
                addPartial(z, r, z[k * STRIDE + r], error);
            }
            total += Kernels.sumOfPadding(z);
        }
        return total / 2;
    }

    @Override
    public double crossEntropy(float[] z, int strips, float[] truth, int n) {
        for (int r = 0; r < n; r++) {
            float top = z[r];
            for (int k = 1; k < strips; k++) {
                top = z[k * STRIDE + r] > top ? z[k * STRIDE + r] : top;
            }
            float label = truth[STRIDE + r];
            float margin = 0;
            float total = 0;
            for (int k = 0; k < strips; k++) {
                float score = z[k * STRIDE + r] - top;
                margin = label == k ? score : margin;
                z[k * STRIDE + r] = FloatMath.exp(1, score);
                total += z[k * STRIDE + r];
            }
            addPartial(z, r, margin, truth[r]);
            z[strips * STRIDE + r] = total;
            for (int k = 0; k < strips; k++) {
                float e = z[k * STRIDE + r];
                z[k * STRIDE + r] = (label == k ? e - total : e) * (truth[r] / total);
            }
        }
        double margins = Kernels.sumOfPadding(z);
        for (int r = 0; r < n; r++) {
            addPartial(z, r, FloatMath.log(z[strips * STRIDE + r]), truth[r]);
        }
        return Kernels.sumOfPadding(z) - margins;
    }

    /** Adds a·b to the row's partial sum, in the padding after strip 0. The first rows start the sums at zero. */
    private static void addPartial(float[] z, int row, float a, float b) {
        int lane = ROWS + (row & (PARTIAL_SUMS - 1));
        z[lane] = fma(a, b, row < PARTIAL_SUMS ? 0 : z[lane]);
    }

    @Override
    public double dot(float[] a, float[] b) {
        float[] sums = new float[PARTIAL_SUMS];
        for (int first = 0; first < 2 * PARTIAL_SUMS; first += PARTIAL_SUMS) {
            addDots(a, first, b, first, a.length - first, 2 * PARTIAL_SUMS, sums, 0);
        }
        return Kernels.sum(0, sums, 0, PARTIAL_SUMS);
    }

    /** Adds to partial sum i the products at places i, i + step, i + 2·step and so on. */
    private static void addDots(float[] a, int aAt, float[] b, int bAt, int n, int step, float[] sums, int at) {
        // Four independent sums at a time keep the processor busy while each addition completes.
        for (int lane = 0; lane < PARTIAL_SUMS; lane += 4) {
            float p = 0, q = 0, s = 0, t = 0;
            for (int r = lane; r < n; r += step) {
                p = fma(a[aAt + r], b[bAt + r], p);
                q = fma(a[aAt + r + 1], b[bAt + r + 1], q);
                s = fma(a[aAt + r + 2], b[bAt + r + 2], s);
                t = fma(a[aAt + r + 3], b[bAt + r + 3], t);
            }
            sums[at + lane] += p;
            sums[at + lane + 1] += q;
            sums[at + lane + 2] += s;
            sums[at + lane + 3] += t;
        }
    }

    @Override
    public void add(float scale, float[] x, float[] y) {
        add(scale, x, 0, y, 0, x.length);
    }

    private static void add(float scale, float[] x, int from, float[] y, int to, int n) {
        for (int i = 0; i < n; i++) {
            y[to + i] = fma(x[from + i], scale, y[to + i]);
        }
    }
}
