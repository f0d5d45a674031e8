package liege.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Pose.WorkedOut;
import liege.model.Source;
import liege.model.Table;
import liege.model.Track;
import liege.rules.run.TextTemplates;
import liege.rules.type.Type;

/** The actions of the free table that touch no piece: dice, counters, the turn marker, notes and the end. */
final class TableBookkeeping {
    private static final Pattern FORMULA = Pattern.compile("([1-9]\\d?|100)?d([1-9]\\d{0,5})([-+]\\d{1,6})?");
    private static final Pattern COUNT = Pattern.compile("([-+=]?)(-?\\d{1,9})");
    /** With the id of some dice, the name of the value that holds their last result, if the table has it. */
    private static final String ROLL_OF = "Roll of ";

    private static final int LONGEST_NOTES = 10_000;
    private static final Table.Turn PLAIN_TURN =
            new Table.Turn("Turn", 1, 1, null, List.of(), List.of(), true, Source.of(""));

    private final TableAccess hand;
    private final State state;
    private final ModuleIndex catalog;
    private final FreeTableState felt;
    private final TableLog narrator;

    TableBookkeeping(TableAccess hand) {
        this.hand = hand;
        state = hand.state;
        catalog = state.catalog;
        felt = state.felt();
        narrator = new TableLog(hand);
    }

    void roll(String word) {
        Table.Dice dice = dice(word);
        List<Integer> faces = Stream.generate(() -> GameBuiltins.roll(dice.sides(), state))
                .limit(dice.count())
                .toList();
        List<Integer> kept = dice.keep() == 0
                ? faces
                : faces.stream()
                        .sorted(
                                dice.keep() > 0
                                        ? Comparator.<Integer>reverseOrder()
                                        : Comparator.<Integer>naturalOrder())
                        .limit(Math.abs(dice.keep()))
                        .toList();
        int total = kept.stream().mapToInt(face -> face).sum() + dice.plus();
        if (catalog.furniture().values.containsKey(ROLL_OF + word)) {
            felt.values.put(
                    ROLL_OF + word,
                    dice.total()
                            ? "" + total
                            : kept.stream().map(String::valueOf).collect(Collectors.joining(",")));
        }
        Tabletop.Roll last = felt.roll;
        felt.roll = new Tabletop.Roll(
                last == null ? 1 : last.number() + 1, catalog.seats.get(hand.seat), word, faces, total);
        narrator.tell(
                "{0} rolls {1}: {2}",
                TableLog.named(dice.name()), (names, spaces) -> {
                    String each = kept.stream()
                            .map(face -> dice.faces().isEmpty()
                                            || dice.faces().get(face - 1).name().isBlank()
                                    ? "" + face
                                    : names.tongue.name(
                                            dice.faces().get(face - 1).name()))
                            .collect(Collectors.joining(dice.total() ? " + " : ", "));
                    String plus = dice.plus() == 0 ? "" : (dice.plus() < 0 ? " − " : " + ") + Math.abs(dice.plus());
                    String all = kept.size() == faces.size()
                            ? ""
                            : " (" + faces.stream().map(String::valueOf).collect(Collectors.joining(", ")) + ")";
                    return each
                            + plus
                            + (dice.total() && (kept.size() > 1 || !plus.isEmpty()) ? " = " + total : "")
                            + all;
                });
    }

    private Table.Dice dice(String word) {
        List<Table.Dice> all = catalog.module.table().dice();
        List<String> ids = all.stream().map(Table.Dice::id).toList();
        Matcher formula = FORMULA.matcher(word);
        if (ids.contains(word) || !formula.matches()) {
            return all.get(hand.among(word, ids));
        }
        return new Table.Dice(
                word,
                word,
                formula.group(1) == null ? 1 : Integer.parseInt(formula.group(1)),
                Integer.parseInt(formula.group(2)),
                formula.group(3) == null ? 0 : Integer.parseInt(formula.group(3)),
                0,
                true,
                List.of(),
                "",
                Source.of(""));
    }

    void count(String id, String amount) {
        int number = hand.among(
                id, catalog.markers.stream().map(ModuleIndex.Marker::id).toList());
        Matcher written = COUNT.matcher(amount);
        if (!written.matches()) {
            throw hand.refuse("write it as \"{0}\"", "count <marker> <number>");
        }
        long given = Long.parseLong(written.group(2));
        long wanted = switch (written.group(1)) {
            case "+" -> state.markers[number] + given;
            case "-" -> state.markers[number] - given;
            default -> given;
        };
        ModuleIndex.Marker marker = catalog.markers.get(number);
        Track track = marker.track();
        int value = (int) Math.max(track.min(), Math.min(track.max(), wanted));
        state.markers[number] = value;
        narrator.tell(
                "{0} sets {1} to {2}",
                (names, spaces) -> names.tongue.name(track.name())
                        + (marker.seat() < 0 ? "" : " (" + names.name(Type.SEAT, marker.seat()) + ")"),
                TableLog.named(
                        value - track.min() < track.labels().size()
                                ? track.labels().get(value - track.min())
                                : "" + value));
    }

    void turn(int by) {
        do {
            felt.turn += by;
        } while (felt.turn >= 0 && isForNobody(state));
        if (felt.turn < 0) {
            throw hand.refuse("the turn marker is at its start");
        }
        narrator.tell("{0} moves the turn marker: {1}", (names, spaces) -> turn(state, names));
    }

    /** Whether the turn marker is at an empty seat, and another is taken. */
    static boolean isForNobody(State state) {
        int seat = turnSeat(state);
        return seat >= 0 && IntStream.of(TableSeats.playing(state, 0)).noneMatch(each -> each == seat);
    }

    void clearMarks() {
        IntStream.range(0, state.stacks.count())
                .filter(piece -> Sight.distinguishes(state, hand.seat, piece))
                .forEach(piece -> felt.pose(piece, felt.pose(piece).marked(false, List.of())));
        narrator.tell("{0} clears the moved marks");
    }

    /** A note as it is meant, where an action has {@code \n} for a new line. */
    static String text(String written, TableAccess hand) {
        if (written.length() > LONGEST_NOTES) {
            throw hand.refuse("that text is over the limit of {0} characters", LONGEST_NOTES);
        }
        return Pattern.compile("\\\\([n\\\\])")
                .matcher(written)
                .replaceAll(escape -> escape.group(1).equals("n") ? "\n" : "\\\\");
    }

    void notes(String written, boolean own) {
        String text = text(written, hand);
        if (own) {
            felt.ownNotes.put(hand.seat, text);
            narrator.tellActor("{0} changes their own notes");
        } else {
            felt.notes = text;
            narrator.tell("{0} changes the notes");
        }
    }

    void finish(String word) {
        int winners = word.equals("draw") && !catalog.seats.contains(word)
                ? 0
                : Stream.of(word.split(",", -1))
                        .mapToInt(seat -> 1 << hand.among(seat, catalog.seats))
                        .reduce(0, (a, b) -> a | b);
        narrator.tell("{0} ends the game");
        state.finish(winners, TextTemplates.of("the players ended the game"));
    }

    /** The table as a viewer sees it, if it is open. */
    static Tabletop tabletop(State state, ViewerNames names) {
        FreeTableState felt = state.felt();
        return new Tabletop(
                state.running(),
                turn(state, names),
                state.catalog.seatId(turnSeat(state)),
                felt.notes,
                felt.ownNotes.getOrDefault(names.viewer, ""),
                felt.roll,
                TableSeats.empty(state),
                List.copyOf(felt.pointers.values()),
                felt.sealed.stream()
                        .map(note -> note.readBy(state.catalog.seatId(names.viewer)))
                        .toList(),
                WorkedOut.NOTHING,
                List.of());
    }

    private static Table.Turn marker(State state) {
        Table.Turn declared = state.catalog.module.table().turn();
        return declared == null ? PLAIN_TURN : declared;
    }

    private static int turnSeat(State state) {
        Table.Turn turn = marker(state);
        int[] seats = TableSeats.sides(state);
        return turn.bySeat()
                ? seats[state.felt().turn / Math.max(1, turn.phases().size()) % seats.length]
                : -1;
    }

    private static String turn(State state, ViewerNames names) {
        Table.Turn turn = marker(state);
        int phases = Math.max(1, turn.phases().size());
        int step = state.felt().turn;
        int round = step / phases / (turn.bySeat() ? TableSeats.sides(state).length : 1);
        Integer last = turn.last();
        round %= last == null ? Integer.MAX_VALUE : Math.max(0, (last - turn.first()) / turn.step()) + 1;
        List<String> parts = new ArrayList<>();
        parts.add(
                round < turn.labels().size()
                        ? names.tongue.name(turn.labels().get(round))
                        : names.tongue.translate(turn.name()) + " " + (turn.first() + (long) round * turn.step()));
        if (turn.bySeat()) {
            parts.add(names.name(Type.SEAT, turnSeat(state)));
        }
        if (!turn.phases().isEmpty()) {
            parts.add(names.tongue.name(turn.phases().get(step % phases)));
        }
        return String.join(" · ", parts);
    }
}
