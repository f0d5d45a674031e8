package liege.lab;

import liege.engine.Playout;
import liege.engine.Refusal;

/** Plays a seat in a simulated game. It serves one game, on one thread. A fair one looks only at samples. */
public interface SimulatedSeat {
    /**
     * The number of the decision that it takes for a seat that has at least one. The playout is left as it was.
     *
     * @throws Refusal if a rule that is there for bots fails
     */
    int choose(Playout playout, int seat) throws Refusal;
}
