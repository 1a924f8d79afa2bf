package org.halfplane.math;

import java.util.Objects;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API, with lanes across rows.
 *
 * <p>Only exactly rounded operations are used. The API's own EXP, LOG and reduceLanes give other last bits once
 * compiled than while interpreted, and a seed would then not always give the same model. No method passes a vector
 * to another, since one that is not inlined allocates.
 */
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Float> S =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    private static final int L = S.length();

    /** 1.5·2²³: adding it rounds to an integer, which is left in the low bits. */
    private static final float ROUND = 12582912f;

    private static final int ROUND_BITS = 0x4B400000;
    private static final float LOG2_E = 1.44269504f;
    private static final float LN_2 = 0.693147181f;

    /** Exponents stop at ±40 (2⁴⁰ ≈ e²⁸), so nothing overflows and no product becomes subnormal. */
    private static final int LIMIT_BITS = Float.floatToIntBits(40);

    private static final int ROOT_HALF_BITS = Float.floatToIntBits(0.70710678f);

    /** Tells the compiler that an index is far from overflow, so it folds constant offsets into the address. */
    private static final int SMALL = 0x1FFFFFFF;

    // Loop steps that the compiler cannot see through. It would unroll the tiles' loops and run out of registers.
    private final int one;
    private final int step;

    VectorKernels() {
        one = 1;
        step = L;
        if (L < 4) {
            throw new UnsupportedOperationException("The processor has no vectors");
        }
        if (!Processor.fusesMultiplyAdd(S.vectorBitSize())) {
            throw new UnsupportedOperationException("Without the instruction, fma is a thousand times slower");
        }
    }

    @Override
    public String name() {
        return "vector";
    }

    @Override
    public int grain() {
        return 4 * L;
    }

    @Override
    public int lanes() {
        return L;
    }

    @Override
    public void product(float[] w, int at, int outs, int ins, float[] in, float[] out, int n) {
        check(in, ins, n);
        check(out, outs, n);
        // Sixes are the fastest. A four takes up the remainder where that leaves fewer single ones.
        int sixes = outs % 6 == 2 || outs % 6 == 3 ? Math.max(0, outs - outs % 6 - 6) : outs - outs % 6;
        int tiled = outs - (outs - sixes) % 4;
        // Rows outermost: their inputs stay in the first-level cache while the weights stream by.
        int slab = ins > 24 ? 2 * L : n;
        for (int r = 0; r < n; r += slab) {
            for (int j = 0; j < sixes; j += 6) {
                productOfSix(w, at + j * ins, ins, in, out, j * STRIDE, r, r + slab);
            }
            for (int j = sixes; j < tiled; j += 4) {
                productOfFour(w, at + j * ins, ins, in, out, j * STRIDE, r, r + slab);
            }
        }
        for (int j = tiled; j < outs; j++) {
            productOfOne(w, at + j * ins, ins, in, out, j * STRIDE, n);
        }
    }

    /** Twelve sums in flight keep both multipliers busy, and just fit the sixteen registers of AVX2. */
    private void productOfSix(float[] w, int at, int ins, float[] in, float[] out, int to, int from, int end) {
        for (int r = from; r < end; r += 2 * L) {
            FloatVector a0 = FloatVector.zero(S), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0;
            FloatVector d0 = a0, d1 = a0, e0 = a0, e1 = a0, f0 = a0, f1 = a0;
            for (int i = at, next = r; i < at + ins; i += one, next += STRIDE) {
                int x = next & SMALL;
                FloatVector x0 = FloatVector.fromArray(S, in, x);
                FloatVector x1 = FloatVector.fromArray(S, in, x + L);
                int k = i;
                FloatVector weight = FloatVector.broadcast(S, w[k]);
                a0 = x0.fma(weight, a0);
                a1 = x1.fma(weight, a1);
                k += ins;
                weight = FloatVector.broadcast(S, w[k]);
                b0 = x0.fma(weight, b0);
                b1 = x1.fma(weight, b1);
                k += ins;
                weight = FloatVector.broadcast(S, w[k]);
                c0 = x0.fma(weight, c0);
                c1 = x1.fma(weight, c1);
                k += ins;
                weight = FloatVector.broadcast(S, w[k]);
                d0 = x0.fma(weight, d0);
                d1 = x1.fma(weight, d1);
                k += ins;
                weight = FloatVector.broadcast(S, w[k]);
                e0 = x0.fma(weight, e0);
                e1 = x1.fma(weight, e1);
                k += ins;
                weight = FloatVector.broadcast(S, w[k]);
                f0 = x0.fma(weight, f0);
                f1 = x1.fma(weight, f1);
            }
            int o = (to + r) & SMALL;
            a0.intoArray(out, o);
            a1.intoArray(out, o + L);
            b0.intoArray(out, o + STRIDE);
            b1.intoArray(out, o + STRIDE + L);
            c0.intoArray(out, o + 2 * STRIDE);
            c1.intoArray(out, o + 2 * STRIDE + L);
            d0.intoArray(out, o + 3 * STRIDE);
            d1.intoArray(out, o + 3 * STRIDE + L);
            e0.intoArray(out, o + 4 * STRIDE);
            e1.intoArray(out, o + 4 * STRIDE + L);
            f0.intoArray(out, o + 5 * STRIDE);
            f1.intoArray(out, o + 5 * STRIDE + L);
        }
    }

    private void productOfFour(float[] w, int at, int ins, float[] in, float[] out, int to, int from, int end) {
        for (int r = from; r < end; r += 2 * L) {
            FloatVector a0 = FloatVector.zero(S), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
            for (int i = at, next = r; i < at + ins; i += one, next += STRIDE) {
                int x = next & SMALL;
                FloatVector x0 = FloatVector.fromArray(S, in, x);
                FloatVector x1 = FloatVector.fromArray(S, in, x + L);
                FloatVector weight = FloatVector.broadcast(S, w[i]);
                a0 = x0.fma(weight, a0);
                a1 = x1.fma(weight, a1);
                weight = FloatVector.broadcast(S, w[i + ins]);
                b0 = x0.fma(weight, b0);
                b1 = x1.fma(weight, b1);
                weight = FloatVector.broadcast(S, w[i + 2 * ins]);
                c0 = x0.fma(weight, c0);
                c1 = x1.fma(weight, c1);
                weight = FloatVector.broadcast(S, w[i + 3 * ins]);
                d0 = x0.fma(weight, d0);
                d1 = x1.fma(weight, d1);
            }
            int o = (to + r) & SMALL;
            a0.intoArray(out, o);
            a1.intoArray(out, o + L);
            b0.intoArray(out, o + STRIDE);
            b1.intoArray(out, o + STRIDE + L);
            c0.intoArray(out, o + 2 * STRIDE);
            c1.intoArray(out, o + 2 * STRIDE + L);
            d0.intoArray(out, o + 3 * STRIDE);
            d1.intoArray(out, o + 3 * STRIDE + L);
        }
    }

    private void productOfOne(float[] w, int at, int ins, float[] in, float[] out, int to, int n) {
        for (int r = 0; r < n; r += 4 * L) {
            FloatVector a = FloatVector.zero(S), b = a, c = a, d = a;
            for (int i = at, next = r; i < at + ins; i += one, next += STRIDE) {
                int x = next & SMALL;
                FloatVector weight = FloatVector.broadcast(S, w[i]);
                a = FloatVector.fromArray(S, in, x).fma(weight, a);
                b = FloatVector.fromArray(S, in, x + L).fma(weight, b);
                c = FloatVector.fromArray(S, in, x + 2 * L).fma(weight, c);
                d = FloatVector.fromArray(S, in, x + 3 * L).fma(weight, d);
            }
            int o = (to + r) & SMALL;
            a.intoArray(out, o);
            b.intoArray(out, o + L);
            c.intoArray(out, o + 2 * L);
            d.intoArray(out, o + 3 * L);
        }
    }

    @Override
    public void outer(float[] a, int aStrips, float[] b, int bStrips, float[] sums, int at, int n) {
        Objects.checkFromIndexSize(at * L, (aStrips * bStrips + 1) * L, sums.length);
        boolean canSwap = roundUp(bStrips, 4) <= b.length / STRIDE;
        if (canSwap && roundUp(bStrips, 4) * roundUp(aStrips, 2) < roundUp(aStrips, 4) * roundUp(bStrips, 2)) {
            outerInTiles(b, bStrips, L, a, aStrips, bStrips * L, sums, at * L, n);
        } else {
            outerInTiles(a, aStrips, bStrips * L, b, bStrips, L, sums, at * L, n);
        }
    }

    private static int roundUp(int strips, int tile) {
        return (strips + tile - 1) / tile * tile;
    }

    /** Tiles of four strips by two. What a tile gathers past the edge goes to the spare sum at the end. */
    private void outerInTiles(
            float[] a, int aStrips, int aStep, float[] b, int bStrips, int bStep, float[] sums, int at, int n) {
        check(a, roundUp(aStrips, 4), n);
        check(b, roundUp(bStrips, 2), n);
        for (int j = 0; j < aStrips; j += 4) {
            for (int i = 0; i < bStrips; i += 2) {
                int left = at + j * aStep + i * bStep;
                tile(
                        a,
                        j * STRIDE,
                        b,
                        i * STRIDE,
                        n,
                        sums,
                        left,
                        aStep,
                        bStep,
                        aStrips - j,
                        Math.min(1, bStrips - i - 1));
            }
        }
    }

    private void tile(
            float[] a,
            int aAt,
            float[] b,
            int bAt,
            int n,
            float[] sums,
            int at,
            int down,
            int across,
            int tall,
            int wide) {
        FloatVector p0 = FloatVector.zero(S), p1 = p0, p2 = p0, p3 = p0, q0 = p0, q1 = p0, q2 = p0, q3 = p0;
        for (int nextA = aAt, nextB = bAt; nextA < aAt + n; nextA += step, nextB += step) {
            int j = nextA & SMALL, i = nextB & SMALL;
            FloatVector p = FloatVector.fromArray(S, b, i);
            FloatVector q = FloatVector.fromArray(S, b, i + STRIDE);
            FloatVector v = FloatVector.fromArray(S, a, j);
            p0 = v.fma(p, p0);
            q0 = v.fma(q, q0);
            v = FloatVector.fromArray(S, a, j + STRIDE);
            p1 = v.fma(p, p1);
            q1 = v.fma(q, q1);
            v = FloatVector.fromArray(S, a, j + 2 * STRIDE);
            p2 = v.fma(p, p2);
            q2 = v.fma(q, q2);
            v = FloatVector.fromArray(S, a, j + 3 * STRIDE);
            p3 = v.fma(p, p3);
            q3 = v.fma(q, q3);
        }
        // Chosen by arithmetic: a branch first taken late would throw the compiled code away.
        int spare = sums.length - L;
        int in1 = (1 - tall) >>> 31, in2 = (2 - tall) >>> 31, in3 = (3 - tall) >>> 31;
        int to = at - spare;
        p0.add(FloatVector.fromArray(S, sums, at)).intoArray(sums, at);
        int k = spare + in1 * (to + down);
        p1.add(FloatVector.fromArray(S, sums, k)).intoArray(sums, k);
        k = spare + in2 * (to + 2 * down);
        p2.add(FloatVector.fromArray(S, sums, k)).intoArray(sums, k);
        k = spare + in3 * (to + 3 * down);
        p3.add(FloatVector.fromArray(S, sums, k)).intoArray(sums, k);
        to += across;
        k = spare + wide * to;
        q0.add(FloatVector.fromArray(S, sums, k)).intoArray(sums, k);
        k = spare + wide * in1 * (to + down);
        q1.add(FloatVector.fromArray(S, sums, k)).intoArray(sums, k);
        k = spare + wide * in2 * (to + 2 * down);
        q2.add(FloatVector.fromArray(S, sums, k)).intoArray(sums, k);
        k = spare + wide * in3 * (to + 3 * down);
        q3.add(FloatVector.fromArray(S, sums, k)).intoArray(sums, k);
    }

    @Override
    public void total(float[] sums, float[] totals) {
        for (int p = 0; p < totals.length; p++) {
            float sum = 0;
            for (int lane = 0; lane < L; lane += 4) {
                int at = p * L + lane;
                sum += (sums[at] + sums[at + 1]) + (sums[at + 2] + sums[at + 3]);
            }
            totals[p] = sum;
        }
    }

    @Override
    public void squash(float[] v, int strips, float gain, float low, int n) {
        check(v, strips, n);
        for (int s = 0; s < strips; s++) {
            exp(v, s * STRIDE, -gain, n);
            reciprocal(v, s * STRIDE, low, n);
        }
    }

    /** v = exp(gain·v), as 2^k times a polynomial for the rest, to within one part in ten million. */
    private static void exp(float[] v, int at, float gain, int n) {
        FloatVector scale = FloatVector.broadcast(S, gain * LOG2_E);
        for (int r = at; r < at + n; r += L) {
            // Clamped on the bits: Java's float min and max cost several instructions each.
            IntVector bits = FloatVector.fromArray(S, v, r).mul(scale).reinterpretAsInts();
            FloatVector t = bits.and(Integer.MAX_VALUE)
                    .min(LIMIT_BITS)
                    .or(bits.and(Integer.MIN_VALUE))
                    .reinterpretAsFloats();
            FloatVector k = t.add(ROUND);
            FloatVector f = t.sub(k.sub(ROUND));
            f.fma(0.00132647245f, 0.00967151819f)
                    .fma(f, FloatVector.broadcast(S, 0.0555073381f))
                    .fma(f, FloatVector.broadcast(S, 0.24022242f))
                    .fma(f, FloatVector.broadcast(S, 0.693146978f))
                    .fma(f, FloatVector.broadcast(S, 1f))
                    .reinterpretAsInts()
                    .add(k.reinterpretAsInts().lanewise(VectorOperators.LSHL, 23))
                    .reinterpretAsFloats()
                    .intoArray(v, r);
        }
    }

    private static void reciprocal(float[] v, int at, float low, int n) {
        FloatVector span = FloatVector.broadcast(S, 1 - low);
        for (int r = at; r < at + n; r += L) {
            span.div(FloatVector.fromArray(S, v, r).add(1f)).add(low).intoArray(v, r);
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
    public void squashSlope(float[] h, int strip, float[] back, int from, float gain, float low, int n) {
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
        check(z, strips, n);
        check(truth, strips + 1, n);
        double total = 0;
        for (int k = 0; k < strips; k++) {
            FloatVector loss = FloatVector.zero(S);
            for (int r = 0; r < n; r += L) {
                FloatVector error = FloatVector.fromArray(S, z, k * STRIDE + r)
                        .sub(FloatVector.fromArray(S, truth, (k + 1) * STRIDE + r));
                FloatVector slope = error.mul(FloatVector.fromArray(S, truth, r));
                slope.intoArray(z, k * STRIDE + r);
                loss = slope.fma(error, loss);
            }
            loss.intoArray(z, ROWS);
            total += sumOfPadding(z);
        }
        return total / 2;
    }

    @Override
    public double crossEntropy(float[] z, int strips, float[] truth, int n) {
        check(z, strips + 1, n);
        check(truth, 2, n);
        double loss = -subtractTop(z, strips, truth, n);
        for (int k = 0; k < strips; k++) {
            exp(z, k * STRIDE, 1, n);
        }
        normalise(z, strips, truth, n);
        return loss + weightedLog(z, strips * STRIDE, truth, n);
    }

    /** Lowers each row's largest score to zero, and returns the weighted sum of the right classes' scores. */
    private static double subtractTop(float[] z, int strips, float[] truth, int n) {
        FloatVector sum = FloatVector.zero(S);
        for (int r = 0; r < n; r += L) {
            FloatVector top = FloatVector.fromArray(S, z, r);
            for (int k = 1; k < strips; k++) {
                FloatVector score = FloatVector.fromArray(S, z, k * STRIDE + r);
                top = top.blend(score, score.compare(VectorOperators.GT, top));
            }
            FloatVector label = FloatVector.fromArray(S, truth, STRIDE + r);
            FloatVector right = FloatVector.zero(S);
            for (int k = 0; k < strips; k++) {
                FloatVector score = FloatVector.fromArray(S, z, k * STRIDE + r).sub(top);
                score.intoArray(z, k * STRIDE + r);
                right = right.blend(score, label.compare(VectorOperators.EQ, (float) k));
            }
            sum = right.fma(FloatVector.fromArray(S, truth, r), sum);
        }
        sum.intoArray(z, ROWS);
        return sumOfPadding(z);
    }

    /** Turns exponentials into weight·(p − y), and leaves their totals in the spare strip. */
    private static void normalise(float[] z, int strips, float[] truth, int n) {
        for (int r = 0; r < n; r += L) {
            FloatVector total = FloatVector.fromArray(S, z, r);
            for (int k = 1; k < strips; k++) {
                total = total.add(FloatVector.fromArray(S, z, k * STRIDE + r));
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

    /** Σ weight·ln v, from v = 2^k·m with m near 1 and the series of ln m in s = (m − 1)/(m + 1). */
    private static double weightedLog(float[] v, int at, float[] weight, int n) {
        FloatVector sum = FloatVector.zero(S);
        for (int r = 0; r < n; r += L) {
            IntVector bits = FloatVector.fromArray(S, v, at + r).reinterpretAsInts();
            IntVector k = bits.sub(ROOT_HALF_BITS).lanewise(VectorOperators.ASHR, 23);
            FloatVector m = bits.sub(k.lanewise(VectorOperators.LSHL, 23)).reinterpretAsFloats();
            FloatVector s = m.sub(1f).div(m.add(1f));
            FloatVector square = s.mul(s);
            FloatVector log = square.fma(2f / 7, 2f / 5)
                    .fma(square, FloatVector.broadcast(S, 2f / 3))
                    .fma(square, FloatVector.broadcast(S, 2f))
                    .fma(s, k.add(ROUND_BITS).reinterpretAsFloats().sub(ROUND).mul(LN_2));
            sum = log.fma(FloatVector.fromArray(S, weight, r), sum);
        }
        sum.intoArray(v, ROWS);
        return sumOfPadding(v);
    }

    /** Adds up, in a fixed order, the vector left in the padding after strip 0. */
    private static double sumOfPadding(float[] v) {
        double sum = 0;
        for (int lane = 0; lane < L; lane++) {
            sum += v[ROWS + lane];
        }
        return sum;
    }

    @Override
    public double dot(float[] a, float[] b) {
        check(a, b);
        FloatVector even = FloatVector.zero(S), odd = even;
        for (int i = 0; i < a.length; i += 2 * step) {
            even = FloatVector.fromArray(S, a, i).fma(FloatVector.fromArray(S, b, i), even);
            odd = FloatVector.fromArray(S, a, i + L).fma(FloatVector.fromArray(S, b, i + L), odd);
        }
        // The first lanes of a are borrowed, since there is no other memory to add them up in.
        FloatVector borrowed = FloatVector.fromArray(S, a, 0);
        even.add(odd).intoArray(a, 0);
        float sum = 0;
        for (int lane = 0; lane < L; lane += 4) {
            sum += (a[lane] + a[lane + 1]) + (a[lane + 2] + a[lane + 3]);
        }
        borrowed.intoArray(a, 0);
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

    private static void check(float[] a, float[] b) {
        if (a.length != b.length || a.length == 0 || a.length % (2 * L) != 0) {
            throw new IndexOutOfBoundsException("Vectors of " + a.length + " and " + b.length + " floats");
        }
    }

    private static void check(float[] block, int strips, int n) {
        if (strips > block.length / STRIDE || strips < 1 || n > ROWS || n % (4 * L) != 0) {
            throw new IndexOutOfBoundsException(strips + " strips of " + n + " rows in " + block.length + " floats");
        }
    }
}
