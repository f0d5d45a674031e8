package liege.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plain way to mend a problem, which an editor can make as one step.
 *
 * @param name what its button says
 */
public record Repair(String name, List<Change> changes) {
    public Repair(String name, Change only) {
        this(name, List.of(only));
    }

    /** One change to a module's text. */
    public sealed interface Change {}

    /** Writes a value under some keys of a file; null takes the last key away. */
    public record Put(
            Source file, List<String> keys, @Nullable Object value) implements Change {}

    /** Adds an item to the list under some keys. */
    public record Append(Source file, List<String> keys, Object item) implements Change {}

    /** Replaces a word that is written at a place. */
    public record Respell(Source at, String typed, String meant) implements Change {}

    /** Puts a comment on a line of its own, above a place. */
    public record Remark(Source at, String comment) implements Change {}

    /** Gives an attribute's values to another, which is declared like it if need be; with null, deletes them. It comes first. */
    public record MoveValues(Attribute from, @Nullable String to) implements Change {}
}
