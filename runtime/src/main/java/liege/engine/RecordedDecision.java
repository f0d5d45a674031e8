package liege.engine;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A decision with all that is needed to make it again to the same effect.
 *
 * @param chance the 128 bits that its rolls and draws came from, in hexadecimal; or one of the two words below
 */
public record RecordedDecision(Decision decision, String chance) {
    /** Its chance follows from the seed that its game was given. */
    public static final String SEEDED = "seeded";

    /** The first release made it, where every game's chance followed from its seed. */
    public static final String FORMER = "former";

    private static final Pattern CHANCE = Pattern.compile("[0-9a-f]{32}|" + SEEDED + "|" + FORMER);

    boolean isWellFormed() {
        return CHANCE.matcher(chance).matches();
    }

    @Nullable
    Seed key() {
        return chance.equals(SEEDED) || chance.equals(FORMER) ? null : Seed.parse(chance);
    }
}
