package liege.editor.document;

import static liege.editor.widget.EditorWords.say;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import liege.model.Module;
import liege.model.Term;
import liege.model.ValueType;
import liege.rules.run.Vocabulary;
import liege.rules.type.Type;

/** The types and subjects of attributes, as the manifest spells them and as people read them. */
public final class AttributeTypes {
    private AttributeTypes() {}

    /** What rules read an attribute on, given its subject or a type of the rules. */
    public static String holder(String subjectOrType) {
        return switch (subjectOrType) {
            case "pieces", "cards", "card", "kind", "look" -> "piece";
            case "spaces", "fortresses" -> "space";
            case "connections" -> "link";
            case "seats" -> "seat";
            case "regions" -> "region";
            default -> subjectOrType;
        };
    }

    /** The manifest's key for the attributes that rules read on a type of thing. */
    public static String subjectOf(String holder) {
        return switch (holder) {
            case "kind", "look" -> "pieces";
            case "link" -> "connections";
            case "terrain" -> holder;
            default -> holder + "s";
        };
    }

    public static String subject(String key) {
        return switch (key) {
            case "seats" -> say("Seats");
            case "spaces" -> say("Spaces");
            case "terrain" -> say("Terrain");
            case "regions" -> say("Regions");
            case "fortresses" -> say("Fortresses");
            case "connections" -> say("Connections");
            case "cards" -> say("Cards");
            default -> say("Pieces");
        };
    }

    /** A text, or a list of words. */
    public static Object written(ValueType type) {
        if (type instanceof ValueType.ListOf list) {
            return "list of " + written(list.item());
        } else if (type instanceof ValueType.Whole whole) {
            boolean any = whole.min() == Integer.MIN_VALUE && whole.max() == Integer.MAX_VALUE;
            return any ? "integer" : whole.min() + ".." + whole.max();
        } else if (type instanceof ValueType.Choice choice) {
            return choice.list() == null ? choice.words() : choice.list();
        } else if (type instanceof ValueType.Reference reference) {
            return reference.target().name().toLowerCase(Locale.ROOT);
        }
        return type instanceof ValueType.Flag ? "boolean" : type instanceof ValueType.Colour ? "color" : "text";
    }

    /** The type to declare for one that rules read, if the format has one. */
    public static Optional<ValueType> of(Type type, Module module) {
        if (type instanceof Type.ListOf list) {
            return of(list.item(), module)
                    .filter(item -> !(item instanceof ValueType.ListOf))
                    .map(ValueType.ListOf::new);
        } else if (type instanceof Type.Whole whole) {
            return Optional.of(new ValueType.Whole(whole.min(), whole.max()));
        } else if (type instanceof Type.Word word && !word.words().isEmpty()) {
            String list = module.lists().entrySet().stream()
                    .filter(entry ->
                            entry.getValue().stream().map(Term::id).toList().equals(word.words()))
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .orElse(null);
            return Optional.of(new ValueType.Choice(list, word.words()));
        } else if (type == Type.Basic.BOOL || type == Type.Basic.TEXT) {
            return Optional.of(type == Type.Basic.BOOL ? new ValueType.Flag() : new ValueType.Text());
        }
        return Stream.of(ValueType.Target.values())
                .filter(target -> Vocabulary.type(target).equals(type))
                .findFirst()
                .map(ValueType.Reference::new);
    }
}
