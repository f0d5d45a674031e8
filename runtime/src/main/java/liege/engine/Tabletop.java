package liege.engine;

import java.util.List;
import java.util.Objects;
import liege.model.Point;
import liege.model.Pose.WorkedOut;
import org.jspecify.annotations.Nullable;

/**
 * What a view shows of the free table, besides its pieces and counters.
 *
 * @param assisted whether rules are running beside it, in which case its actions start with the word {@code table}
 * @param turn where the turn marker stands, in words
 * @param turnSeat whose turn the marker says it is, if it goes by seat
 * @param notes what anybody has written for all
 * @param ownNotes what this seat has written for itself
 * @param roll the latest
 * @param empty the seats that nobody has
 * @param buttons which of the table's own are hidden or disabled
 * @param sounds the latest for everybody, and the latest for this seat
 */
public record Tabletop(
        boolean assisted,
        String turn,
        @Nullable String turnSeat,
        String notes,
        String ownNotes,
        @Nullable Roll roll,
        List<String> empty,
        List<Pointer> pointers,
        List<Sealed> sealed,
        WorkedOut buttons,
        List<Sound> sounds) {
    /** A host of an earlier release sends none of the last five. */
    public Tabletop {
        empty = Objects.requireNonNullElse(empty, List.of());
        pointers = Objects.requireNonNullElse(pointers, List.of());
        sealed = Objects.requireNonNullElse(sealed, List.of());
        buttons = Objects.requireNonNullElse(buttons, WorkedOut.NOTHING);
        sounds = Objects.requireNonNullElse(sounds, List.of());
    }

    Tabletop with(WorkedOut worked, List<Sound> heard) {
        return new Tabletop(assisted, turn, turnSeat, notes, ownNotes, roll, empty, pointers, sealed, worked, heard);
    }

    /** One of the module's files. The number counts those that are for everybody, or those that are not. */
    public record Sound(int number, boolean toAll, String file) {}

    /** The files to play on coming from an earlier view. Going back plays none. */
    public List<String> soundsSince(Tabletop before) {
        return sounds.stream()
                .filter(sound ->
                        before.sounds.stream().noneMatch(old -> old.toAll == sound.toAll && old.number >= sound.number))
                .map(Sound::file)
                .toList();
    }

    /**
     * A ping or a line of sight. It lasts until its seat next does something that everybody sees.
     *
     * @param number counts them, so that two alike can be told apart
     * @param to null for a ping
     * @param range in cells or connections, or else in the map's unit
     */
    public record Pointer(
            int number,
            String seat,
            String map,
            Point from,
            @Nullable Point to,
            int range) {}

    /**
     * A note that nobody can change, and that only its writer reads until it is opened.
     *
     * @param number from 1
     * @param text empty for those who may not read it
     */
    public record Sealed(int number, String seat, String title, String text, boolean opened) {
        Sealed readBy(@Nullable String reader) {
            return opened || seat.equals(reader) ? this : new Sealed(number, seat, title, "", false);
        }
    }

    /**
     * A roll of the dice.
     *
     * @param number counts the rolls, so that two alike can be told apart
     * @param dice an id of the module's dice, or a formula such as {@code 2d6}
     * @param faces each from 1
     */
    public record Roll(int number, String seat, String dice, List<Integer> faces, int total) {}
}
