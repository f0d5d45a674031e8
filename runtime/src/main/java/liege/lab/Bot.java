package liege.lab;

import java.util.random.RandomGenerator;
import liege.engine.Game;

/** Plays a seat. A fair one looks only at that seat's view and samples. */
public interface Bot {
    /** The text of the action that it takes for a seat that may act. */
    String choose(Game game, String seat);

    /** The search at its weakest and quickest: an opponent for trying a game out. */
    static Bot simple(RandomGenerator random) {
        return search(random, BotStrength.EASY);
    }

    /** Searches imagined games. If a rule that is there for bots fails, it throws an {@link IllegalStateException}. */
    static Bot search(RandomGenerator random, BotStrength strength) {
        return new SearchBot(random, strength.steps);
    }
}
