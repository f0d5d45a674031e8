package liege.lab.released;

import java.util.HashMap;
import java.util.Map;

/** An option in the search tree, with what has come of it for each seat over all the deals that offered it. */
final class ReleasedNode {
    /** By their keys, the options that have followed it. */
    final Map<Long, ReleasedNode> next = new HashMap<>();

    private final double[] totals;
    private double weight;
    int visits;

    /** How often it could have been chosen. */
    int offered;

    ReleasedNode(int seats) {
        totals = new double[seats];
    }

    /** Where later visits look further ahead than earlier ones, they should count for more. */
    double[] add(double[] gains, boolean laterCountMore) {
        visits++;
        double share = laterCountMore ? visits : 1;
        weight += share;
        for (int seat = 0; seat < totals.length; seat++) {
            totals[seat] += share * gains[seat];
        }
        return gains;
    }

    double mean(int seat) {
        return visits == 0 ? Double.NEGATIVE_INFINITY : totals[seat] / weight;
    }
}
