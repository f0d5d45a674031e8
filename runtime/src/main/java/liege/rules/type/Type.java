package liege.rules.type;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.one;
import static liege.text.ProblemWords.say;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * The type of a value in rules. Every value is held as an {@code int} or as an {@code int[]} that nobody changes, which
 * is what makes a game cheap to copy. None is -1, or the empty array.
 */
public sealed interface Type {
    Whole INT = new Whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    Word WORD = new Word(List.of(), false);
    Id SEAT = new Id("seat");
    Id PIECE = new Id("piece");

    /** One face of one kind of piece, which has the attributes printed on it. */
    Id LOOK = new Id("look");

    Id EFFECTS = new Id("effects");
    Id RESULT = new Id("result");

    /** Types with nothing more to say about them. The last four exist only while checking. */
    enum Basic implements Type {
        BOOL,
        TEXT,
        POINT,
        /** A number with the name that players know it by, held as the number and then the text. */
        MODIFIER,
        /** Known only to be None. */
        NONE,
        /** Not known yet, like what an empty list holds. */
        UNKNOWN,
        /** What a function without a result gives. */
        VOID,
        /** Already reported, so that it fits everywhere. */
        ERROR
    }

    /** A number; the ends are enforced where it is stored in a variable or supplied by a player. */
    record Whole(int min, int max) implements Type {}

    /** One of the things that the vocabulary numbers, such as a seat or a space. */
    record Id(String name) implements Type {
        /** Bots ask this of every option, and a record's own way goes through method handles. */
        @Override
        public boolean equals(Object other) {
            return other instanceof Id id && name.equals(id.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    /** A word. A closed type allows the given words only; an open one merely remembers how it was spelt. */
    record Word(List<String> words, boolean closed) implements Type {}

    /** A list. If its items are arrays too, each is stored after its length. */
    record ListOf(Type item) implements Type {}

    /** Values by their keys, in the order that they were put in. It is held as a list of arrays: a key, its value, and so on. */
    record MapOf(Type key, Type value) implements Type {
        /** The type of one of those arrays. */
        public Type part(int position) {
            return position % 2 == 0 ? key : value;
        }
    }

    /**
     * A formula that has yet to be worked out or, with no result, effects that have yet to be run. It is held as a list
     * of arrays: its number, then each local that it took along from where it was written.
     */
    record Formula(List<Name> names, Type result) implements Type {}

    /** A name that a formula may use. */
    record Name(String name, Type type) {
        @Override
        public String toString() {
            return name + ": " + type.spelt();
        }
    }

    /** The type of that name, taking any that is not the language's own for an id. */
    static Type named(String name) {
        if (name.startsWith("[")) {
            return new ListOf(named(name.substring(1, name.length() - 1)));
        }
        return switch (name) {
            case "int" -> INT;
            case "bool" -> Basic.BOOL;
            case "text" -> Basic.TEXT;
            case "point" -> Basic.POINT;
            case "modifier" -> Basic.MODIFIER;
            case "word" -> WORD;
            case "card" -> PIECE;
            default -> new Id(name);
        };
    }

    default boolean isArray() {
        return this instanceof ListOf
                || this instanceof MapOf
                || this instanceof Formula
                || this == Basic.TEXT
                || this == Basic.POINT
                || this == Basic.MODIFIER;
    }

    default boolean allowsNone() {
        return this instanceof Id
                || this instanceof Word
                || this instanceof Formula
                || this == Basic.TEXT
                || this == Basic.POINT
                || this == Basic.NONE;
    }

    /** Zero, False, None or the empty list. */
    default Object blank() {
        if (this instanceof Whole whole) {
            return Math.max(whole.min(), Math.min(whole.max(), 0));
        }
        return isArray() ? new int[0] : (Object) (allowsNone() ? -1 : 0);
    }

    /** As it is written in rules. */
    default String spelt() {
        if (this instanceof Id id) {
            return id.name();
        } else if (this instanceof ListOf list) {
            return "[" + list.item().spelt() + "]";
        } else if (this instanceof MapOf map) {
            return "{" + map.key().spelt() + ": " + map.value().spelt() + "}";
        } else if (this instanceof Formula formula) {
            String names = formula.names().stream()
                    .map(name -> name.type().spelt())
                    .collect(Collectors.joining(", ", "(", ")"));
            return formula.result() == Basic.VOID
                    ? "effects" + names
                    : "formula" + names + " -> " + formula.result().spelt();
        }
        return this instanceof Whole
                ? "int"
                : this instanceof Word ? "word" : toString().toLowerCase(Locale.ROOT);
    }

    /** As a message says it, such as "a list of spaces". */
    default String describe() {
        if (this instanceof ListOf list) {
            Type item = list.item();
            boolean named = item instanceof Id
                    || item instanceof Word
                    || item instanceof Whole
                    || item == Basic.TEXT
                    || item == Basic.MODIFIER;
            return named
                    ? say("a list of {0}s", noun(item instanceof Whole ? "number" : item.spelt()))
                    : item instanceof ListOf ? say("a list of lists") : say("a list");
        } else if (this instanceof MapOf map) {
            return TypeFit.known(map)
                    ? say(
                            "a mapping from {0} to {1}",
                            map.key().describe(), map.value().describe())
                    : say("a mapping");
        } else if (this instanceof Formula formula) {
            return formula.result() == Basic.VOID
                    ? EFFECTS.describe()
                    : say("a formula that gives {0}", formula.result().describe());
        }
        return switch (spelt()) {
            case "int" -> say("a number");
            case "bool" -> say("True or False");
            case "effects" -> say("a set of effects");
            case "none" -> "None";
            case "void", "unknown", "error" -> say("nothing");
            default -> one(spelt());
        };
    }
}
