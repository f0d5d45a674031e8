package liege.web.club;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import liege.Games;
import liege.host.HostSettings;
import liege.host.Plain;
import liege.web.page.TablePages;
import liege.yaml.PackedWriter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** What tests of a server share: a small game, calls to its API, and things that are closed afterwards. */
abstract class TestClubs {
    /** After each of Red's moves, Blue may object. */
    static final String RULES = """
            var total: int
            def game():
                while total < 50:
                    choose seats[0] "Count on from {total}":
                        option add:
                            total += 1
                            log "Red adds"
                        option finish:
                            total = 50
                    choose seats[1] "Object to {total}?":
                        option allow:
                            log "Blue allows it"
                        option object:
                            log "Blue objects"
            """;

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final List<String> notices = new CopyOnWriteArrayList<>();
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    @TempDir
    Path home;

    ClubServer server;

    /** A reply's status, and its body. */
    record Reply(int status, byte[] bytes) {
        JsonNode json() throws IOException {
            assertThat(status).as(new String(bytes, StandardCharsets.UTF_8)).isEqualTo(200);
            return ClubJson.parse(bytes);
        }

        String refusal() throws IOException {
            return status + " " + ClubJson.parse(bytes).path("error").asText();
        }
    }

    <T extends AutoCloseable> T closing(T thing) {
        opened.push(thing);
        return thing;
    }

    Path dir() {
        return home.resolve("server");
    }

    /** Notes go out at once. */
    void serve(Smtp mail, Duration idle) throws IOException {
        serve(new ClubSettings(HostSettings.LOCAL, mail, null, Duration.ZERO, idle));
    }

    void serve(ClubSettings settings) throws IOException {
        server = closing(ClubServer.start(dir(), settings, new TablePages(), notices::add));
    }

    /** With the small game installed. */
    void serve() throws Exception {
        serve(ClubSettings.LOCAL);
        install(RULES);
    }

    /** A mail server on loopback. */
    GreenMail postbox() {
        ServerSetup setup = new ServerSetup(0, "127.0.0.1", "smtp");
        setup.setServerStartupTimeout(60_000);
        GreenMail postbox = new GreenMail(setup);
        postbox.start();
        closing((AutoCloseable) postbox::stop);
        postbox.setUser("liege@example.org", "liege@example.org", "sesame");
        return postbox;
    }

    static Smtp smtp(GreenMail postbox) throws IOException {
        return Smtp.of(
                "smtp://liege@example.org@127.0.0.1:" + postbox.getSmtp().getPort(), "liege@example.org", "sesame");
    }

    static byte[] packed(String rules, String... more) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new PackedWriter(Games.load(rules, more).files()).write(bytes);
        return bytes.toByteArray();
    }

    JsonNode install(String rules, String... more) throws Exception {
        return call("POST", "api/modules", server.key(), packed(rules, more)).json();
    }

    /** A body is bytes, or JSON written with single quotes. */
    Reply call(String method, String path, String key, Object body) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(server.url()).resolve(path))
                .method(
                        method,
                        HttpRequest.BodyPublishers.ofByteArray(
                                body instanceof byte[] bytes
                                        ? bytes
                                        : body.toString().replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
        if (key != null) {
            request.header("Authorization", "Bearer " + key);
        }
        HttpResponse<byte[]> reply = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        return new Reply(reply.statusCode(), reply.body());
    }

    Reply get(String path, String key) throws Exception {
        return call("GET", path, key, "");
    }

    JsonNode start() throws Exception {
        return call("POST", "api/games", server.key(), "{'module': 'test'}").json();
    }

    static String api(JsonNode game) {
        return "api/games/" + game.get("id").asText();
    }

    static String page(JsonNode game, String seat) {
        return game.get("pages").get(seat).asText();
    }

    /** The key at the end of a link. */
    static String keyOf(String link) {
        return link.replaceFirst(".*[#.]", "");
    }

    Plain seat(JsonNode game, String seat) throws IOException {
        return closing(new Plain(game.get("invitations").get(seat).asText()));
    }

    static void until(Callable<Boolean> condition) throws Exception {
        long end = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (!condition.call()) {
            assertThat(System.nanoTime()).as("gave up waiting").isLessThan(end);
            Thread.sleep(10);
        }
    }

    @AfterEach
    void closeAll() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
    }
}
