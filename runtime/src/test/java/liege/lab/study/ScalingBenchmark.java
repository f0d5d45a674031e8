package liege.lab.study;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import liege.load.Loaded;

/** Times the simulation's own path on one thread and on two, and weighs what a run keeps. Takes a module and a number of games. */
public final class ScalingBenchmark {
    private static final int ROUNDS = 5;

    private ScalingBenchmark() {}

    public static void main(String[] args) throws Exception {
        int games = Integer.parseInt(args[1]);
        Map<String, String> options = Map.of("two-square", "false", "move-limit", "2000");
        PreparedPlan trial = PreparedPlan.of(
                Loaded.from(Path.of(args[0])), new StudyPlan("", null, options, Map.of(), 0, List.of()));
        double[][] rates = new double[3][ROUNDS];
        for (int round = -1; round < ROUNDS; round++) {
            // The first round warms the compiler up, and is overwritten.
            rates[0][Math.max(0, round)] = rate(trial, games, false, 1);
            rates[1][Math.max(0, round)] = rate(trial, games, false, 2);
            rates[2][Math.max(0, round)] = rate(trial, games, true, 1);
        }
        double[] medians = Arrays.stream(rates)
                .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[ROUNDS / 2])
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "decisions a second: %,.0f on one thread; %,.0f on two (%.2f times); %,.0f on one with statistics%n",
                medians[0],
                medians[1],
                medians[1] / medians[0],
                medians[2]);
        for (int size : new int[] {games, 10 * games}) {
            Study study = Study.of(trial, size, Shard.WHOLE, true, 2, new Progress());
            System.gc();
            long used = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
            System.out.printf(
                    Locale.ROOT,
                    "heap after %,d games: %.1f MB%n",
                    study.counts().games(),
                    used / 1e6);
        }
    }

    private static double rate(PreparedPlan trial, int games, boolean detailed, int threads) throws Exception {
        long start = System.nanoTime();
        Study study = Study.of(trial, games, Shard.WHOLE, detailed, threads, new Progress());
        return study.counts().decisions() / ((System.nanoTime() - start) / 1e9);
    }
}
