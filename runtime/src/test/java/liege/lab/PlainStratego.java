package liege.lab;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Stratego written by hand for speed, as the yardstick: an int board, a bit set of each seat's movable pieces, and
 * every legal move listed each turn.
 */
final class PlainStratego {
    static final List<String> KINDS = List.of(
            "flag",
            "spy",
            "scout",
            "miner",
            "sergeant",
            "lieutenant",
            "captain",
            "major",
            "colonel",
            "general",
            "marshal",
            "bomb");
    private static final int[] COUNTS = {1, 1, 8, 5, 4, 4, 4, 3, 2, 1, 1, 6};
    private static final int FLAG = 0;
    private static final int SPY = 1;
    private static final int SCOUT = 2;
    private static final int MINER = 3;
    private static final int MARSHAL = 10;
    private static final int BOMB = 11;

    /** The board has a wall round it. A piece is its seat's bit plus its rank. */
    private static final int WIDTH = 12;

    private static final int RED = 16;
    private static final int BLUE = 32;
    private static final int WALL = RED | BLUE;
    private static final int WORDS = 3;

    private final int[] board = new int[WIDTH * WIDTH];
    private final int[] moves = new int[256];

    /** For each seat, a bit for each square where it has a piece that can move. */
    private final long[] movers = new long[2 * WORDS];

    private int count;
    private int turn = RED;

    PlainStratego(RandomGenerator random) {
        Arrays.fill(board, WALL);
        for (int column : new int[] {1, 2, 5, 6, 9, 10}) {
            board[5 * WIDTH + column] = 0;
            board[6 * WIDTH + column] = 0;
        }
        deploy(RED, 1, random);
        deploy(BLUE, 7, random);
        list();
    }

    private void deploy(int seat, int firstRow, RandomGenerator random) {
        int[] army = new int[40];
        int size = 0;
        for (int rank = 0; rank < COUNTS.length; rank++) {
            for (int copy = 0; copy < COUNTS[rank]; copy++) {
                int other = random.nextInt(size + 1);
                army[size++] = army[other];
                army[other] = seat | rank;
            }
        }
        for (int i = 0; i < army.length; i++) {
            put((firstRow + i / 10) * WIDTH + 1 + i % 10, army[i]);
        }
    }

    private void list() {
        int[] board = this.board;
        int[] moves = this.moves;
        int own = turn;
        int listed = 0;
        for (int word = 0; word < WORDS; word++) {
            for (long bits = movers[own / BLUE * WORDS + word]; bits != 0; bits &= bits - 1) {
                int from = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                if (board[from] == (own | SCOUT)) {
                    listed = run(from, WIDTH, run(from, 1, run(from, -WIDTH, run(from, -1, listed))));
                    continue;
                }
                // Each move is written down and then kept or not, which spares the processor four guesses.
                int move = from << 8 | from;
                moves[listed] = move + WIDTH;
                listed += (board[from + WIDTH] & own) - 1 >>> 31;
                moves[listed] = move + 1;
                listed += (board[from + 1] & own) - 1 >>> 31;
                moves[listed] = move - WIDTH;
                listed += (board[from - WIDTH] & own) - 1 >>> 31;
                moves[listed] = move - 1;
                listed += (board[from - 1] & own) - 1 >>> 31;
            }
        }
        count = listed;
    }

    private int run(int from, int step, int listed) {
        int to = from + step;
        for (; board[to] == 0; to += step) {
            moves[listed++] = from << 8 | to;
        }
        moves[listed] = from << 8 | to;
        return listed + ((board[to] & turn) - 1 >>> 31);
    }

    private void put(int at, int piece) {
        movers[at / Long.SIZE] &= ~(1L << at);
        movers[WORDS + at / Long.SIZE] &= ~(1L << at);
        board[at] = piece;
        if ((piece & 15) > FLAG && (piece & 15) < BOMB) {
            movers[piece / BLUE * WORDS + at / Long.SIZE] |= 1L << at;
        }
    }

    /** None once the game is over. */
    int count() {
        return count;
    }

    void take(int move) {
        int from = moves[move] >> 8;
        int to = moves[move] & 0xff;
        int attacker = board[from] & 15;
        int defender = board[to] == 0 ? -1 : board[to] & 15;
        if (attacker > defender
                || (attacker == MINER && defender == BOMB)
                || (attacker == SPY && defender == MARSHAL)) {
            put(to, board[from]);
        } else if (attacker == defender) {
            put(to, 0);
        }
        put(from, 0);
        turn ^= WALL;
        count = 0;
        if (defender != FLAG) {
            list();
        }
    }

    private static String square(int at) {
        return "" + (char) ('a' + at % WIDTH - 1) + at / WIDTH;
    }

    String text(int move) {
        return "move " + square(moves[move] >> 8) + " " + square(moves[move] & 0xff);
    }

    String[] deployment() {
        return IntStream.range(0, board.length)
                .filter(at -> board[at] != 0 && board[at] != WALL)
                .mapToObj(at -> ((board[at] & RED) != 0 ? "red" : "blue") + " place " + KINDS.get(board[at] & 15) + " "
                        + square(at))
                .toArray(String[]::new);
    }
}
