package liege.editor;

import static liege.editor.Wording.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.engine.Manual;
import liege.model.ValueType;
import liege.rules.Type;
import liege.rules.Vocabulary;
import org.jspecify.annotations.Nullable;

/** Matches the types of the rules with the inputs of forms. */
final class ValueInputs {
    private static final int FEW = 30;

    private ValueInputs() {}

    /** The input for a type; empty for a list that needs a row for each item. */
    static Optional<Input> of(Type type, @Nullable Object fallback, Session session) {
        if (type instanceof Type.ListOf list) {
            boolean fitsLine = list.item() instanceof Type.Whole
                    || ((list.item() instanceof Type.Word || list.item() instanceof Type.Id)
                            && !list.item().equals(Type.EFFECTS)
                            && session.manual().choices(list.item()).size() <= FEW);
            return fitsLine ? of(list.item(), null, session).map(Input.Many::new) : Optional.empty();
        } else if (type instanceof Type.Whole whole) {
            return Optional.of(new Input.Whole(whole.min(), whole.max()));
        } else if (type == Type.Basic.POINT) {
            return of(new Type.ListOf(Type.INT), null, session);
        } else if (type instanceof Type.Id || (type instanceof Type.Word word && word.closed())) {
            List<Option> options = options(type, session);
            Option unsaid = options.stream()
                    .filter(option -> option.id().equals(Objects.toString(fallback, "")))
                    .map(option -> new Option("", say("{0} (default)", option.name())))
                    .findFirst()
                    .orElse(Option.none());
            return Optional.of(new Input.Pick(
                    Stream.concat(Stream.of(unsaid), options.stream()).toList()));
        }
        return Optional.of(type == Type.Basic.BOOL ? new Input.Flag() : new Input.Line());
    }

    /** The ids or words of a type, under the names that the module gives them. */
    static List<Option> options(Type type, Session session) {
        Map<String, Option> named = new HashMap<>();
        Stream.of(ValueType.Target.values())
                .filter(target -> Vocabulary.type(target).equals(type instanceof Type.Word ? Type.SEAT : type))
                .flatMap(target -> Option.of(target, session.module()).stream())
                .forEach(option -> named.putIfAbsent(option.id(), option));
        return session.manual().choices(type).stream()
                .map(id -> named.getOrDefault(id, new Option(id, id)))
                .toList();
    }

    /** A value to start from. */
    static Object first(Type type, Manual manual) {
        if (type instanceof Type.Whole whole) {
            return Math.max(whole.min(), Math.min(whole.max(), 1));
        } else if (type instanceof Type.ListOf || type.equals(Type.EFFECTS)) {
            return List.of();
        }
        return type == Type.Basic.BOOL
                ? (Object) true
                : manual.choices(type).stream().findFirst().orElse("");
    }

    /** Whether an option of the module could supply a value of this type. */
    static boolean fits(ValueType option, Type type, Manual manual) {
        if (option instanceof ValueType.Choice choice) {
            return type.equals(Type.WORD) || manual.choices(type).containsAll(choice.words());
        } else if (option instanceof ValueType.Reference reference) {
            return manual.choices(type).containsAll(manual.choices(Vocabulary.type(reference.target())));
        } else if (option instanceof ValueType.ListOf list) {
            return type instanceof Type.ListOf wanted && fits(list.item(), wanted.item(), manual);
        }
        return option instanceof ValueType.Whole
                ? type instanceof Type.Whole
                : type == (option instanceof ValueType.Flag ? Type.Basic.BOOL : Type.Basic.TEXT);
    }
}
