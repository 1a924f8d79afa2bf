package org.halfplane.math;

import static org.halfplane.math.KernelBounds.check;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API, with lanes across rows.
 *
 * <p>Only exactly rounded operations are used. The API's own EXP, LOG and reduceLanes change their last bits when they are compiled, so a seed would not always give the same model. No method passes a vector to another, because Java would allocate it unless the call were inlined.
 */
final class VectorKernels implements Kernels {
    static final VectorSpecies<Float> S =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    static final int L = S.length();

    private final VectorProducts products = new VectorProducts();

    // These loop steps are fields and not constants, because the compiler would otherwise unroll their loops.
    private final int step;
    private final int pairStep;

    VectorKernels() {
        step = L;
        pairStep = 2 * PARTIAL_SUMS;
        if (L < 4) {
            throw new UnsupportedOperationException("The processor has no vectors");
        }
        // Every processor with 256-bit lanes has the instruction, and asking Java takes time.
        if (S.vectorBitSize() < 256 && !KernelLoader.hasFusedMultiplyAdd()) {
            throw new UnsupportedOperationException("The processor has no fused multiply-add");
        }
    }

    @Override
    public int lanes() {
        return L;
    }

    @Override
    public void product(float[] w, int at, int outs, int ins, float[] in, int first, float[] out, int n) {
        products.product(w, at, outs, ins, in, first, out, n);
    }

    @Override
    public void outer(float[] a, int aStrips, float[] b, int first, int bStrips, float[] sums, int at, int n) {
        products.outer(a, aStrips, b, first, bStrips, sums, at, n);
    }

    @Override
    public void exp(float[] v, int strip, float gain, int n) {
        check(v, strip + 1, n);
        exponentiate(v, strip * STRIDE, gain, n);
    }

    static void exponentiate(float[] v, int at, float gain, int n) {
        FloatVector scale = FloatVector.broadcast(S, gain * FloatMath.LOG2_E);
        for (int r = at; r < at + n; r += L) {
            // Clamped on the bits: Java's float min and max cost several instructions each.
            IntVector bits = FloatVector.fromArray(S, v, r).mul(scale).reinterpretAsInts();
            FloatVector t = bits.and(Integer.MAX_VALUE)
                    .min(FloatMath.LIMIT_BITS)
                    .or(bits.and(Integer.MIN_VALUE))
                    .reinterpretAsFloats();
            FloatVector k = t.add(FloatMath.ROUND);
            FloatVector f = t.sub(k.sub(FloatMath.ROUND));
            f.fma(FloatMath.EXP_5, FloatMath.EXP_4)
                    .fma(f, FloatVector.broadcast(S, FloatMath.EXP_3))
                    .fma(f, FloatVector.broadcast(S, FloatMath.EXP_2))
                    .fma(f, FloatVector.broadcast(S, FloatMath.EXP_1))
                    .fma(f, FloatVector.broadcast(S, 1f))
                    .reinterpretAsInts()
                    .add(k.reinterpretAsInts().lanewise(VectorOperators.LSHL, 23))
                    .reinterpretAsFloats()
                    .intoArray(v, r);
        }
    }

    @Override
    public void logistic(float[] e, int strip, float factor, float low, float[] h, int n) {
        check(e, strip + 1, n);
        check(h, strip + 1, n);
        FloatVector span = FloatVector.broadcast(S, 1 - low);
        for (int r = strip * STRIDE; r < strip * STRIDE + n; r += L) {
            span.div(FloatVector.fromArray(S, e, r).fma(factor, 1f)).add(low).intoArray(h, r);
        }
    }

    @Override
    public void addLogistics(float[] e, int strip, float f, float g, float a, float b, float[] z, int n) {
        check(e, strip + 2, n);
        check(z, 1, n);
        FloatVector first = FloatVector.broadcast(S, a);
        for (int r = 0, at = strip * STRIDE; r < n; r += L) {
            FloatVector p = FloatVector.fromArray(S, e, at + r).fma(f, 1f);
            FloatVector q = FloatVector.fromArray(S, e, at + STRIDE + r).fma(g, 1f);
            q.fma(first, p.mul(b))
                    .div(p.mul(q))
                    .add(FloatVector.fromArray(S, z, r))
                    .intoArray(z, r);
        }
    }

    @Override
    public void hinge(float[] v, int strips, float slope, float on, float off, int n) {
        check(v, strips, n);
        FloatVector below = FloatVector.broadcast(S, off);
        for (int s = 0; s < strips; s++) {
            for (int r = s * STRIDE; r < s * STRIDE + n; r += L) {
                FloatVector q = FloatVector.fromArray(S, v, r);
                below.blend(q.fma(slope, on), q.compare(VectorOperators.GT, 0f)).intoArray(v, r);
            }
        }
    }

    @Override
    public void sigmoidSlope(float[] h, int strip, float[] back, int from, float gain, float low, int n) {
        check(h, strip + 1, n);
        check(back, from + 1, n);
        FloatVector one = FloatVector.broadcast(S, 1f);
        for (int r = 0; r < n; r += L) {
            FloatVector value = FloatVector.fromArray(S, h, strip * STRIDE + r);
            FloatVector.fromArray(S, back, from * STRIDE + r)
                    .mul(gain)
                    .mul(value.sub(low).mul(one.sub(value)))
                    .intoArray(h, strip * STRIDE + r);
        }
    }

    @Override
    public void hingeSlope(float[] h, int strip, float[] back, int from, float gain, float floor, int n) {
        check(h, strip + 1, n);
        check(back, from + 1, n);
        for (int r = 0; r < n; r += L) {
            FloatVector value = FloatVector.fromArray(S, h, strip * STRIDE + r);
            FloatVector passed =
                    FloatVector.fromArray(S, back, from * STRIDE + r).mul(gain);
            FloatVector.zero(S)
                    .blend(passed, value.compare(VectorOperators.GT, floor))
                    .intoArray(h, strip * STRIDE + r);
        }
    }

    @Override
    public double squaredError(float[] z, int strips, float[] truth, int n) {
        return VectorLosses.squaredError(z, strips, truth, n);
    }

    @Override
    public double crossEntropy(float[] z, int strips, float[] truth, int n) {
        return VectorLosses.crossEntropy(z, strips, truth, n);
    }

    @Override
    public double dot(float[] a, float[] b) {
        check(a, b);
        float sum = 0;
        for (int lane = 0; lane < PARTIAL_SUMS; lane += L) {
            FloatVector even = FloatVector.zero(S), odd = even;
            for (int i = lane; i < a.length; i += pairStep) {
                even = FloatVector.fromArray(S, a, i).fma(FloatVector.fromArray(S, b, i), even);
                odd = FloatVector.fromArray(S, a, i + PARTIAL_SUMS)
                        .fma(FloatVector.fromArray(S, b, i + PARTIAL_SUMS), odd);
            }
            // The lanes are added up in the start of a, which is then restored, so that nothing is allocated.
            FloatVector start = FloatVector.fromArray(S, a, 0);
            even.add(odd).intoArray(a, 0);
            sum = Kernels.sum(sum, a, 0, L);
            start.intoArray(a, 0);
        }
        return sum;
    }

    @Override
    public void add(float scale, float[] x, float[] y) {
        check(x, y);
        FloatVector factor = FloatVector.broadcast(S, scale);
        for (int i = 0; i < x.length; i += step) {
            FloatVector.fromArray(S, x, i)
                    .fma(factor, FloatVector.fromArray(S, y, i))
                    .intoArray(y, i);
        }
    }
}
