package liege.lab;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import liege.lab.study.PreparedPlan;
import liege.lab.study.Progress;
import liege.lab.study.StudyPlan;
import liege.load.Loaded;

/**
 * Random Stratego as {@code liege simulate} plays it, and {@link PlainStratego}, in short turns on one thread and by its
 * processor time, so that other work on the machine slows both alike. It prints the decisions a second of each, Liege's
 * first. The arguments are the sample's folder, and the games to time after as many again to warm up.
 */
public final class PaceBenchmark {
    static final int LIMIT = 2_000;
    private static final int TURN = 100;

    private long decisions;
    private long nanos;

    private PaceBenchmark() {}

    public static void main(String[] args) throws Exception {
        PreparedPlan plan = plan(Path.of(args[0]));
        int games = Integer.parseInt(args[1]);
        SplittableRandom random = new SplittableRandom(1);
        Progress progress = new Progress();
        PaceBenchmark warming = new PaceBenchmark();
        PaceBenchmark liege = new PaceBenchmark();
        PaceBenchmark plain = new PaceBenchmark();
        for (int played = 0; played < 2 * games; played += TURN) {
            IntStream numbers = IntStream.rangeClosed(played + 1, played + TURN);
            (played < games ? warming : liege)
                    .time(() -> numbers.mapToLong(game ->
                                    plan.play(game, progress).orElseThrow().decisions())
                            .sum());
            (played < games ? warming : plain).time(() -> playPlain(TURN, random));
        }
        System.out.println(liege.rate() + " " + plain.rate());
    }

    private static PreparedPlan plan(Path sample) throws Exception {
        Map<String, String> options = Map.of("two-square", "false", "move-limit", "" + LIMIT);
        return new PreparedPlan(
                Loaded.from(sample).rules().orElseThrow(), new StudyPlan("", null, options, Map.of(), 1, List.of()));
    }

    /** Gives the number of decisions. */
    static long playPlain(int games, SplittableRandom random) {
        long decisions = 0;
        for (int game = 0; game < games; game++) {
            PlainStratego plain = new PlainStratego(random);
            for (int moves = 0; moves < LIMIT && plain.count() > 0; moves++, decisions++) {
                plain.take(random.nextInt(plain.count()));
            }
        }
        return decisions;
    }

    private void time(LongSupplier turn) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        decisions += turn.getAsLong();
        nanos += ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    }

    private double rate() {
        return decisions * 1e9 / nanos;
    }
}
