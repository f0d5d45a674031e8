package liege.rules.run;

import java.util.List;
import java.util.stream.Collectors;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import org.jspecify.annotations.Nullable;

/** One way to call a {@link liege.rules.type.Builtin}. */
public record Signature(
        String name, List<Type> parameters, List<Boolean> nullable, Type result, JavaCall target, boolean ends) {
    static final Type SCALAR = new Type.Id("T");
    static final Type ARRAY = new Type.Id("A");

    static Signature parse(String text, JavaCall target, boolean ends) {
        String inside = text.substring(text.indexOf('(') + 1, text.indexOf(')'));
        List<String> names = inside.isEmpty() ? List.of() : List.of(inside.split(", "));
        int arrow = text.indexOf("-> ");
        return new Signature(
                text.substring(0, text.indexOf('(')),
                names.stream().map(name -> Type.named(name.replace("?", ""))).toList(),
                names.stream().map(name -> name.endsWith("?")).toList(),
                arrow < 0 ? Type.Basic.VOID : Type.named(text.substring(arrow + 3)),
                target,
                ends);
    }

    /** What T or A stands for when a parameter of this pattern is given this type, or null if neither is in it. */
    public static @Nullable Type bind(Type pattern, Type given) {
        if (pattern instanceof Type.ListOf list && given instanceof Type.ListOf other) {
            return bind(list.item(), other.item());
        }
        return pattern.equals(given.isArray() ? ARRAY : SCALAR) ? given : null;
    }

    public static Type fill(Type pattern, Type bound) {
        if (pattern instanceof Type.ListOf list) {
            return new Type.ListOf(fill(list.item(), bound));
        }
        return pattern.equals(bound.isArray() ? ARRAY : SCALAR) ? bound : pattern;
    }

    public static boolean generic(Type pattern) {
        return TypeFit.core(pattern).equals(SCALAR) || TypeFit.core(pattern).equals(ARRAY);
    }

    @Override
    public String toString() {
        return parameters.stream()
                .map(type -> generic(type) ? type instanceof Type.ListOf ? "list" : "item" : type.spelt())
                .collect(Collectors.joining(", ", name + "(", ")"));
    }
}
