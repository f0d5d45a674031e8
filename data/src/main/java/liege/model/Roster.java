package liege.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A set of pieces. Each owner gets the whole set; with no owners there is one set that belongs to nobody.
 *
 * @param seenBy who sees the pieces' faces until a rule reveals them
 * @param back the layout that everybody else sees
 */
public record Roster(
        String id,
        String name,
        List<String> owners,
        Audience seenBy,
        @Nullable String back,
        List<PieceKind> kinds,
        Source source) {}
