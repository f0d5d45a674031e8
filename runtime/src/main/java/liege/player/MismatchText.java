package liege.player;

import java.util.List;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.View;
import liege.library.TurnFile;
import liege.library.TurnMismatch;
import liege.seat.DisplayNames;
import liege.text.Words;

/** Says where a turn and a copy of the game part, without telling the people at that copy another seat's secrets. */
record MismatchText(DisplayNames names, List<String> people, Game copy, TurnFile turn) {
    private static final Words WORDS = Words.of(MismatchText.class);

    String explain(TurnMismatch parting) {
        int shared = parting.shared();
        String mine = copy.module().version();
        String theirs = turn.game().module().version();
        return switch (parting.why()) {
            case OTHER_GAME -> WORDS.say("They part before the first decision: the file is of another game.");
            case OTHER_VERSION ->
                mine.equals(theirs)
                        ? WORDS.say("Both call their module version {0}, but its text is not the same.", mine)
                        : WORDS.say(
                                "The file is played with version {0} of the module, and your copy with {1}. Agree on one, then use Game > Move to another version.",
                                theirs, mine);
            case NOTHING_NEW ->
                WORDS.say(
                        "It holds nothing new: it ends at decision {0}, and your copy is at {1}.",
                        shared, copy.length());
            case FORK ->
                WORDS.say(
                                "They part at decision {0}. Your copy has {1}, and the file has {2}.",
                                shared + 1, describe(copy, shared), describe(turn.game(), shared))
                        + lastInCommon(shared);
            case OWN_SEAT ->
                WORDS.say(
                        "They part at decision {0}, where the file decides for a seat that is played here: {1}.",
                        shared + 1, describe(turn.game(), shared));
            case UNCHECKED ->
                WORDS.say(
                        "From decision {0} on, its rolls and draws are not the ones that its sender was committed to. That also happens when a player changes seats or computers.",
                        shared + 1);
            case ILLEGAL ->
                WORDS.say(
                        "They part at decision {0}, where the file has {1}, which the rules refuse.",
                        shared + 1, describe(turn.game(), shared));
        };
    }

    private String describe(Game game, int index) {
        return describe(names, people, game.decisions().get(index));
    }

    /** A decision in full only if it is these people's own. */
    static String describe(DisplayNames names, List<String> people, Decision decision) {
        return people.contains(decision.seat())
                ? WORDS.say("“{0}” by {1}", decision.action(), names.seat(decision.seat()))
                : WORDS.say("a decision by {0}", names.seat(decision.seat()));
    }

    private String lastInCommon(int shared) {
        List<View.Line> log = copy.at(shared).view(null).log();
        return log.isEmpty()
                ? ""
                : "\n"
                        + WORDS.say(
                                "Their logs agree as far as: {0}",
                                log.get(log.size() - 1).text());
    }
}
