package liege.model;

import org.jspecify.annotations.Nullable;

/** A holding place beside the spaces. Those who do not see into it know only how many pieces it holds. */
public record Box(
        String id,
        String name,
        Area area,
        @Nullable String color,
        @Nullable String owner,
        Audience seenBy,
        Source source) {}
