package liege.model;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the spaces that meet a condition are drawn. What is null is left as it was. A tint is a colour, or
 * {@link #REGION}. A space's own shape and size have its styles in them already.
 *
 * @param name empty for a style that the legend leaves out
 * @param when for each fact, the values of which it must have one, as text
 */
public record SpaceStyle(
        String id,
        String name,
        Map<String, List<String>> when,
        @Nullable Shape shape,
        @Nullable Double size,
        @Nullable String fill,
        @Nullable String border,
        @Nullable Double borderWidth,
        @Nullable String text,
        @Nullable Double lettering,
        @Nullable Badge badge) {
    /** The tint that stands for the colour of the space's region. */
    public static final String REGION = "region";

    /** A small disc beside a space. */
    public record Badge(String fill, @Nullable String art, double size) {}

    public boolean fits(SpaceFacts facts) {
        return when.entrySet().stream()
                .allMatch(test -> !Collections.disjoint(test.getValue(), facts.values(test.getKey())));
    }
}
