package liege.engine;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import liege.load.Loaded;
import liege.model.Trait;
import liege.vassal.VassalImport;

/**
 * Imports a VASSAL module, opens its set-up with the most pieces, and times commands from the pieces' menus, each with the
 * view that follows. The arguments are the .vmod and a new folder.
 */
public final class ImportedTableBenchmark {
    private static final int COMMANDS = 400;

    private ImportedTableBenchmark() {}

    public static void main(String[] args) throws IOException, Refusal {
        double[] start = now();
        VassalImport.convert(Path.of(args[0]), Path.of(args[1]), share -> {});
        report("Imported", start);
        Rules rules = Loaded.from(Path.of(args[1])).rules().orElseThrow();
        String scenario = rules.module().scenarios().stream()
                .reduce((one, other) -> other.setup().size() > one.setup().size() ? other : one)
                .orElseThrow()
                .id();
        Game game = rules.start(scenario, Map.of(), Seed.of(1));
        String seat = game.module().seats().get(0).id();
        View view = game.view(seat);
        report("Imported and opened " + scenario, start);

        Map<String, Trait> traits = game.module().table().byKind();
        Random random = new Random(1);
        List<double[]> times = new ArrayList<>();
        int refused = 0;
        for (int i = 0; i < COMMANDS; i++) {
            List<String> offered = commands(view, traits);
            String command = offered.get(random.nextInt(offered.size()));
            double[] before = now();
            try {
                game.apply(seat, command);
                view = game.view(seat);
                double[] after = now();
                times.add(new double[] {after[0] - before[0], after[1] - before[1]});
            } catch (Refusal refusal) {
                refused++;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%d commands, and %d refused. Median and 95th percentile: %.1f and %.1f ms; %.1f and %.1f ms of processor time%n",
                times.size(),
                refused,
                percentile(times, 0, 50),
                percentile(times, 0, 95),
                percentile(times, 1, 50),
                percentile(times, 1, 95));
    }

    private static List<String> commands(View view, Map<String, Trait> traits) {
        return view.places().stream()
                .filter(place -> place.role() == View.Role.SPACE || place.role() == View.Role.MAP)
                .flatMap(place -> place.pieces().stream())
                .filter(piece -> piece.kind() != null)
                .flatMap(piece -> traits.getOrDefault(piece.kind(), Trait.NONE).commands().stream()
                        .filter(command -> command.script().listed()
                                && piece.pose().workedOut().allows(command.id()))
                        .map(command -> "command " + piece.handle() + " " + command.id()))
                .toList();
    }

    /** Milliseconds by the clock, and of this thread's processor time. */
    private static double[] now() {
        return new double[] {
            System.nanoTime() / 1e6, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6
        };
    }

    private static void report(String what, double[] start) {
        double[] end = now();
        System.out.printf(
                Locale.ROOT,
                "%s in %.1f s, %.1f s of processor time%n",
                what,
                (end[0] - start[0]) / 1000,
                (end[1] - start[1]) / 1000);
    }

    private static double percentile(List<double[]> all, int column, int percent) {
        return all.stream().mapToDouble(row -> row[column]).sorted().toArray()[(all.size() - 1) * percent / 100];
    }
}
