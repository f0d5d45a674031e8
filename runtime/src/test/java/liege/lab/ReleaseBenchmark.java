package liege.lab;

import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.load.Loaded;

/**
 * The cost of a random decision, here and in a release, in turns within one JVM. The arguments are the release's jar,
 * its copy of a module, ours, and the decisions in a round.
 */
public final class ReleaseBenchmark {
    private static final int WARM_UP = 10;
    private static final int ROUNDS = 11;

    private ReleaseBenchmark() {}

    /** Gives the microseconds of processor time that each of so many decisions took. It is loaded once with each Liege. */
    public static final class RandomPlay implements IntToDoubleFunction {
        private final SplittableRandom random = new SplittableRandom(1);
        private final Rules rules;

        public RandomPlay(String module) throws Exception {
            rules = Loaded.from(Path.of(module)).rules().orElseThrow();
        }

        @Override
        public double applyAsDouble(int decisions) {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            int made = 0;
            try {
                while (made < decisions) {
                    Playout playout = rules.playout(null, Map.of(), Seed.of(random.nextLong()));
                    for (int seat = playout.seat(); seat >= 0; seat = playout.seat(), made++) {
                        playout.take(seat, random.nextInt(playout.count(seat)));
                    }
                }
            } catch (Refusal fault) {
                throw new IllegalStateException(fault);
            }
            return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e3 / made;
        }
    }

    public static void main(String[] args) throws Exception {
        URL[] path = {
            Path.of(args[0]).toUri().toURL(),
            RandomPlay.class.getProtectionDomain().getCodeSource().getLocation()
        };
        int decisions = Integer.parseInt(args[3]);
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            IntToDoubleFunction released = (IntToDoubleFunction) loader.loadClass(RandomPlay.class.getName())
                    .getConstructor(String.class)
                    .newInstance(args[1]);
            IntToDoubleFunction ours = new RandomPlay(args[2]);
            double[][] figures = new double[3][ROUNDS];
            for (int round = -WARM_UP; round < ROUNDS; round++) {
                int at = Math.max(0, round);
                figures[0][at] = released.applyAsDouble(decisions);
                figures[1][at] = ours.applyAsDouble(decisions);
                figures[2][at] = figures[1][at] / figures[0][at];
            }
            String[] names = {"The release, microseconds a decision", "This version", "This version against the release"
            };
            for (int i = 0; i < names.length; i++) {
                Arrays.sort(figures[i]);
                System.out.printf(
                        Locale.ROOT,
                        "%s: %.2f (%.2f to %.2f)%n",
                        names[i],
                        figures[i][ROUNDS / 2],
                        figures[i][0],
                        figures[i][ROUNDS - 1]);
            }
        }
    }
}
