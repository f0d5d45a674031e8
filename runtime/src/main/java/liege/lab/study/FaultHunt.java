package liege.lab.study;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import liege.engine.Game;
import liege.engine.LeakWatch;
import liege.engine.Playout;
import liege.engine.RandomSource;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.engine.TracedPlayout;
import liege.engine.WaitingRules;
import liege.model.Problem;
import liege.model.Source;
import org.jspecify.annotations.Nullable;

/**
 * Plays one scenario at random, looking for rules that crash, get stuck, never end or tell secrets. Its effort is
 * counted in decisions, so it always finds the same.
 */
public final class FaultHunt {
    /** A game this long is taken never to end. */
    static final int ENDLESS = 200_000;

    private static final int DECISIONS = 100_000;
    private static final int MOST_GAMES = 1_000;
    private static final int LEAK_DECISIONS = 3_000;
    private static final int MOST_LEAK_GAMES = 100;

    /** Views are slow to make, so they are compared this often, after the first few of a game. */
    private static final int VIEW_EVERY = 10;

    private static final int SHORTENINGS = 600;
    private static final int LONGEST_SAVE = 2_000;

    /** What is wrong. */
    public enum Sort {
        CRASH,
        DEAD_END,
        ENDLESS,
        LEAK
    }

    /**
     * Something that is wrong, with the shortest game found that shows it.
     *
     * @param game null if the fault comes before the first decision
     * @param next the decision that makes the rule fail, as {@code SEAT ACTION}; or empty
     */
    public record Finding(
            Sort sort, Problem problem, @Nullable Game game, String next) {}

    /** For a fault, the last of the decisions is the one that fails. */
    private record Clue(
            Sort sort, @Nullable Source at, String message, Seed seed, List<Integer> decisions, boolean warning) {
        Clue(Sort sort, @Nullable Source at, String message, Seed seed, List<Integer> decisions) {
            this(sort, at, message, seed, decisions, false);
        }

        Problem problem(Source where) {
            return warning ? Problem.warning(where, message) : Problem.error(where, message);
        }

        /** A fault in the opening leaves no game to save, so any other example of it is better. */
        int cost() {
            return decisions.isEmpty() && sort != Sort.LEAK ? Integer.MAX_VALUE : decisions.size();
        }
    }

    private final PreparedPlan trial;
    private final StudyPlan plan;
    private final RandomSource random;
    private final Map<String, Clue> clues = new TreeMap<>();
    private int games;
    private boolean blocked;

    public FaultHunt(PreparedPlan trial) {
        this.trial = trial;
        plan = trial.plan();
        random = new RandomSource(new Seed(0, plan.seed()));
    }

    /** How many games it has played. */
    public int games() {
        return games;
    }

    /** Whether some game was left where a seat had only open actions, which a bot cannot take. */
    public boolean wasBlocked() {
        return blocked;
    }

    /** @param effort how many times the usual number of games to play */
    public List<Finding> run(double effort) throws Refusal {
        long made = 0;
        while (made < effort * DECISIONS && games < effort * MOST_GAMES) {
            Seed seed = trial.seed(++games);
            List<Integer> decisions = wander(seed, List.of(), ENDLESS + 1);
            if (decisions.size() > ENDLESS && !clues.containsKey(Sort.ENDLESS.name())) {
                clues.put(Sort.ENDLESS.name(), endless(seed, decisions.subList(0, ENDLESS)));
                // One such game must not use up the effort that the other faults need.
                made -= decisions.size();
            }
            made += decisions.size();
        }
        List.copyOf(clues.keySet()).forEach(this::shorten);
        made = 0;
        for (int game = 1; made < effort * LEAK_DECISIONS && game <= effort * MOST_LEAK_GAMES; game++) {
            made += 1 + eavesdrop(trial.seed(game));
        }
        return clues.values().stream()
                .map(this::finding)
                .sorted(Comparator.comparing(finding -> finding.problem().source()))
                .toList();
    }

    /**
     * Follows some decisions as nearly as the game allows, goes on at random, and gives all that it made. If they are as
     * many as the limit, the game had not ended.
     */
    private List<Integer> wander(Seed seed, List<Integer> guide, int most) {
        List<Integer> decisions = new ArrayList<>();
        try {
            Playout playout = trial.rules().playout(plan.scenario(), plan.options(), seed);
            for (int seat = playout.seat(); seat >= 0 && decisions.size() < most; seat = playout.seat()) {
                int count = playout.count(seat);
                if (count == 0) {
                    blocked = true;
                    break;
                }
                int decision =
                        decisions.size() < guide.size() ? guide.get(decisions.size()) % count : random.nextInt(count);
                decisions.add(decision);
                playout.take(seat, decision);
            }
        } catch (Refusal refusal) {
            fault(refusal, seed, decisions);
        }
        return decisions;
    }

    private void fault(Refusal refusal, Seed seed, List<Integer> decisions) {
        Problem fault = refusal.fault().orElseGet(() -> Problem.error(Source.of("module.yaml"), refusal.reason()));
        Sort sort = fault.message().startsWith(say("the game is stuck"))
                ? Sort.DEAD_END
                : fault.message().startsWith(say("this rule never ends")) ? Sort.ENDLESS : Sort.CRASH;
        note(new Clue(sort, fault.source(), fault.message(), seed, List.copyOf(decisions)), "fault");
    }

    private void note(Clue clue, String how) {
        clues.merge(how + " " + clue.at(), clue, (known, found) -> found.cost() < known.cost() ? found : known);
    }

    /** Tries leaving decisions out, and other ways on from earlier points; each only while it is shorter. */
    private void shorten(String key) {
        long made = 0;
        for (int tried = 0; key.startsWith("fault") && tried < SHORTENINGS && made < DECISIONS; tried++) {
            Clue best = Objects.requireNonNull(clues.get(key));
            int length = best.decisions().size();
            if (length < 2 || best.sort() == Sort.ENDLESS) {
                return;
            }
            List<Integer> guide = new ArrayList<>(best.decisions());
            int from = random.nextInt(length - 1);
            int dropped = 1 + random.nextInt(Math.min(length - 1 - from, 1 << random.nextInt(8)));
            guide.subList(from, tried % 2 == 0 ? from + dropped : length).clear();
            made += wander(best.seed(), guide, length - 1).size();
        }
    }

    /** The game is cut where the last line ran that is not part of the endless round. */
    private Clue endless(Seed seed, List<Integer> decisions) throws Refusal {
        TracedPlayout probe = trial.probe();
        int[] lastRun = new int[probe.lines().size()];
        int[] made = {0};
        Playout playout =
                probe.start(seed, (line, listing) -> lastRun[line] = made[0]).playout();
        for (int decision : decisions) {
            made[0]++;
            playout.take(playout.seat(), decision);
        }
        int settled =
                Arrays.stream(lastRun).filter(last -> last < ENDLESS / 2).max().orElse(0);
        return new Clue(
                Sort.ENDLESS,
                null,
                say(
                        "the game may never end: random play had not ended it after {0} decisions, and keeps coming back to this \"choose\"",
                        ENDLESS),
                seed,
                List.copyOf(decisions.subList(0, Math.min(settled + 1, LONGEST_SAVE))));
    }

    /** Plays a game while dealing the secrets anew, and gives its length. */
    private int eavesdrop(Seed seed) throws Refusal {
        LeakWatch leaks = new LeakWatch(trial.probe(), seed, random);
        List<Integer> decisions = new ArrayList<>();
        try {
            leaks.begin().forEach(leak -> leak(leak, seed, decisions));
            Playout playout = leaks.playout();
            for (int seat = playout.seat(); seat >= 0 && decisions.size() < LEAK_DECISIONS; seat = playout.seat()) {
                if (decisions.size() < 2 || random.nextInt(VIEW_EVERY) == 0) {
                    IntStream.of(seat, random.nextInt(plan.bots().size()))
                            .forEach(viewer -> leaks.ofView(viewer).ifPresent(leak -> leak(leak, seed, decisions)));
                    leaks.ofOpenAction(seat).forEach(leak -> leak(leak, seed, decisions));
                }
                if (playout.count(seat) == 0) {
                    break;
                }
                int decision = random.nextInt(playout.count(seat));
                decisions.add(decision);
                leaks.ofDecision(seat, decision).forEach(leak -> leak(leak, seed, decisions));
                playout.take(seat, decision);
            }
        } catch (Refusal refusal) {
            fault(refusal, seed, decisions);
        }
        return decisions.size();
    }

    private void leak(LeakWatch.Leak leak, Seed seed, List<Integer> decisions) {
        note(
                new Clue(Sort.LEAK, leak.at(), leak.message(), seed, List.copyOf(decisions), leak.warning()),
                leak.warning() ? "asked" : "leak");
    }

    private Finding finding(Clue clue) {
        List<Integer> decisions = clue.decisions();
        Source at = clue.at();
        boolean fails = clue.sort() != Sort.LEAK && at != null;
        try {
            Game game = trial.refereed(
                    clue.seed(), fails ? decisions.subList(0, Math.max(0, decisions.size() - 1)) : decisions);
            String next = "";
            if (fails) {
                String seat = game.toAct().get(0);
                next = seat + " " + game.choices(seat).get(decisions.get(decisions.size() - 1));
            }
            return new Finding(clue.sort(), clue.problem(at == null ? asking(game) : at), game, next);
        } catch (Refusal unplayable) {
            return new Finding(clue.sort(), clue.problem(at == null ? Source.of("module.yaml") : at), null, "");
        }
    }

    private static Source asking(Game game) {
        Optional<WaitingRules.Call> call = WaitingRules.in(game).stream()
                .flatMap(line -> line.calls().stream())
                .findFirst();
        return call.map(WaitingRules.Call::at).orElse(Source.of("module.yaml"));
    }
}
