package liege.lab;

import java.util.List;
import java.util.Random;
import liege.engine.BotMind;
import liege.engine.Game;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.model.Seat;
import org.jspecify.annotations.Nullable;

/**
 * What the bot would do in a seat, and what it expects of that. It rests only on what the seat knows.
 *
 * @param action the text of the action
 * @param space the id of the space that its plan goes for, if any
 * @param tenths how often in ten the expectation comes true
 */
public record Advice(
        String action, Expectation expectation, @Nullable String space, int tenths) {
    private static final int TRIES = 60;

    /** What the action, with the rest of the plan that it begins, leads to. */
    public enum Expectation {
        NOTHING,
        WINS,
        /** The space has become the seat's; or the enemy's pieces are gone from it, and the seat's stand there. */
        TAKES,
        /** They are gone, and the seat's have not followed. */
        CLEARS,
        /** The plan ends with a move there. */
        REACHES
    }

    /** Thinks hard. The same position gives the same advice. A refusal means that a rule that is there for bots has failed. */
    public static Advice of(Game game, String seat) throws Refusal {
        int number = game.module().seats().stream().map(Seat::id).toList().indexOf(seat);
        Random random = new Random(game.made(seat));
        SearchBot bot = new SearchBot(random, BotStrength.HARD.steps);
        Playout playout = game.playout();
        int decision = bot.choose(playout, number);
        BotMind mind = new BotMind(playout, number, random);
        List<Long> line = bot.line(number, mind.keys()[decision]);
        PlanOutcomes outcomes = new PlanOutcomes(mind, number, random);
        for (int tried = 0; tried < TRIES; tried++) {
            outcomes.play(line);
        }
        return outcomes.advice(game.choices(seat).get(decision), line.size() > 1);
    }
}
