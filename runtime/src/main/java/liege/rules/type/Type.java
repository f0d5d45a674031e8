package liege.rules.type;

import java.util.List;
import java.util.Locale;

/**
 * The type of a value in rules. Every value is held as an {@code int} or as an {@code int[]} that nobody changes, which
 * is what makes a game cheap to copy. None is -1, or the empty array.
 */
public sealed interface Type {
    Whole INT = new Whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    Word WORD = new Word(List.of(), false);
    Id SEAT = new Id("seat");
    Id PIECE = new Id("piece");
    Id EFFECTS = new Id("effects");

    /** Types with nothing more to say about them. The last four exist only while checking. */
    enum Basic implements Type {
        BOOL,
        TEXT,
        POINT,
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
    record Id(String name) implements Type {}

    /** A word. A closed type allows the given words only; an open one merely remembers how it was spelt. */
    record Word(List<String> words, boolean closed) implements Type {}

    /** A list. If its items are arrays too, each is stored after its length. */
    record ListOf(Type item) implements Type {}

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
            case "word" -> WORD;
            case "card" -> PIECE;
            default -> new Id(name);
        };
    }

    default boolean isArray() {
        return this instanceof ListOf || this == Basic.TEXT || this == Basic.POINT;
    }

    default boolean allowsNone() {
        return this instanceof Id
                || this instanceof Word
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
        }
        return this instanceof Whole
                ? "int"
                : this instanceof Word ? "word" : toString().toLowerCase(Locale.ROOT);
    }

    /** As a message says it, such as "a list of spaces". */
    default String describe() {
        if (this instanceof ListOf list) {
            Type item = list.item();
            boolean named = item instanceof Id || item instanceof Word || item instanceof Whole || item == Basic.TEXT;
            return named
                    ? "a list of " + item.describe().substring(2) + "s"
                    : item instanceof ListOf ? "a list of lists" : "a list";
        }
        return switch (spelt()) {
            case "int" -> "a number";
            case "bool" -> "True or False";
            case "effects" -> "a set of effects";
            case "none" -> "None";
            case "void", "unknown", "error" -> "nothing";
            default -> "a " + spelt();
        };
    }
}
