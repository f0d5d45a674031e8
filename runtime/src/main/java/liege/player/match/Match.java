package liege.player.match;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import liege.engine.View;
import liege.lab.Bot;
import liege.lab.WinChances;
import liege.model.Module;
import liege.model.Seat;
import liege.seat.BotHint;
import liege.seat.DisplayNames;
import org.jspecify.annotations.Nullable;

/** All that a window needs of a game, whether it is refereed here or by a host. Every call returns at once. */
public interface Match {
    /**
     * Who plays a game that is refereed here.
     *
     * @param people the seats that people at this screen hold
     * @param absent those of people who play by file; the bot has the rest
     * @param strength the name that the library keeps for the bot
     * @param pace how long the bot leaves a move on show before it makes its own
     */
    record Seating(List<String> people, List<String> absent, Bot bot, String strength, Duration pace) {
        public Seating(List<String> people, Bot bot, Duration pace) {
            this(people, List.of(), bot, "", pace);
        }

        /** The same, without the seats that a module lacks. */
        public Seating within(Module module) {
            List<String> seats = module.seats().stream().map(Seat::id).toList();
            List<String> here = people.stream().filter(seats::contains).toList();
            return new Seating(
                    here,
                    here.isEmpty()
                            ? List.of()
                            : absent.stream().filter(seats::contains).toList(),
                    bot,
                    strength,
                    pace);
        }
    }

    /** Hears of the game, on the event thread. */
    interface Listener {
        void changed(MatchState moment);

        void refused(String reason);
    }

    /** The seats that people at this screen hold. */
    List<String> people();

    /** Whether a seat is to be marked as the bot's. */
    boolean isBot(String seat);

    /** Tells a listener how the game stands, and of every change. It takes the place of any earlier listener. */
    void start(String language, Listener listener);

    void act(String seat, String action);

    void resign(String seat);

    /** Takes a decision back. With consent, that includes whatever has happened since. */
    void undo(MatchState.Undo undo, boolean consent);

    /** Gets a seat's view after so many decisions. Of requests that pile up, only the newest need be answered. */
    void replay(int decisions, @Nullable String seat, Consumer<View> then);

    /** Whether a bot can be asked for advice. It cannot by file, nor unless a host allows it. */
    default boolean advises() {
        return false;
    }

    /** Gets what a bot would do for a seat, knowing only what that seat knows. No answer need come once its view has changed. */
    default void advise(String seat, DisplayNames names, Consumer<BotHint> then) {}

    /** Whether the whole game is at hand, so that once it is over its {@link #chances} can be worked out. */
    default boolean hasChances() {
        return false;
    }

    default void chances(Consumer<WinChances> then) {}

    void close();
}
