package liege.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Gives each hostile file to a fresh JVM with a 512 MB heap, and prints how long the answer took, launch included. It
 * fails if an answer is wrong or late. Any arguments are parts of the names to try; docs/limits.md has the command.
 */
public final class LimitsBenchmark {
    private static final double ALLOWED_SECONDS = 5;
    private static final int PATIENCE_SECONDS = Integer.getInteger("patience", 30);

    private LimitsBenchmark() {}

    public static void main(String[] args) throws Exception {
        List<HostileFile> chosen = HostileFile.all().stream()
                .filter(each -> args.length == 0 || Stream.of(args).anyMatch(each.name()::contains))
                .toList();
        int failed = 0;
        for (HostileFile hostile : chosen) {
            Path folder = Files.createTempDirectory("liege-limits");
            try {
                failed += passes(hostile, folder) ? 0 : 1;
            } finally {
                try (Stream<Path> all = Files.walk(folder)) {
                    all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
                }
            }
        }
        System.out.println((chosen.size() - failed) + " of " + chosen.size() + " were answered rightly and in time");
        System.exit(failed == 0 ? 0 : 1);
    }

    private static boolean passes(HostileFile hostile, Path folder) throws Exception {
        List<Object> arguments = hostile.maker().make(Files.createDirectory(folder.resolve("in")));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Liege.class.getName()));
        arguments.forEach(argument -> command.add(argument.toString()));
        Path output = folder.resolve("output.txt");
        long start = System.nanoTime();
        Process child = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        Duration cpu = Duration.ZERO;
        while (!child.waitFor(20, TimeUnit.MILLISECONDS)) {
            cpu = child.info().totalCpuDuration().orElse(cpu);
            if (cpu.toSeconds() >= PATIENCE_SECONDS) {
                child.destroyForcibly();
            }
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        boolean right = isRight(hostile, output);
        String verdict = !right ? "WRONG: " + firstLine(output) : seconds > ALLOWED_SECONDS ? "LATE" : "";
        System.out.printf(
                Locale.ROOT, "%-32s %5.1f s %5.1f s of CPU  %s%n", hostile, seconds, cpu.toMillis() / 1e3, verdict);
        return verdict.isEmpty();
    }

    private static boolean isRight(HostileFile hostile, Path output) throws IOException {
        String said = Files.readString(output);
        return said.contains(hostile.answer()) && !said.contains("out of memory") && !said.contains("a fault in Liege");
    }

    private static String firstLine(Path output) throws IOException {
        String line = Files.readString(output).lines().findFirst().orElse("nothing was said");
        return line.substring(0, Math.min(line.length(), 200));
    }
}
