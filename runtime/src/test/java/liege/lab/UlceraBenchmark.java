package liege.lab;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import liege.Games;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to apply one random decision and list the next, over whole campaigns. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 2)
public class UlceraBenchmark {
    private final SplittableRandom random = new SplittableRandom(1);
    private final Rules rules = Games.sample("ulcera");
    private Playout playout;

    @Benchmark
    public void decision() throws Refusal {
        if (playout == null || playout.seat() < 0) {
            playout = rules.playout("campaign", Map.of(), Seed.of(random.nextLong()));
        }
        int seat = playout.seat();
        playout.take(seat, random.nextInt(playout.count(seat)));
    }
}
