package liege.engine;

import java.util.random.RandomGenerator;

/**
 * The random generator: SipHash-2-4 of a counter, keyed by the seed. It is a pseudorandom function, so the rolls seen
 * so far tell nothing of the next, and it is the same on every JDK.
 */
public final class RandomSource implements RandomGenerator {
    /** Once so many numbers have been drawn, as many are made at a time, which the processor does side by side. */
    private static final int BATCH = 32;

    private static final long[] NONE = {};

    private final Seed seed;
    private long count;
    private int drawnSingly;

    /** The numbers from the count on, in the last so many places. */
    private long[] ahead = NONE;

    private int left;

    public RandomSource(Seed seed) {
        this(seed, 0);
    }

    RandomSource(Seed seed, long count) {
        this.seed = seed;
        this.count = count;
    }

    RandomSource copy() {
        return new RandomSource(seed, count);
    }

    Seed seed() {
        return seed;
    }

    long count() {
        return count;
    }

    @Override
    public long nextLong() {
        if (left == 0) {
            if (drawnSingly < BATCH) {
                drawnSingly++;
                return hash(count++);
            }
            drawAhead();
        }
        count++;
        return ahead[BATCH - left--];
    }

    private void drawAhead() {
        long[] numbers = ahead == NONE ? new long[BATCH] : ahead;
        for (int i = 0; i < BATCH; i++) {
            numbers[i] = hash(count + i);
        }
        ahead = numbers;
        left = BATCH;
    }

    private long hash(long counter) {
        SipHash hash = new SipHash(seed);
        hash.absorb(counter);
        // The last block holds the length in bytes.
        hash.absorb(8L << 56);
        return hash.finish();
    }

    private static final class SipHash {
        private long v0;
        private long v1;
        private long v2;
        private long v3;

        SipHash(Seed key) {
            v0 = key.low() ^ 0x736f6d6570736575L;
            v1 = key.high() ^ 0x646f72616e646f6dL;
            v2 = key.low() ^ 0x6c7967656e657261L;
            v3 = key.high() ^ 0x7465646279746573L;
        }

        void absorb(long block) {
            v3 ^= block;
            round();
            round();
            v0 ^= block;
        }

        long finish() {
            v2 ^= 0xff;
            absorb(0);
            absorb(0);
            return v0 ^ v1 ^ v2 ^ v3;
        }

        private void round() {
            v0 += v1;
            v2 += v3;
            v1 = Long.rotateLeft(v1, 13) ^ v0;
            v3 = Long.rotateLeft(v3, 16) ^ v2;
            v0 = Long.rotateLeft(v0, 32) + v3;
            v2 += v1;
            v1 = Long.rotateLeft(v1, 17) ^ v2;
            v3 = Long.rotateLeft(v3, 21) ^ v0;
            v2 = Long.rotateLeft(v2, 32);
        }
    }

    /** The top 63 bits as a fraction of the bound, which is fair to one part in four billion at worst. */
    @Override
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound must be positive");
        }
        return (int) Math.multiplyHigh(nextLong() >>> 1, 2L * bound);
    }

    /** Fisher and Yates's shuffle, from the end. */
    int[] shuffled(int[] items) {
        int[] mixed = items.clone();
        for (int last = mixed.length - 1; last > 0; last--) {
            int other = nextInt(last + 1);
            int kept = mixed[last];
            mixed[last] = mixed[other];
            mixed[other] = kept;
        }
        return mixed;
    }
}
