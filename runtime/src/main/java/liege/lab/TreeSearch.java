package liege.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import liege.engine.BotMind;
import liege.engine.ImaginedGame;
import liege.engine.Refusal;
import liege.engine.Seed;
import org.jspecify.annotations.Nullable;

/**
 * One decision of the search bot. Its options all meet the same deals, and the worse half drop out after each share of
 * the budget. Below them is an information-set search tree, or else games are played on by habit.
 */
final class TreeSearch {
    /** Where the rules judge, a decision with fewer options than this gets that part of the budget. */
    private static final int MANY = 32;

    /** A deal is used again with other rolls while dealing has taken more than one part in so many of the work. */
    private static final int DEALING = 4;

    /** So many options are tried once, however small the budget. */
    private static final int FEWEST = 6;

    private record Candidate(int decision, long key, SearchNode branch) {}

    private final BotMind mind;
    private final int seat;
    private final LongPredicate allowed;
    private final RandomGenerator random;
    private final @Nullable PlayingHabits habits;
    private final List<Candidate> candidates = new ArrayList<>();

    /** The present deal, and the numbers that it gives the options. */
    private @Nullable ImaginedGame deal;

    private final Map<Long, Integer> numbers = new HashMap<>();

    /** Whether it offered any of the candidates. */
    private boolean used;

    private long dealing;

    /** Only options with these keys are considered. */
    TreeSearch(BotMind mind, int seat, LongPredicate allowed, @Nullable PlayingHabits habits, RandomGenerator random) {
        this.habits = habits;
        this.mind = mind;
        this.allowed = allowed;
        this.seat = seat;
        this.random = random;
    }

    /** The number of the option to take. A refusal means that one of the rules' hooks for bots has failed. */
    int best(long steps) throws Refusal {
        enter();
        if (candidates.size() == 1) {
            return candidates.get(0).decision();
        }
        PositionEvaluator appraisal = new PositionEvaluator(mind, mind.guessWell(), seat, 2 * steps, random);
        appraisal.habits = habits;
        mind.countAfresh();
        long budget = steps;
        if (appraisal.trusting) {
            long share = steps * Math.min(MANY, candidates.size()) / MANY;
            survey(appraisal, share);
            if (appraisal.moved) {
                budget = share;
            } else {
                appraisal.trusting = false;
                enter();
            }
        }
        while (candidates.size() > 1 && mind.steps() < budget) {
            int rounds = Integer.SIZE - Integer.numberOfLeadingZeros(candidates.size() - 1);
            long until = mind.steps() + (budget - mind.steps()) / rounds;
            do {
                pass(appraisal, budget);
            } while (mind.steps() < until && candidates.size() > 1);
            keep((candidates.size() + 1) / 2);
        }
        return candidates.get(0).decision();
    }

    /** Of options that look alike only the first is a candidate. Their order is random, and settles ties. */
    private void enter() {
        long[] keys = mind.keys();
        Set<Long> seen = new HashSet<>();
        List<Candidate> distinct = new ArrayList<>();
        for (int decision = 0; decision < keys.length; decision++) {
            if (allowed.test(keys[decision]) && seen.add(keys[decision])) {
                distinct.add(new Candidate(decision, keys[decision], new SearchNode(mind.seats())));
            }
        }
        candidates.clear();
        for (int index : TreeDescent.shuffled(distinct.size(), random)) {
            candidates.add(distinct.get(index));
        }
    }

    /** A choice such as which piece to move shows its worth only a decision later, so none drops out before that. */
    private void survey(PositionEvaluator appraisal, long budget) throws Refusal {
        long before = mind.steps();
        pass(appraisal, 2 * budget);
        long each = Math.max(1, (mind.steps() - before) / candidates.size());
        keep((int) Math.min(candidates.size(), Math.max(2, budget / (each * TreeDescent.WIDTH))));
        if (mind.steps() < budget) {
            pass(appraisal, 2 * budget);
        }
    }

    private void keep(int count) {
        candidates
                .subList(Math.min(count, candidates.size()), candidates.size())
                .clear();
    }

    /** Tries each candidate in one deal, and ranks them. Those that the budget does not reach drop out. */
    private void pass(PositionEvaluator appraisal, long budget) throws Refusal {
        ImaginedGame game = deal;
        if (game == null || dealing * DEALING <= mind.steps() || !used) {
            long before = mind.steps();
            game = mind.guessWell();
            deal = game;
            long[] keys = game.keys(seat);
            numbers.clear();
            for (int decision = 0; decision < keys.length; decision++) {
                numbers.putIfAbsent(keys[decision], decision);
            }
            if (keys.length > 0) {
                appraisal.startFrom(game);
            }
            dealing += mind.steps() - before;
        }
        used = false;
        long luck = habits == null ? 0 : random.nextLong();
        TreeDescent descent = new TreeDescent(appraisal, mind.seats(), random);
        for (int i = 0; i < candidates.size(); i++) {
            Integer decision = numbers.get(candidates.get(i).key());
            if (i >= FEWEST && mind.steps() >= budget && candidates.get(i).branch().visits < TreeDescent.WIDTH) {
                keep(i);
            } else if (decision != null) {
                used = true;
                SearchNode branch = candidates.get(i).branch();
                if (habits == null) {
                    descent.visit(branch, game.fork(), seat, decision, 1, true);
                } else {
                    habits.startGame(luck);
                    habits.learn(descent.visit(branch, game.fork(Seed.of(luck)), seat, decision, 1, false));
                }
            }
        }
        candidates.sort(
                Comparator.comparingDouble(candidate -> -candidate.branch().mean(seat)));
    }
}
