package liege.editor;

import java.awt.Component;
import java.awt.Container;
import java.awt.Toolkit;
import java.awt.Window;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.Timer;
import liege.editor.map.MapCanvas;

/**
 * Measures the time from launching a fresh JVM, with a 256 MB heap, to the editor's first painted map. It needs a
 * display. The arguments are a module and the number of launches; docs/editor.md has the command.
 */
public final class StartupBenchmark {
    private static final String PAINTED = "painted";

    private StartupBenchmark() {}

    public static void main(String[] args) throws Exception {
        String module = args.length > 0 ? args[0] : "samples/stratego";
        long[] millis = new long[args.length > 1 ? Integer.parseInt(args[1]) : 5];
        for (int i = 0; i < millis.length; i++) {
            millis[i] = launch(module, "-Xmx256m").millis();
            System.out.println("launch " + (i + 1) + ": " + millis[i] + " ms");
        }
        Arrays.sort(millis);
        System.out.println("median to the first painted map: " + millis[millis.length / 2] + " ms");
    }

    record Time(long millis, long cpuMillis) {}

    static Time launch(String module, String heap) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(heap, "-cp", System.getProperty("java.class.path"), Launch.class.getName(), module));
        long start = System.nanoTime();
        Process child = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader out = child.inputReader()) {
            if (!PAINTED.equals(out.readLine())) {
                throw new IOException("the editor ended without painting a map");
            }
            return new Time(
                    (System.nanoTime() - start) / 1_000_000,
                    child.info().totalCpuDuration().map(Duration::toMillis).orElse(0L));
        } finally {
            child.destroy();
            child.waitFor();
        }
    }

    /** Runs {@code liege edit}, and prints a line once the canvas has been painted and sent to the screen. */
    public static final class Launch {
        private Launch() {}

        public static void main(String[] args) {
            liege.cli.Liege.main(new String[] {"edit", args[0]});
            new Timer(5, event -> {
                        if (Stream.of(Window.getWindows()).anyMatch(Launch::hasPainted)) {
                            Toolkit.getDefaultToolkit().sync();
                            System.out.println(PAINTED);
                        }
                    })
                    .start();
        }

        private static boolean hasPainted(Component part) {
            return part instanceof MapCanvas canvas
                    ? canvas.hasPainted()
                    : part instanceof Container parent
                            && Stream.of(parent.getComponents()).anyMatch(Launch::hasPainted);
        }
    }
}
