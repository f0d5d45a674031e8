package liege.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.engine.View.Role;
import liege.model.Face;
import liege.model.Handling;
import liege.model.Handling.Slot;
import liege.model.Pose;
import liege.model.Trait;

/** The actions of the free table that change pieces where they lie. */
final class PieceChanges {
    private static final int LONGEST_LABEL = 200;

    private final TableAccess hand;
    private final State state;
    private final PieceArrays stacks;
    private final FreeTableState felt;
    private final TableLog narrator;

    PieceChanges(TableAccess hand) {
        this.hand = hand;
        state = hand.state;
        stacks = state.stacks;
        felt = state.felt();
        narrator = new TableLog(hand);
    }

    /** Each of these that can pass over pieces says whether it suited any. */
    boolean flip(int[] pieces, int by) {
        return turnTo(
                pieces,
                (kind, face) -> faces(kind).size() < 2
                        ? -1
                        : Math.floorMod(face + by, faces(kind).size()));
    }

    boolean face(int[] pieces, String id) {
        return turnTo(pieces, (kind, face) -> state.catalog.face(kind, id));
    }

    private List<Face> faces(int kind) {
        return state.catalog.kinds.get(kind).faces();
    }

    private boolean turnTo(int[] pieces, IntBinaryOperator choice) {
        Map<String, List<Integer>> turned = new LinkedHashMap<>();
        for (int piece : known(pieces)) {
            int kind = stacks.get(piece, PieceArrays.KIND);
            int face = choice.applyAsInt(kind, stacks.get(piece, PieceArrays.FACE));
            if (face >= 0) {
                stacks.set(piece, PieceArrays.FACE, face);
                turned.computeIfAbsent(faces(kind).get(face).id(), id -> new ArrayList<>())
                        .add(piece);
            }
        }
        turned.forEach((face, group) -> narrator.confide(array(group), "{0} flips {1} to {2}", TableLog.named(face)));
        return !turned.isEmpty();
    }

    /** Turns face down those that pass the test, and the others face up. */
    void cover(int[] pieces, IntPredicate down) {
        Map<Boolean, List<Integer>> ways = IntStream.of(pieces).boxed().collect(Collectors.partitioningBy(down::test));
        ways.forEach((hidden, group) -> {
            for (int piece : group) {
                Role role = state.catalog.places.get(stacks.place(piece)).role();
                if (role != Role.SPACE && role != Role.BOX && role != Role.MAP && role != Role.OUT) {
                    if (hand.automatic) {
                        continue;
                    }
                    throw hand.refuse("put it on the table first");
                }
                hand.requireAccess(piece);
                if (!hidden) {
                    FaceVisibility.faceUp(stacks, piece);
                } else if (!FaceVisibility.isDown(stacks, piece)) {
                    FaceVisibility.faceDown(stacks, piece, hand.seat);
                }
            }
            narrator.show(array(group), hidden ? "{0} turns {1} face down" : "{0} turns {1} face up");
        });
    }

    /** Makes those that pass the test invisible to the other seats, and the rest visible. */
    void vanish(int[] pieces, IntPredicate invisible) {
        Map<Boolean, List<Integer>> ways =
                IntStream.of(pieces).boxed().collect(Collectors.partitioningBy(invisible::test));
        ways.forEach((gone, group) -> {
            for (int piece : group) {
                if (!FaceVisibility.canVanishIn(state.catalog.places.get(stacks.place(piece)))) {
                    throw hand.refuse("put it on the table first");
                }
                hand.requireAccess(piece);
            }
            change(
                    array(group),
                    pose -> !gone || pose.onlyFor() == null
                            ? pose.visibleTo(gone ? state.catalog.seatId(hand.seat) : null)
                            : pose);
            narrator.show(array(group), gone ? "{0} makes {1} invisible" : "{0} makes {1} visible");
        });
    }

    void rotate(int[] pieces, int degrees) {
        new PieceCarrier(hand).rotate(pieces, degrees);
        narrator.show(pieces, "{0} rotates {1}");
    }

    void label(int[] pieces, String text) {
        if (text.length() > LONGEST_LABEL) {
            throw hand.refuse("that text is over the limit of {0} characters", LONGEST_LABEL);
        }
        change(known(pieces), pose -> pose.labelled(text));
        narrator.confide(
                pieces,
                text.isEmpty() ? "{0} takes the label off {1}" : "{0} labels {1} \"{2}\"",
                TableLog.plain(text));
    }

    void mark(int[] pieces, IntPredicate moved) {
        Map<Boolean, List<Integer>> ways = IntStream.of(pieces).boxed().collect(Collectors.partitioningBy(moved::test));
        ways.forEach((marked, group) -> {
            change(array(group), pose -> pose.marked(marked, marked ? pose.trail() : List.of()));
            narrator.show(array(group), marked ? "{0} marks {1} as moved" : "{0} marks {1} as not moved");
        });
    }

    /** Steps, sets or rolls a state. */
    boolean count(int[] pieces, Handling step) {
        String id = step.word(Slot.STATE).orElseThrow();
        Map<List<String>, List<Integer>> changed = new LinkedHashMap<>();
        for (int piece : known(pieces)) {
            Optional<Trait.State> found = state.catalog
                    .furniture()
                    .trait(stacks.get(piece, PieceArrays.KIND))
                    .state(id);
            found.ifPresent(counted -> {
                Pose pose = felt.pose(piece);
                int value = counted.within(
                        switch (step.verb()) {
                            case STEP -> (long) pose.value(counted) + step.number();
                            case SET -> step.number();
                            default -> counted.min() + state.dice.nextInt(counted.max() - counted.min() + 1);
                        });
                Map<String, Integer> values = new HashMap<>(pose.states());
                values.put(id, value);
                values.remove(id, counted.start());
                felt.pose(piece, pose.inStates(values));
                String level = counted.level(value)
                        .map(Trait.Level::name)
                        .filter(name -> !name.isBlank())
                        .orElse("" + value);
                changed.computeIfAbsent(List.of(counted.name(), level), unused -> new ArrayList<>())
                        .add(piece);
            });
        }
        changed.forEach((words, group) -> narrator.confide(
                array(group),
                step.verb() == Handling.Verb.ROLL ? "{0} rolls {2} of {1}: {3}" : "{0} sets {2} of {1} to {3}",
                TableLog.named(words.get(0)),
                TableLog.named(words.get(1))));
        return !changed.isEmpty();
    }

    private int[] known(int[] pieces) {
        IntStream.of(pieces).forEach(hand::requireKnown);
        return pieces;
    }

    private void change(int[] pieces, UnaryOperator<Pose> change) {
        IntStream.of(pieces).forEach(piece -> felt.pose(piece, change.apply(felt.pose(piece))));
    }

    private static int[] array(List<Integer> pieces) {
        return pieces.stream().mapToInt(piece -> piece).toArray();
    }
}
