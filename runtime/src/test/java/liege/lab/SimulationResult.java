package liege.lab;

import java.util.List;
import java.util.Map;

/**
 * What a simulation found. It holds no timings, so the same games always give the same tally.
 *
 * @param wins by seat, in seat order; a shared win counts for each winner
 * @param failures the games that could not be finished, by number; of very many, the first 10,000
 */
public record SimulationResult(
        int games, long decisions, Map<String, Integer> wins, int draws, List<Failure> failures) {
    /** A game, counted from 1, in which a rule failed or which would not end. */
    public record Failure(int game, int decisions, String error) {}
}
