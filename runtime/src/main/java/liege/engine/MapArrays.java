package liege.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.graph.MapGraph;
import liege.model.Cell;
import liege.model.Connection;
import liege.model.Direction;
import liege.model.Module;
import liege.model.Space;

/**
 * The maps' graphs as arrays. Each connection is two links, one for each way: link 2n follows connection n as written,
 * and link 2n + 1 goes back.
 */
final class MapArrays {
    /** Up to this many spaces, all distances may be remembered. */
    private static final int SMALL = 2_000;

    private static final int COMPASS = Direction.values().length;

    /** A cell of one map's grid. */
    private record Square(int map, String grid, int column, int row) {}

    final List<Connection> connections = new ArrayList<>();

    /** By place: the links that leave it, and the spaces they lead to. */
    final int[][] links;

    final int[][] neighbors;

    /** By place: where its runs of {@link #steps} start, of the links that leave it and of those that enter it, turned round. */
    final int[] firstSteps;

    final int[] runLengths;

    /** For searches: runs of links, each followed by its end. Each run ends with -1, and the first is empty. */
    final int[] steps;

    /** By link: where it leads, and its direction or -1. */
    final int[] ends;

    final int[] directions;

    final SpaceExits exits;

    private final int[] ways;
    private final int spaceCount;
    private final Map<Square, Integer> grid = new HashMap<>();
    private final Map<Integer, Square> squares = new HashMap<>();
    private final AtomicReferenceArray<int[]> distances;

    MapArrays(Module module, Map<String, Integer> numbers, int placeCount) {
        module.maps().forEach(map -> connections.addAll(MapGraph.of(map).graph().edgeSet()));
        ends = new int[2 * connections.size()];
        directions = new int[ends.length];
        ways = new int[placeCount * COMPASS];
        Arrays.fill(ways, -1);
        List<List<Integer>> leaving =
                Stream.<List<Integer>>generate(ArrayList::new).limit(placeCount).toList();
        for (int link = 0; link < ends.length; link++) {
            Connection connection = connections.get(link / 2);
            boolean back = link % 2 == 1;
            Direction direction = connection.direction();
            int start = Objects.requireNonNull(numbers.get(back ? connection.to() : connection.from()));
            ends[link] = Objects.requireNonNull(numbers.get(back ? connection.from() : connection.to()));
            directions[link] = direction == null ? -1 : (back ? direction.opposite() : direction).ordinal();
            if (!back || !connection.oneWay()) {
                leaving.get(start).add(link);
                if (direction != null && way(start, directions[link]) < 0) {
                    ways[start * COMPASS + directions[link]] = link;
                }
            }
        }
        boolean oneWay = connections.stream().anyMatch(Connection::oneWay);
        List<List<Integer>> entering = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(oneWay ? placeCount : 0)
                .toList();
        if (oneWay) {
            leaving.forEach(
                    list -> list.forEach(link -> entering.get(ends[link]).add(link ^ 1)));
        }
        links = arrays(leaving);
        firstSteps = new int[2 * links.length];
        runLengths = new int[firstSteps.length];
        steps = steps(oneWay ? arrays(entering) : links);
        neighbors = Stream.of(links)
                .map(list ->
                        IntStream.of(list).map(link -> ends[link]).distinct().toArray())
                .toArray(int[][]::new);
        exits = new SpaceExits(links, ends);
        spaceCount = indexSquares(module);
        distances = new AtomicReferenceArray<>(spaceCount <= SMALL ? placeCount : 0);
    }

    private int[] steps(int[][] upstream) {
        IntStream.Builder all = IntStream.builder().add(-1);
        int size = 1;
        for (int run = 0; run < firstSteps.length; run++) {
            int[] ways = (run % 2 == 0 ? links : upstream)[run / 2];
            runLengths[run] = ways.length;
            if (run % 2 == 1 && upstream == links) {
                firstSteps[run] = firstSteps[run - 1];
                continue;
            }
            firstSteps[run] = size;
            for (int link : ways) {
                all.add(link).add(ends[link]);
                size += 2;
            }
            all.add(-1);
            size++;
        }
        return all.build().toArray();
    }

    private static int[][] arrays(List<List<Integer>> lists) {
        return lists.stream()
                .map(list -> list.stream().mapToInt(link -> link).toArray())
                .toArray(int[][]::new);
    }

    private int indexSquares(Module module) {
        int number = 0;
        for (int map = 0; map < module.maps().size(); map++) {
            for (Space space : module.maps().get(map).spaces()) {
                Cell cell = space.cell();
                if (cell != null) {
                    Square square = new Square(map, cell.grid(), cell.column(), cell.row());
                    grid.put(square, number);
                    squares.put(number, square);
                }
                number++;
            }
        }
        return number;
    }

    /** The link that leaves a space in a direction, or -1. */
    int way(int space, int direction) {
        return direction < 0 ? -1 : ways[space * COMPASS + direction];
    }

    int offset(int space, int columns, int rows) {
        Square from = squares.get(space);
        return from == null
                ? -1
                : grid.getOrDefault(
                        new Square(from.map(), from.grid(), from.column() + columns, from.row() + rows), -1);
    }

    /** What asking for a distance costs in steps; the same whether or not it was remembered. */
    int distanceCost() {
        return spaceCount <= SMALL ? 1 : links.length + ends.length;
    }

    /** The fewest links from one space to another, or -1 if there is no way. */
    int distance(int from, int to) {
        int[] known = spaceCount <= SMALL ? distances.getAcquire(from) : null;
        if (known == null) {
            known = search(from);
            if (spaceCount <= SMALL) {
                distances.set(from, known);
            }
        }
        return known[to];
    }

    private int[] search(int from) {
        int[] found = new int[links.length];
        Arrays.fill(found, -1);
        found[from] = 0;
        int[] queue = new int[links.length];
        queue[0] = from;
        int size = 1;
        for (int next = 0; next < size; next++) {
            for (int neighbor : neighbors[queue[next]]) {
                if (found[neighbor] < 0) {
                    found[neighbor] = found[queue[next]] + 1;
                    queue[size++] = neighbor;
                }
            }
        }
        return found;
    }
}
