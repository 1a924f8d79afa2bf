package org.halfplane.data;

import java.util.SplittableRandom;

/** The independent random streams that one seed gives, so that using more of one never shifts another. */
public enum RandomStream {
    SPLIT,
    START,
    SHUFFLE,
    VALIDATION,
    FOLDS;

    public SplittableRandom from(long seed) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() ^ (ordinal() * 0xD1B54A32D192ED03L));
    }

    public static void shuffle(int[] values, SplittableRandom random) {
        for (int i = values.length - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int value = values[i];
            values[i] = values[other];
            values[other] = value;
        }
    }
}
