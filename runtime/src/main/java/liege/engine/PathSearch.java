package liege.engine;

import java.util.Arrays;
import liege.rules.run.MachineOps;
import liege.rules.type.Builtin;

/**
 * Dijkstra's search, turned inside out so that compiled rules can price each link: they ask for the next link, and hand
 * back its cost. Its whole state is one array, which lives only as long as the call of {@code explore}.
 */
final class PathSearch {
    private static final int BUDGET = 0;

    /** How many spaces have been settled, and how many found. */
    private static final int SETTLED = 1;

    private static final int FOUND = 2;

    /** Where the last settled space's next link is among the {@link MapArrays#steps}. */
    private static final int CURSOR = 3;

    /** 1 if one-way connections are followed against their direction. */
    private static final int UPSTREAM = 4;

    /** The cost of the last settled space, plus one. */
    private static final int REACHED = 5;

    /** The least that a link costs. */
    private static final int LEAST = 6;

    private static final int HEADER = 7;

    /** For each place: its cost plus one, or 0 if not found; the link that led to it; and a slot of the queue. */
    private static final int COST = 0;

    private static final int VIA = 1;
    private static final int QUEUE = 2;
    private static final int WIDTH = 3;

    private PathSearch() {}

    private static int at(int index, int field) {
        return HEADER + index * WIDTH + field;
    }

    @Builtin("#explore([space], int) -> [int]")
    static int[] start(int[] starts, int budget, State state) {
        int[] search = state.spareSearch == null ? new int[at(state.catalog.board.links.length, 0)] : state.spareSearch;
        state.spareSearch = null;
        state.spend(search.length / 8 + starts.length);
        search[BUDGET] = Math.min(budget, Integer.MAX_VALUE - 1);
        for (int start : starts) {
            if (search[at(MachineOps.some(start), COST)] == 0) {
                search[at(start, COST)] = 1;
                search[at(start, VIA)] = -1;
                search[at(search[FOUND]++, QUEUE)] = start;
            }
        }
        return search;
    }

    @Builtin("#trace([space], int) -> [int]")
    static int[] startUpstream(int[] starts, int budget, State state) {
        int[] search = start(starts, budget, state);
        search[UPSTREAM] = 1;
        return search;
    }

    @Builtin("#spread([space], int) -> [int]")
    static int[] startSpreading(int[] starts, int budget, State state) {
        int[] search = start(starts, budget, state);
        search[LEAST] = 1;
        return search;
    }

    /** Whether a link is now the best way to its end. */
    @Builtin("#took([int], link) -> bool")
    static boolean took(int[] search, int link, State state) {
        int end = state.catalog.board.ends[link];
        return search[at(end, COST)] != 0 && search[at(end, VIA)] == link;
    }

    /** The next link that might be a cheaper way to its end, or -1. */
    @Builtin("#next([int]) -> link")
    static int next(int[] search, State state) {
        int[] steps = state.catalog.board.steps;
        do {
            int reached = search[REACHED];
            for (int cursor = search[CURSOR]; steps[cursor] >= 0; cursor += 2) {
                int known = search[at(steps[cursor + 1], COST)];
                // Unsigned, a space that has not been found is the dearest of all.
                if (Integer.compareUnsigned(known - 1, reached) >= 0) {
                    search[CURSOR] = cursor + 2;
                    return steps[cursor];
                }
            }
        } while (settle(search, state));
        return -1;
    }

    /** Brings the cheapest space still waiting to the front of the queue. */
    private static boolean settle(int[] search, State state) {
        int first = search[SETTLED];
        if (first == search[FOUND]) {
            return false;
        }
        int floor = Math.max(1, search[REACHED]);
        int best = first;
        int least = search[at(search[at(first, QUEUE)], COST)];
        for (int slot = first + 1; slot < search[FOUND] && least > floor; slot++) {
            int cost = search[at(search[at(slot, QUEUE)], COST)];
            best = cost < least ? slot : best;
            least = Math.min(cost, least);
        }
        int space = search[at(best, QUEUE)];
        int run = 2 * space + search[UPSTREAM];
        state.spend(3 + (search[FOUND] - first) / 8 + state.catalog.board.runLengths[run]);
        if (least - 1L + search[LEAST] > search[BUDGET]) {
            return false;
        }
        search[at(best, QUEUE)] = search[at(first, QUEUE)];
        search[at(first, QUEUE)] = space;
        search[SETTLED]++;
        search[REACHED] = least;
        search[CURSOR] = state.catalog.board.firstSteps[run];
        return true;
    }

    @Builtin("#price(int, [int], link)")
    static void price(int cost, int[] search, int link, State state) {
        int[] ends = state.catalog.board.ends;
        long total = (long) search[REACHED] + Math.max(cost, search[LEAST]);
        int known = search[at(ends[link], COST)];
        if (cost >= 0 && total - 1 <= search[BUDGET] && (known == 0 || total < known)) {
            search[at(ends[link], COST)] = (int) total;
            search[at(ends[link], VIA)] = link;
            if (known == 0) {
                search[at(search[FOUND]++, QUEUE)] = ends[link];
            }
        }
    }

    @Builtin("#found([int]) -> [link]")
    static int[] found(int[] search, State state) {
        int starts = 0;
        while (starts < search[FOUND] && search[at(search[at(starts, QUEUE)], VIA)] < 0) {
            starts++;
        }
        int[] links = new int[search[FOUND] - starts];
        for (int i = 0; i < links.length; i++) {
            links[i] = search[at(search[at(starts + i, QUEUE)], VIA)];
        }
        for (int slot = 0; slot < search[FOUND]; slot++) {
            search[at(search[at(slot, QUEUE)], COST)] = 0;
        }
        Arrays.fill(search, 0, HEADER, 0);
        state.spareSearch = search;
        return links;
    }

    /** The links of a search that lead to a space, in the order they are taken. */
    @Builtin("path_to([link], space) -> [link]")
    static int[] pathTo(int[] tree, int space, State state) {
        state.spend(tree.length);
        int[] ends = state.catalog.board.ends;
        int[] path = new int[tree.length];
        int first = path.length;
        int wanted = space;
        for (int i = tree.length - 1; i >= 0; i--) {
            if (ends[MachineOps.some(tree[i])] == wanted) {
                path[--first] = tree[i];
                wanted = ends[tree[i] ^ 1];
            }
        }
        return Arrays.copyOfRange(path, first, path.length);
    }
}
