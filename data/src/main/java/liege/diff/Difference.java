package liege.diff;

import liege.model.Source;
import org.jspecify.annotations.Nullable;

/**
 * One thing that changed, such as "Badajoz: siege 1 → 2".
 *
 * @param place where it is written in the newer module; null for what is gone, and for art
 */
public record Difference(
        String subject, String change, @Nullable Source place) {
    /** One line, with no character of a module's that could steer a terminal. */
    @Override
    public String toString() {
        return (subject + ": " + change).replace("\n", "\\n").replaceAll("[\\p{Cc}\\u2028\\u2029]", " ");
    }
}
