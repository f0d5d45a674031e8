package liege.engine;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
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
        return copy;
    }

    Pose pose(int piece) {
        return piece < poses.length ? poses[piece] : Pose.PLAIN;
    }

    void pose(int piece, Pose pose) {
        if (piece >= poses.length) {
            int had = poses.length;
            poses = Arrays.copyOf(poses, piece + 1 + piece / 4);
            Arrays.fill(poses, had, poses.length, Pose.PLAIN);
        }
        poses[piece] = pose;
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
