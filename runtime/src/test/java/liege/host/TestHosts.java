package liege.host;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** What tests of a host share: a small game, and hosts and clients that are closed afterwards. */
abstract class TestHosts {
    /** Red and Blue take turns to add, to roll or to say nothing. */
    static final String COUNT = """
            var total: int
            def game():
                while True:
                    for seat in seats:
                        choose seat "Count":
                            option add:
                                total += 1
                                log "{seat} adds"
                            option gamble:
                                total += roll(6)
                                log "{seat} rolls"
            """;

    static final Rules COUNTING = Games.rules(Games.load(COUNT));

    static final Duration AGES = Duration.ofHours(1);

    final List<String> notices = new CopyOnWriteArrayList<>();
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    @TempDir
    Path home;

    Host host;

    Path dir() {
        return home.resolve("game");
    }

    static Game counting() throws Refusal {
        return COUNTING.start(null, Map.of(), Seed.of(1));
    }

    /** A module with a large picture, which its rulebook shows so that it is packed. */
    static Game withPicture(String rules, String picture, String... more) throws Refusal {
        List<String> files = new ArrayList<>(List.of("art/big.png", picture, "text/rulebook.md", "![](art/big.png)"));
        files.addAll(List.of(more));
        return Games.start(rules, files.toArray(String[]::new));
    }

    <T extends AutoCloseable> T closing(T thing) {
        opened.push(thing);
        return thing;
    }

    void start(Game game, HostSettings hosting) throws IOException {
        host = closing(Host.start(game, dir(), hosting, notices::add));
    }

    /** With no pings, and these times for a connection to open and to stay silent. */
    void start(Game game, Path dir, Duration opening, Duration silence) throws IOException {
        host = closing(Host.open(
                game,
                dir,
                HostSettings.LOCAL,
                notices::add,
                GamePages.NONE,
                new HostConnection.Patience(opening, AGES, AGES, silence)));
    }

    void start() throws IOException, Refusal {
        start(counting(), HostSettings.LOCAL);
    }

    void resume() throws IOException {
        host = closing(Host.resume(dir(), HostSettings.LOCAL, notices::add));
    }

    String invitation(String seat) throws IOException {
        return seat == null ? host.spectators() : host.invitations().get(seat);
    }

    Plain plain(String seat) throws IOException {
        return closing(new Plain(invitation(seat)));
    }

    Guest guest(String seat) throws IOException {
        return closing(new Guest(invitation(seat), home));
    }

    @AfterEach
    void closeAll() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
    }
}
