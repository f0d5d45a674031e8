package liege.player;

import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;
import liege.engine.Game;
import liege.engine.Seed;
import liege.lab.Bot;
import liege.load.Loaded;
import liege.player.board.BoardView;
import liege.player.board.PieceSurface;
import liege.player.freetable.FreeTableControls;
import liege.player.match.Match;
import liege.player.screen.TablePane;
import liege.ui.Theme;

/**
 * Works the player's window with mouse events, among 5,000 pieces over an image of 12,000 by 9,000 pixels. A frame lasts
 * from an event until all that it changed is on the screen. The argument, if any, is a folder to keep the module in.
 */
public final class FreeTableBenchmark {
    private static final int ROUNDS = Integer.getInteger("rounds", 6);
    private static final int WARMING = 2;
    private static final int FRAMES = 40;
    private static final int LEFT = InputEvent.BUTTON1_DOWN_MASK;
    private static final int MIDDLE = InputEvent.BUTTON2_DOWN_MASK;

    private final Map<String, List<double[]>> times = new LinkedHashMap<>();
    private final TablePane table;
    private final FreeTableControls free;
    private final BoardView board;
    private final JButton undo;
    private String zoom = "";
    private int largest;

    private FreeTableBenchmark(GameWindow window) throws Exception {
        table = window.table();
        await(() -> table.free().isPresent());
        undo = ask(() -> within(window)
                .filter(part -> "undo".equals(part.getName()))
                .map(JButton.class::cast)
                .findFirst()
                .orElseThrow());
        free = ask(() -> table.free().orElseThrow());
        board = ask(() -> free.board().orElseThrow());
        if (board.kit.art().problem(board.map().image()).isPresent()) {
            throw new IllegalStateException(
                    board.kit.art().problem(board.map().image()).orElseThrow());
        }
    }

    public static void main(String[] args) throws Exception {
        Path folder = args.length > 0 ? Path.of(args[0]) : Files.createTempDirectory("crowd");
        if (!Files.exists(folder.resolve("module.yaml"))) {
            new CrowdedTable(12_000, 9_000, 5_000).write(folder);
            System.gc();
        }
        Loaded loaded = Loaded.from(folder);
        Game game = loaded.rules()
                .orElseThrow(() -> new IllegalStateException(loaded.problems().toString()))
                .start(null, Map.of(), Seed.of(1));
        GameWindow window = ask(() -> {
            Theme.install(false);
            Match.Seating seating = new Match.Seating(List.of("red", "blue"), Bot.simple(new Random(1)), Duration.ZERO);
            GameWindow opened = new GameWindow(new GameWindow.Ready(game), seating, null);
            opened.begin();
            return opened;
        });
        try {
            new FreeTableBenchmark(window).run();
        } finally {
            SwingUtilities.invokeAndWait(window::dispose);
            if (args.length == 0) {
                try (Stream<Path> files = Files.walk(folder)) {
                    files.sorted(Comparator.reverseOrder())
                            .forEach(file -> file.toFile().delete());
                }
            }
        }
    }

    private void run() throws Exception {
        for (int round = 0; round < WARMING + ROUNDS; round++) {
            if (round == WARMING) {
                times.clear();
            }
            look("whole map", 0);
            carry("a stack", stackNearTheMiddle());
            band(new Rectangle(
                    board.getWidth() / 3, board.getHeight() / 3, board.getWidth() / 6, board.getHeight() / 5));
            carry("a selection", stackNear(new Point(board.getWidth() * 5 / 12, board.getHeight() * 13 / 30)));
            look("quarter size", 0.25);
            pan(round);
            wheel();
            look("full size", 1);
            carry("a stack", stackNearTheMiddle());
            pan(round);
        }
        System.gc();
        System.out.printf(
                "Map area %d by %d pixels; up to %d pieces selected; %d MB of heap in use%n",
                board.getWidth(),
                board.getHeight(),
                largest,
                (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20);
        System.out.printf("%-46s %8s %8s %24s%n", "Milliseconds", "median", "95%", "event thread's CPU");
        times.forEach((what, all) -> System.out.printf(
                Locale.ROOT,
                "%-46s %8.1f %8.1f %15.1f %8.1f%n",
                what,
                percentile(all, 0, 50),
                percentile(all, 0, 95),
                percentile(all, 1, 50),
                percentile(all, 1, 95)));
    }

    private void look(String name, double scale) throws Exception {
        zoom = name;
        ask(() -> {
            free.cancel();
            board.zoom(scale / board.camera().scale());
            board.sharpen();
            return null;
        });
        for (int frame = 0; frame < 2; frame++) {
            ask(() -> paint(board::repaint));
        }
    }

    private void carry(String what, Point from) throws Exception {
        frame("point", () -> send(MouseEvent.MOUSE_MOVED, from, 0));
        frame("pick up " + what, () -> {
            send(MouseEvent.MOUSE_PRESSED, from, LEFT);
            send(MouseEvent.MOUSE_DRAGGED, new Point(from.x + 12, from.y), LEFT);
        });
        if (!ask(free.carrying::isCarrying)) {
            throw new IllegalStateException("nothing was picked up");
        }
        Point to = new Point(from);
        for (int frame = 0; frame < FRAMES; frame++) {
            to.translate(5, frame < FRAMES / 2 ? 5 : -3);
            frame("drag " + what, () -> send(MouseEvent.MOUSE_DRAGGED, to, LEFT));
        }
        largest = Math.max(largest, ask(() -> free.hand.selected().size()));
        change("drop " + what, () -> send(MouseEvent.MOUSE_RELEASED, to, LEFT));
        change("undo", () -> undo.doClick(0));
    }

    /** Times a gesture until the game has taken it and its outcome is on the screen. */
    private void change(String what, Runnable gesture) throws Exception {
        int before = ask(() -> free.hand.view().at());
        long worked = ask(FreeTableBenchmark::cpu);
        long start = System.nanoTime();
        ask(() -> paint(gesture));
        await(() -> free.hand.view().at() != before);
        ask(() -> paint(() -> {}));
        note(what, start, ask(FreeTableBenchmark::cpu) - worked);
        // What was taken back glides to its place.
        Thread.sleep(300);
    }

    private void band(Rectangle area) throws Exception {
        Point from = ask(() -> {
            free.cancel();
            return Stream.iterate(area.getLocation(), at -> new Point(at.x - 1, at.y))
                    .filter(at -> board.spotAt(at).isEmpty())
                    .findFirst()
                    .orElseThrow();
        });
        ask(() -> paint(() -> send(MouseEvent.MOUSE_PRESSED, from, LEFT)));
        Point to = new Point();
        for (int frame = 1; frame <= FRAMES; frame++) {
            to.setLocation(area.x + area.width * frame / FRAMES, area.y + area.height * frame / FRAMES);
            frame("stretch a selection box", () -> send(MouseEvent.MOUSE_DRAGGED, to, LEFT));
        }
        ask(() -> paint(() -> send(MouseEvent.MOUSE_RELEASED, to, LEFT)));
    }

    private void pan(int round) throws Exception {
        Point at = board.middle();
        int way = round % 2 == 0 ? 1 : -1;
        ask(() -> paint(() -> send(MouseEvent.MOUSE_PRESSED, at, MIDDLE)));
        for (int frame = 0; frame < FRAMES; frame++) {
            at.translate(9 * way, 5 * way);
            frame("pan", () -> send(MouseEvent.MOUSE_DRAGGED, at, MIDDLE));
        }
        ask(() -> paint(() -> send(MouseEvent.MOUSE_RELEASED, at, MIDDLE)));
    }

    private void wheel() throws Exception {
        Point at = board.middle();
        for (int frame = 0; frame < 6; frame++) {
            frame(
                    "zoom",
                    () -> board.dispatchEvent(new MouseWheelEvent(
                            board,
                            MouseEvent.MOUSE_WHEEL,
                            0,
                            0,
                            at.x,
                            at.y,
                            0,
                            false,
                            MouseWheelEvent.WHEEL_UNIT_SCROLL,
                            1,
                            -1)));
        }
        frame("sharp again after a zoom", board::sharpen);
    }

    private Point stackNearTheMiddle() throws Exception {
        return stackNear(board.middle());
    }

    private Point stackNear(Point point) throws Exception {
        return ask(() -> board.stops().stream()
                .map(PieceSurface.Target::centre)
                .sorted(Comparator.comparingDouble(point::distance))
                .filter(at -> board.spotAt(at).isPresent())
                .findFirst()
                .orElseThrow());
    }

    private void send(int id, Point at, int held) {
        boolean clicks = id == MouseEvent.MOUSE_PRESSED || id == MouseEvent.MOUSE_RELEASED;
        int button = !clicks ? MouseEvent.NOBUTTON : held == LEFT ? MouseEvent.BUTTON1 : MouseEvent.BUTTON2;
        board.dispatchEvent(new MouseEvent(
                board, id, 0, id == MouseEvent.MOUSE_RELEASED ? 0 : held, at.x, at.y, clicks ? 1 : 0, false, button));
    }

    private void frame(String what, Runnable event) throws Exception {
        long start = System.nanoTime();
        note(what, start, ask(() -> paint(event)));
    }

    private void note(String what, long start, long worked) {
        times.computeIfAbsent(zoom + ": " + what, unused -> new ArrayList<>())
                .add(new double[] {(System.nanoTime() - start) / 1e6, worked / 1e6});
    }

    /** Gives the thread's nanoseconds from an event until the screen shows what came of it. */
    private long paint(Runnable event) {
        long before = cpu();
        event.run();
        RepaintManager.currentManager(board).validateInvalidComponents();
        RepaintManager.currentManager(board).paintDirtyRegions();
        Toolkit.getDefaultToolkit().sync();
        return cpu() - before;
    }

    private static Stream<Component> within(Component part) {
        return Stream.concat(
                Stream.of(part), Stream.of(((Container) part).getComponents()).flatMap(FreeTableBenchmark::within));
    }

    private static long cpu() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static double percentile(List<double[]> all, int column, int percent) {
        return all.stream().mapToDouble(row -> row[column]).sorted().toArray()[(all.size() - 1) * percent / 100];
    }

    private static void await(Callable<Boolean> holds) throws Exception {
        long limit = System.nanoTime() + Duration.ofSeconds(30).toNanos();
        while (!ask(holds)) {
            if (System.nanoTime() > limit) {
                throw new IllegalStateException("the table did not change");
            }
            Thread.sleep(2);
        }
    }

    private static <T> T ask(Callable<T> question) throws Exception {
        FutureTask<T> task = new FutureTask<>(question);
        SwingUtilities.invokeLater(task);
        return task.get();
    }
}
