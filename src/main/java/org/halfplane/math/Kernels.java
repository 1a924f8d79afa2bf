package org.halfplane.math;

/**
 * The block arithmetic under the fast pass.
 *
 * <p>A block holds up to {@link #ROWS} table rows as <em>strips</em>: strip {@code s} is one quantity for every row,
 * at {@code s * STRIDE}. The row count {@code n} given to a kernel is a multiple of {@link #rowMultiple()}.
 */
public interface Kernels {
    int ROWS = 256;

    /** A cache line longer than a strip, so that strips do not all fall in the same cache sets. */
    int STRIDE = ROWS + 16;

    /**
     * A sum over rows is kept as this many partial sums, and row r goes to number r % 16. A processor with narrower vectors
     * fills them in several sweeps. So the order of additions, and with it every bit of a fit, is the same on all of them.
     */
    int PARTIAL_SUMS = 16;

    /** The plain kernels at first, and the vector ones once Java has compiled them. Call it at every use. */
    static Kernels best() {
        return KernelLoader.fastest;
    }

    /** The row count rounded up to suit both kinds, since {@link #best} may change in the middle of a pass. */
    static int padded(int rows) {
        int multiple = KernelLoader.ROW_MULTIPLE;
        return (rows + multiple - 1) / multiple * multiple;
    }

    /** A block whose strips are rounded up to whole tiles, since {@link #outer} reads strips four or two at a time. */
    static float[] block(int strips, int tile) {
        return new float[(strips + tile - 1) / tile * tile * STRIDE];
    }

    /** Room for this many values, padded with zeros to suit any lane count. */
    static float[] vector(int size) {
        return new float[(size + 31) / 32 * 32];
    }

    /** Adds partial sums to a running total, in a fixed order. {@code lanes} is a multiple of four. */
    static float sum(float total, float[] v, int at, int lanes) {
        float sum = total;
        for (int lane = at; lane < at + lanes; lane += 4) {
            sum += (v[lane] + v[lane + 1]) + (v[lane + 2] + v[lane + 3]);
        }
        return sum;
    }

    /** Adds up, in double, the partial sums that were left in the padding after strip 0. */
    static double sumOfPadding(float[] v) {
        double sum = 0;
        for (int lane = 0; lane < PARTIAL_SUMS; lane++) {
            sum += v[ROWS + lane];
        }
        return sum;
    }

    /** Rows are padded to a multiple of this, with a weight of zero. */
    default int rowMultiple() {
        return 4 * lanes();
    }

    /** How many floats the processor works on at once: 4, 8 or 16. No result depends on it. */
    int lanes();

    /** out[j] = Σ_i w[at + j·ins + i] · in[i], for strips j &lt; outs and i &lt; ins. Those of in start at {@code first}. */
    void product(float[] w, int at, int outs, int ins, float[] in, int first, float[] out, int n);

    /** Adds Σ_rows a[j]·b[i] to the partial sums of weight {@code at + j·bStrips + i}. The array needs room for one more weight, which collects what overhanging tiles add. The strips of b start at {@code first}. */
    void outer(float[] a, int aStrips, float[] b, int first, int bStrips, float[] sums, int at, int n);

    /** Adds up each weight's partial sums. */
    default void total(float[] sums, float[] totals) {

        for (int p = 0; p < totals.length; p++) {
            totals[p] = sum(0, sums, p * PARTIAL_SUMS, PARTIAL_SUMS);
        }
    }

    /** v = low + (1 − low)·σ(gain·v): the sigmoid for low 0 and gain 1, tanh for low −1 and gain 2. */
    default void sigmoid(float[] v, int strips, float gain, float low, int n) {
        for (int s = 0; s < strips; s++) {
            exp(v, s, -gain, n);
            logistic(v, s, 1, low, v, n);
        }
    }

    /** v[strip] = {@linkplain FloatMath#exp exp}(gain·v[strip]). */
    void exp(float[] v, int strip, float gain, int n);

    /** h[strip] = low + (1 − low)/(1 + factor·e[strip]). */
    void logistic(float[] e, int strip, float factor, float low, float[] h, int n);

    /**
     * z[0] += a/(1 + f·e[strip]) + b/(1 + g·e[strip + 1]): two {@link #logistic}s and their part of an output, for one
     * division. Neither denominator may pass 2⁶⁰.
     */
    void addLogistics(float[] e, int strip, float f, float g, float a, float b, float[] z, int n);

    /** v = slope·v + on where v &gt; 0, else off: the rectifier and both steps. */
    void hinge(float[] v, int strips, float slope, float on, float off, int n);

    /** h[strip] = gain · back[from] · (h − low)(1 − h): the chain rule through {@link #sigmoid}. */
    void sigmoidSlope(float[] h, int strip, float[] back, int from, float gain, float low, int n);

    /** h[strip] = gain · back[from] where h &gt; floor, else 0: the chain rule through the rectifier. */
    void hingeSlope(float[] h, int strip, float[] back, int from, float gain, float floor, int n);

    /**
     * Returns Σ weight·(z − y)²/2 and leaves its derivative in z. Strip 0 of {@code truth} is the weight, and the
     * targets follow.
     */
    double squaredError(float[] z, int strips, float[] truth, int n);

    /**
     * Returns −Σ weight·ln softmax(z)[class] and leaves its derivative in z. Strip 0 of {@code truth} is the weight
     * and strip 1 the index of the strip that is right. z needs one spare strip.
     */
    double crossEntropy(float[] z, int strips, float[] truth, int n);

    /** Σ a·b, for two {@link #vector}s of one length. No other thread may be reading {@code a}. */
    double dot(float[] a, float[] b);

    /** y += scale·x, for two {@link #vector}s of one length. */
    void add(float scale, float[] x, float[] y);
}
