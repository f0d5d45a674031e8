package liege.library;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.stream.Stream;

/**
 * How one copy of a game stands with the people who play it by file.
 *
 * @param settled how many of its decisions have been sent or were received; these cannot be taken back
 * @param comments those that have been sent or were received, in the order of the game
 * @param drafts those that go with the next turn
 * @param seals the chain by which its chance is checked
 */
public record ByFileStatus(
        int settled,
        List<TurnComment> comments,
        List<TurnComment> drafts,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<TurnSeal> seals) {
    public static final ByFileStatus NONE = new ByFileStatus(0, List.of(), List.of(), List.of());

    public ByFileStatus saying(TurnComment comment) {
        return new ByFileStatus(
                settled,
                comments,
                Stream.concat(drafts.stream(), Stream.of(comment)).toList(),
                seals);
    }

    /** For a game that has been cut back: what was said later now stands at its end. */
    public ByFileStatus within(int length) {
        return new ByFileStatus(
                Math.min(settled, length),
                within(comments, length),
                within(drafts, length),
                seals.stream().filter(seal -> seal.after() <= length).toList());
    }

    static List<TurnComment> within(List<TurnComment> comments, int length) {
        return comments.stream()
                .map(each -> new TurnComment(Math.max(0, Math.min(each.after(), length)), each.seat(), each.text()))
                .toList();
    }

    public List<TurnComment> all() {
        return Stream.concat(comments.stream(), drafts.stream()).toList();
    }

    public boolean hasUnsent(int length) {
        return length > settled || !drafts.isEmpty();
    }
}
