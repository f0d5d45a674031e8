package liege.rules.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.rules.type.Type;

/**
 * How a text is held: the number of its template followed by its values, so that it can be worded for each seat; or -1
 * followed by its letters.
 */
public final class TextTemplates {
    private static final Pattern HOLE = Pattern.compile("\\{[^{}]*}");

    /** A text with holes, each as it was written. There is one more part than there are holes. */
    public record Template(List<String> parts, List<String> holes, List<Type> types) {
        String with(List<String> fillings) {
            StringBuilder text = new StringBuilder(parts.get(0));
            for (int hole = 0; hole < fillings.size(); hole++) {
                text.append(fillings.get(hole)).append(parts.get(hole + 1));
            }
            return text.toString();
        }
    }

    /** Words the things that a text names. */
    public interface Wording {
        /** The type is that of an id or a word. */
        String name(Type type, int number);

        /** A text as it was written, holes and all, in the reader's language. */
        String translate(String written);
    }

    private final List<Template> templates = new ArrayList<>();

    public TextTemplates() {}

    public static int[] of(String text) {
        return text.isEmpty()
                ? new int[0]
                : IntStream.concat(IntStream.of(-1), text.codePoints()).toArray();
    }

    public int add(Template template) {
        templates.add(template);
        return templates.size() - 1;
    }

    /** A text as it was written, with the texts within it written out likewise, and its other holes left open. */
    public String written(int[] text) {
        if (text.length == 0 || text[0] < 0) {
            return text.length == 0 ? "" : new String(text, 1, text.length - 1);
        }
        Template template = templates.get(text[0]);
        List<String> fillings = new ArrayList<>();
        int next = 1;
        for (Type type : template.types()) {
            int length = type.isArray() ? text[next] : 0;
            next += 1 + length;
            fillings.add(
                    type == Type.Basic.TEXT
                            ? written(Arrays.copyOfRange(text, next - length, next))
                            : template.holes().get(fillings.size()));
        }
        return template.with(fillings);
    }

    public String say(int[] text, Wording wording) {
        if (text.length == 0 || text[0] < 0) {
            return text.length == 0 ? "" : wording.translate(written(text));
        }
        Template template = templates.get(text[0]);
        List<String> values = new ArrayList<>();
        int next = 1;
        for (Type type : template.types()) {
            int value = text[next++];
            values.add(
                    say(type.isArray() ? Arrays.copyOfRange(text, next, next + value) : (Object) value, type, wording));
            next += type.isArray() ? value : 0;
        }
        String written = template.with(template.holes());
        String translated = wording.translate(written);
        return translated.equals(written)
                ? template.with(values)
                : HOLE.matcher(translated).replaceAll(hole -> {
                    int index = template.holes().indexOf(hole.group());
                    return Matcher.quoteReplacement(index < 0 ? hole.group() : values.get(index));
                });
    }

    /** A word that is in a list several times is said once, with its count. */
    private String counted(int[] words, Type type, Wording wording) {
        Map<Integer, Integer> counts = new LinkedHashMap<>();
        IntStream.of(words).forEach(word -> counts.merge(word, 1, Integer::sum));
        return counts.entrySet().stream()
                .map(each -> say(each.getKey(), type, wording) + (each.getValue() > 1 ? " ×" + each.getValue() : ""))
                .collect(Collectors.joining(", "));
    }

    private String say(Object value, Type type, Wording wording) {
        if (type == Type.Basic.MODIFIER) {
            int by = ModifierOps.by((int[]) value);
            return ((by < 0 ? "−" : "+") + Math.abs((long) by) + " " + say(ModifierOps.name((int[]) value), wording))
                    .strip();
        } else if (type instanceof Type.MapOf map) {
            List<Object> parts = MappingOps.parts((int[]) value, map);
            return IntStream.range(0, parts.size())
                    .mapToObj(i -> (i % 2 == 1 ? ": " : i > 0 ? ", " : "") + say(parts.get(i), map.part(i), wording))
                    .collect(Collectors.joining());
        } else if (value instanceof int[] array) {
            Type item = type instanceof Type.ListOf list ? list.item() : Type.INT;
            if (item instanceof Type.Word) {
                return counted(array, item, wording);
            }
            return type == Type.Basic.TEXT
                    ? say(array, wording)
                    : ListOps.unpack(array, item.isArray()).stream()
                            .map(each -> say(each, item, wording))
                            .collect(Collectors.joining(", "));
        }
        int number = (Integer) value;
        if (type.allowsNone() && number < 0) {
            return wording.translate("none");
        }
        return type.allowsNone()
                ? wording.name(type, number)
                : type == Type.Basic.BOOL ? wording.translate(number != 0 ? "yes" : "no") : "" + number;
    }
}
