package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Module;
import liege.model.SpaceStyle;
import liege.model.ValueType;
import liege.rules.type.Type;
import liege.text.Spelling;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** What a field or a table cell accepts, and how its value reads as text. */
public sealed interface FieldInput {
    /** The value of a text that is not blank. Throws {@link Uneditable}, saying what is wanted, if there is none. */
    default Object parse(String text) {
        return text;
    }

    /** The value of what was typed; null for a blank. */
    default @Nullable Object read(String typed) {
        return typed.isBlank() ? null : parse(typed.strip());
    }

    default String format(@Nullable Object value) {
        return value instanceof Double number
                ? BigDecimal.valueOf(Math.rint(number * 1000) / 1000)
                        .stripTrailingZeros()
                        .toPlainString()
                : Objects.toString(value, "");
    }

    static FieldInput of(ValueType type, Module module) {
        if (type instanceof ValueType.Whole whole) {
            return new Whole(whole.min(), whole.max());
        } else if (type instanceof ValueType.Choice choice) {
            return Pick.orNone(PickerOption.of(choice, module));
        } else if (type instanceof ValueType.Reference reference) {
            return Pick.orNone(PickerOption.of(reference.target(), module));
        } else if (type instanceof ValueType.ListOf list) {
            return new Many(of(list.item(), module));
        }
        return type instanceof ValueType.Flag
                ? new Flag()
                : type instanceof ValueType.Colour ? new Colour() : new Line();
    }

    record Line() implements FieldInput {}

    record Prose() implements FieldInput {}

    record Flag() implements FieldInput {}

    /** A key of the keyboard, which is pressed and not typed. */
    record Key() implements FieldInput {}

    /**
     * A value of a type of the rules, which a {@link ValueForm} edits.
     *
     * @param holder the type of thing that has one each, such as {@code seat}
     * @param options whether it may be {@code {option: id}}
     * @param formulas whether it may be a formula
     * @param names those that its formulas may use
     */
    record Ruled(
            Type type,
            @Nullable String holder,
            @Nullable Object fallback,
            boolean options,
            boolean formulas,
            List<Type.Name> names)
            implements FieldInput {
        public Ruled(Type type, @Nullable String holder, @Nullable Object fallback, boolean options, boolean formulas) {
            this(type, holder, fallback, options, formulas, List.of());
        }
    }

    /**
     * A formula, whose "=" need not be typed, or a plain number.
     *
     * @param names those that it may use
     * @param usual what stands for it while the field is empty
     * @param worded whether to say how it reads, which an effect's sentence does already
     */
    record Formula(List<Type.Name> names, Type result, String usual, boolean worded) implements FieldInput {
        @Override
        public Object parse(String text) {
            return text.matches("[-+]?[0-9]{1,9}")
                    ? (Object) Integer.valueOf(text)
                    : text.matches("true|false")
                            ? (Object) Boolean.valueOf(text)
                            : text.startsWith("=") ? text : "= " + text;
        }
    }

    record Whole(int min, int max) implements FieldInput {
        @Override
        public Object parse(String text) {
            if (text.matches("[-+]?[0-9]{1,18}") && Long.parseLong(text) >= min && Long.parseLong(text) <= max) {
                return Integer.valueOf(text);
            }
            throw new Uneditable(
                    max - (long) min > Integer.MAX_VALUE / 2
                            ? say("\"{0}\" is not a whole number.", text)
                            : say("\"{0}\" is not a whole number from {1} to {2}.", text, min, max));
        }
    }

    /** A coordinate or a length, with a decimal point or comma. */
    record Measure(boolean positive) implements FieldInput {
        @Override
        public Object parse(String text) {
            if (text.matches("-?[0-9]{1,6}([.,][0-9]+)?")) {
                double number = Double.parseDouble(text.replace(',', '.'));
                if (number > 0 || !positive) {
                    return number;
                }
            }
            throw new Uneditable(
                    positive ? say("\"{0}\" is not a number above 0.", text) : say("\"{0}\" is not a number.", text));
        }
    }

    /** Two numbers: across, then down. */
    record Spot() implements FieldInput {
        @Override
        public Object parse(String text) {
            if (!text.matches("-?[0-9]{1,6}(\\.[0-9]+)?[ ,]+-?[0-9]{1,6}(\\.[0-9]+)?")) {
                throw new Uneditable(say("\"{0}\" is not a point such as 120, 45.", text));
            }
            return Stream.of(text.split("[ ,]+")).map(Double::valueOf).toList();
        }

        @Override
        public String format(@Nullable Object value) {
            return new Many(new Measure(false)).format(value);
        }
    }

    /** Four numbers: the top left corner, then the size. */
    record Frame() implements FieldInput {
        @Override
        public Object parse(String text) {
            List<String> parts = List.of(text.split("[ ,]+", -1));
            if (parts.size() != 4) {
                throw new Uneditable(
                        say("\"{0}\" is not a left, a top, a width and a height, such as -20, -20, 40, 40.", text));
            }
            return IntStream.range(0, 4)
                    .mapToObj(i -> new Measure(i > 1).parse(parts.get(i)))
                    .toList();
        }

        @Override
        public String format(@Nullable Object value) {
            return new Spot().format(value);
        }
    }

    /** Points with semicolons between them. */
    record Spots(int fewest) implements FieldInput {
        @Override
        public Object parse(String text) {
            List<Object> points = Stream.of(text.split(";"))
                    .map(new Spot()::read)
                    .filter(Objects::nonNull)
                    .toList();
            if (points.size() < fewest) {
                throw new Uneditable(say("Give at least {0} points, as in 0, 0; 90, 0; 40, 70.", fewest));
            }
            return points;
        }

        @Override
        public String format(@Nullable Object value) {
            return value instanceof List<?> points
                    ? points.stream().map(new Spot()::format).collect(Collectors.joining("; "))
                    : "";
        }
    }

    /** A colour, or the word for the colour of a space's region. */
    record Tint() implements FieldInput {
        @Override
        public Object parse(String text) {
            return text.equalsIgnoreCase(SpaceStyle.REGION) ? SpaceStyle.REGION : new Colour().parse(text);
        }
    }

    record Colour() implements FieldInput {
        @Override
        public Object parse(String text) {
            if (!text.matches("#?(\\p{XDigit}{3}|\\p{XDigit}{6}|\\p{XDigit}{8})")) {
                throw new Uneditable(say("\"{0}\" is not a colour such as #b83a32.", text));
            }
            return "#" + text.replace("#", "").toLowerCase(Locale.ROOT);
        }
    }

    record Pick(List<PickerOption> options) implements FieldInput {
        public static Pick orNone(List<PickerOption> options) {
            return new Pick(Stream.concat(Stream.of(PickerOption.none()), options.stream())
                    .toList());
        }

        @Override
        public Object parse(String text) {
            List<String> ids = options.stream()
                    .map(PickerOption::id)
                    .filter(id -> !id.isEmpty())
                    .toList();
            return ids.contains(text)
                    ? text
                    : options.stream()
                            .filter(option ->
                                    !option.id().isEmpty() && option.name().equalsIgnoreCase(text))
                            .map(PickerOption::id)
                            .findFirst()
                            .orElseThrow(() -> new Uneditable(Spelling.closest(text, ids)
                                    .map(near -> say("There is no \"{0}\". Did you mean \"{1}\"?", text, near))
                                    .orElse(say("There is no \"{0}\".", text))));
        }
    }

    /** A list, typed with commas between its items. */
    record Many(FieldInput item) implements FieldInput {
        @Override
        public Object parse(String text) {
            return Stream.of(text.split(","))
                    .map(item::read)
                    .filter(Objects::nonNull)
                    .toList();
        }

        @Override
        public String format(@Nullable Object value) {
            return value instanceof List<?> items
                    ? items.stream().map(item::format).collect(Collectors.joining(", "))
                    : "";
        }
    }

    /** A value from a file, as its input would give it. */
    static @Nullable Object typed(FieldInput input, @Nullable Object written) {
        if (input instanceof FieldInput.Flag) {
            return String.valueOf(written).matches("(?i)true|yes|on");
        } else if (written == null || input instanceof FieldInput.Ruled || input instanceof FieldInput.Whole) {
            return written;
        } else if (input instanceof FieldInput.Many many) {
            return (written instanceof List<?> list ? list : List.of(written))
                    .stream().map(item -> typed(many.item(), item)).toList();
        }
        return written.toString();
    }

    /** A value on one line, with names for the ids that have one. */
    static String words(@Nullable Object value, Map<String, String> names) {
        if (value instanceof List<?> items) {
            return items.isEmpty()
                    ? "–"
                    : items.stream().map(item -> words(item, names)).collect(Collectors.joining(", "));
        } else if (value instanceof Map<?, ?> entries) {
            Map<?, ?> rest = new LinkedHashMap<>(entries);
            Object piece = rest.remove("piece");
            String parts = rest.entrySet().stream()
                    .map(entry -> words(entry.getKey(), names) + ": " + words(entry.getValue(), names))
                    .collect(Collectors.joining(", "));
            return piece == null ? parts : words(piece, names) + (parts.isEmpty() ? "" : " (" + parts + ")");
        }
        return value == null ? "–" : value instanceof String id ? names.getOrDefault(id, id) : value.toString();
    }
}
