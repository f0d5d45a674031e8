package liege.engine;

import java.util.Arrays;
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
            Map<Integer, Pose> poses) {}

    boolean open;

    /** How often the turn marker has been moved on. */
    int turn;

    String notes = "";
    final Map<Integer, String> ownNotes = new TreeMap<>();
    Tabletop.@Nullable Roll roll;

    /** By piece; those past the end are plain. Who sees a face is kept in the {@link PieceArrays}. */
    private Pose[] poses = {};

    FreeTableState copy() {
        FreeTableState copy = new FreeTableState();
        copy.open = open;
        copy.turn = turn;
        copy.notes = notes;
        copy.ownNotes.putAll(ownNotes);
        copy.roll = roll;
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
        return new Form(open, turn, notes, ownNotes, roll, posed);
    }

    static FreeTableState restore(Form form, int pieces) {
        FreeTableState felt = new FreeTableState();
        felt.open = form.open();
        felt.turn = Math.max(0, form.turn());
        felt.notes = Objects.requireNonNull(form.notes());
        felt.ownNotes.putAll(Map.copyOf(form.ownNotes()));
        felt.roll = form.roll();
        Map.copyOf(form.poses()).forEach((piece, pose) -> felt.pose(Objects.checkIndex(piece, pieces), pose));
        return felt;
    }
}
