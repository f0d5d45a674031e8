package liege.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import liege.Games;
import liege.engine.Game;
import org.junit.jupiter.api.Test;

class HostedHintsTest extends TestHosts {
    private static final String HINT = "{'op': 'hint'}";
    private static final HostSettings HINTING = HostSettings.LOCAL.hinting(true);

    /** Red may stall once, after which only the other door wins. */
    private static final String DOORS = """
            def game():
                choose "red" "First":
                    option left: win("red", "luck")
                    option stall:
                        log "Red stalls"
                        choose "red" "Second":
                            option left: win("blue", "luck")
                            option right: win("red", "luck")
                        return
                    option right: win("blue", "luck")
            """;

    /** Red must guess a coin that Blue has set in secret. */
    private static final String GUESS = """
            var coin: 0..2 seen by nobody
            def game():
                choose "blue" "Set":
                    option heads: coin = 1
                    option tails: coin = 2
                choose "red" "Guess":
                    option heads: win("red" if coin == 1 else "blue", "the coin")
                    option tails: win("red" if coin == 2 else "blue", "the coin")
            """;

    /** The server's permits for hints, of which the test hands out each. */
    private final Semaphore advisers = new Semaphore(0);

    private HostedDescription withheld(Game game) throws IOException {
        HostedGame.store(game, null, dir(), HINTING);
        HostServer server = closing(new HostServer(HostSettings.LOCAL, 0, notices::add));
        HostedGame hosted = closing(HostedGame.open(
                dir(),
                "game",
                server,
                new HostedGame.Shared(
                        new SharedRules(),
                        GamePages.NONE,
                        ModuleVersions.NONE,
                        (folder, status) -> {},
                        notices::add,
                        advisers)));
        server.serve(new HostedSite() {
            @Override
            public Path folder(String id) {
                return dir();
            }

            @Override
            public HostedGame game(String id) {
                return hosted;
            }
        });
        return hosted.described();
    }

    private static JsonNode hint(Plain seat) throws IOException {
        while (seat.events.stream().noneMatch(HostedHintsTest::isHint)) {
            seat.events.add(seat.next());
        }
        JsonNode hint =
                seat.events.stream().filter(HostedHintsTest::isHint).findFirst().orElseThrow();
        seat.forget();
        return hint;
    }

    private static boolean isHint(JsonNode event) {
        return event.path("event").asText().equals("hint");
    }

    @Test
    void onlyWhoeverAsksHearsTheHintAndInTheirLanguage() throws Exception {
        start(Games.play(Games.start(DOORS), "red stall"), HINTING);
        Plain red = plain("red");
        List<Plain> others = List.of(plain("blue"), plain(null), plain("red"));
        long journal = Files.size(dir().resolve(HostFolder.JOURNAL));

        red.ask(HINT);
        JsonNode hint = hint(red);
        assertThat(hint.get("action").asText()).isEqualTo("right");
        assertThat(hint.get("at").asInt()).isEqualTo(1);
        assertThat(hint.get("text").asText()).isEqualTo("The bot suggests: Right. That wins.");
        red.ask("{'op': 'hint', 'language': 'es'}");
        assertThat(hint(red).get("text").asText()).startsWith("El bot sugiere: ");

        for (Plain other : others) {
            other.ask("{'op': 'legal'}");
            assertThat(other.events).isEmpty();
            assertThat(other.ask("{'op': 'join'}").at("/presence/hints").asBoolean())
                    .isTrue();
        }
        assertThat(dir().resolve(HostFolder.JOURNAL)).hasSize(journal);
    }

    @Test
    void aHintIsTheSameWhateverAnotherSeatHides() throws Exception {
        List<JsonNode> hints = new ArrayList<>();
        for (String coin : List.of("heads", "tails")) {
            Game game = Games.play(Games.start(GUESS), "blue " + coin);
            host = closing(Host.start(game, home.resolve(coin), HINTING, notices::add));
            Plain red = plain("red");
            red.ask(HINT);
            hints.add(hint(red));
        }
        assertThat(hints.get(0).has("action")).isTrue();
        assertThat(hints.get(1)).isEqualTo(hints.get(0));
    }

    @Test
    void eachRefusalSaysWhy() throws Exception {
        start(Games.start(DOORS), HINTING);
        assertThat(plain("blue").refusal(HINT)).isEqualTo("you have nothing to decide now");
        assertThat(plain(null).refusal(HINT)).isEqualTo("a spectator gets no hints");
        assertThat(plain("red").refusal("{'op': 'hint', 'at': 3}")).contains("stale");
        assertThat(plain("blue").refusal("{'op': 'hint', 'language': 'es'}")).contains("nada que decidir");
    }

    @Test
    void theFolderRemembersAndOneWithoutTheSettingHasNoHints() throws Exception {
        start(Games.start(DOORS), HINTING);
        host.close();
        assertThat(HostedDescription.in(dir()).orElseThrow().hosting("").hints())
                .isTrue();

        Path settings = dir().resolve(HostedDescription.FILE);
        Files.writeString(settings, Files.readString(settings).replace("\"hints\":true,", ""));
        host = closing(
                Host.resume(dir(), HostedDescription.in(dir()).orElseThrow().hosting(""), notices::add));
        Plain red = plain("red");
        assertThat(red.refusal(HINT)).isEqualTo("this game is hosted without hints");
        assertThat(red.ask("{'op': 'join'}").at("/presence/hints").asBoolean()).isFalse();
    }

    @Test
    void playGoesOnWhileTheBotThinksAndAStaleHintIsDropped() throws Exception {
        String invitation = withheld(Games.start(DOORS)).invitations().get("red");
        Plain early = closing(new Plain(invitation));
        Plain red = closing(new Plain(invitation));
        early.ask(HINT);
        red.ask(HINT);
        assertThat(red.act("stall").get("ok").asBoolean()).isTrue();
        red.ask(HINT);

        advisers.release();
        assertThat(hint(red).get("action").asText()).isEqualTo("right");
        early.ask("{'op': 'legal'}");
        assertThat(early.events).noneMatch(HostedHintsTest::isHint);
    }

    @Test
    void requestsThatPileUpShareOneAnswerAndThenAreRefused() throws Exception {
        Plain red = closing(new Plain(withheld(Games.start(DOORS)).invitations().get("red")));
        int granted = 0;
        JsonNode reply = red.ask(HINT);
        for (; reply.get("ok").asBoolean() && granted < 1_000; reply = red.ask(HINT)) {
            granted++;
        }
        assertThat(granted).isGreaterThanOrEqualTo(HostedHints.MOST_AT_ONCE);
        assertThat(reply.path("error").asText()).contains("too many hints");

        advisers.release();
        assertThat(hint(red).has("action")).isTrue();
        red.ask("{'op': 'legal'}");
        assertThat(red.events).isEmpty();
    }
}
