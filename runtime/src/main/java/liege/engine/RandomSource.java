package liege.engine;

import java.util.random.RandomGenerator;

/**
 * The random generator: SipHash-2-4 of a counter, keyed by the seed. It is a pseudorandom function, so the rolls seen
 * so far tell nothing of the next, and it is the same on every JDK.
 */
public final class RandomSource implements RandomGenerator {
    private final Seed seed;
    private long count;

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
        long v0 = seed.low() ^ 0x736f6d6570736575L;
        long v1 = seed.high() ^ 0x646f72616e646f6dL;
        long v2 = seed.low() ^ 0x6c7967656e657261L;
        long v3 = seed.high() ^ 0x7465646279746573L;
        // Two rounds for the counter, two for the block that holds its length, and four to finish.
        for (int pair = 0; pair < 4; pair++) {
            long block = pair == 0 ? count : pair == 1 ? 8L << 56 : 0;
            v3 ^= block;
            v2 ^= pair == 2 ? 0xff : 0;
            for (int round = 0; round < 2; round++) {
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
            v0 ^= block;
        }
        count++;
        return v0 ^ v1 ^ v2 ^ v3;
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
