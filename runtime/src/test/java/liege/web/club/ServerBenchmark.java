package liege.web.club;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import liege.host.Plain;
import liege.library.LibraryFolders;

/**
 * Runs {@code liege serve} in a JVM of its own with a 1 GB heap. With the argument {@code load} it times moves among many
 * games; with {@code kills} it kills the server during play, and fails if an acknowledged move is lost.
 */
public final class ServerBenchmark {
    private static final int STORED = Integer.getInteger("stored", 2_000);
    private static final int PLAYING = Integer.getInteger("playing", 200);
    private static final int PACE_MILLIS = Integer.getInteger("pace", 2_000);
    private static final int SECONDS = Integer.getInteger("seconds", 60);
    private static final int KILLS = Integer.getInteger("kills", 50);
    private static final int WARM_UP_SECONDS = 20;
    private static final int OPENED_AT_ONCE = 8;
    private static final int HISTORY = 100;
    private static final int KILLED_GAMES = 10;

    private final Path home;
    private final ExecutorService players = Executors.newCachedThreadPool();
    private volatile Process process;
    private String url;
    private String key;

    /** A game, with each seat's token, connection and acknowledged decisions. */
    private final class Table {
        final String id;
        final Map<String, String> tokens;
        final Map<String, Plain> seats = new LinkedHashMap<>();
        final Map<String, Integer> made = new LinkedHashMap<>();
        final Random random;

        Table(String id, Map<String, String> tokens) {
            this.id = id;
            this.tokens = tokens;
            random = new Random(id.hashCode());
        }

        void sit(boolean asPages) throws IOException {
            for (String seat : tokens.keySet()) {
                seats.put(seat, new Plain(url.replace("http", "ws") + id + "/" + tokens.get(seat)));
                int at = seats.get(seat)
                        .ask(asPages ? "{'op': 'join', 'page': true}" : "{'op': 'legal'}")
                        .get("at")
                        .asInt();
                if (at < made.getOrDefault(seat, 0) || at > made.getOrDefault(seat, at) + 1) {
                    throw new IllegalStateException(
                            seat + " made " + made.get(seat) + " decisions, and the server has " + at);
                }
                made.put(seat, at);
            }
        }

        /** Milliseconds from sending a random move until its reply, which follows every seat's update; -1 at the end. */
        double move() throws IOException {
            String mover = null;
            JsonNode legal = null;
            for (String seat : seats.keySet()) {
                JsonNode actions = seats.get(seat).ask("{'op': 'legal'}").get("actions");
                seats.get(seat).forget();
                mover = actions.isEmpty() ? mover : seat;
                legal = actions.isEmpty() ? legal : actions;
            }
            if (mover == null) {
                return -1;
            }
            long start = System.nanoTime();
            made.put(
                    mover,
                    seats.get(mover)
                            .act(legal.get(random.nextInt(legal.size())).asText())
                            .get("at")
                            .asInt());
            return (System.nanoTime() - start) / 1e6;
        }

        void leave() throws IOException {
            for (Plain seat : seats.values()) {
                seat.close();
            }
        }
    }

    private ServerBenchmark(Path home) {
        this.home = home;
    }

    public static void main(String[] args) throws Exception {
        ServerBenchmark run = new ServerBenchmark(Files.createTempDirectory("liege"));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> run.process.destroyForcibly()));
        try {
            System.out.printf(Locale.ROOT, "start with an empty folder: %.1f s%n", run.start());
            if (List.of(args).contains("kills")) {
                run.kills();
            } else {
                run.load();
            }
        } finally {
            run.players.shutdownNow();
            run.process.destroyForcibly().waitFor();
            LibraryFolders.delete(run.home);
        }
    }

    /** Seconds from launching until it says that it listens. */
    private double start() throws IOException {
        long start = System.nanoTime();
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx1g",
                        "-Dliege.root=" + System.getProperty("liege.root", "."),
                        "-Dliege.home=" + home.resolve("home"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "liege.cli.Liege",
                        "serve",
                        "--json",
                        "--dir",
                        home.resolve("server").toString())
                .redirectError(home.resolve("notices.txt").toFile())
                .start();
        JsonNode greeting = ClubJson.parse(process.inputReader().readLine().getBytes(StandardCharsets.UTF_8));
        url = greeting.get("url").asText();
        key = greeting.get("key").asText();
        return (System.nanoTime() - start) / 1e9;
    }

    private Table create(String order) throws Exception {
        JsonNode game = ClubJson.parse(HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create(url + "api/games"))
                                .header("Authorization", "Bearer " + key)
                                .POST(HttpRequest.BodyPublishers.ofString(order.replace('\'', '"')))
                                .build(),
                        HttpResponse.BodyHandlers.ofByteArray())
                .body());
        Map<String, String> tokens = new LinkedHashMap<>();
        game.get("invitations")
                .properties()
                .forEach(seat ->
                        tokens.put(seat.getKey(), seat.getValue().asText().replaceFirst(".*/", "")));
        return new Table(game.get("id").asText(), tokens);
    }

    /** Copies of one game of each sample, each of which has had so many moves. */
    private List<Table> store() throws Exception {
        List<Table> models = new ArrayList<>();
        for (String order : List.of(
                "{'module': 'stratego', 'scenario': 'classic'}",
                "{'module': 'forty-five'}",
                "{'module': 'ulcera', 'scenario': 'campaign'}")) {
            Table table = create(order);
            table.sit(false);
            for (int move = 0; move < HISTORY; move++) {
                table.move();
            }
            table.leave();
            models.add(table);
        }
        process.destroy();
        process.waitFor();
        Path games = home.resolve("server/games");
        List<Table> tables = new ArrayList<>(models);
        while (tables.size() < STORED) {
            Table model = models.get(tables.size() % models.size());
            Table copy = new Table(HexFormat.of().toHexDigits((long) tables.size()), model.tokens);
            Path dir = Files.createDirectory(games.resolve(copy.id));
            for (Path file : LibraryFolders.list(games.resolve(model.id))) {
                if (file.getFileName().toString().startsWith("hosted-")) {
                    Files.createLink(dir.resolve(file.getFileName()), file);
                } else {
                    Files.copy(file, dir.resolve(file.getFileName()));
                }
            }
            tables.add(copy);
        }
        return tables;
    }

    private void load() throws Exception {
        List<Table> tables = store().subList(0, PLAYING);
        System.out.printf(
                Locale.ROOT,
                "start with %d games: %.1f s, %.1f s of processor time%n",
                STORED,
                start(),
                processorTime().toMillis() / 1e3);
        long opening = System.nanoTime();
        // A bare socket answers no ping, so none joins until all the games are open.
        ExecutorService openers = Executors.newFixedThreadPool(OPENED_AT_ONCE);
        for (boolean asPages : List.of(false, true)) {
            List<Callable<Boolean>> sittings = new ArrayList<>();
            for (Table table : tables) {
                sittings.add(() -> {
                    table.leave();
                    table.seats.clear();
                    table.sit(asPages);
                    return true;
                });
            }
            for (Future<Boolean> sitting : openers.invokeAll(sittings)) {
                sitting.get();
            }
        }
        openers.shutdown();
        System.out.printf(
                Locale.ROOT,
                "opening %d games: %.1f s; %.1f s of processor time so far%n",
                PLAYING,
                (System.nanoTime() - opening) / 1e9,
                processorTime().toMillis() / 1e3);
        play(tables, WARM_UP_SECONDS);
        Duration before = processorTime();
        List<Double> times = play(tables, SECONDS);
        System.out.printf(
                Locale.ROOT,
                "%d moves in %d s: median %.1f ms, 99th percentile %.1f ms, longest %.1f ms; %.1f ms of processor time a move%n",
                times.size(),
                SECONDS,
                times.get(times.size() / 2),
                times.get((int) Math.ceil(times.size() * 0.99) - 1),
                times.get(times.size() - 1),
                processorTime().minus(before).toMillis() / (double) times.size());
        System.out.print(Files.readString(home.resolve("notices.txt")));
    }

    private Duration processorTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** Each game moves at random moments, on average once in the pace. Gives the times in order. */
    private List<Double> play(List<Table> tables, int seconds) throws Exception {
        long end = System.nanoTime() + Duration.ofSeconds(seconds).toNanos();
        List<Double> times = Collections.synchronizedList(new ArrayList<>());
        List<Callable<Boolean>> games = new ArrayList<>();
        for (Table table : tables) {
            games.add(() -> {
                for (Thread.sleep(table.random.nextInt(PACE_MILLIS));
                        System.nanoTime() < end;
                        Thread.sleep(table.random.nextInt(2 * PACE_MILLIS))) {
                    times.add(table.move());
                }
                return true;
            });
        }
        for (Future<Boolean> game : players.invokeAll(games)) {
            game.get();
        }
        return times.stream().filter(time -> time >= 0).sorted().toList();
    }

    private void kills() throws Exception {
        List<Table> tables = new ArrayList<>();
        while (tables.size() < KILLED_GAMES) {
            tables.add(create("{'module': 'stratego', 'scenario': 'classic'}"));
        }
        Random random = new Random(1);
        for (int kill = 0; kill < KILLS; kill++) {
            CountDownLatch moves = new CountDownLatch(1 + random.nextInt(5 * KILLED_GAMES));
            List<Future<?>> games = new ArrayList<>();
            for (Table table : tables) {
                table.sit(false);
            }
            for (Table table : tables) {
                games.add(players.submit(() -> playUntilKilled(table, moves)));
            }
            moves.await();
            process.destroyForcibly().waitFor();
            for (Future<?> game : games) {
                game.get();
            }
            start();
        }
        int acknowledged = 0;
        for (Table table : tables) {
            table.sit(false);
            acknowledged +=
                    table.made.values().stream().mapToInt(count -> count).sum();
        }
        System.out.printf("%d kills during %d games, %d moves; none was lost%n", KILLS, KILLED_GAMES, acknowledged);
    }

    private static boolean playUntilKilled(Table table, CountDownLatch moves) throws IOException {
        try {
            while (table.move() >= 0) {
                moves.countDown();
            }
        } catch (IOException killed) {
            table.leave();
        }
        return true;
    }
}
