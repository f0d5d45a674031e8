package liege.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One side or state of a piece or card, complete: what it does not set itself is filled in from its kind. */
public record Face(
        String id, @Nullable String layout, @Nullable String art, Map<String, Object> attributes) {}
