package liege.lab;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import liege.engine.Dice;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.Result;
import liege.engine.Rules;
import liege.engine.Seed;
import org.jspecify.annotations.Nullable;

/**
 * Plays games with bots. Each game's chance and choices follow from the seed and its number alone, so the
 * result does not depend on how the games are shared out.
 */
public final class Simulation {
    /** A game this long is taken never to end. */
    private static final int MOST_DECISIONS = 1_000_000;

    private final Rules rules;
    private final @Nullable String scenario;
    private final Map<String, String> options;
    private final long seed;
    private final List<Strategy> bots;

    public Simulation(Rules rules, @Nullable String scenario, Map<String, String> options, long seed) throws Refusal {
        this(rules, scenario, options, seed, List.of());
    }

    /** With one bot a seat, in seat order; with none, all are random. */
    public Simulation(
            Rules rules, @Nullable String scenario, Map<String, String> options, long seed, List<Strategy> bots)
            throws Refusal {
        this.bots = bots.isEmpty() ? Collections.nCopies(rules.module().seats().size(), Strategy.RANDOM) : bots;
        rules.require(scenario, options);
        this.rules = rules;
        this.scenario = scenario;
        this.options = Map.copyOf(options);
        this.seed = seed;
    }

    /** Gathers the games as they finish, in any order. */
    private final class Count {
        private final Map<String, Integer> wins = new LinkedHashMap<>();
        private final List<Tally.Failure> failures = new ArrayList<>();
        private int games;
        private long decisions;
        private int draws;

        Count() {
            rules.module().seats().forEach(seat -> wins.put(seat.id(), 0));
        }

        synchronized int add(int game, int length, @Nullable Result result, String error) {
            decisions += length;
            if (result == null) {
                failures.add(new Tally.Failure(game, length, error));
            } else {
                draws += result.winners().isEmpty() ? 1 : 0;
                result.winners().forEach(seat -> wins.merge(seat, 1, Integer::sum));
            }
            return ++games;
        }

        synchronized Tally tally() {
            failures.sort(Comparator.comparingInt(Tally.Failure::game));
            return new Tally(games, decisions, Collections.unmodifiableMap(wins), draws, List.copyOf(failures));
        }
    }

    /**
     * Plays the games numbered from 1.
     *
     * @param progress is told how many have been played, from any thread
     */
    public Tally run(int games, int threads, IntConsumer progress) throws InterruptedException {
        Count count = new Count();
        AtomicLong next = new AtomicLong(1);
        Callable<Boolean> worker = () -> {
            for (long game = next.getAndIncrement();
                    game <= games && !Thread.currentThread().isInterrupted();
                    game = next.getAndIncrement()) {
                progress.accept(play((int) game, count));
            }
            return true;
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<Boolean> done : pool.invokeAll(Collections.nCopies(threads, worker))) {
                done.get();
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException("a simulated game crashed", e.getCause());
        } finally {
            pool.shutdownNow();
        }
        return count.tally();
    }

    private int play(int game, Count count) {
        Dice choices = new Dice(new Seed(-game, seed));
        Chooser[] choosers = bots.stream().map(bot -> bot.chooser(choices)).toArray(Chooser[]::new);
        int length = 0;
        try {
            Playout playout = rules.playout(scenario, options, new Seed(game, seed));
            for (int seat = playout.seat(); seat >= 0; seat = playout.seat(), length++) {
                int decisions = playout.count(seat);
                if (decisions == 0) {
                    return count.add(game, length, null, "a seat has only open actions, which a bot cannot take");
                } else if (length == MOST_DECISIONS) {
                    return count.add(
                            game, length, null, "the game had not ended after " + MOST_DECISIONS + " decisions");
                }
                playout.take(seat, choosers[seat].choose(playout, seat));
            }
            return count.add(game, length, playout.result(), "");
        } catch (Refusal fault) {
            return count.add(game, length, null, fault.reason());
        }
    }
}
