package liege.engine;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a line of the log shows besides its words.
 *
 * @param depth how many headings it stands under
 * @param heading whether the deeper lines that follow belong to it
 * @param seat whose heading it is
 * @param parts those of the number that it gives; with dice, the roll's modifiers
 * @param cards the kinds of the cards that it names
 * @param cell where its result was looked up
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record LineDetail(
        int depth,
        boolean heading,
        @Nullable String seat,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Dice> dice,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<NumberPart> parts,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> cards,
        @Nullable Cell cell) {
    public static final LineDetail NONE = new LineDetail(0, false, null, List.of(), List.of(), List.of(), null);

    /** Saves leave out the lists that are empty. */
    public LineDetail {
        dice = List.copyOf(Objects.requireNonNullElse(dice, List.of()));
        parts = List.copyOf(Objects.requireNonNullElse(parts, List.of()));
        cards = List.copyOf(Objects.requireNonNullElse(cards, List.of()));
    }

    /** A line's text with its parts and dice in words. */
    public String after(String text) {
        return NumberPart.after(text, parts)
                + dice.stream().map(roll -> " " + roll.faces()).collect(Collectors.joining());
    }

    /** A cell of one of the module's tables. Columns and rows count from 0. */
    public record Cell(String table, int column, int row) {}

    /**
     * What one side rolled.
     *
     * @param hits one for each die, or empty where dice do not hit or miss
     */
    public record Dice(@Nullable String seat, int sides, List<Integer> faces, List<Boolean> hits) {
        public Dice {
            faces = List.copyOf(faces);
            hits = List.copyOf(hits);
        }

        public boolean missed(int die) {
            return die < hits.size() && !hits.get(die);
        }
    }
}
