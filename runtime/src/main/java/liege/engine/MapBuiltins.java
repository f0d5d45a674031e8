package liege.engine;

import java.util.Arrays;
import liege.rules.type.Builtin;

/** The builtins that ask about the map. */
final class MapBuiltins {
    private static final int[] NO_KINDS = {};

    private MapBuiltins() {}

    @Builtin("step(space?, direction?) -> space")
    static int step(int space, int direction, State state) {
        MapArrays board = state.catalog.board;
        int link = space < 0 ? -1 : board.way(space, direction);
        return link < 0 ? -1 : board.ends[link];
    }

    /** A line that comes round to itself, as on a ring, ends before its start. */
    @Builtin("line(space, direction) -> [space]")
    static int[] line(int start, int direction, State state) {
        int length = 0;
        for (int space = step(start, direction, state);
                space >= 0 && space != start && length < state.catalog.spaces.size();
                space = step(space, direction, state)) {
            length++;
        }
        state.spend(length);
        int[] line = new int[length];
        for (int i = 0; i < length; i++) {
            line[i] = step(i == 0 ? start : line[i - 1], direction, state);
        }
        return line;
    }

    @Builtin("offset(space, int, int) -> space")
    static int offset(int space, int columns, int rows, State state) {
        state.spend(4);
        return state.catalog.board.offset(space, columns, rows);
    }

    @Builtin("open_exits(seat, [space], [space]) -> [link]")
    static int[] openExits(int seat, int[] notFrom, int[] notTo, State state) {
        return openExitsOfMovers(seat, notFrom, notTo, NO_KINDS, state);
    }

    @Builtin(value = "open_exits(seat, [space], [space], [kind]) -> [link]", secret = true)
    static int[] openExitsOfMovers(int seat, int[] notFrom, int[] notTo, int[] rooted, State state) {
        state.survey(seat);
        if (state.onlooker != null && rooted.length > 0) {
            int[] own = new int[state.stacks.count()];
            Arrays.stream(own, 0, state.stacks.gather(seat, state.catalog.spaces.size(), own))
                    .forEach(state::kindOf);
        }
        return state.catalog.board.exits.of(seat, notFrom, notTo, rooted, state);
    }

    @Builtin("link(space, space) -> link")
    static int link(int from, int to, State state) {
        MapArrays board = state.catalog.board;
        state.spend(board.links[from].length);
        for (int link : board.links[from]) {
            if (board.ends[link] == to) {
                return link;
            }
        }
        return -1;
    }

    @Builtin("distance(space, space) -> int")
    static int distance(int from, int to, State state) {
        state.spend(state.catalog.board.distanceCost());
        return state.catalog.board.distance(from, to);
    }
}
