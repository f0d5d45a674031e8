package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Games of getting so many in a row, which give the bot no advice. A solver in Java finds positions with a win in exactly
 * four moves, and defends them as long as it can. {@code -Dpositions=N} tries more of them.
 */
class ForcedWinsTest {
    private static final int MOVES = 4;

    private static final String RULES = """
            WIDTH = %d
            HEIGHT = %d
            NEEDED = %d
            FALLS = %s
            var board: [int]

            def run_of(x, y, dx, dy, mark):
                length = 0
                x += dx
                y += dy
                while 0 <= x and x < WIDTH and 0 <= y and y < HEIGHT and board[y * WIDTH + x] == mark:
                    length += 1
                    x += dx
                    y += dy
                return length

            def completes(x, y, dx, dy, mark):
                return 1 + run_of(x, y, dx, dy, mark) + run_of(x, y, -dx, -dy, mark) >= NEEDED

            def game():
                board = [0 for cell in range(WIDTH * HEIGHT)]
                mark = 1
                while True:
                    seat = seats[mark - 1]
                    choose seat "Your move":
                        for cell in range(WIDTH * HEIGHT):
                            if board[cell] == 0 and (not FALLS or cell < WIDTH or board[cell - WIDTH] != 0):
                                option put(cell):
                                    board[cell] = mark
                                    x = cell %% WIDTH
                                    y = cell // WIDTH
                                    if completes(x, y, 1, 0, mark) or completes(x, y, 0, 1, mark) or completes(x, y, 1, 1, mark) or completes(x, y, 1, -1, mark):
                                        win(seat, "a line")
                        otherwise:
                            tie("the board is full")
                    mark = 3 - mark
            """;

    private record Solver(int width, int height, int needed, boolean falls, int[] board) {
        int[] open() {
            return IntStream.range(0, board.length)
                    .filter(cell -> board[cell] == 0 && (!falls || cell < width || board[cell - width] != 0))
                    .toArray();
        }

        private int run(int cell, int dx, int dy, int mark) {
            int x = cell % width + dx;
            int y = cell / width + dy;
            return x >= 0 && x < width && y >= 0 && y < height && board[y * width + x] == mark
                    ? 1 + run(y * width + x, dx, dy, mark)
                    : 0;
        }

        boolean completes(int cell, int mark) {
            for (int[] way : new int[][] {{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
                if (1 + run(cell, way[0], way[1], mark) + run(cell, -way[0], -way[1], mark) >= needed) {
                    return true;
                }
            }
            return false;
        }

        /** Whether the player to move wins within so many moves of its own, whatever the other does. */
        boolean wins(int mark, int moves) {
            int[] open = open();
            if (IntStream.of(open).anyMatch(cell -> completes(cell, mark))) {
                return true;
            }
            for (int cell : moves > 1 ? open : new int[0]) {
                board[cell] = mark;
                int[] replies = open();
                boolean forced = replies.length > 0
                        && IntStream.of(replies).allMatch(reply -> holdsOut(reply, 3 - mark, moves - 1) < moves);
                board[cell] = 0;
                if (forced) {
                    return true;
                }
            }
            return false;
        }

        /** In how many moves the defender loses after this one, or one more than the most if not within that. */
        int holdsOut(int cell, int defender, int most) {
            if (completes(cell, defender)) {
                return most + 1;
            }
            board[cell] = defender;
            int moves = 1;
            while (moves <= most && !wins(3 - defender, moves)) {
                moves++;
            }
            board[cell] = 0;
            return moves;
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"Connect Four, 7, 6, 4, true", "Four in a row on five by four, 5, 4, 4, false"})
    void itConvertsWinsInFourMoves(String name, int width, int height, int needed, boolean falls) throws Refusal {
        Rules rules = Games.rules(Games.load(RULES.formatted(width, height, needed, falls ? "True" : "False")));
        Random random = new Random(1);
        int positions = Integer.getInteger("positions", 3);
        int converted = 0;
        for (int found = 0; found < positions; ) {
            Solver solver = new Solver(width, height, needed, falls, new int[width * height]);
            List<Integer> moves = winnable(solver, random);
            if (!moves.isEmpty()) {
                found++;
                converted += converts(rules, solver, moves, random) ? 1 : 0;
            }
        }
        System.out.println(name + ": " + converted + " of " + positions + " converted");
        assertThat(100 * converted).isGreaterThanOrEqualTo(98 * positions);
    }

    /** Random moves up to a position with such a win, or none if the game ends first. */
    private static List<Integer> winnable(Solver solver, Random random) {
        List<Integer> moves = new ArrayList<>();
        for (int mark = 1; solver.open().length > 0 && !solver.wins(mark, MOVES - 1); mark = 3 - mark) {
            if (moves.size() >= 2 * MOVES - 2 && solver.wins(mark, MOVES)) {
                return moves;
            }
            int cell = solver.open()[random.nextInt(solver.open().length)];
            solver.board[cell] = mark;
            moves.add(cell);
        }
        return List.of();
    }

    private static boolean converts(Rules rules, Solver solver, List<Integer> moves, Random random) throws Refusal {
        Game game = rules.start(null, Map.of(), Seed.of(1));
        for (int cell : moves) {
            game.apply(game.toAct().get(0), "put " + cell);
        }
        String seat = game.toAct().get(0);
        int mark = 1 + moves.size() % 2;
        Bot bot = Bot.search(random, BotStrength.NORMAL);
        while (game.result() == null) {
            boolean own = game.toAct().contains(seat);
            int cell = own
                    ? Integer.parseInt(bot.choose(game, seat).substring("put ".length()))
                    : IntStream.of(solver.open())
                            .boxed()
                            .max(Comparator.comparingInt(reply -> solver.holdsOut(reply, 3 - mark, MOVES - 1)))
                            .orElseThrow();
            solver.board[cell] = own ? mark : 3 - mark;
            game.apply(game.toAct().get(0), "put " + cell);
        }
        return game.result().winners().contains(seat);
    }
}
