package liege.lab;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import liege.engine.Game;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.model.Seat;

/** Searches imagined games for a fixed number of steps, so that its choices follow from its generator alone. */
final class SearchBot implements Bot, SimulatedSeat {
    /** The budget in simulations. */
    static final long STEPS = 2_000_000;

    private final RandomGenerator random;
    private final long steps;

    SearchBot(RandomGenerator random, long steps) {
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
        return playout.count(seat) == 1
                ? 0
                : new TreeSearch(playout, seat, new SplittableRandom(random.nextLong())).best(steps);
    }
}
