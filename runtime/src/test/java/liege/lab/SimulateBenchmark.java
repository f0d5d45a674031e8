package liege.lab;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times {@code liege simulate} in fresh JVMs, with the launcher's flags. Start-up and warming up are taken out by
 * subtracting a short run from a long one. In each round {@link PaceBenchmark}, in a fresh JVM too, sets it beside {@link
 * PlainStratego}. The arguments are the folder of samples, the rounds, and the long run's games.
 */
public final class SimulateBenchmark {
    private static final int SHORTER = 5;
    private static final Pattern HEAP_LEFT = Pattern.compile("->(\\d+)M\\(");

    /** The heap is what was in use after the last collection, in megabytes. */
    private record Run(double seconds, long decisions, int heap) {}

    private final Path samples;

    private SimulateBenchmark(Path samples) {
        this.samples = samples;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        SimulateBenchmark benchmark = new SimulateBenchmark(Path.of(args.length > 0 ? args[0] : "samples"));
        int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 3;
        int games = args.length > 2 ? Integer.parseInt(args[2]) : 30_000;
        plain(games / SHORTER);
        List<double[]> figures = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            figures.add(benchmark.round(games));
        }
        List<String> names = List.of(
                "Hand-written Stratego, decisions a second of processor time: %,.0f",
                "Liege's, in turns with it: %,.0f",
                "Liege's speed against the hand-written game's: %.3f (at least 0.5)",
                "liege simulate, one thread, decisions a second by the clock: %,.0f",
                "Two threads are faster than one by: %.2f times (at least 1.7)",
                "Likewise for the hand-written game, which shares nothing: %.2f times",
                "Heap in use at the end of the short run: %.0f MB",
                "Heap in use at the end of the long run: %.0f MB",
                "A random decision of La Ulcera: %.1f microseconds (under 20)");
        for (int i = 0; i < names.size(); i++) {
            int figure = i;
            double[] all =
                    figures.stream().mapToDouble(each -> each[figure]).sorted().toArray();
            System.out.printf(Locale.ROOT, names.get(i), all[all.length / 2]);
            System.out.printf(Locale.ROOT, "   [%.3g to %.3g]%n", all[0], all[all.length - 1]);
        }
    }

    private double[] round(int games) throws IOException, InterruptedException {
        String[] options = {"--option", "two-square=false", "--option", "move-limit=" + PaceBenchmark.LIMIT};
        double[] pace = pace(games / 2);
        double plain = plain(games);
        Run alone = simulate("stratego", games, 1, options);
        Run brief = simulate("stratego", games / SHORTER, 1, options);
        double one = rate(alone, brief);
        double two = rate(
                simulate("stratego", 2 * games, 2, options), simulate("stratego", 2 * games / SHORTER, 2, options));
        double ulcera = rate(simulate("ulcera", games / 8, 1), simulate("ulcera", games / 8 / SHORTER, 1));
        return new double[] {
            pace[1],
            pace[0],
            pace[0] / pace[1],
            one,
            two / one,
            plainOnTwoThreads(games) / plain,
            brief.heap(),
            alone.heap(),
            1e6 / ulcera
        };
    }

    private static double rate(Run longer, Run shorter) {
        return (longer.decisions() - shorter.decisions()) / (longer.seconds() - shorter.seconds());
    }

    /** What a second thread can give on this machine at all. */
    private static double plainOnTwoThreads(int games) {
        CompletableFuture<Double> other =
                CompletableFuture.supplyAsync(() -> plain(games), work -> new Thread(work).start());
        return plain(games) + other.join();
    }

    private static double plain(int games) {
        long start = System.nanoTime();
        return PaceBenchmark.playPlain(games, new SplittableRandom(1)) * 1e9 / (System.nanoTime() - start);
    }

    private double[] pace(int games) throws IOException, InterruptedException {
        String rates = launch(Stream.of(
                PaceBenchmark.class.getName(), samples.resolve("stratego").toString(), "" + games));
        return Stream.of(rates.strip().split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    /** Runs a JVM, and gives what it prints. */
    private static String launch(Stream<String> arguments) throws IOException, InterruptedException {
        List<String> command = Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-XX:+UseParallelGC",
                                "-Xmn" + (16 + 8 * Runtime.getRuntime().availableProcessors()) + "m",
                                "-cp",
                                System.getProperty("java.class.path")),
                        arguments)
                .toList();
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        byte[] printed = process.getInputStream().readAllBytes();
        if (process.waitFor() != 0) {
            throw new IOException("this failed: " + command);
        }
        return new String(printed, StandardCharsets.UTF_8);
    }

    private Run simulate(String sample, int games, int threads, String... options)
            throws IOException, InterruptedException {
        Path log = Files.createTempFile("liege-gc", ".log");
        try {
            long start = System.nanoTime();
            String json = launch(Stream.concat(
                    Stream.of(
                            "-Xlog:gc:file=" + log + "::filecount=0",
                            "liege.cli.Liege",
                            "simulate",
                            samples.resolve(sample).toString(),
                            "--json",
                            "--seed=1",
                            "--games=" + games,
                            "--threads=" + threads),
                    Arrays.stream(options)));
            return new Run(
                    (System.nanoTime() - start) / 1e9,
                    new ObjectMapper().readTree(json).get("decisions").asLong(),
                    HEAP_LEFT
                            .matcher(Files.readString(log))
                            .results()
                            .mapToInt(found -> Integer.parseInt(found.group(1)))
                            .reduce(0, (earlier, later) -> later));
        } finally {
            Files.delete(log);
        }
    }
}
