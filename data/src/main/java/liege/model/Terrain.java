package liege.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A kind of ground. Its art, if any, is drawn over its colour on each space. */
public record Terrain(
        String id, String name, String color, @Nullable String art, Map<String, Object> attributes, Source source) {}
