package liege.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a text is held: the number of its template followed by its values, so that it can be worded for each seat; or -1
 * followed by its letters.
 */
public final class Texts {
    /** A text with holes. There is one more part than there are types. */
    record Template(List<String> parts, List<Type> types) {}

    /** Words the things that a text names. */
    public interface Wording {
        /** The type is that of an id or a word. */
        String name(Type type, int number);
    }

    private final List<Template> templates = new ArrayList<>();

    Texts() {}

    public static int[] of(String text) {
        return text.isEmpty()
                ? new int[0]
                : IntStream.concat(IntStream.of(-1), text.codePoints()).toArray();
    }

    int add(Template template) {
        templates.add(template);
        return templates.size() - 1;
    }

    public String say(int[] text, Wording wording) {
        if (text.length == 0 || text[0] < 0) {
            return text.length == 0 ? "" : new String(text, 1, text.length - 1);
        }
        Template template = templates.get(text[0]);
        StringBuilder said = new StringBuilder(template.parts().get(0));
        int next = 1;
        for (int hole = 0; hole < template.types().size(); hole++) {
            Type type = template.types().get(hole);
            int value = text[next++];
            said.append(
                    say(type.isArray() ? Arrays.copyOfRange(text, next, next + value) : (Object) value, type, wording));
            next += type.isArray() ? value : 0;
            said.append(template.parts().get(hole + 1));
        }
        return said.toString();
    }

    private String say(Object value, Type type, Wording wording) {
        if (value instanceof int[] array) {
            Type item = type instanceof Type.ListOf list ? list.item() : Type.INT;
            return type == Type.Basic.TEXT
                    ? say(array, wording)
                    : Lists.unpack(array, item.isArray()).stream()
                            .map(each -> say(each, item, wording))
                            .collect(Collectors.joining(", "));
        }
        int number = (Integer) value;
        if (type.allowsNone() && number < 0) {
            return "none";
        }
        return type.allowsNone()
                ? wording.name(type, number)
                : type == Type.Basic.BOOL ? number != 0 ? "yes" : "no" : "" + number;
    }
}
