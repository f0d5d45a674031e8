package liege.host;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import liege.engine.Game;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.player.CrowdedTable;

/**
 * Hosts a free table of 10,000 pieces, on which one seat drags pieces about. Given a folder that it has hosted in before,
 * it only resumes the game, which is then timed in a fresh JVM.
 */
public final class HostedTableBenchmark {
    private static final int PIECES = 10_000;
    private static final int MOVES = Integer.getInteger("moves", 2_000);

    private HostedTableBenchmark() {}

    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[0]);
        if (Files.exists(folder.resolve("game"))) {
            long start = System.nanoTime();
            long worked = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            try (Host host = Host.resume(folder.resolve("game"), HostSettings.LOCAL, System.err::println)) {
                System.out.printf(
                        Locale.ROOT,
                        "Resumed %d seats in %.1f s, %.1f s of this thread's processor time; %d MB of heap in use%n",
                        host.invitations().size(),
                        (System.nanoTime() - start) / 1e9,
                        (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - worked) / 1e9,
                        heap() >> 20);
            }
        } else {
            play(folder);
        }
    }

    private static void play(Path folder) throws Exception {
        new CrowdedTable(12_000, 9_000, PIECES).write(folder.resolve("module"));
        Game game = Loaded.from(folder.resolve("module")).rules().orElseThrow().start(null, Map.of(), Seed.random());
        Random random = new Random(1);
        try (Host host = Host.start(game, folder.resolve("game"), HostSettings.LOCAL, System.err::println)) {
            Plain red = new Plain(host.invitations().get("red"));
            long half = 0;
            for (int move = 0; move < MOVES; move++) {
                half = move == MOVES / 2 ? heap() : half;
                red.act("drag p" + (1 + random.nextInt(PIECES)) + " " + random.nextInt(11_800) + ","
                        + random.nextInt(8_800));
                red.events.clear();
            }
            long end = heap();
            System.out.printf(
                    Locale.ROOT,
                    "After %d moves, %d MB of heap in use; it grew by %.1f KB a move in the second half%n",
                    MOVES,
                    end >> 20,
                    (end - half) / 1024.0 / (MOVES - MOVES / 2));
        }
    }

    private static long heap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
