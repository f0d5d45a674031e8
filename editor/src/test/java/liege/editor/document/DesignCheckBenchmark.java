package liege.editor.document;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.LongStream;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import liege.check.ModuleReader;
import liege.model.Source;
import liege.yaml.ModuleFiles;

/**
 * Times how long after an edit the editor has a module's design checked, and what that costs each thread. Each edit adds
 * or takes away an attribute that nothing reads, so the finding shows that the check has seen it. The argument is the module.
 */
public final class DesignCheckBenchmark {
    private static final int EDITS = 20;
    private static final List<String> STRAY = List.of("attributes", "seats");

    private DesignCheckBenchmark() {}

    private static long busy(String threads) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(threads))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }

    private static long[] now() {
        return new long[] {System.nanoTime(), busy("liege-check") + busy("ForkJoinPool"), busy("AWT-EventQueue")};
    }

    public static void main(String[] arguments) throws Exception {
        ModuleFiles files = ModuleFiles.open(Path.of(arguments[0]));
        Document document = new Document(files, ModuleReader.read(files));
        BlockingQueue<Boolean> found = new LinkedBlockingQueue<>();
        long[] told = {-1};
        DocumentChecker checker = new DocumentChecker(document);
        SwingUtilities.invokeAndWait(() -> {
            document.onChange(() -> {
                if (document.isChecked() && document.revision() > told[0]) {
                    told[0] = document.revision();
                    found.add(document.problems().toString().contains("\"stray\""));
                }
            });
            checker.start();
        });
        found.take();
        // An idle event thread ends, and takes its processor time with it.
        Timer awake = new Timer(200, tick -> {});
        awake.start();
        List<long[]> rounds = new ArrayList<>();
        for (int edit = 0; edit < EDITS; edit++) {
            boolean adds = edit % 2 == 0;
            long[] before = now();
            SwingUtilities.invokeAndWait(() -> document.perform(
                    new ChangeValue(
                            "Edit",
                            Source.of(ModuleFiles.MANIFEST),
                            STRAY,
                            KeyChange.of("stray", adds ? "integer" : null)),
                    null));
            if (found.take() != adds) {
                throw new AssertionError("the check missed edit " + edit);
            }
            long[] after = now();
            rounds.add(new long[] {after[0] - before[0], after[1] - before[1], after[2] - before[2]});
        }
        checker.stop();
        awake.stop();
        List<String> names = List.of(
                "From the edit to the findings", "Processor: the check's threads", "Processor: the event thread");
        System.out.printf(Locale.ROOT, "%-32s %8s %8s%n", "Milliseconds", "median", "longest");
        for (int measure = 0; measure < names.size(); measure++) {
            int column = measure;
            long[] times = LongStream.of(
                            rounds.stream().mapToLong(round -> round[column]).toArray())
                    .sorted()
                    .toArray();
            System.out.printf(
                    Locale.ROOT,
                    "%-32s %8.0f %8.0f%n",
                    names.get(measure),
                    times[EDITS / 2] / 1e6,
                    times[EDITS - 1] / 1e6);
        }
    }
}
