package liege.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.engine.PieceCarrier.Way;
import liege.model.Handling;
import liege.model.Handling.Slot;
import liege.model.Handling.Verb;
import liege.model.Trait;
import liege.rules.type.Builtin;

/** Reads an action of the free table and has it done. It is in Java because any seat may act, whatever the rules wait for. */
final class FreeTableActions {
    /** Tells the table's actions from those of any rules beside it. */
    static final String PREFIX = "table ";

    private static final List<String> OTHER_VERBS = List.of(
            "command",
            "press",
            "place",
            "draw",
            "deal",
            "shuffle",
            "reshuffle",
            "search",
            "count",
            "next-turn",
            "previous-turn",
            "clear-marks",
            "notes",
            "own-notes",
            "seal",
            "unseal",
            "ping",
            "sight",
            "leave",
            "finish");

    private static final int PIECE_COST = 1_000;

    private final TableAccess hand;
    private final State state;

    FreeTableActions(TableAccess hand) {
        this.hand = hand;
        state = hand.state;
    }

    /** Bots play by the rules alone, so for them the table stays shut. */
    @Builtin(value = "free_table(bool)", changes = true)
    static void open(boolean open, State state) {
        if (state.witness != null && (open || state.felt != null)) {
            state.felt().open = open;
        }
    }

    /** Whether an action is meant for the table. */
    static boolean takes(State state, String action) {
        return state.isFree() && (!state.running() || action.startsWith(PREFIX));
    }

    private static List<String> words(String action) {
        return List.of((action.startsWith(PREFIX) ? action.substring(PREFIX.length()) : action).split(" ", -1));
    }

    /** Refuses an action that picks at random unless it suits whatever it picks, so that no refusal tells of chance. */
    void requireAnyPick(String action) {
        List<String> words = words(action);
        String verb = words.get(0);
        String from = words.size() < 2 ? "" : words.get(1);
        boolean draws = verb.equals("draw") || verb.equals("deal");
        int place = from.equals("my.hand") ? state.catalog.hands[hand.seat] : state.catalog.place(from);
        if (place >= 0
                && (draws
                        ? state.catalog.place(from + ".deck") < 0
                        : from.contains(".")
                                && (verb.equals("command") || Verb.of(verb).isPresent()))) {
            hand.withEachPick(place).forEach(trial -> new FreeTableActions(trial).perform(action));
        }
    }

    void perform(String action) {
        long rolls = state.dice.count();
        Tabletop.Pointer pointed = state.felt().pointers.get(hand.seat);
        if (state.catalog.furniture().automated) {
            TableRun.start(
                    hand, run -> new TableCommands(run).around(words(action).get(0), () -> act(action)));
        } else {
            act(action);
        }
        if (hand.toldAll && pointed != null) {
            state.felt().pointers.remove(hand.seat, pointed);
        }
        if (state.dice.count() != rolls && !hand.toldAll && !hand.scripted) {
            new TableLog(hand).tell("{0} leaves something to chance, out of sight");
        }
        if (state.running()) {
            state.relist();
        }
    }

    void act(String action) {
        List<String> words = words(action);
        String verb = words.get(0);
        List<String> rest = words.subList(1, words.size());
        new TableSeats(hand).arrive();
        switch (verb.equals("roll") && rest.size() < 2 ? "roll dice" : verb) {
            case "command" -> command(rest);
            case "press" -> {
                List<Trait.Command> buttons =
                        state.catalog.module.table().script().buttons();
                if (rest.isEmpty()) {
                    throw hand.refuse("write it as \"{0}\"", "press <button> [<text>]");
                }
                Trait.Command button = buttons.get(hand.among(
                        rest.get(0), buttons.stream().map(Trait.Command::id).toList()));
                TableRun.of(
                        state,
                        run -> new TableCommands(run).choose(button, new int[] {-1}, rest.subList(1, rest.size())));
            }
            case "place" -> new PieceMoves(hand).place(rest);
            case "draw" -> new PileActions(hand).draw(hand.pile(expect(words, "<deck> [<number>]")), number(words));
            case "deal" -> new PileActions(hand).deal(hand.pile(expect(words, "<deck> [<number>]")), number(words));
            case "shuffle" -> new PileActions(hand).shuffle(hand.pile(expect(words, "<deck>")));
            case "reshuffle" -> new PileActions(hand).reshuffle(hand.pile(expect(words, "<deck>")));
            case "search" -> new PileActions(hand).search(hand.pile(expect(words, "<deck>")));
            case "roll dice" -> new TableBookkeeping(hand).roll(expect(words, "<dice>"));
            case "count" -> new TableBookkeeping(hand).count(expect(words, "<marker> <number>"), words.get(2));
            case "next-turn", "previous-turn" -> {
                expect(words, "");
                new TableBookkeeping(hand).turn(verb.equals("next-turn") ? 1 : -1);
            }
            case "clear-marks" -> {
                expect(words, "");
                new TableBookkeeping(hand).clearMarks();
            }
            case "notes", "own-notes" ->
                new TableBookkeeping(hand).notes(String.join(" ", rest), verb.equals("own-notes"));
            case "seal" -> new SealedNotes(hand).seal(String.join(" ", rest));
            case "unseal" -> new SealedNotes(hand).open(expect(words, "<number>"));
            case "ping" -> new Pointing(hand).point(words, 1);
            case "sight" -> new Pointing(hand).point(words, 2);
            case "leave" -> {
                expect(words, "");
                new TableSeats(hand).leave();
            }
            case "finish" -> new TableBookkeeping(hand).finish(expect(words, "<seats>"));
            default -> handle(verb, rest);
        }
    }

    /** Gives the first argument, if they are as many as the usage shows. */
    private String expect(List<String> words, String usage) {
        List<String> slots = usage.isEmpty() ? List.of() : List.of(usage.split(" ", -1));
        int given = words.size() - 1;
        if (given > slots.size()
                || given < slots.stream().filter(slot -> !slot.startsWith("[")).count()) {
            throw hand.refuse("write it as \"{0}\"", (words.get(0) + " " + usage).strip());
        }
        return given == 0 ? "" : words.get(1);
    }

    private int number(List<String> words) {
        if (words.size() > 2 && !words.get(2).matches("[1-9]\\d{0,3}")) {
            throw hand.refuse("write it as \"{0}\"", words.get(0) + " <deck> [<1..9999>]");
        }
        return words.size() > 2 ? Integer.parseInt(words.get(2)) : 1;
    }

    private void handle(String word, List<String> rest) {
        Verb verb = Verb.of(word)
                .orElseThrow(() -> hand.unknown(
                        word,
                        Stream.concat(Stream.of(Verb.values()).map(Verb::word), OTHER_VERBS.stream())
                                .toList()));
        Handling step = (rest.isEmpty() ? Optional.<Handling>empty() : Handling.of(verb, rest.subList(1, rest.size())))
                .orElseThrow(() -> hand.refuse("write it as \"{0}\"", word + " <pieces>" + verb.usage()));
        int[] pieces = hand.pieces(rest.get(0));
        IntStream.of(pieces).map(state.stacks::place).distinct().forEach(hand::requireAccessTo);
        PieceCarrier mover = new PieceCarrier(hand);
        if (verb.slots().contains(Slot.POINT)
                && IntStream.of(pieces)
                        .anyMatch(piece -> mover.isOnTheTable(piece)
                                && mover.outward(piece).fixed())) {
            throw hand.refuse("that piece is fixed in place");
        }
        if (state.run != null && !hand.automatic) {
            new TableCommands(state.run).before(verb, pieces);
        }
        if (step(pieces, step).length == 0) {
            throw hand.refuse("that does nothing to these pieces");
        }
    }

    /** Each piece runs its own command of that id, and those without one are passed over. */
    private void command(List<String> rest) {
        if (rest.size() < 2) {
            throw hand.refuse("write it as \"{0}\"", "command <pieces> <command> [<text>]");
        }
        Map<Trait.Command, List<Integer>> groups = new LinkedHashMap<>();
        List<String> known = new ArrayList<>();
        for (int piece : hand.pieces(rest.get(0))) {
            hand.requireKnown(piece);
            for (Trait.Command command : state.catalog
                    .furniture()
                    .trait(state.stacks.get(piece, PieceArrays.KIND))
                    .commands()) {
                known.add(command.id());
                if (command.id().equals(rest.get(1))) {
                    groups.computeIfAbsent(command, unused -> new ArrayList<>()).add(piece);
                }
            }
        }
        if (groups.isEmpty()) {
            throw hand.unknown(rest.get(1), known.stream().distinct().toList());
        }
        groups.forEach((command, group) -> {
            int[] pieces = group.stream().mapToInt(piece -> piece).toArray();
            if (state.run != null
                    && new TableCommands(state.run).choose(command, pieces, rest.subList(2, rest.size()))) {
                return;
            }
            for (Handling step : command.steps()) {
                boolean asked = step.verb() == Verb.LABEL && step.words().isEmpty();
                int[] left = step(
                        pieces,
                        asked
                                ? Handling.of(Verb.LABEL, rest.subList(2, rest.size()))
                                        .orElseThrow()
                                : step);
                pieces = left.length == 0 ? pieces : left;
            }
        });
    }

    /** Gives the pieces that a further step is for, or none if this one suited none. */
    int[] step(int[] pieces, Handling step) {
        hand.spend(PIECE_COST * pieces.length);
        boolean suited = true;
        switch (step.verb()) {
            case DRAG, PUT, LAY -> moves().drag(pieces, step);
            case SHIFT -> moves().shift(pieces, step.point());
            case SEND, TUCK -> {
                int place = hand.place(step.word(Slot.PLACE).orElseThrow());
                moves().send(pieces, piece -> place, step.verb() == Verb.SEND ? Way.ON_TOP : Way.UNDER);
            }
            case RETURN -> moves().giveBack(pieces, step.word(Slot.DECK));
            case DISCARD -> moves().discard(pieces);
            case DELETE -> moves().delete(pieces);
            case RAISE, LOWER -> moves().restack(pieces, step.verb() == Verb.RAISE ? Way.ON_TOP : Way.UNDER);
            case CLONE -> moves().copy(pieces);
            case ADD, REPLACE -> {
                return moves().add(pieces, hand.kind(step.word(Slot.KIND).orElseThrow()), step.verb() == Verb.REPLACE);
            }
            case FLIP -> suited = changes().flip(pieces, step.number());
            case FACE -> suited = changes().face(pieces, step.word(Slot.FACE).orElseThrow());
            case HIDE, REVEAL -> changes().cover(pieces, piece -> step.verb() == Verb.HIDE);
            case TURN_OVER -> changes().cover(pieces, piece -> !FaceVisibility.isDown(state.stacks, piece));
            case VANISH, APPEAR -> changes().vanish(pieces, piece -> step.verb() == Verb.VANISH);
            case TOGGLE_INVISIBLE ->
                changes().vanish(pieces, piece -> state.felt().pose(piece).onlyFor() == null);
            case ROTATE -> changes().rotate(pieces, step.number());
            case STEP, SET, ROLL -> suited = changes().count(pieces, step);
            case LABEL -> changes().label(pieces, step.word(Slot.TEXT).orElse(""));
            case MARK, UNMARK -> changes().mark(pieces, piece -> step.verb() == Verb.MARK);
            case TOGGLE_MARK ->
                changes().mark(pieces, piece -> !state.felt().pose(piece).moved());
        }
        return suited ? pieces : new int[0];
    }

    private PieceMoves moves() {
        return new PieceMoves(hand);
    }

    private PieceChanges changes() {
        return new PieceChanges(hand);
    }
}
