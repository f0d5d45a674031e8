package liege.diff;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import liege.model.Area;
import liege.model.Handling;
import liege.model.Layout;
import liege.model.Point;
import liege.model.Trait;
import liege.model.Value;
import liege.model.ValueType;
import liege.yaml.ModuleFiles;

/** Writes the model's values much as a module does. */
final class ValuePhrases {
    static final String YES = "yes";
    private static final Pattern BARE = Pattern.compile("[\\p{L}\\p{M}\\p{N}_#./-]+");

    private ValuePhrases() {}

    /** {@code seenBy} and {@code ConnectionKind} give "seen by" and "connection kind". */
    static String words(String javaName) {
        StringBuilder words = new StringBuilder();
        for (char c : javaName.toCharArray()) {
            words.append(Character.isUpperCase(c) && !words.isEmpty() ? " " : "")
                    .append(Character.toLowerCase(c));
        }
        return words.toString();
    }

    static String of(Object value) {
        if (value instanceof String text) {
            // An add-on sees its base's art under another path.
            String own = text.replaceFirst("^(" + ModuleFiles.BASE + ")+(?=art/)", "");
            return BARE.matcher(own).matches() && !own.equals("none") ? own : '"' + own + '"';
        }
        if (value instanceof Boolean flag) {
            return flag ? YES : "no";
        }
        if (value instanceof Double number) {
            return BigDecimal.valueOf(Math.rint(number * 1e6) / 1e6)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        if (value instanceof Enum<?> word) {
            return word.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(ValuePhrases::of).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Point point) {
            return of(List.of(point.x(), point.y()));
        }
        if (value instanceof Area area) {
            return of(List.of(area.x(), area.y(), area.width(), area.height()));
        }
        if (value instanceof Layout.Condition test) {
            return (test.option() ? "option " : "")
                    + test.id()
                    + (test.negated() ? " is not " : " is ")
                    + of(test.value());
        }
        if (value instanceof ValueType type) {
            return type(type);
        }
        if (value instanceof Trait.Level level) {
            return level.art() == null
                    ? of(level.name())
                    : of(level.name()) + " (" + of(level.art())
                            + (level.size() == null ? "" : ", size " + of(level.size()))
                            + (level.offset().equals(new Point(0, 0)) ? "" : ", offset " + of(level.offset())) + ")";
        }
        return value instanceof Value written ? written(written) : value.toString();
    }

    /** Whether {@link #of} has a short way to write such a record. */
    static boolean isLeaf(Object value) {
        return !(value instanceof Record)
                || value instanceof Point
                || value instanceof Area
                || value instanceof ValueType
                || value instanceof Handling
                || value instanceof Trait.Level
                || value instanceof Value
                || value instanceof Layout.Condition;
    }

    private static String written(Value value) {
        if (value instanceof Value.Entries mapping) {
            return mapping.entries().stream()
                    .map(entry -> entry.key() + ": " + written(entry.value()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return value instanceof Value.Items list ? of(list.items()) : of(((Value.Scalar) value).text());
    }

    private static String type(ValueType type) {
        if (type instanceof ValueType.Whole whole) {
            return whole.min() == Integer.MIN_VALUE && whole.max() == Integer.MAX_VALUE
                    ? "integer"
                    : whole.min() + ".." + whole.max();
        }
        if (type instanceof ValueType.Choice choice) {
            return choice.list() != null ? choice.list() : of(choice.words());
        }
        if (type instanceof ValueType.Reference reference) {
            return of(reference.target());
        }
        if (type instanceof ValueType.ListOf list) {
            return "list of " + type(list.item());
        }
        return type instanceof ValueType.Flag ? "boolean" : type instanceof ValueType.Colour ? "color" : "text";
    }
}
