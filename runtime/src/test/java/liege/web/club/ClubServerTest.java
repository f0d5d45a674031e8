package liege.web.club;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import liege.Games;
import liege.engine.Game;
import liege.engine.Seed;
import liege.host.GamePages;
import liege.host.HostSettings;
import liege.host.HostedModule;
import liege.host.Plain;
import liege.host.WebReply;
import liege.lab.BotKind;
import liege.yaml.ModuleFiles;
import liege.yaml.PackedWriter;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

class ClubServerTest extends TestClubs {
    @Test
    void aGameOutlastsARestartWithTheSameKeysAndInvitations() throws Exception {
        serve(ClubSettings.LOCAL);
        assertThat(install(RULES)).hasToString("{\"id\":\"test\",\"version\":\"1.0.0\"}");
        JsonNode game = call("POST", "api/games", server.key(), "{'module': 'test', 'options': {'size': 5}}")
                .json();
        assertThat(game.get("spectators").asText()).startsWith("ws://127.0.0.1:");
        assertThat(get(page(game, "red"), null).status()).isEqualTo(200);
        seat(game, "red").act("add");
        List<String> links = List.of(server.keeperLink(), server.clubLink());
        assertThatThrownBy(() -> serve(ClubSettings.LOCAL)).hasMessageContaining("another host is running");
        server.close();

        serve(ClubSettings.LOCAL);
        assertThat(List.of(server.keeperLink(), server.clubLink())).isEqualTo(links);
        assertThat(get(page(game, "red") + "api/status", null).json().get("awaited"))
                .hasToString("[\"blue\"]");
        assertThat(server.gamesInMemory()).isZero();
        assertThat(seat(game, "blue")
                        .ask("{'op': 'view'}")
                        .at("/view/options/size")
                        .asInt())
                .isEqualTo(5);
        assertThat(notices).isEmpty();
    }

    @Test
    void aCopyOfTheRunningFolderIsABackupInWhichBotsGoOnUnasked() throws Exception {
        serve();
        JsonNode game = call(
                        "POST",
                        "api/games",
                        server.key(),
                        "{'module': 'test', 'bots': {'blue': 'random'}, 'pace': 5000}")
                .json();
        String status = page(game, "red") + "api/status";
        Plain red = seat(game, "red");
        red.act("add");
        until(() -> !get(status, null).json().get("awaited").isEmpty());
        red.act("add");
        // Closing a lock's file in the process that holds the lock would release it.
        FileUtils.copyDirectory(
                dir().toFile(),
                home.resolve("copy").toFile(),
                file -> !file.getName().startsWith("."));
        server.close();

        server = closing(ClubServer.start(home.resolve("copy"), ClubSettings.LOCAL, GamePages.NONE, notices::add));
        until(() -> !get(status, null).json().get("awaited").isEmpty());
        assertThat(seat(game, "red").act("add").get("at").asInt()).isEqualTo(3);
        assertThat(notices).isEmpty();
    }

    @Test
    void eachKeyOpensOnlyWhatIsItsOwn() throws Exception {
        serve();
        JsonNode game = start();
        String club = keyOf(server.clubLink());
        String join = keyOf(game.get("join").asText());
        String another = keyOf(start().get("join").asText());
        Map<String, String> least = Map.ofEntries(
                Map.entry("GET api/modules", club),
                Map.entry("GET api/modules/test", club),
                Map.entry("POST api/games", club),
                Map.entry("POST api/modules", server.key()),
                Map.entry("DELETE api/modules/none", server.key()),
                Map.entry("POST api/saves", server.key()),
                Map.entry("GET api/games", server.key()),
                Map.entry("GET api/club", server.key()),
                Map.entry("GET " + api(game), server.key()),
                Map.entry("DELETE api/games/0000000000000000", server.key()),
                Map.entry("POST " + api(game) + "/release", server.key()),
                Map.entry("POST " + api(game) + "/webhook", server.key()),
                Map.entry("GET " + api(game) + "/seats", join),
                Map.entry("POST " + api(game) + "/seats", join));
        for (Map.Entry<String, String> route : least.entrySet()) {
            for (String key : new String[] {null, "wrong", another, join, club, server.key()}) {
                boolean admitted = route.getValue().equals(key)
                        || (route.getValue().equals(club) && server.key().equals(key));
                String[] words = route.getKey().split(" ");
                assertThat(call(words[0], words[1], key, "{}").status() != 401)
                        .as(route.getKey())
                        .isEqualTo(admitted);
            }
        }
        assertThat(call("POST", "api/modules", "wrong", new byte[4 << 20]).status())
                .isEqualTo(401);
        call("POST", "api/club", server.key(), "").json();
        assertThat(get("api/modules", club).status()).isEqualTo(401);
        assertThat(closing(new Plain(page(game, "red")
                                .replace("http", "ws")
                                .replace(
                                        game.get("id").asText(),
                                        start().get("id").asText())))
                        .status)
                .isEqualTo("404");
    }

    @Test
    void aSeatIsClaimedOnceAndItsInvitationIsToldToNobodyElse() throws Exception {
        serve();
        JsonNode game = call("POST", "api/games", keyOf(server.clubLink()), "{'module': 'test'}")
                .json();
        assertThat(game.fieldNames()).toIterable().containsExactly("id", "join");
        String key = keyOf(game.get("join").asText());
        String seats = api(game) + "/seats";
        JsonNode red =
                call("POST", seats, key, "{'seat': 'red', 'name': 'Ana'}").json();
        String token = red.get("invitation").asText().replaceFirst(".*/", "");
        assertThat(call("POST", seats, key, "{'seat': 'red'}").refusal()).isEqualTo("409 that seat is not free");
        assertThat(get(seats, key).json().toString()).contains("Ana").doesNotContain(token);

        Plain old = closing(new Plain(red.get("invitation").asText()));
        String pass = keyOf(call("POST", red.get("path").asText() + "api/release", null, "")
                .json()
                .get("link")
                .asText());
        assertThat(old.dismissal()).isEqualTo(4001);
        assertThat(call("POST", seats + "?language=es", key, "{'seat': 'red'}").refusal())
                .isEqualTo("409 ese asiento no está libre");
        assertThat(call("POST", seats, pass, "{'seat': 'blue'}").status()).isEqualTo(409);
        JsonNode next = call("POST", seats, pass, "{'seat': 'red'}").json();
        assertThat(closing(new Plain(next.get("invitation").asText()))
                        .act("add")
                        .get("ok")
                        .asBoolean())
                .isTrue();
        assertThat(get(seats, pass).status()).isEqualTo(401);
    }

    @Test
    void aBadRequestIsRefusedWithItsCauseAndLeavesNothingBehind() throws Exception {
        serve();
        Map<String, String> causes = Map.of(
                "[]",
                "400 the body of this request must be one JSON object",
                "{}",
                "400 this request needs the field module",
                "{'module': 'chess'}",
                "404 the module chess is not installed",
                "{'module': 'test', 'scenario': 'x'}",
                "400 no scenario \"x\"",
                "{'module': 'test', 'senario': 'x'}",
                "400 \"senario\" is not one of",
                "{'module': 'test', 'options': {'size': 99}}",
                "400 the option size must be",
                "{'module': 'test', 'bots': {'green': 'search'}}",
                "400 \"green\" is not one of red, blue",
                "{'module': 'test', 'bots': {'red': 'clever'}}",
                "400 \"clever\" is not one of random, search, quick",
                "{'module': 'test', 'bots': []}",
                "400 the field bots must be an object",
                " ".repeat(70_000),
                "413 this request is over the limit");
        for (Map.Entry<String, String> cause : causes.entrySet()) {
            assertThat(call("POST", "api/games", server.key(), cause.getKey()).refusal())
                    .startsWith(cause.getValue());
        }
        assertThat(call("POST", "api/games", server.key(), "{'module': 'test', 'hints': 'yes'}")
                        .refusal())
                .isEqualTo("400 the field hints must be true or false");
        for (Object file : List.of("", "Buy milk", packed("def game(:"))) {
            for (String path : List.of("api/modules", "api/saves")) {
                assertThat(call("POST", path, server.key(), file).refusal())
                        .startsWith("400 this file cannot be used")
                        .doesNotContain(".tmp");
            }
        }
        URI root = URI.create(server.url());
        Socket huge = closing(new Socket(root.getHost(), root.getPort()));
        huge.getOutputStream()
                .write(("POST /api/modules HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer " + server.key()
                                + "\r\nContent-Length: " + (Upload.LARGEST + 1) + "\r\n\r\n")
                        .getBytes(StandardCharsets.US_ASCII));
        assertThat(huge.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 413");
        assertThat(dir().toFile().list()).containsOnly("server.json", "modules", ".host.lock", ".process.lock");
        assertThat(notices).isEmpty();
    }

    @Test
    void membersCanStartOnlySoManyGamesAtOnce() throws Exception {
        serve();
        int asked = 0;
        while (asked < 100
                && call("POST", "api/games", keyOf(server.clubLink()), "{'module': 'none'}")
                                .status()
                        != 429) {
            asked++;
        }
        assertThat(asked).isBetween(ClubRoutes.MOST_STARTS, 99);
        assertThat(start().has("invitations")).isTrue();
    }

    @Test
    void samplesComeOnlyOnTheFirstStartAndGamesOutliveTheirModule() throws Exception {
        Path sample = Files.createDirectories(home.resolve("samples/plain"));
        Files.writeString(sample.resolve("module.yaml"), Games.MANIFEST);
        ClubSettings settings = ClubSettings.of(HostSettings.LOCAL, null, sample.getParent());
        serve(settings);
        JsonNode game = start();
        ByteArrayOutputStream addOn = new ByteArrayOutputStream();
        String manifest = "{format: 1, id: more, version: 2.0.0, title: More, base: {id: test}}";
        new PackedWriter(ModuleFiles.of(Map.of("module.yaml", manifest.getBytes(StandardCharsets.UTF_8)))).write(addOn);
        call("POST", "api/modules", server.key(), addOn.toByteArray()).json();
        call("DELETE", "api/modules/test", server.key(), "").json();
        server.close();

        serve(settings);
        assertThat(get("api/modules", server.key()).json().findValuesAsText("id"))
                .containsExactly("more");
        call("POST", "api/games", server.key(), "{'module': 'more'}").json();
        Plain red = seat(game, "red");
        assertThat(red.act("roll 1d6").get("ok").asBoolean()).isTrue();
        call("DELETE", api(game), server.key(), "").json();
        assertThat(red.dismissal()).isEqualTo(1001);
        assertThat(seat(game, "red").status).isEqualTo("404");
        assertThat(dir().resolve("games").toFile().list()).hasSize(1);
        assertThat(notices).isEmpty();
    }

    @Test
    void anIdleGameLeavesMemoryAndComesBack() throws Exception {
        serve(null, Duration.ofMillis(300));
        install(RULES);
        JsonNode game = start();
        until(() -> server.gamesInMemory() == 0);
        Plain red = seat(game, "red");
        start();
        until(() -> server.gamesInMemory() == 1);
        assertThat(red.act("add").get("at").asInt()).isEqualTo(1);
        red.close();
        until(() -> server.gamesInMemory() == 0);
        assertThat(seat(game, "blue").act("allow").get("at").asInt()).isEqualTo(1);
    }

    @Test
    void gamesShareTheirModuleButOneThatIsStuckHoldsUpNoOther() throws Exception {
        CountDownLatch stuck = new CountDownLatch(1);
        CountDownLatch freed = new CountDownLatch(1);
        List<HostedModule> modules = new CopyOnWriteArrayList<>();
        GamePages slow = new GamePages() {
            @Override
            public WebReply get(HostedModule module, String seat, String path, Map<String, String> query) {
                modules.add(module);
                return null;
            }

            @Override
            public Feed feed(HostedModule module, String seat, String language) {
                stuck.countDown();
                try {
                    freed.await();
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
                return null;
            }
        };
        server = closing(ClubServer.start(dir(), ClubSettings.LOCAL, slow, notices::add));
        closing((AutoCloseable) freed::countDown);
        install(RULES);
        JsonNode one = start();
        JsonNode other = start();
        seat(one, "red").send("{\"op\": \"join\", \"page\": true}");
        stuck.await();
        assertThat(seat(other, "red").act("add").get("at").asInt()).isEqualTo(1);
        get(page(one, "red"), null);
        get(page(other, "red"), null);
        assertThat(modules.get(0).module()).isSameAs(modules.get(1).module());
        assertThat(modules.get(0).key()).isEqualTo(modules.get(1).key());
    }

    @Test
    void aDamagedGameIsListedWithItsCauseAndNoNoticeHoldsASecret() throws Exception {
        serve();
        JsonNode broken = start();
        JsonNode sound = start();
        server.close();
        Path folder = dir().resolve("games").resolve(broken.get("id").asText());
        Files.writeString(folder.resolve("hosted-start.game"), "damaged");
        Files.writeString(
                folder.resolve(GameSheet.FILE),
                "{\"key\": \"" + keyOf(broken.get("join").asText()));
        serve(ClubSettings.LOCAL);
        assertThat(seat(broken, "red").status).isEqualTo("503");
        assertThat(seat(sound, "red").act("add").get("ok").asBoolean()).isTrue();
        assertThat(get("api/games", server.key()).json().findValuesAsText("error"))
                .singleElement()
                .asString()
                .endsWith("club.json is damaged; restore it from a backup");
        assertThat(notices)
                .isNotEmpty()
                .allSatisfy(notice -> assertThat(notice)
                        .doesNotContainPattern("[0-9a-f]{32}")
                        .doesNotContain(keyOf(broken.get("join").asText())));
        call("DELETE", api(broken), server.key(), "").json();
        assertThat(folder).doesNotExist();
    }

    @Test
    void aDesktopPutsItsModuleAndGameOnTheServer() throws Exception {
        serve(ClubSettings.LOCAL);
        Game game = Games.rules(Games.load(RULES)).start(null, Map.of("size", "7"), Seed.random());
        ClubClient member = ClubClient.of("Here: " + server.clubLink() + ".");
        assertThatThrownBy(() -> member.start(game, HostSettings.LOCAL)).hasMessageContaining("is not installed");
        assertThatThrownBy(() -> ClubClient.of(server.keeperLink() + "x").start(game, HostSettings.LOCAL))
                .hasMessageContaining("is wrong");
        assertThatThrownBy(() -> ClubClient.of(server.url())).isInstanceOf(IOException.class);

        ClubClient keeper = ClubClient.of(server.keeperLink());
        Plain red = closing(new Plain(keeper.claim(keeper.start(game, HostSettings.LOCAL), "red", "Ana")
                .toString()));
        assertThat(red.ask("{'op': 'view'}").at("/view/options/size").asInt()).isEqualTo(7);
        assertThat(member.start(game, HostSettings.LOCAL)).startsWith(server.url() + "join#");

        game.apply("red", "add");
        String link = keeper.start(game, HostSettings.LOCAL.seating(Map.of("blue", BotKind.RANDOM), Duration.ZERO));
        Plain later = closing(new Plain(keeper.claim(link, "red", "").toString()));
        until(() -> later.ask("{'op': 'view'}").at("/view/prompt").asText().equals("Count on from 1"));
    }
}
