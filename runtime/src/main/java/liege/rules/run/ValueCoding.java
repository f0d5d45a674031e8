package liege.rules.run;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.IdPattern;
import liege.model.Source;
import liege.model.Value;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Turns values as people write them into the ints that rules hold, and back. */
public final class ValueCoding {
    private static final Source NOWHERE = Source.of("");

    private final Vocabulary vocabulary;
    private final @Nullable ToIntFunction<Value> effects;

    public ValueCoding(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        this.effects = null;
    }

    /** While compiling, new words may be coined and lists of effects compiled. */
    public ValueCoding(Vocabulary vocabulary, ToIntFunction<Value> effects) {
        this.vocabulary = vocabulary;
        this.effects = effects;
    }

    /** Holds a Boolean, Integer, String, List or null, if it is a value of the type. */
    public Optional<Object> hold(@Nullable Object plain, Type type) {
        try {
            return Optional.of(read(written(plain, NOWHERE), type));
        } catch (RuleMistake mistake) {
            return Optional.empty();
        }
    }

    public static Value written(@Nullable Object plain, Source at) {
        return plain instanceof List<?> list
                ? new Value.Items(list.stream().map(item -> written(item, at)).toList(), at)
                : new Value.Scalar(plain == null ? "" : plain.toString(), at);
    }

    /** What a literal in a rules file says, as YAML would have said it. */
    public static Value written(Expr literal) {
        if (literal instanceof Expr.Items list) {
            return new Value.Items(
                    list.items().stream().map(ValueCoding::written).toList(), list.at());
        } else if (literal instanceof Expr.Written given) {
            return given.value();
        } else if (literal instanceof Expr.Mapping mapping) {
            return new Value.Entries(
                    IntStream.range(0, mapping.keys().size())
                            .mapToObj(i -> new Value.Entry(
                                    written(mapping.keys().get(i)) instanceof Value.Scalar key ? key.text() : "",
                                    written(mapping.values().get(i)),
                                    mapping.keys().get(i).at()))
                            .toList(),
                    mapping.at());
        } else if (literal instanceof Expr.Whole whole) {
            return written(whole.value(), whole.at());
        } else if (literal instanceof Expr.Truth truth) {
            return written(truth.value(), truth.at());
        } else if (literal instanceof Expr.Quoted quoted) {
            return written(quoted.text(), quoted.at());
        } else if (literal instanceof Expr.Nothing) {
            return written(null, literal.at());
        }
        throw new RuleMistake(
                literal.at(),
                say("this must be a plain value: a number, True, False, None, something in quotes or a list of those"));
    }

    public Object read(Value value, Type type) {
        if (type.equals(Type.EFFECTS) && effects != null) {
            return effects.applyAsInt(value);
        } else if (type instanceof Type.MapOf map) {
            return mapping(value, map);
        } else if (type instanceof Type.ListOf list && !(value instanceof Value.Entries)) {
            boolean none = value instanceof Value.Scalar scalar && scalar.text().isEmpty();
            List<Value> items = value instanceof Value.Items many ? many.items() : none ? List.of() : List.of(value);
            return ListOps.pack(
                    items.stream().map(item -> read(item, list.item())).toList());
        } else if (type == Basic.MODIFIER
                && value instanceof Value.Items pair
                && pair.items().size() == 2) {
            return ModifierOps.modifier((int[]) read(pair.items().get(1), Basic.TEXT), (Integer)
                    read(pair.items().get(0), Type.INT));
        } else if (type instanceof Type.Formula && effects == null && value instanceof Value.Items parts) {
            return formula(parts);
        } else if (type == Basic.POINT
                && value instanceof Value.Items pair
                && pair.items().size() == 2) {
            return read(value, new Type.ListOf(Type.INT));
        }
        if (!(value instanceof Value.Scalar scalar)) {
            throw new RuleMistake(value.source(), say("this must be {0}", type.describe()));
        }
        String text = scalar.text();
        if (effects != null && scalar.isFormula() && type != Basic.TEXT) {
            throw new RuleMistake(
                    value.source(), say("this must be {0}; a formula cannot stand here", type.describe()));
        } else if (text.isEmpty() && type.allowsNone()) {
            return type.blank();
        } else if (type == Basic.TEXT) {
            return TextTemplates.of(text);
        } else if (type instanceof Type.Whole whole) {
            return number(text, whole, value.source());
        } else if (type instanceof Type.Word word) {
            return word(text, word, value.source());
        } else if (type instanceof Type.Id id) {
            return id(text, id, value.source());
        } else if (type == Basic.BOOL && text.matches("(?i)true|false|yes|no|on|off")) {
            return text.matches("(?i)true|yes|on") ? 1 : 0;
        }
        throw new RuleMistake(
                value.source(),
                say("\"{0}\" is not {1}", text, type == Basic.BOOL ? say("true or false") : type.describe()));
    }

    /** A save writes one as a list of a key, its value, and so on. */
    private int[] mapping(Value value, Type.MapOf type) {
        List<Value> parts;
        if (value instanceof Value.Entries entries) {
            parts = entries.entries().stream()
                    .flatMap(entry -> Stream.of(new Value.Scalar(entry.key(), entry.source()), entry.value()))
                    .toList();
        } else if (value instanceof Value.Items items
                && effects == null
                && items.items().size() % 2 == 0) {
            parts = items.items();
        } else if (value instanceof Value.Scalar scalar && scalar.text().isEmpty()) {
            parts = List.of();
        } else {
            throw new RuleMistake(
                    value.source(), say("this must be {0}, with a colon after each key", type.describe()));
        }
        return ListOps.pack(IntStream.range(0, parts.size())
                .mapToObj(i -> read(parts.get(i), type.part(i)))
                .map(part -> part instanceof int[] array ? array : new int[] {(Integer) part})
                .toList());
    }

    /** As a save writes one: its number, then what it took along. */
    private int[] formula(Value.Items parts) {
        int number = parts.items().isEmpty() ? -1 : (Integer) read(parts.items().get(0), Type.INT);
        if (number < 0
                || number >= vocabulary.carried.size()
                || vocabulary.carried.get(number).size() != parts.items().size() - 1) {
            throw new RuleMistake(parts.source(), say("the rules have no such formula"));
        }
        List<int[]> held = new ArrayList<>(List.of(new int[] {number}));
        for (Type type : vocabulary.carried.get(number)) {
            Object local = read(parts.items().get(held.size()), type);
            held.add(local instanceof int[] array ? array : new int[] {(Integer) local});
        }
        return ListOps.pack(held);
    }

    /** Does something with the number of a formula, and with each value that it took along. */
    private <T> List<T> parts(int[] formula, BiFunction<Object, Type, T> each) {
        List<Object> held = ListOps.unpack(formula, true);
        List<T> results = new ArrayList<>();
        for (Object part : held) {
            Type type = results.isEmpty()
                    ? Type.INT
                    : vocabulary.carried.get(formula[1]).get(results.size() - 1);
            results.add(each.apply(type.isArray() ? part : (Object) ((int[]) part)[0], type));
        }
        return results;
    }

    private static int number(String text, Type.Whole type, Source at) {
        if (text.matches("[-+]?\\d{1,18}")
                && Long.parseLong(text) >= type.min()
                && Long.parseLong(text) <= type.max()) {
            return Integer.parseInt(text);
        }
        String range = type.equals(Type.INT) ? "" : " " + say("from {0} to {1}", type.min(), type.max());
        throw new RuleMistake(at, say("\"{0}\" is not a whole number", text) + range);
    }

    private int word(String text, Type.Word type, Source at) {
        if (type.closed() && !type.words().contains(text)) {
            String hint = Spelling.suggest(text, type.words());
            throw new RuleMistake(at, say("\"{0}\" is not one of {1}", text, String.join(", ", type.words())) + hint);
        }
        boolean spelt = IdPattern.isWord(text);
        int number = !spelt ? -1 : effects == null ? vocabulary.knownWord(text) : vocabulary.word(text);
        if (number < 0) {
            throw new RuleMistake(at, say("\"{0}\" is not a word: one has only letters, digits, - and _", text));
        }
        return number;
    }

    /** Things without ids are written as their numbers, but only by the engine. */
    private int id(String text, Type.Id type, Source at) {
        List<String> ids = vocabulary.ids(type);
        if (!vocabulary.namedTypes().contains(type)) {
            if (effects == null && text.matches("\\d{1,9}")) {
                return Integer.parseInt(text);
            }
            String hint = type.equals(Type.PIECE)
                    ? say("; \"{0}\" would be a kind, as in piece.kind == \"{1}\"", text, text)
                    : type.equals(Type.RESULT) ? say("; write result.code == \"{0}\"", text) : "";
            throw new RuleMistake(at, say("{0} cannot be named in quotes", type.describe()) + hint);
        }
        int number = vocabulary.number(type, text);
        if (number < 0) {
            String hint = Spelling.suggest(text, ids);
            hint = hint.isEmpty() && !ids.isEmpty() && ids.size() <= 12
                    ? say("; the choices are {0}", String.join(", ", ids))
                    : hint;
            throw new RuleMistake(at, say("no {0} \"{1}\"{2}", noun(type.name()), text, hint));
        }
        return number;
    }

    /** Whether every piece or link that a value refers to by number is there. */
    public boolean exists(Object held, Type type, int pieces) {
        if (type instanceof Type.ListOf list) {
            return ListOps.unpack((int[]) held, list.item().isArray()).stream()
                    .allMatch(item -> exists(item, list.item(), pieces));
        } else if (type instanceof Type.MapOf map) {
            List<Object> parts = MappingOps.parts((int[]) held, map);
            return IntStream.range(0, parts.size()).allMatch(i -> exists(parts.get(i), map.part(i), pieces));
        } else if (type instanceof Type.Formula) {
            return !parts((int[]) held, (part, its) -> exists(part, its, pieces))
                    .contains(false);
        }
        return !(type instanceof Type.Id id)
                || id.equals(Type.EFFECTS)
                || (Integer) held < (id.equals(Type.PIECE) ? pieces : vocabulary.count(id));
    }

    /** How the things that have no ids, and texts, are to be written. */
    public interface Naming {
        @Nullable
        Object unnamed(Type.Id type, int number);

        String text(int[] text);
    }

    /** The reverse of {@link #hold}. */
    public @Nullable Object plain(Object held, Type type, Naming naming) {
        if (held instanceof int[] array) {
            if (type instanceof Type.ListOf list) {
                return ListOps.unpack(array, list.item().isArray()).stream()
                        .map(item -> plain(item, list.item(), naming))
                        .toList();
            } else if (type instanceof Type.MapOf map) {
                List<Object> parts = MappingOps.parts(array, map);
                return IntStream.range(0, parts.size())
                        .mapToObj(i -> plain(parts.get(i), map.part(i), naming))
                        .toList();
            } else if (type instanceof Type.Formula && array.length > 0) {
                return parts(array, (part, its) -> Objects.requireNonNullElse(plain(part, its, naming), ""));
            } else if (type == Basic.MODIFIER) {
                return List.of(ModifierOps.by(array), naming.text(ModifierOps.name(array)));
            }
            return array.length == 0 ? null : type == Basic.TEXT ? naming.text(array) : List.of(array[0], array[1]);
        }
        int number = (Integer) held;
        if (type.allowsNone() && number < 0) {
            return null;
        } else if (type instanceof Type.Id id) {
            return vocabulary.ids(id).isEmpty()
                    ? naming.unnamed(id, number)
                    : vocabulary.ids(id).get(number);
        }
        return type instanceof Type.Word ? vocabulary.word(number) : type == Basic.BOOL ? (Object) (number != 0) : held;
    }
}
