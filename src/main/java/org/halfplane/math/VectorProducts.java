package org.halfplane.math;

import static org.halfplane.math.KernelBounds.check;
import static org.halfplane.math.Kernels.PARTIAL_SUMS;
import static org.halfplane.math.Kernels.STRIDE;
import static org.halfplane.math.VectorKernels.L;
import static org.halfplane.math.VectorKernels.S;

import java.util.Objects;
import jdk.incubator.vector.FloatVector;

/** The two matrix products of {@link VectorKernels}, in tiles that stay in registers. */
final class VectorProducts {
    /** Tells the compiler that an index is far from overflow, so it folds constant offsets into the address. */
    private static final int SMALL = 0x1FFFFFFF;

    // These loop steps are fields and not constants: the compiler would unroll the loops and run out of registers.
    private final int one;
    private final int step;

    VectorProducts() {
        one = 1;
        step = PARTIAL_SUMS;
    }

    void product(float[] w, int at, int outs, int ins, float[] in, int first, float[] out, int n) {
        check(in, first, ins, n);
        check(out, outs, n);
        // Tiles of six nodes are the fastest. Tiles of four take the rest where that leaves fewer single nodes.
        int sixes = outs % 6 == 2 || outs % 6 == 3 ? Math.max(0, outs - outs % 6 - 6) : outs - outs % 6;
        int tiled = outs - (outs - sixes) % 4;
        // Rows outermost: their inputs stay in the first-level cache while the weights stream by.
        int slab = ins > 24 ? 2 * L : n;
        for (int r = 0; r < n; r += slab) {
            for (int j = 0; j < sixes; j += 6) {
                productOfSix(w, at + j * ins, ins, in, first, out, j * STRIDE, r, r + slab);
            }
            for (int j = sixes; j < tiled; j += 4) {
                productOfFour(w, at + j * ins, ins, in, first, out, j * STRIDE, r, r + slab);
            }
        }
        for (int j = tiled; j < outs; j++) {
            productOfOne(w, at + j * ins, ins, in, first, out, j * STRIDE, n);
        }
    }

    /** Twelve independent sums keep both multipliers busy, and just fit the sixteen registers of AVX2. */
    private void productOfSix(
            float[] w, int at, int ins, float[] in, int inAt, float[] out, int to, int from, int end) {
        for (int r = from; r < end; r += 2 * L) {
            FloatVector a0 = FloatVector.zero(S), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0;
            FloatVector d0 = a0, d1 = a0, e0 = a0, e1 = a0, f0 = a0, f1 = a0;
            for (int i = at, next = inAt + r; i < at + ins; i += one, next += STRIDE) {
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

    private void productOfFour(
            float[] w, int at, int ins, float[] in, int inAt, float[] out, int to, int from, int end) {
        for (int r = from; r < end; r += 2 * L) {
            FloatVector a0 = FloatVector.zero(S), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
            for (int i = at, next = inAt + r; i < at + ins; i += one, next += STRIDE) {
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

    private void productOfOne(float[] w, int at, int ins, float[] in, int inAt, float[] out, int to, int n) {
        for (int r = 0; r < n; r += 4 * L) {
            FloatVector a = FloatVector.zero(S), b = a, c = a, d = a;
            for (int i = at, next = inAt + r; i < at + ins; i += one, next += STRIDE) {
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

    void outer(float[] a, int aStrips, float[] b, int first, int bStrips, float[] sums, int at, int n) {
        int each = PARTIAL_SUMS;
        Objects.checkFromIndexSize(at * each, (aStrips * bStrips + 1) * each, sums.length);
        boolean canSwap = first + roundUp(bStrips, 4) * STRIDE <= b.length;
        if (canSwap && roundUp(bStrips, 4) * roundUp(aStrips, 2) < roundUp(aStrips, 4) * roundUp(bStrips, 2)) {
            outerInTiles(b, first, bStrips, each, a, 0, aStrips, bStrips * each, sums, at * each, n);
        } else {
            outerInTiles(a, 0, aStrips, bStrips * each, b, first, bStrips, each, sums, at * each, n);
        }
    }

    private static int roundUp(int strips, int tile) {
        return (strips + tile - 1) / tile * tile;
    }

    /** Tiles of four strips by two. Where a tile overhangs the edge, its sums go to the spare at the end. */
    private void outerInTiles(
            float[] a,
            int aFirst,
            int aStrips,
            int aStep,
            float[] b,
            int bFirst,
            int bStrips,
            int bStep,
            float[] sums,
            int at,
            int n) {
        check(a, aFirst, roundUp(aStrips, 4), n);
        check(b, bFirst, roundUp(bStrips, 2), n);
        for (int j = 0; j < aStrips; j += 4) {
            for (int i = 0; i < bStrips; i += 2) {
                int left = at + j * aStep + i * bStep;
                int aAt = aFirst + j * STRIDE, bAt = bFirst + i * STRIDE, wide = Math.min(1, bStrips - i - 1);
                for (int lane = 0; lane < PARTIAL_SUMS; lane += L) {
                    tile(a, aAt + lane, b, bAt + lane, n, sums, left + lane, aStep, bStep, aStrips - j, wide);
                }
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
        // Sums past the edge are sent to the spare by arithmetic. A rarely taken branch would make Java recompile.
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
}
