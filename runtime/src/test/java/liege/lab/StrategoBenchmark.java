package liege.lab;

import java.util.Map;
import java.util.SplittableRandom;
import liege.Games;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Random decisions a second, each with all legal ones listed, over whole games of at most 2,000 moves. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class StrategoBenchmark {
    private static final int LIMIT = 2_000;
    private static final Map<String, String> OPTIONS = Map.of("two-square", "false", "move-limit", "" + LIMIT);

    private final SplittableRandom random = new SplittableRandom(1);
    private final Rules rules = Games.sample("stratego");
    private Playout playout;
    private PlainStratego plain;
    private int moves;

    /** The deployment's 82 decisions are among those counted. */
    @Benchmark
    public void liege() throws Refusal {
        int seat = playout == null ? -1 : playout.seat();
        while (seat < 0) {
            playout = rules.playout(null, OPTIONS, Seed.of(random.nextLong()));
            seat = playout.seat();
        }
        playout.take(seat, random.nextInt(playout.count(seat)));
    }

    /** It deploys with one shuffle, which is not counted as a decision. */
    @Benchmark
    public void handWritten() {
        while (plain == null || plain.count() == 0 || moves == LIMIT) {
            plain = new PlainStratego(random);
            moves = 0;
        }
        plain.take(random.nextInt(plain.count()));
        moves++;
    }
}
