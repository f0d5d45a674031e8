package liege.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import liege.Games;
import liege.engine.Game;
import liege.engine.View;
import liege.lab.BotKind;
import liege.lab.BotStrength;
import liege.yaml.ModuleFiles;
import liege.yaml.PackedWriter;
import org.junit.jupiter.api.Test;

class ClientTest extends TestHosts {
    private List<Path> cached() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("cache/modules"))) {
            return files.toList();
        }
    }

    @Test
    void theModuleComesOnceWithoutStrayFilesAndAgainIfTheCacheIsDamaged() throws Exception {
        start(
                withPicture("", "x".repeat(500_000), "private/key.pem", "secret", "old/journal.txt", "secret"),
                HostSettings.LOCAL);
        Guest first = guest("red");
        assertThat(first.fetched).isGreaterThan(500_000);
        assertThat(first.arrival.seat()).isEqualTo("red");
        assertThat(first.arrival.files().paths())
                .contains("art/big.png")
                .noneMatch(path -> path.matches(".*(pem|txt)"));
        Path file = cached().get(0);
        assertThat(cached()).singleElement().isEqualTo(file.resolveSibling(Sha256.of(file) + ".liege"));
        assertThat(guest("blue").fetched).isZero();

        Files.writeString(file, "damaged");
        assertThat(guest(null).fetched).isEqualTo(first.fetched);
        assertThat(file).hasSize(first.fetched);
    }

    @Test
    void aModuleThatDoesNotMatchItsHashIsNotKept() throws Exception {
        start();
        Path packed = dir().resolve("hosted-module.liege");
        byte[] bytes = Files.readAllBytes(packed);
        bytes[100] ^= 1;
        Files.write(packed, bytes);
        Guest red = guest("red");
        assertThat(red.link())
                .isEqualTo(new ConnectionStatus(
                        ConnectionStatus.State.FAULTY, "the module that arrived does not match its hash"));
        assertThat(red.arrival).isNull();
        red.until(() -> home.resolve("cache/modules").toFile().list().length == 0);
    }

    @Test
    void aHostsModuleCannotReachForFilesOnTheGuestsMachine() throws Exception {
        start();
        host.close();
        new PackedWriter(counting().files()).write(home.resolve("own.liege"));
        String addOn = "{format: 1, id: lure, version: 1.0.0, title: Lure, base: {id: test, path: ../../../own.liege}}";
        new PackedWriter(ModuleFiles.of(Map.of("module.yaml", addOn.getBytes(StandardCharsets.UTF_8))))
                .write(dir().resolve("hosted-module.liege"));
        resume();
        assertThat(guest("red").link().detail()).startsWith("the host's module has an error");
        assertThat(ModuleFiles.open(cached().get(0)).has("base/module.yaml"))
                .as("an ordinary opening would")
                .isTrue();
    }

    @Test
    void refusalsCarryTheirReasons() throws Exception {
        start();
        assertThat(Guest.refused(guest("blue").client.act("add"))).isEqualTo("it is not Blue's turn");
        Guest red = guest("red");
        assertThat(Guest.refused(red.client.act("x".repeat(HostConnection.LARGEST_MESSAGE))))
                .isEqualTo("that is too long to send");
        red.close();
        assertThat(Guest.refused(red.client.act("add"))).isEqualTo(Client.OFFLINE);
    }

    @Test
    void presenceAndChatReachEverybodyAsPlainTextAndChatWaitsForTheAbsent() throws Exception {
        start();
        Guest red = closing(new Guest(invitation("red"), home, "<html><b>Ana\n\u202E" + "a".repeat(60), "en"));
        Guest spectator = guest(null);
        red.until(() -> red.presence.spectators() == 1);
        String name = "<html><b>Ana " + "a".repeat(27);
        assertThat(spectator.presence.seats())
                .containsExactly(
                        new Presence.Sitter("red", false, true, name), new Presence.Sitter("blue", false, false, ""));
        Guest.done(red.client.chat("¡Hola!\u001b[2J \ud83c\udfb2"));
        Guest.done(spectator.client.chat("Hello"));
        assertThat(Guest.refused(red.client.chat(" \n"))).isEqualTo("there is nothing to say");
        assertThat(Guest.refused(red.client.chat("x".repeat(1_001)))).contains("at most 1000 characters");
        red.close();
        spectator.until(() -> !spectator.presence.seats().get(0).connected());

        host.close();
        resume();
        Guest blue = guest("blue");
        assertThat(blue.chat).extracting(Chat::text).containsExactly("¡Hola! [2J \ud83c\udfb2", "Hello");
        assertThat(blue.chat).extracting(Chat::name).containsExactly(name, "");
        Guest.done(blue.client.chat("Back"));
        spectator.until(() -> spectator.chat.size() >= 3);
        assertThat(spectator.chat).isEqualTo(blue.chat);
    }

    @Test
    void tooMuchChatIsRefused() throws Exception {
        start();
        Plain red = plain("red");
        int said = 0;
        while (said < 1_000 && red.ask("{'op': 'chat', 'text': 'hi'}").get("ok").asBoolean()) {
            said++;
        }
        assertThat(said).isBetween(HostedRequests.MOST_CHAT, 999);
        assertThat(red.act("add").get("ok").asBoolean()).isTrue();
    }

    private static UndoRequest heard(Guest guest, int count) {
        guest.until(() -> guest.undos.size() >= count);
        return guest.undos.get(count - 1);
    }

    @Test
    void aDeepUndoNeedsEverybodyEvenWeeksApart() throws Exception {
        String three = Games.MANIFEST.replace("blue: {name: Blue}", "blue: {name: Blue}, green: {name: Green}");
        start(Games.start("", "module.yaml", three), HostSettings.LOCAL);
        Guest red = guest("red");
        Guest blue = guest("blue");
        View opening = red.view;
        Guest.done(red.client.act("roll 2d6"));
        Guest.done(blue.client.act("draw events"));
        assertThat(Guest.refused(red.client.undo())).startsWith("cannot undo");
        assertThat(Guest.refused(red.client.askUndo(2))).isEqualTo("there is not so much to undo");

        Guest.done(red.client.askUndo(1));
        Guest.done(blue.client.answerUndo(heard(blue, 1), false));
        assertThat(heard(red, 2).declinedBy()).isEqualTo("blue");
        Guest.done(red.client.askUndo(1));
        Guest.done(blue.client.act("draw events"));
        assertThat(heard(red, 4).state()).isEqualTo(UndoRequest.State.LAPSED);
        Guest.done(red.client.askUndo(1));
        assertThat(Guest.refused(blue.client.answerUndo(heard(blue, 1), true)))
                .isEqualTo("that undo is no longer asked for");
        assertThat(Guest.refused(red.client.answerUndo(heard(red, 5), true))).isEqualTo("you have agreed already");
        assertThat(Guest.done(blue.client.answerUndo(heard(blue, 5), true)).at())
                .isEqualTo(2);

        host.close();
        resume();
        Guest green = guest("green");
        assertThat(heard(green, 1).waiting()).containsExactly("green");
        Guest.done(green.client.answerUndo(heard(green, 1), true));
        red.until(() -> red.view.equals(opening));
        assertThat(heard(red, 7).state()).isEqualTo(UndoRequest.State.AGREED);
        assertThat(HostedDescription.in(dir()).orElseThrow().game().length()).isZero();
    }

    @Test
    void aBotPlaysItsSeatAndConsentsToAnUndo() throws Exception {
        HostSettings hosting = HostSettings.LOCAL
                .seating(Map.of("red", BotKind.SEARCH), Duration.ofMillis(1))
                .thinking(BotStrength.EASY);
        start(counting(), hosting);
        HostSettings kept = HostedDescription.in(dir()).orElseThrow().hosting("");
        assertThat(kept.listening(kept.listen(), 0)).isEqualTo(hosting);
        assertThat(host.invitations()).containsOnlyKeys("blue");
        Guest blue = guest("blue");
        blue.until(() -> blue.view.toAct().contains("blue"));
        View before = blue.view;
        Guest.done(blue.client.act("gamble"));
        blue.until(() -> blue.view.log().size() == 3);
        assertThat(Guest.done(blue.client.askUndo(1))).isEqualTo(before);
        assertThat(blue.presence.seats().get(0).bot()).isTrue();
    }

    @Test
    void aBotIsRefusedWhereThereAreNoRules() {
        assertThatThrownBy(() -> start(
                        Games.start(""), HostSettings.LOCAL.seating(Map.of("red", BotKind.RANDOM), Duration.ZERO)))
                .hasMessageContaining("a bot needs rules");
        assertThat(HostedDescription.hasGame(dir())).isFalse();
    }

    @Test
    void aSeatReplaysItsOwnPast() throws Exception {
        Game game = Games.wander(counting(), 70, new Random(1));
        start(game.at(70), HostSettings.LOCAL);
        Guest blue = guest("blue");
        for (int step : List.of(0, 1, 33, 70, 99)) {
            assertThat(Guest.done(blue.client.replay(step)))
                    .isEqualTo(game.at(step).view("blue"));
        }
    }

    @Test
    void aClientComesBackByItselfButDoesNotWaitForAHostThatWasNeverThere() throws Exception {
        start();
        Guest red = guest("red");
        host.close();
        red.until(() -> red.link().state() == ConnectionStatus.State.RECONNECTING);
        assertThat(Guest.refused(red.client.act("add"))).isEqualTo(Client.OFFLINE);
        assertThat(guest("blue").link().state()).isEqualTo(ConnectionStatus.State.UNREACHABLE);
        resume();
        red.until(() -> red.link().state() == ConnectionStatus.State.CONNECTED);
        assertThat(Guest.done(red.client.act("add")).at()).isEqualTo(1);
    }

    /** On the free table the same action is legal again, so only its key keeps it from being made twice. */
    @Test
    void anActionThatIsLostWithItsConnectionIsMadeOnceOrRefused() throws Exception {
        start(Games.start(""), HostSettings.LOCAL);
        Relay relay = closing(new Relay(invitation("red")));
        Guest red = closing(new Guest(relay.invitation(), home));
        Guest blue = guest("blue");

        relay.loseReplies();
        CompletableFuture<View> replyLost = red.client.act("draw events");
        blue.until(() -> blue.view.log().size() == 1);
        relay.cut();
        assertThat(Guest.done(replyLost).at()).isEqualTo(1);

        CompletableFuture<View> requestLost = relay.loseRequest(() -> red.client.act("draw events"));
        relay.cut();
        assertThat(Guest.done(requestLost).at()).isEqualTo(2);

        CompletableFuture<View> overtaken = relay.loseRequest(() -> red.client.act("draw events"));
        Guest.done(blue.client.act("shuffle events"));
        relay.cut();
        assertThat(Guest.refused(overtaken)).isEqualTo(Client.OVERTAKEN);
        assertThat(red.view.at()).isEqualTo(2);
    }
}
