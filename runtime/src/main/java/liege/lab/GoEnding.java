package liege.lab;

import liege.engine.BotMind;
import liege.engine.ImaginedGame;
import liege.engine.Refusal;

/**
 * What happens to a seat's lead when its go ends, whatever it has done: the next seat collects its income, or all
 * score. Without allowing for that, a bot would do anything to put it off.
 *
 * @param turn the turn that the go belongs to
 */
record GoEnding(int turn, double shift) {
    static final GoEnding FREE = new GoEnding(0, 0);

    /** A go ends by at most so many options without arguments, each listed last, such as those that end its phases. */
    private static final int LONGEST = 5;

    /** Passes until the go is over. What the seat throws away by that, such as action points, is no part of the shift. */
    static GoEnding of(BotMind mind, ImaginedGame start, int seat, PositionEvaluator judge, double lead)
            throws Refusal {
        GoEnding ending = new GoEnding(start.turn(), 0);
        ImaginedGame game = mind.fork(start);
        // Where it cannot pass, it may well be able to after its first option, such as a card for operations.
        if (!start.options(seat).canPass()
                && !(game.take(seat, 0) && game.after(seat) == seat && game.board() == start.board())) {
            return FREE;
        }
        for (int made = 0; made < LONGEST && game.options(seat).canPass(); made++) {
            if (!game.take(seat, game.count(seat) - 1) || game.after(seat) < 0 || game.playsOn()) {
                break;
            } else if (ending.hasCome(game, seat)) {
                double thrownAway = Math.min(0, game.worth(seat) - start.worth(seat));
                return game.turn() != ending.turn || game.board() == start.board()
                        ? new GoEnding(ending.turn, judge.lead(game) - lead - thrownAway)
                        : FREE;
            }
        }
        return FREE;
    }

    /** The part of the seat's lead in a later position that came with the end of the go. */
    double shiftIn(ImaginedGame game, int seat) throws Refusal {
        return shift != 0 && game.after(seat) >= 0 && hasCome(game, seat) ? shift : 0;
    }

    private boolean hasCome(ImaginedGame game, int seat) throws Refusal {
        return game.after(seat) != seat || game.turn() != turn;
    }
}
