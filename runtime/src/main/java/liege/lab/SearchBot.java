package liege.lab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import liege.engine.BotMind;
import liege.engine.Game;
import liege.engine.ImaginedGame;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.model.Seat;
import org.jspecify.annotations.Nullable;

/** Searches imagined games for a fixed number of steps, so that its choices follow from its generator alone. */
final class SearchBot implements Bot, SimulatedSeat {
    /** The budget in simulations. */
    static final long STEPS = 2_000_000;

    /** A plan serves several decisions, so it gets so many budgets; and the small choices in battles one part in so many. */
    private static final int PLANNING = 2;

    private static final int IN_BATTLE = 4;

    /** Where the rules give no advice, proofs get so many budgets; or if dice stand in their way, games played on by habit do. */
    private static final int UNADVISED = 4;

    /** At most so many random decisions are made to see whether a game has dice. */
    private static final int TRIED_FOR_DICE = 100;

    private final RandomGenerator random;
    private final long steps;
    private final @Nullable Map<String, Integer> weights;
    private final Map<Integer, PlanMemory> memories = new HashMap<>();
    private final Map<Integer, PlayingHabits> habitsBySeat = new HashMap<>();

    SearchBot(RandomGenerator random, long steps) {
        this(random, steps, null);
    }

    /** @param weights null for the module's own */
    SearchBot(RandomGenerator random, long steps, @Nullable Map<String, Integer> weights) {
        this.weights = weights;
        this.random = random;
        this.steps = steps;
    }

    @Override
    public String choose(Game game, String seat) {
        List<String> choices = game.choices(seat);
        if (choices.isEmpty()) {
            throw new IllegalStateException("a bot cannot make this decision, since it has no listed choice");
        }
        int number = game.module().seats().stream().map(Seat::id).toList().indexOf(seat);
        try {
            return choices.get(choose(game.playout(), number));
        } catch (Refusal fault) {
            throw new IllegalStateException(fault.reason(), fault);
        }
    }

    @Override
    public int choose(Playout playout, int seat) throws Refusal {
        if (playout.count(seat) == 1) {
            return 0;
        }
        RandomGenerator own = new SplittableRandom(random.nextLong());
        BotMind mind = weights == null ? new BotMind(playout, seat, own) : new BotMind(playout, seat, own, weights);
        boolean inBattle = false;
        if (mind.judges()) {
            PlanMemory memory = memories.computeIfAbsent(seat, key -> new PlanMemory());
            PlanSearch search = new PlanSearch(mind, seat, memory, own);
            OptionalInt planned = search.best(steps * PLANNING);
            if (planned.isPresent()) {
                return planned.getAsInt();
            }
            inBattle = search.inBattle;
        }
        PlayingHabits habits = mind.judges() ? null : habits(mind, seat, own);
        LongPredicate allowed = key -> true;
        if (mind.seesTheBoard() && !inBattle) {
            ImaginedGame game = mind.guessWell();
            long[] keys = game.keys(seat);
            allowed = new ProofSearch(mind, seat, mind.judges() || habits != null ? steps / 2 : steps * UNADVISED)
                    .candidates(game).stream().map(decision -> keys[decision]).collect(Collectors.toSet())::contains;
        }
        return new TreeSearch(mind, seat, allowed, habits, own)
                .best(inBattle ? steps / IN_BATTLE : habits == null ? steps : steps * UNADVISED);
    }

    /** Null until the game is seen to have dice, which blur a tree of options too much for it to tell them apart. */
    private @Nullable PlayingHabits habits(BotMind mind, int seat, RandomGenerator own) throws Refusal {
        PlayingHabits habits = habitsBySeat.get(seat);
        if (habits == null && comesToRoll(mind, seat, own)) {
            habits = new PlayingHabits(seat, mind.seats());
            habitsBySeat.put(seat, habits);
        }
        if (habits != null) {
            habits.nextDecision();
        }
        return habits;
    }

    private boolean comesToRoll(BotMind mind, int first, RandomGenerator random) throws Refusal {
        ImaginedGame game = mind.guessWell().fork();
        int seat = first;
        for (int made = 0; made < TRIED_FOR_DICE && seat >= 0 && !game.hasRolled(); made++) {
            if (mind.steps() >= steps || game.count(seat) == 0 || !game.take(seat, random.nextInt(game.count(seat)))) {
                break;
            }
            seat = game.after(seat);
        }
        return game.hasRolled();
    }

    /** The keys of the option that it has just chosen for a seat, and of those that it plans to follow that with. */
    List<Long> line(int seat, long chosen) {
        List<Long> line = new ArrayList<>(List.of(chosen));
        PlanNode node = memories.containsKey(seat) ? memories.get(seat).plan : null;
        while (node != null && !node.next.isEmpty() && node.value > node.floor) {
            node = node.best();
            line.add(node.key);
        }
        return line;
    }
}
