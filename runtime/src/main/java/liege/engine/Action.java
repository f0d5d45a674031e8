package liege.engine;

import java.util.List;
import java.util.Objects;

/**
 * Something that a seat may do now.
 *
 * @param text what {@code Game.apply} takes: the verb and the arguments' ids; an open one shows as {@code <point>}
 * @param convenience whether it only rearranges, and decides nothing
 * @param label the verb as people read it
 * @param note what the rules say of it, such as its cost; may be empty
 */
public record Action(
        String text,
        String verb,
        List<Argument> arguments,
        boolean convenience,
        String label,
        String note,
        ActionPreview preview) {
    /** A host of an earlier release sends no preview. */
    public Action {
        preview = Objects.requireNonNullElse(preview, ActionPreview.NONE);
    }

    Action with(ActionPreview described) {
        return new Action(text, verb, arguments, convenience, label, note, described);
    }

    /** Whether some argument has yet to be supplied. */
    public boolean open() {
        return arguments.stream().anyMatch(Argument::open);
    }

    /**
     * One argument, with the name that people know it by. An open one has a pattern for an id, to be replaced by a
     * value: {@code 120,340} for a point, {@code p1,p4} for pieces, anything for a text.
     */
    public record Argument(Sort sort, String id, String name, boolean open) {}

    /** What an argument names, which tells a player's window what to light up. */
    public enum Sort {
        /** A space, a box or any other {@link View.Place}. */
        SPACE,
        /** One piece, by its {@link View.Piece#id}. */
        PIECE,
        /** One card, likewise. */
        CARD,
        /** Any piece or card of a kind. */
        KIND,
        NUMBER,
        /** A seat, a direction, a region or any other word. */
        WORD,
        POINT,
        TEXT,
        PIECES
    }
}
