package liege.editor;

import java.awt.Component;
import java.awt.Container;
import java.awt.Toolkit;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import liege.editor.document.Document;
import liege.editor.document.KeyChange;
import liege.editor.document.PointLists;
import liege.editor.map.MapCanvas;
import liege.editor.map.edit.AddSpace;
import liege.editor.map.edit.ChangeConnections;
import liege.editor.map.edit.ChangeSpaces;
import liege.editor.map.edit.Connect;
import liege.editor.map.edit.DeleteSpaces;
import liege.editor.map.edit.MoveSpaces;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.load.Loaded;
import liege.model.Point;
import liege.model.Problem;
import liege.model.Space;
import liege.ui.Theme;
import liege.yaml.ModuleFiles;

/**
 * Measures the editor on 10,000 spaces, 30,000 connections and 2,000 cards: opening, frames, edits, and how checking
 * grows. Each figure comes with its processor time, which a busy machine disturbs less. It needs a display; the
 * arguments name the parts to run, and docs/editor.md has the command.
 */
public final class LargeModuleBenchmark {
    private static final int SPACES = 10_000;
    private static final int FRAMES = 240;
    private static final int EDITS = 11;

    private final EditorSession session;
    private final MapCanvas canvas;

    /** Times in milliseconds, by the clock and of the processor. */
    private record Series(String name, List<Double> wall, List<Double> cpu) {
        Series(String name) {
            this(name, new ArrayList<>(), new ArrayList<>());
        }

        void time(Runnable work) {
            long busy = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            long start = System.nanoTime();
            work.run();
            wall.add((System.nanoTime() - start) / 1e6);
            cpu.add((ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - busy) / 1e6);
        }

        void print() {
            System.out.printf(
                    Locale.ROOT,
                    "%-34s %8.1f %8.1f %8.1f %8.1f %8.1f%n",
                    name,
                    at(wall, 0.5),
                    at(wall, 0.95),
                    at(wall, 1),
                    at(cpu, 0.5),
                    at(cpu, 0.95));
        }

        private static double at(List<Double> times, double share) {
            return times.stream().sorted().toList().get((int) Math.round(share * (times.size() - 1)));
        }
    }

    private LargeModuleBenchmark(EditorWindow window) {
        session = window.session();
        canvas = canvasIn(window.frame()).orElseThrow();
    }

    public static void main(String[] args) throws Exception {
        // The window would keep the program alive after a failure.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            System.exit(1);
        });
        List<String> parts =
                args.length == 0 ? List.of("open", "check", "frames", "edits", "all-at-once") : List.of(args);
        Path folder = Files.createTempDirectory("liege-large");
        try {
            Path module = LargeModule.write(folder.resolve("large"), SPACES);
            System.out.printf("%-34s %8s %8s %8s %8s %8s%n", "milliseconds", "median", "95%", "most", "cpu", "cpu 95%");
            if (parts.contains("open")) {
                open(module);
            }
            if (parts.contains("check")) {
                check(LargeModule.write(folder.resolve("small"), SPACES / 10), module);
            }
            if (parts.stream().anyMatch(List.of("frames", "edits", "all-at-once")::contains)) {
                inWindow(module, parts);
            }
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
        System.exit(0);
    }

    private static void open(Path module) throws Exception {
        Series series = new Series("open, in a fresh JVM");
        for (int i = 0; i < 3; i++) {
            StartupBenchmark.Time time = StartupBenchmark.launch(module.toString(), "-Xmx1g");
            series.wall().add((double) time.millis());
            series.cpu().add((double) time.cpuMillis());
        }
        series.print();
    }

    private static void check(Path small, Path large) throws IOException {
        List<ModuleFiles> modules = List.of(ModuleFiles.open(small), ModuleFiles.open(large));
        List<Series> all = List.of(new Series("check 1,000 spaces"), new Series("check 10,000 spaces"));
        for (int round = -2; round < 7; round++) {
            for (int i = 0; i < 2; i++) {
                ModuleFiles files = modules.get(i);
                (round < 0 ? new Series("warming") : all.get(i))
                        .time(() -> Loaded.from(files).problems().stream()
                                .filter(Problem::isError)
                                .forEach(problem -> {
                                    throw new IllegalStateException(problem.toString());
                                }));
            }
        }
        all.forEach(Series::print);
    }

    private static void inWindow(Path module, List<String> parts) throws Exception {
        Document document = WindowOpener.read(module);
        LargeModuleBenchmark benchmark = ask(() -> {
            Theme.install();
            EditorWindow window = new EditorWindow(document, new WindowOpener(module));
            window.show();
            return new LargeModuleBenchmark(window);
        });
        benchmark.settle();
        if (parts.contains("frames")) {
            benchmark.frames();
        }
        if (parts.contains("edits")) {
            benchmark.edits();
        }
        if (parts.contains("all-at-once")) {
            benchmark.allAtOnce();
        }
        System.gc();
        System.out.println("heap in use: "
                + (ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20) + " MB of "
                + (Runtime.getRuntime().maxMemory() >> 20));
    }

    /** A frame may show the last picture moved or stretched, so the wait for the sharp one is given too. */
    private void frames() throws Exception {
        frames("zoom frame", i -> canvas.zoom(i / 60 % 2 == 0 ? 1.06 : 1 / 1.06));
        frames("pan frame, whole map", i -> canvas.viewport().pan(i / 20 % 2 == 0 ? 9 : -9, 0));
        SwingUtilities.invokeAndWait(() -> canvas.zoom(0.7 / canvas.viewport().scale()));
        frames("pan frame, names in sight", i -> canvas.viewport().pan(i / 60 % 2 == 0 ? 17 : -17, 5));
    }

    private void frames(String name, IntConsumer move) throws Exception {
        Series frames = new Series(name);
        Series sharp = new Series("  sharp again after");
        for (int i = 0; i < FRAMES; i++) {
            int frame = i;
            SwingUtilities.invokeAndWait(() -> frames.time(() -> {
                move.accept(frame);
                show();
            }));
            Thread.sleep(12);
            if (i % 30 == 29) {
                sharp.time(() -> await(canvas::isSharp));
            }
        }
        frames.print();
        sharp.print();
    }

    private void edits() throws Exception {
        SwingUtilities.invokeAndWait(() -> canvas.closeIn(space(5050)));
        edits(
                "move a space",
                i -> session.perform(new MoveSpaces(canvas.map(), List.of(space(5050)), i % 2 == 0 ? 20 : -20, 0)));
        edits(
                "paint terrain",
                i -> session.perform(ChangeSpaces.terrain(
                        canvas.map(),
                        List.of(space(5050)),
                        canvas.map().terrain().get(2 - i % 2))));
        edits(
                "change a connection",
                i -> session.perform(new ChangeConnections(
                        "",
                        canvas.map(),
                        new Selection.Link("t5050", "t5051", "").connectionsOn(canvas.map()),
                        KeyChange.of("kind", i % 2 == 0 ? "river" : "pass"))));
        edits(
                "add a space",
                i -> session.perform(new AddSpace(
                        canvas.map(),
                        "new" + i,
                        "New",
                        PointLists.plus(space(5050).at(), new Point(i * 9, 60)))));
        edits("connect", i -> session.perform(new Connect(canvas.map(), "t5050", "new" + i, "road")));
        edits("delete a space", i -> session.perform(new DeleteSpaces(canvas.map(), List.of(space(4940)))));
        edits("undo", i -> session.document().undo());
    }

    /** From the call to the changed pixels on the screen, with every panel of the window brought up to date. */
    private void edits(String name, IntConsumer edit) throws Exception {
        Series series = new Series(name);
        await(canvas::isSharp);
        for (int i = 0; i < EDITS; i++) {
            int number = i;
            SwingUtilities.invokeAndWait(() -> series.time(() -> {
                long revision = session.document().revision();
                edit.accept(number);
                session.tellWatchers();
                show();
                if (revision == session.document().revision() || !canvas.isCurrent()) {
                    throw new IllegalStateException(name + " did not show");
                }
            }));
            Thread.sleep(250);
        }
        series.print();
    }

    private void allAtOnce() throws Exception {
        settle();
        Series whole = new Series("paint all 10,000 spaces");
        Series waits = new Series("  the window answers meanwhile in");
        long revision = ask(session.document()::revision);
        SwingUtilities.invokeLater(() -> session.perform(
                new ChangeSpaces("All", canvas.map(), canvas.map().spaces(), KeyChange.of("terrain", "hills"))));
        whole.time(() -> {
            boolean[] done = {false};
            while (!done[0]) {
                waits.time(() -> done[0] = ask(session.document()::revision) != revision);
                LockSupport.parkNanos(5_000_000);
            }
        });
        whole.print();
        waits.print();
    }

    private Space space(int index) {
        return canvas.map().spaces().get(index);
    }

    private void show() {
        canvas.paintImmediately(0, 0, canvas.getWidth(), canvas.getHeight());
        Toolkit.getDefaultToolkit().sync();
    }

    private void settle() {
        await(() -> canvas.isSharp()
                && session.document().isChecked()
                && session.document().draft().lend(ModuleCopies.LAND).isPresent());
    }

    private static void await(Supplier<Boolean> fact) {
        while (!ask(fact)) {
            LockSupport.parkNanos(5_000_000);
        }
    }

    private static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, SwingUtilities::invokeLater)
                .join();
    }

    private static Optional<MapCanvas> canvasIn(Component part) {
        return part instanceof MapCanvas found
                ? Optional.of(found)
                : Stream.of(part instanceof Container parent ? parent.getComponents() : new Component[0])
                        .flatMap(child -> canvasIn(child).stream())
                        .findFirst();
    }
}
