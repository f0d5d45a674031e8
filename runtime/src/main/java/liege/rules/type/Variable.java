package liege.rules.type;

import liege.model.Audience;
import org.jspecify.annotations.Nullable;

/**
 * A {@code var}: one for the game, or one for each thing of the holder's type.
 *
 * @param pack the pack that declares it, or empty for the module's own rules
 * @param base where the first thing's value is kept, among the machine's ints or among its arrays
 * @param stride how far apart the things' values are kept
 */
public record Variable(
        String pack,
        Type.@Nullable Id holder,
        String name,
        Type type,
        Audience seenBy,
        Object initial,
        int base,
        int stride) {}
