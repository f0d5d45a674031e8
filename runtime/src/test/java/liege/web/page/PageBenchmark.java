package liege.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import liege.Games;
import liege.engine.Game;
import liege.engine.Seed;
import liege.engine.View;
import liege.host.Host;
import liege.host.HostedModule;
import liege.load.Loaded;
import liege.player.CrowdedTable;
import liege.testing.TestBrowser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** How soon the page can be played, and how a huge map pans. docs/benchmarks.md says how to run it. */
class PageBenchmark {
    private static final String PICTURES = """
            async () => {
              await new Promise(requestAnimationFrame);
              const shown = (image) => image.getBoundingClientRect().left < innerWidth;
              await Promise.allSettled([...document.querySelectorAll("img, image")].filter(shown).map((image) => image.decode()));
              return Math.round(performance.now());
            }""";

    /** Moves a finger a little in each frame, round a circle two screens wide, lifting it twice a second. */
    private static final String PAN = """
            async (frames) => {
              const map = document.getElementById("map");
              const touch = (type, x, y) => {
                const touches = [new Touch({ identifier: 1, target: map, clientX: x, clientY: y })];
                map.dispatchEvent(new TouchEvent(type, { touches, changedTouches: touches, bubbles: true, cancelable: true }));
                const pointer = { touchstart: "pointerdown", touchmove: "pointermove", touchend: "pointerup" }[type];
                map.dispatchEvent(new PointerEvent(pointer, { pointerId: 1, pointerType: "touch", isPrimary: true, clientX: x, clientY: y, bubbles: true }));
              };
              const camera = await import("../static/table/camera.js");
              const gaps = [];
              let [x, y, last, travelled, was] = [0, 0, await new Promise(requestAnimationFrame), 0, camera.inView()];
              for (let frame = 0; frame < frames; frame++) {
                if (frame % 30 === 0) touch("touchstart", (x = 195), (y = 300));
                const angle = (2 * Math.PI * frame) / frames;
                touch("touchmove", (x += 6 * Math.cos(angle)), (y += 6 * Math.sin(angle)));
                if (frame % 30 === 29) touch("touchend", x, y);
                const now = await new Promise(requestAnimationFrame);
                gaps.push(now - last);
                last = now;
                const is = camera.inView();
                travelled += Math.hypot(is[0] - was[0], is[1] - was[1]) * camera.scale();
                was = is;
              }
              gaps.sort((a, b) => a - b);
              return [gaps[frames / 2], gaps[Math.floor(frames * 0.95)], gaps[frames - 1], travelled].map(Math.round);
            }""";

    private static final int FRAMES = 600;
    private static final int UPDATES = 60;

    @RegisterExtension
    final TestBrowser browser = new TestBrowser();

    @TempDir
    Path folder;

    @Test
    void laUlceraOpens() throws Exception {
        Game game = Games.sample("ulcera").start(null, Map.of(), Seed.of(3));
        String seat = game.toAct().get(0);
        try (Host host = PageGames.host(game, folder)) {
            for (int visit = 0; visit < 6; visit++) {
                TestBrowser.Device device = visit % 2 == 0 ? TestBrowser.Device.PHONE : TestBrowser.Device.LAPTOP;
                open(
                                "La Úlcera, visitor " + (visit + 1),
                                device,
                                host.invitations().get(seat),
                                ".lit")
                        .page()
                        .close();
            }
        }
    }

    @Test
    void updates() throws Exception {
        Game ulcera = Games.sample("ulcera").start(null, Map.of(), Seed.of(3));
        Random random = new Random(3);
        update("La Úlcera", ulcera, "france", () -> Games.wander(ulcera, 1, random));
        new CrowdedTable(10_000, 4_000, 5_000).write(folder.resolve("crowd"));
        Game crowd = Games.rules(Loaded.from(folder.resolve("crowd"))).start(null, Map.of(), Seed.of(1));
        update(
                "5,000 counters",
                crowd,
                "red",
                () -> Games.play(crowd, "red drag p7 " + random.nextInt(10_000) + ",500"));
    }

    @Test
    void aHugeMapPans() throws Exception {
        new CrowdedTable(12_000, 9_000, 5_000).write(folder.resolve("crowd"));
        Game game = Games.rules(Loaded.from(folder.resolve("crowd"))).start(null, Map.of(), Seed.of(1));
        try (Host host = PageGames.host(game, folder)) {
            Page page = open(
                            "12,000 × 9,000, 5,000 counters",
                            TestBrowser.Device.PHONE,
                            host.invitations().get("red"),
                            "#map :is(.spot, .specks)")
                    .page();
            CDPSession tools = page.context().newCDPSession(page);
            tools.send(
                    "Performance.enable",
                    JsonParser.parseString("{\"timeDomain\": \"threadTicks\"}").getAsJsonObject());
            for (int pixels : List.of(50, 20, 8)) {
                page.evaluate(
                        "async (pixels) => { (await import('../static/table/camera.js')).approach({x: 6000, y: 4500}, 72 * 50 / pixels); }",
                        pixels);
                page.evaluate(PICTURES);
                double before = busy(tools);
                List<?> figures = (List<?>) page.evaluate(PAN, FRAMES);
                System.out.printf(
                        "  counters of %d px: %.1f ms of the page's thread a frame; frames %s ms apart, %s at the 95th percentile, %s at most; %s px panned%n",
                        pixels,
                        1000 * (busy(tools) - before) / FRAMES,
                        figures.get(0),
                        figures.get(1),
                        figures.get(2),
                        figures.get(3));
                assertThat(((Number) figures.get(3)).intValue()).isGreaterThan(FRAMES);
            }
        }
    }

    /** The socket's messages are counted as they are before compression. */
    private PagePlayer open(String what, TestBrowser.Device device, String invitation, String playable) {
        Page page = browser.blank(device, "en", false);
        CDPSession tools = page.context().newCDPSession(page);
        AtomicLong fetched = new AtomicLong();
        AtomicLong told = new AtomicLong();
        tools.on(
                "Network.loadingFinished",
                event -> fetched.addAndGet(event.get("encodedDataLength").getAsLong()));
        page.onWebSocket(socket ->
                socket.onFrameReceived(frame -> told.addAndGet(frame.text().getBytes(StandardCharsets.UTF_8).length)));
        tools.send("Network.enable");
        long[] before = processorTimes();
        PagePlayer player = PagePlayer.join(page, device, invitation);
        player.sees(playable);
        Object lit = page.evaluate("() => Math.round(performance.now())");
        player.sees(".leaflet-tile");
        Object painted = page.evaluate(PICTURES);
        long[] after = processorTimes();
        System.out.printf(
                "%s, %s: playable at %s ms, every picture at %s ms; %d KB fetched, %d KB of messages; processor %d ms in the host, %d ms in the browser%n",
                what,
                device,
                lit,
                painted,
                fetched.get() / 1000,
                told.get() / 1000,
                after[0] - before[0],
                after[1] - before[1]);
        tools.detach();
        return player;
    }

    /** In milliseconds: this JVM's, which holds the host, and Chromium's. */
    private static long[] processorTimes() {
        ToLongFunction<ProcessHandle> used = process ->
                process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
        return new long[] {
            used.applyAsLong(ProcessHandle.current()),
            ProcessHandle.current()
                    .descendants()
                    .filter(process -> process.info().command().orElse("").contains("chrom"))
                    .mapToLong(used)
                    .sum()
        };
    }

    private static void update(String what, Game game, String seat, Callable<?> decide) throws Exception {
        PageFeed feed = new PageFeed(new HostedModule("key", game.module(), game.files()), seat, "en");
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long[] times = new long[UPDATES];
        long[] sizes = new long[UPDATES];
        for (int i = 0; i < UPDATES; i++) {
            decide.call();
            View view = game.view(seat);
            long start = clock.getCurrentThreadCpuTime();
            sizes[i] = feed.show(view).toString().length();
            times[i] = clock.getCurrentThreadCpuTime() - start;
        }
        Arrays.sort(times);
        Arrays.sort(sizes);
        System.out.printf(
                "%s: an update takes a median of %.1f ms and %d bytes%n",
                what, times[UPDATES / 2] / 1e6, sizes[UPDATES / 2]);
    }

    private static double busy(CDPSession tools) {
        return tools.send("Performance.getMetrics").getAsJsonArray("metrics").asList().stream()
                .map(metric -> metric.getAsJsonObject())
                .filter(metric -> metric.get("name").getAsString().equals("TaskDuration"))
                .findFirst()
                .orElseThrow()
                .get("value")
                .getAsDouble();
    }
}
