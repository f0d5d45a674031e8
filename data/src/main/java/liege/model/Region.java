package liege.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A named group of spaces. Each space says which region it is in. */
public record Region(String id, String name, @Nullable String color, Map<String, Object> attributes, Source source) {}
