package liege.model;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Something done to pieces on the free table: an action without its pieces, or one step of a command. */
public record Handling(Verb verb, List<String> words) {
    /** What a word after the verb stands for. */
    public enum Slot {
        NUMBER("[-+]?\\d{1,9}"),
        POINT("-?\\d{1,6}(\\.\\d{1,6})?,-?\\d{1,6}(\\.\\d{1,6})?"),
        FACE(".+"),
        STATE(".+"),
        PLACE(".+"),
        MAP(".+"),
        DECK(".+"),
        KIND(".+"),
        TEXT(".+");

        private final Pattern spelling;

        Slot(String spelling) {
            this.spelling = Pattern.compile(spelling);
        }

        public boolean fits(String word) {
            return spelling.matcher(word).matches();
        }

        public String pattern() {
            return "<" + name().toLowerCase(Locale.ROOT) + ">";
        }
    }

    /** Each with how many of its slots must be filled, and the slots. */
    public enum Verb {
        DRAG(1, Slot.POINT, Slot.MAP),
        PUT(1, Slot.POINT, Slot.MAP),
        LAY(1, Slot.POINT, Slot.MAP),
        SHIFT(1, Slot.POINT),
        SEND(1, Slot.PLACE),
        TUCK(1, Slot.PLACE),
        RETURN(0, Slot.DECK),
        DISCARD(0),
        DELETE(0),
        FLIP(0, Slot.NUMBER),
        FACE(1, Slot.FACE),
        TURN_OVER(0),
        HIDE(0),
        REVEAL(0),
        VANISH(0),
        APPEAR(0),
        TOGGLE_INVISIBLE(0),
        ROTATE(1, Slot.NUMBER),
        STEP(2, Slot.STATE, Slot.NUMBER),
        SET(2, Slot.STATE, Slot.NUMBER),
        ROLL(1, Slot.STATE),
        LABEL(0, Slot.TEXT),
        MARK(0),
        UNMARK(0),
        TOGGLE_MARK(0),
        RAISE(0),
        LOWER(0),
        CLONE(0),
        ADD(1, Slot.KIND),
        REPLACE(1, Slot.KIND);

        private final int needed;

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<Slot> slots;

        Verb(int needed, Slot... slots) {
            this.needed = needed;
            this.slots = List.of(slots);
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public int needed() {
            return needed;
        }

        public List<Slot> slots() {
            return slots;
        }

        /** The words that follow it, such as {@code " <point> [<map>]"}. */
        public String usage() {
            return String.join(
                    "",
                    IntStream.range(0, slots.size())
                            .mapToObj(i -> i < needed
                                    ? " " + slots.get(i).pattern()
                                    : " [" + slots.get(i).pattern() + "]")
                            .toList());
        }

        public static Optional<Verb> of(String word) {
            return Stream.of(values()).filter(verb -> verb.word().equals(word)).findFirst();
        }
    }

    /** Nothing, unless the words are as many as the verb takes and its numbers and points are well formed. */
    public static Optional<Handling> of(Verb verb, List<String> words) {
        List<String> joined = verb == Verb.LABEL && !words.isEmpty() ? List.of(String.join(" ", words)) : words;
        boolean fits = joined.size() >= verb.needed
                && joined.size() <= verb.slots.size()
                && IntStream.range(0, joined.size())
                        .allMatch(i -> verb.slots.get(i).fits(joined.get(i)));
        return fits ? Optional.of(new Handling(verb, List.copyOf(joined))) : Optional.empty();
    }

    /** The word in a slot, if the verb has that slot and it is filled. */
    public Optional<String> word(Slot slot) {
        int at = verb.slots.indexOf(slot);
        return at >= 0 && at < words.size() ? Optional.of(words.get(at)) : Optional.empty();
    }

    /** Its number, which is 1 where it may be left out. */
    public int number() {
        return word(Slot.NUMBER).map(Integer::parseInt).orElse(1);
    }

    public Point point() {
        String[] both = word(Slot.POINT).orElseThrow().split(",", 2);
        return new Point(Double.parseDouble(both[0]), Double.parseDouble(both[1]));
    }

    @Override
    public String toString() {
        return (verb.word() + " " + String.join(" ", words)).strip();
    }

    /** A step as it is written, such as {@code rotate 60}. */
    public static Optional<Handling> read(String written) {
        List<String> words = List.of(written.strip().split("\\s+", -1));
        return Verb.of(words.get(0)).flatMap(verb -> of(verb, words.subList(1, words.size())));
    }

    /** A bare {@code label} takes the player's first answer for its text. */
    public Handling answered(List<String> answers) {
        return verb == Verb.LABEL
                        && words.isEmpty()
                        && !answers.isEmpty()
                        && !answers.get(0).isEmpty()
                ? new Handling(verb, answers.subList(0, 1))
                : this;
    }
}
