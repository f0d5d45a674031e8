package liege.engine;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.random.RandomGenerator;

/**
 * The 128 bits that a game's chance starts from. It is never part of a view.
 *
 * @param repeats whether all of the game's chance follows from it; if not, only that of its opening does
 */
public record Seed(long high, long low, boolean repeats) {
    public Seed(long high, long low) {
        this(high, low, true);
    }

    /** For real games, which take fresh randomness with each decision, so that nothing tells what is to come. */
    public static Seed random() {
        SecureRandom random = new SecureRandom();
        return new Seed(random.nextLong(), random.nextLong(), false);
    }

    /** For tests and simulations, which must repeat. */
    public static Seed of(long number) {
        return new Seed(0, number);
    }

    /** One that repeats. */
    public static Seed from(RandomGenerator random) {
        return new Seed(random.nextLong(), random.nextLong());
    }

    /** One that repeats, from the first 32 digits. */
    public static Seed parse(String hex) {
        return new Seed(HexFormat.fromHexDigitsToLong(hex, 0, 16), HexFormat.fromHexDigitsToLong(hex, 16, 32));
    }

    public String hex() {
        return HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
    }
}
