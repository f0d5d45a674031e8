package liege.host;

import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import liege.Games;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.engine.View;
import liege.load.UserFolders;

/**
 * Plays a long campaign of La Úlcera before 50 spectators, with the host and Liege's 53 clients in one JVM. An action is
 * timed from its sending until it is acknowledged and every client whose view it changes has rebuilt that view.
 */
public final class HostBenchmark {
    private static final int SPECTATORS = 50;
    private static final int ACTIONS = Integer.getInteger("actions", 2_000);
    private static final int PARTS = 5;

    private HostBenchmark() {}

    /** The optional argument is the folder to keep the game in, whose disk is part of what is timed. */
    public static void main(String[] args) throws Exception {
        Path folder = args.length > 0
                ? Files.createTempDirectory(Path.of(args[0]), "liege")
                : Files.createTempDirectory("liege");
        Game played = longest(Games.sample("ulcera"));
        Game copy = played.at(0);
        Semaphore seen = new Semaphore(0);
        List<Client> clients = new ArrayList<>();
        List<Double> times = new ArrayList<>();
        List<Double> sizes = new ArrayList<>();
        try (Host host = Host.start(played.at(0), folder.resolve("game"), HostSettings.LOCAL, System.err::println)) {
            Map<String, Client> seats = new HashMap<>();
            for (Map.Entry<String, String> seat : host.invitations().entrySet()) {
                seats.put(seat.getKey(), join(seat.getValue(), folder, seen, clients));
            }
            for (int spectator = 0; spectator < SPECTATORS; spectator++) {
                join(host.spectators(), folder, seen, clients);
            }
            Map<String, View> views = views(copy);
            Map<String, Long> idle = processorTime();
            for (Decision decision : played.decisions()) {
                copy.apply(decision.seat(), decision.action());
                Map<String, View> before = views;
                views = views(copy);
                int expected = 0;
                for (String seat : views.keySet()) {
                    expected += views.get(seat).equals(before.get(seat)) ? 0 : seat == null ? SPECTATORS : 1;
                }
                long start = System.nanoTime();
                Guest.done(seats.get(decision.seat()).act(decision.action()));
                await(seen, expected);
                times.add((System.nanoTime() - start) / 1e6);
            }
            processorTime()
                    .forEach((threads, nanos) -> System.out.printf(
                            Locale.ROOT,
                            "processor time of %s: %.1f ms an action%n",
                            threads,
                            (nanos - idle.getOrDefault(threads, 0L)) / 1e6 / times.size()));
            clients.forEach(Client::close);
        }
        System.out.printf(Locale.ROOT, "%d actions, %d spectators%n", times.size(), SPECTATORS);
        report("milliseconds", times);
        measureMessages(played, folder.resolve("again"), sizes);
        for (int part = 0; part < PARTS; part++) {
            report(
                    "bytes to a seat, part " + (part + 1),
                    sizes.subList(part * sizes.size() / PARTS, (part + 1) * sizes.size() / PARTS));
        }
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    /** The same game again, with what one seat is sent read off its socket. */
    private static void measureMessages(Game played, Path dir, List<Double> sizes) throws Exception {
        try (Host host = Host.start(played.at(0), dir, HostSettings.LOCAL, System.err::println)) {
            Map<String, Plain> seats = new HashMap<>();
            for (Map.Entry<String, String> seat : host.invitations().entrySet()) {
                seats.put(seat.getKey(), new Plain(seat.getValue()));
            }
            Plain measured = new Plain(host.invitations().values().iterator().next());
            measured.ask("{'op': 'join'}");
            for (Decision decision : played.decisions()) {
                seats.get(decision.seat()).act(decision.action());
                measured.ask("{'op': 'legal'}");
            }
            measured.events.stream()
                    .filter(event -> event.has("log"))
                    .forEach(event -> sizes.add((double) event.toString().getBytes(StandardCharsets.UTF_8).length));
        }
    }

    private static Map<String, Long> processorTime() {
        Map<String, Long> times = new TreeMap<>();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            String name = thread.getName();
            if (name.matches("(host-|WebSocket|client).*")) {
                times.merge(
                        name.matches("host-.*") ? "the host" : "all clients",
                        Math.max(0, ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId())),
                        Long::sum);
            }
        }
        return times;
    }

    /** Most random campaigns end early. */
    private static Game longest(Rules rules) throws Refusal {
        Game longest = null;
        for (int seed = 0; seed < 10 && (longest == null || longest.length() < ACTIONS); seed++) {
            Game game = Games.wander(rules.start("campaign", Map.of(), Seed.of(seed)), ACTIONS, new Random(seed));
            longest = longest == null || game.length() > longest.length() ? game : longest;
        }
        return longest;
    }

    private static Client join(String invitation, Path home, Semaphore seen, List<Client> clients) throws Exception {
        Client client = Client.join(Invitation.parse(invitation), UserFolders.in(home), "", "", new Client.Listener() {
            @Override
            public void view(View view) {
                seen.release();
            }
        });
        clients.add(client);
        await(seen, 1);
        return client;
    }

    private static void await(Semaphore seen, int views) throws InterruptedException {
        if (!seen.tryAcquire(views, Guest.PATIENCE, TimeUnit.SECONDS)) {
            throw new IllegalStateException("a view never came");
        }
    }

    private static Map<String, View> views(Game game) {
        Map<String, View> views = new HashMap<>();
        Games.views(game).forEach(view -> views.put(view.seat(), view));
        return views;
    }

    private static void report(String what, List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        System.out.printf(
                Locale.ROOT,
                "%-26s median %8.1f   99th percentile %8.1f   most %8.1f%n",
                what,
                sorted.get(sorted.size() / 2),
                sorted.get((int) Math.ceil(sorted.size() * 0.99) - 1),
                sorted.get(sorted.size() - 1));
    }
}
