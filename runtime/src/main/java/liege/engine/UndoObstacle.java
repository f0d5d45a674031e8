package liege.engine;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import liege.rules.type.RuleFault;

/** Why a seat cannot take back the decision that it has just made. It depends on nothing that the seat may not know. */
final class UndoObstacle {
    static final String REVEALED = "something was revealed";

    private static final int DEALS = 32;

    private UndoObstacle() {}

    static Optional<String> of(Supplier<Moment> before, Moment now, int seat) {
        if (now.binding != null) {
            return Optional.of(now.binding);
        }
        boolean tells = (now.staked && !isAskedAnyway(now.state, seat)) || DisplayBuiltins.tellsMore(before, now, seat);
        return tells ? Optional.of(REVEALED) : Optional.empty();
    }

    /** Whether the same seats would be asked however the secrets lay, as when some piece of a whole army can move. */
    private static boolean isAskedAnyway(State state, int seat) {
        RandomSource random = new RandomSource(Seed.of(0));

        try {
            return IntStream.range(0, DEALS)
                    .mapToObj(deal -> Redeal.of(state, seat, random))
                    .allMatch(dealt -> dealt.passedOver == 0);
        } catch (RuleFault impossibleDeal) {
            return false;
        }
    }
}
