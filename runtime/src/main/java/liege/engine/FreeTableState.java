package liege.engine;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import liege.model.Pose;
import org.jspecify.annotations.Nullable;

/** The free table's share of a state. A game that has no use for it has none, and pays nothing. */
final class FreeTableState {
    /** As a snapshot holds it. Poses are by piece and notes by seat, where there are any. */
    record Form(
            boolean open,
            int turn,
            String notes,
            Map<Integer, String> ownNotes,
            Tabletop.@Nullable Roll roll,
            Map<Integer, Pose> poses,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) int changedSeats,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) int pointed,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
            Map<Integer, Tabletop.Pointer> pointers,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
            List<Tabletop.Sealed> sealed,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
            Map<String, String> values) {}

    boolean open;

    /** How often the turn marker has been moved on. */
    int turn;

    String notes = "";
    final Map<Integer, String> ownNotes = new TreeMap<>();
    Tabletop.@Nullable Roll roll;

    /** A bit for each optional seat that has been taken, and each other seat that has been left. */
    int changedSeats;

    /** How often anybody has pointed, and by seat what it is pointing at. */
    int pointed;

    final Map<Integer, Tabletop.Pointer> pointers = new TreeMap<>();
    final List<Tabletop.Sealed> sealed = new ArrayList<>();
    /** Those of the table that have been stored. */
    final Map<String, String> values = new TreeMap<>();

    /** By piece; those past the end are plain. Who sees a face is kept in the {@link PieceArrays}. */
    private Pose[] poses = {};

    /** Those of the poses, side by side for a quick search; 0 for an invisible piece. */
    private int[] heights = {};

    /** What the poses add to the {@link GameSize}. */
    long bytes;

    FreeTableState copy() {
        FreeTableState copy = new FreeTableState();
        copy.open = open;
        copy.turn = turn;
        copy.notes = notes;
        copy.ownNotes.putAll(ownNotes);
        copy.roll = roll;
        copy.changedSeats = changedSeats;
        copy.pointed = pointed;
        copy.pointers.putAll(pointers);
        copy.sealed.addAll(sealed);
        copy.values.putAll(values);
        copy.poses = poses.clone();
        copy.heights = heights.clone();
        copy.bytes = bytes;
        return copy;
    }

    Pose pose(int piece) {
        return piece < poses.length ? poses[piece] : Pose.PLAIN;
    }

    void pose(int piece, Pose pose) {
        if (piece >= poses.length) {
            int had = poses.length;
            poses = Arrays.copyOf(poses, piece + 1 + piece / 4);
            heights = Arrays.copyOf(heights, poses.length);
            Arrays.fill(poses, had, poses.length, Pose.PLAIN);
        }
        bytes += GameSize.of(pose) - GameSize.of(poses[piece]);
        poses[piece] = pose;
        heights[piece] = pose.onlyFor() == null ? pose.height() : 0;
    }

    /** The greatest height among the visible pieces that pass a test. */
    int highest(IntPredicate counts) {
        int highest = 0;
        for (int piece = 0; piece < heights.length; piece++) {
            highest = heights[piece] > highest && counts.test(piece) ? heights[piece] : highest;
        }
        return highest;
    }

    /** Marks the pieces that have been given a pose since an earlier state. */
    @SuppressWarnings("ReferenceEquality")
    void markChangedSince(@Nullable FreeTableState earlier, BitSet changed) {
        Pose[] had = earlier == null ? new Pose[0] : earlier.poses;
        for (int piece = 0; piece < poses.length; piece++) {
            if (poses[piece] != (piece < had.length ? had[piece] : Pose.PLAIN)) {
                changed.set(piece);
            }
        }
    }

    Form form() {
        Map<Integer, Pose> posed = new TreeMap<>();
        IntStream.range(0, poses.length)
                .filter(piece -> !poses[piece].equals(Pose.PLAIN))
                .forEach(piece -> posed.put(piece, poses[piece]));
        return new Form(open, turn, notes, ownNotes, roll, posed, changedSeats, pointed, pointers, sealed, values);
    }

    static FreeTableState restore(Form form, int pieces) {
        FreeTableState felt = new FreeTableState();
        felt.open = form.open();
        felt.turn = Math.max(0, form.turn());
        felt.notes = Objects.requireNonNull(form.notes());
        felt.ownNotes.putAll(Map.copyOf(form.ownNotes()));
        felt.roll = form.roll();
        felt.changedSeats = form.changedSeats();
        felt.pointed = form.pointed();
        felt.pointers.putAll(Map.copyOf(Objects.requireNonNullElse(form.pointers(), Map.of())));
        felt.sealed.addAll(List.copyOf(Objects.requireNonNullElse(form.sealed(), List.of())));
        felt.values.putAll(Map.copyOf(Objects.requireNonNullElse(form.values(), Map.of())));
        Map.copyOf(form.poses()).forEach((piece, pose) -> felt.pose(Objects.checkIndex(piece, pieces), pose));
        return felt;
    }
}
