package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.editor.document.NamedThing;
import liege.editor.session.EditorSession;
import liege.engine.PackReference;
import liege.model.ValueType;
import liege.rules.check.DeclaredName;
import liege.rules.run.Vocabulary;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import org.jspecify.annotations.Nullable;

/** Matches the types of the rules with the inputs of forms. */
public final class ValueInputs {
    private static final int FEW = 30;

    private ValueInputs() {}

    /** The input for a type; empty for a list that needs a row for each item. */
    public static Optional<FieldInput> of(Type type, @Nullable Object fallback, EditorSession session) {
        if (type instanceof Type.ListOf list) {
            boolean fitsLine = list.item() instanceof Type.Whole
                    || ((list.item() instanceof Type.Word || list.item() instanceof Type.Id)
                            && !list.item().equals(Type.EFFECTS)
                            && session.manual().choices(list.item()).size() <= FEW);
            return fitsLine ? of(list.item(), null, session).map(FieldInput.Many::new) : Optional.empty();
        } else if (type instanceof Type.Whole whole) {
            return Optional.of(new FieldInput.Whole(whole.min(), whole.max()));
        } else if (type == Type.Basic.POINT) {
            return of(new Type.ListOf(Type.INT), null, session);
        } else if (type instanceof Type.Id || (type instanceof Type.Word word && word.closed())) {
            List<PickerOption> options = options(type, session);
            PickerOption unsaid = options.stream()
                    .filter(option -> option.id().equals(Objects.toString(fallback, "")))
                    .map(option -> new PickerOption("", say("{0} (default)", option.name())))
                    .findFirst()
                    .orElse(PickerOption.none());
            return Optional.of(new FieldInput.Pick(
                    Stream.concat(Stream.of(unsaid), options.stream()).toList()));
        }
        return Optional.of(type == Type.Basic.BOOL ? new FieldInput.Flag() : new FieldInput.Line());
    }

    /** The ids or words of a type, under the names that the module gives them. */
    static List<PickerOption> options(Type type, EditorSession session) {
        Map<String, PickerOption> named = new HashMap<>();
        Stream.of(ValueType.Target.values())
                .filter(target -> Vocabulary.type(target).equals(type instanceof Type.Word ? Type.SEAT : type))
                .flatMap(target -> PickerOption.of(target, session.module()).stream())
                .forEach(option -> named.putIfAbsent(option.id(), option));
        if (type instanceof Type.Id) {
            NamedThing.all(session.module()).stream()
                    .filter(thing -> thing.sort() != NamedThing.Sort.ATTRIBUTE
                            && !thing.name().equals(thing.id()))
                    .forEach(thing -> named.putIfAbsent(thing.id(), new PickerOption(thing.id(), thing.name())));
        }
        return session.manual().choices(type).stream()
                .map(id -> named.getOrDefault(id, new PickerOption(id, id)))
                .map(option -> new PickerOption(option.id(), session.words().text(option.name()), option.colour()))
                .toList();
    }

    /** The hooks of the packs in use, each as a moment: those that ask something, or the others. */
    public static List<PickerOption> hooks(EditorSession session, boolean asking) {
        return session.manual().declared(DeclaredName.Role.HOOK).stream()
                .filter(hook ->
                        TypeFit.known(hook.type()) == asking && !hook.name().startsWith("_"))
                .map(hook -> new PickerOption(hook.id(), session.sentences().hook(hook.id())))
                .distinct()
                .sorted(Comparator.comparing(hook -> hook.name().startsWith("“")))
                .toList();
    }

    static boolean isEffects(Type type) {
        return type.equals(Type.EFFECTS)
                || (type instanceof Type.Formula formula && formula.result() == Type.Basic.VOID);
    }

    /** A value to start from. */
    public static Object first(Type type, PackReference manual) {
        if (type instanceof Type.Whole whole) {
            return Math.max(whole.min(), Math.min(whole.max(), 1));
        } else if (type instanceof Type.ListOf || isEffects(type)) {
            return List.of();
        } else if (type instanceof Type.MapOf) {
            return Map.of();
        } else if (type == Type.Basic.MODIFIER) {
            return Map.of("by", 1);
        } else if (type instanceof Type.Formula formula) {
            return first(formula.result(), manual);
        }
        return type == Type.Basic.BOOL
                ? (Object) true
                : manual.choices(type).stream().findFirst().orElse("");
    }

    /** Whether an option of the module could supply a value of this type. */
    static boolean fits(ValueType option, Type type, PackReference manual) {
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
