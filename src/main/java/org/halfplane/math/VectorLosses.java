package org.halfplane.math;

import static org.halfplane.math.KernelBounds.check;
import static org.halfplane.math.Kernels.PARTIAL_SUMS;
import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;
import static org.halfplane.math.VectorKernels.L;
import static org.halfplane.math.VectorKernels.S;
import static org.halfplane.math.VectorKernels.exponentiate;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** The two losses of {@link VectorKernels}. */
final class VectorLosses {
    private VectorLosses() {}

    static double squaredError(float[] z, int strips, float[] truth, int n) {
        check(z, strips, n);
        check(truth, strips + 1, n);
        double total = 0;
        for (int k = 0; k < strips; k++) {
            for (int lane = 0; lane < PARTIAL_SUMS; lane += L) {
                FloatVector loss = FloatVector.zero(S);
                for (int r = lane; r < n; r += PARTIAL_SUMS) {
                    FloatVector error = FloatVector.fromArray(S, z, k * STRIDE + r)
                            .sub(FloatVector.fromArray(S, truth, (k + 1) * STRIDE + r));
                    FloatVector slope = error.mul(FloatVector.fromArray(S, truth, r));
                    slope.intoArray(z, k * STRIDE + r);
                    loss = slope.fma(error, loss);
                }
                loss.intoArray(z, ROWS + lane);
            }
            total += Kernels.sumOfPadding(z);
        }
        return total / 2;
    }

    static double crossEntropy(float[] z, int strips, float[] truth, int n) {
        check(z, strips + 1, n);
        check(truth, 2, n);
        double loss = -subtractTop(z, strips, truth, n);
        for (int k = 0; k < strips; k++) {
            exponentiate(z, k * STRIDE, 1, n);
        }
        normalise(z, strips, truth, n);
        return loss + weightedLog(z, strips * STRIDE, truth, n);
    }

    /** Lowers each row's largest score to zero, and returns the weighted sum of the right classes' scores. */
    private static double subtractTop(float[] z, int strips, float[] truth, int n) {
        for (int lane = 0; lane < PARTIAL_SUMS; lane += L) {
            FloatVector sum = FloatVector.zero(S);
            for (int r = lane; r < n; r += PARTIAL_SUMS) {
                FloatVector top = FloatVector.fromArray(S, z, r);
                for (int k = 1; k < strips; k++) {
                    FloatVector score = FloatVector.fromArray(S, z, k * STRIDE + r);
                    top = top.blend(score, score.compare(VectorOperators.GT, top));
                }
                FloatVector label = FloatVector.fromArray(S, truth, STRIDE + r);
                FloatVector right = FloatVector.zero(S);
                for (int k = 0; k < strips; k++) {
                    FloatVector score =
                            FloatVector.fromArray(S, z, k * STRIDE + r).sub(top);
                    score.intoArray(z, k * STRIDE + r);
                    right = right.blend(score, label.compare(VectorOperators.EQ, (float) k));
                }
                sum = right.fma(FloatVector.fromArray(S, truth, r), sum);
            }
            sum.intoArray(z, ROWS + lane);
        }
        return Kernels.sumOfPadding(z);
    }

    /** Turns exponentials into weight·(p − y), and leaves their totals in the spare strip. */
    private static void normalise(float[] z, int strips, float[] truth, int n) {
        for (int r = 0; r < n; r += L) {
            FloatVector total = FloatVector.fromArray(S, z, r);
            for (int k = 1; k < strips; k++) {
                total = FloatVector.fromArray(S, z, k * STRIDE + r).add(total);
            }
            total.intoArray(z, strips * STRIDE + r);
            FloatVector share = FloatVector.fromArray(S, truth, r).div(total);
            FloatVector label = FloatVector.fromArray(S, truth, STRIDE + r);
            for (int k = 0; k < strips; k++) {
                FloatVector e = FloatVector.fromArray(S, z, k * STRIDE + r);
                e.blend(e.sub(total), label.compare(VectorOperators.EQ, (float) k))
                        .mul(share)
                        .intoArray(z, k * STRIDE + r);
            }
        }
    }

    /** Σ weight·{@linkplain FloatMath#log ln v}. */
    private static double weightedLog(float[] v, int at, float[] weight, int n) {
        for (int lane = 0; lane < PARTIAL_SUMS; lane += L) {
            FloatVector sum = FloatVector.zero(S);
            for (int r = lane; r < n; r += PARTIAL_SUMS) {
                IntVector bits = FloatVector.fromArray(S, v, at + r).reinterpretAsInts();
                IntVector k = bits.sub(FloatMath.ROOT_HALF_BITS).lanewise(VectorOperators.ASHR, 23);
                FloatVector m = bits.sub(k.lanewise(VectorOperators.LSHL, 23)).reinterpretAsFloats();
                FloatVector s = m.sub(1f).div(m.add(1f));
                FloatVector square = s.mul(s);
                FloatVector log = square.fma(FloatMath.LOG_7, FloatMath.LOG_5)
                        .fma(square, FloatVector.broadcast(S, FloatMath.LOG_3))
                        .fma(square, FloatVector.broadcast(S, 2f))
                        .fma(
                                s,
                                k.add(FloatMath.ROUND_BITS)
                                        .reinterpretAsFloats()
                                        .sub(FloatMath.ROUND)
                                        .mul(FloatMath.LN_2));
                sum = log.fma(FloatVector.fromArray(S, weight, r), sum);
            }
            sum.intoArray(v, ROWS + lane);
        }
        return Kernels.sumOfPadding(v);
    }
}
