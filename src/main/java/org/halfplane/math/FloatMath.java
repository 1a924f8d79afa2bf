package org.halfplane.math;

/** The exponential and the logarithm in float32, from exactly rounded operations, to one part in ten million. */
final class FloatMath {
    /** 1.5·2²³: adding it rounds to an integer, which is left in the low bits. */
    static final float ROUND = 12582912f;

    static final int ROUND_BITS = 0x4B400000;
    static final float LOG2_E = 1.44269504f;
    static final float LN_2 = 0.693147181f;

    /** The bits of 40. Exponents stop at ±40 (2⁴⁰ ≈ e²⁸), so nothing overflows and no product becomes subnormal. */
    static final int LIMIT_BITS = 0x42200000;

    /** The bits of √½. */
    static final int ROOT_HALF_BITS = 0x3F3504F3;

    // The coefficients of each power.
    static final float EXP_1 = 0.693146978f;
    static final float EXP_2 = 0.24022242f;
    static final float EXP_3 = 0.0555073381f;
    static final float EXP_4 = 0.00967151819f;
    static final float EXP_5 = 0.00132647245f;
    static final float LOG_3 = 2f / 3;
    static final float LOG_5 = 2f / 5;
    static final float LOG_7 = 2f / 7;

    private FloatMath() {}

    /** exp(gain·v), as 2^k times a polynomial for the rest. */
    static float exp(float gain, float v) {
        int bits = Float.floatToRawIntBits(v * (gain * LOG2_E));
        float t = Float.intBitsToFloat(Math.min(bits & Integer.MAX_VALUE, LIMIT_BITS) | (bits & Integer.MIN_VALUE));
        float k = t + ROUND;
        float f = t - (k - ROUND);
        float rest = fma(fma(fma(fma(fma(f, EXP_5, EXP_4), f, EXP_3), f, EXP_2), f, EXP_1), f, 1);
        return Float.intBitsToFloat(Float.floatToRawIntBits(rest) + (Float.floatToRawIntBits(k) << 23));
    }

    /** ln v, from v = 2^k·m with m near 1 and the series of ln m in s = (m − 1)/(m + 1). */
    static float log(float v) {
        int bits = Float.floatToRawIntBits(v);
        int k = (bits - ROOT_HALF_BITS) >> 23;
        float m = Float.intBitsToFloat(bits - (k << 23));
        float s = (m - 1) / (m + 1);
        float square = s * s;
        return fma(fma(fma(fma(square, LOG_7, LOG_5), square, LOG_3), square, 2), s, k * LN_2);
    }

    /** a·b + c, rounded once. Without the processor's instruction, Math.fma would be a thousand times slower. */
    static float fma(float a, float b, float c) {
        return KernelLoader.FUSES ? Math.fma(a, b, c) : fmaThroughDouble(a, b, c);
    }

    /**
     * The product is exact in double. Rounding the sum to double and then to float can only go wrong if it lands halfway
     * between two floats, and then it is moved one step towards the exact sum.
     */
    static float fmaThroughDouble(float a, float b, float c) {
        double product = (double) a * b;
        double sum = product + c;
        if ((Double.doubleToRawLongBits(sum) & 0xFFFFFFF) != 0) {
            return (float) sum;
        }
        double error = (product - (sum - (sum - product))) + (c - (sum - product));
        return (float) (error > 0 ? Math.nextUp(sum) : error < 0 ? Math.nextDown(sum) : sum);
    }
}
