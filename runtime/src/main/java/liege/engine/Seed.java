package liege.engine;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.random.RandomGenerator;

/** The 128 bits from which all of a game's chance follows. It is never part of a view. */
public record Seed(long high, long low) {
    /** For real games. */
    public static Seed random() {
        return from(new SecureRandom());
    }

    /** For tests and simulations, which must repeat. */
    public static Seed of(long number) {
        return new Seed(0, number);
    }

    static Seed from(RandomGenerator random) {
        return new Seed(random.nextLong(), random.nextLong());
    }

    static Seed parse(String hex) {
        return new Seed(HexFormat.fromHexDigitsToLong(hex, 0, 16), HexFormat.fromHexDigitsToLong(hex, 16, 32));
    }

    String hex() {
        return HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
    }
}
