package liege.engine;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import liege.engine.View.Role;
import liege.model.Automation.Reaction.Timing;
import liege.model.CommandScript;
import liege.model.Handling;
import liege.model.Handling.Verb;
import liege.model.Trait;

/** Ties what a player does by hand to the table's bans, commands and reactions. */
record TableCommands(TableRun run) {
    private static final int LONGEST_ANSWERS = 5_000;
    private static final Set<Verb> MOVES =
            EnumSet.of(Verb.DRAG, Verb.PUT, Verb.LAY, Verb.SHIFT, Verb.SEND, Verb.TUCK, Verb.RETURN, Verb.DISCARD);

    /** Does an action, and then what reacts to it. */
    void around(String verb, Runnable action) {
        TableAccess hand = run.hand;
        Map<Integer, TableValues.Lying> carried = new LinkedHashMap<>();
        boolean moves = List.of("place", "draw", "deal").contains(verb)
                || Verb.of(verb).filter(MOVES::contains).isPresent();
        hand.carried = moves ? carried : null;
        action.run();
        hand.carried = null;
        hand.scripted |= hand.quiet;
        hand.quiet = false;
        carried.forEach((piece, before) -> {
            Role from = run.state.catalog.places.get(before.place()).role();
            if (from == Role.DECK) {
                run.react(piece, Timing.DRAW, before);
            }
            run.react(piece, from == Role.SUPPLY ? Timing.DROP : Timing.MOVE, before);
        });
        if (verb.equals("next-turn") || verb.equals("previous-turn")) {
            run.react(Timing.TURN);
        }
    }

    /** Refuses a move that is banned. Scripted pieces word their own moves across the table. */
    void before(Verb verb, int[] pieces) {
        if (MOVES.contains(verb)) {
            IntStream.of(pieces).forEach(run::requireMovable);
            PieceCarrier mover = new PieceCarrier(run.hand);
            run.hand.quiet = verb.slots().contains(Handling.Slot.POINT)
                    && IntStream.of(pieces)
                            .allMatch(piece -> mover.outward(piece).automation().scripted());
        }
    }

    /**
     * Gives a command to those of the pieces that may have it; a button has the one piece -1. It says no, and does nothing,
     * if the command is only steps that nothing reacts to.
     */
    boolean choose(Trait.Command command, int[] pieces, List<String> words) {
        boolean plain = command.script().equals(CommandScript.NONE)
                && IntStream.of(pieces)
                        .allMatch(piece -> piece >= 0
                                && !run.trait(piece).automation().scripted()
                                && run.reactions(piece, command.id()).stream()
                                        .allMatch(reaction -> reaction.timing() == Timing.COMMAND));
        if (plain) {
            return false;
        }
        String written = String.join(" ", words);
        if (written.length() > LONGEST_ANSWERS) {
            throw run.hand.refuse("that text is over the limit of {0} characters", LONGEST_ANSWERS);
        }
        List<CommandScript.Question> asks = command.script().asks();
        run.answers = asks.isEmpty() ? List.of(written) : CommandScript.answers(written);
        for (int i = 0; i < asks.size(); i++) {
            if (!asks.get(i).choices().isEmpty()) {
                run.hand.among(
                        i < run.answers.size() ? run.answers.get(i) : "",
                        asks.get(i).choices());
            }
        }
        int[] free = IntStream.of(pieces)
                .filter(piece -> run.bar(command, piece, run.hand.seat).isEmpty())
                .toArray();
        if (free.length == 0) {
            throw run.hand.refuseAs(
                    run.bar(command, pieces[0], run.hand.seat).orElseThrow().reason());
        }
        IntStream.of(free).forEach(piece -> run.choose(command, piece));
        return true;
    }
}
