package liege.engine;

import java.util.List;
import java.util.stream.Collectors;

/** One named part of a number, such as 2 for a general. */
public record NumberPart(String name, int by) {
    /** A text with its number's parts in brackets. */
    public static String after(String text, List<NumberPart> parts) {
        return parts.isEmpty()
                ? text
                : parts.stream()
                        .map(part -> part.signed() + " " + part.name)
                        .collect(Collectors.joining(", ", text + " (", ")"));
    }

    /** As in "+2" or "−1". */
    public String signed() {
        return (by < 0 ? "−" : "+") + Math.abs((long) by);
    }
}
