package liege.lab;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.engine.BotMind;
import liege.engine.ImaginedGame;
import liege.engine.Refusal;
import liege.lab.Advice.Expectation;

/** Plays a plan in many deals, and counts what comes of it on the map. */
final class PlanOutcomes {
    private final BotMind mind;
    private final int seat;
    private final RandomGenerator random;

    /** By space: how often the enemy had left it, and how often the seat had come into it. */
    private final Map<String, Integer> cleared = new TreeMap<>();

    private final Map<String, Integer> entered = new TreeMap<>();

    /** And how often it had become the seat's, where the rules say who holds spaces. */
    private final Map<String, Integer> gained = new TreeMap<>();

    private int wins;
    private int tries;

    PlanOutcomes(BotMind mind, int seat, RandomGenerator random) {
        this.mind = mind;
        this.seat = seat;
        this.random = random;
    }

    /** @param line the keys of the plan's options. Whatever it leaves under way is played out at random */
    void play(List<Long> line) throws Refusal {
        ImaginedGame before = mind.guessWell();
        ImaginedGame game = before.fork();
        PositionEvaluator judge = new PositionEvaluator(mind, game, seat, Long.MAX_VALUE, random);
        Set<String> enemies = enemies(game, judge);
        Set<String> own = game.spacesOf(seat);
        if (!line.stream().allMatch(key -> game.takeLike(seat, key)) || !judge.settle(game)) {
            return;
        }
        tries++;
        wins += game.winners() >> seat & 1;
        Set<String> held = game.spacesOf(seat);
        for (String space : held) {
            if (before.lacks(seat, space) && !game.lacks(seat, space)) {
                gained.merge(space, 1, Integer::sum);
            }
        }
        Set<String> left = enemies(game, judge);
        // What the end of a turn does to enemies elsewhere is none of the plan's doing.
        boolean sameTurn = game.turn() == before.turn();
        enemies.stream()
                .filter(space -> !left.contains(space) && (sameTurn || held.contains(space)))
                .forEach(space -> cleared.merge(space, 1, Integer::sum));
        held.stream().filter(space -> !own.contains(space)).forEach(space -> entered.merge(space, 1, Integer::sum));
    }

    private Set<String> enemies(ImaginedGame game, PositionEvaluator judge) {
        return IntStream.range(0, mind.seats())
                .filter(judge::isEnemy)
                .boxed()
                .flatMap(other -> game.spacesOf(other).stream())
                .collect(Collectors.toSet());
    }

    /** @param goesOn whether the plan has more to it than the action, which names its own space */
    Advice advice(String action, boolean goesOn) {
        if (tenths(wins) > 0) {
            return new Advice(action, Expectation.WINS, null, tenths(wins));
        } else if (!gained.isEmpty() && tenths(Collections.max(gained.values())) > 0) {
            return new Advice(action, Expectation.TAKES, commonest(gained), tenths(Collections.max(gained.values())));
        } else if (!cleared.isEmpty() && tenths(Collections.max(cleared.values())) > 0) {
            String space = commonest(cleared);
            int times = cleared.getOrDefault(space, 0);
            int taken = Math.min(times, entered.getOrDefault(space, 0));
            return 2 * taken >= times
                    ? new Advice(action, Expectation.TAKES, space, tenths(taken))
                    : new Advice(action, Expectation.CLEARS, space, tenths(times));
        }
        return goesOn && !entered.isEmpty()
                ? new Advice(action, Expectation.REACHES, commonest(entered), tenths(Collections.max(entered.values())))
                : new Advice(action, Expectation.NOTHING, null, 0);
    }

    private static String commonest(Map<String, Integer> counts) {
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Only what never failed is 10. */
    private int tenths(int times) {
        return tries > 0 && times == tries ? 10 : Math.min(9, Math.round(10f * times / Math.max(1, tries)));
    }
}
