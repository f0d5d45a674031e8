package liege.lab;

import liege.engine.Playout;

/** Plays a seat in a simulated game. It serves one game, on one thread. A fair one looks only at samples. */
public interface Chooser {
    /** The number of the decision that it takes for a seat that has at least one. The playout is left as it was. */
    int choose(Playout playout, int seat);
}
