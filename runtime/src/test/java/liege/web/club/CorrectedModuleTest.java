package liege.web.club;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import liege.host.Plain;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A game moves to a corrected module once all have agreed. */
class CorrectedModuleTest extends TestClubs {
    private JsonNode game;
    private Plain red;
    private Plain blue;

    @BeforeEach
    void playOneRound() throws Exception {
        serve();
        game = start();
        red = seat(game, "red");
        blue = seat(game, "blue");
        red.act("add");
        blue.ask("{'op': 'stand', 'question': 'Object to {total}?', 'action': 'allow'}");
        red.ask("{'op': 'chat', 'text': 'A typo!'}");
        assertThat(red.ask("{'op': 'orders'}").get("versions")).isEmpty();
    }

    private void agreeTo(String rules) throws Exception {
        install(rules);
        String hash = red.ask("{'op': 'orders'}").at("/versions/0/hash").asText();
        red.ask("{'op': 'propose', 'to': '" + hash + "'}");
        assertThat(red.ask("{'op': 'view'}").at("/view/log/0/text").asText()).isEqualTo("Red adds");
        assertThat(blue.ask("{'op': 'answer-proposal', 'number': 1, 'agree': true}")
                        .get("ok")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void itGoesOnWithTheSameInvitationsChatAndOrders() throws Exception {
        agreeTo(RULES.replace("Red adds", "Red counts"));
        assertThat(red.dismissal()).isEqualTo(1001);
        Plain again = seat(game, "red");
        JsonNode joined = again.ask("{'op': 'join'}");
        assertThat(joined.at("/view/log/0/text").asText()).isEqualTo("Red counts");
        assertThat(joined.at("/chat/0/text").asText()).isEqualTo("A typo!");
        assertThat(joined.at("/proposal/state").asText()).isEqualTo("AGREED");
        assertThat(again.act("add").get("toAct")).hasToString("[\"red\"]");
        assertThat(again.ask("{'op': 'orders'}").get("versions")).isEmpty();
        assertThat(notices).isEmpty();
    }

    @Test
    void aMoveThatWasCutShortIsFinishedAndAChangedPositionIsTold() throws Exception {
        agreeTo(RULES.replace("total += 1", "total += 2"));
        server.close();
        Path folder = dir().resolve("games").resolve(game.get("id").asText());
        Files.delete(folder.resolve("hosted-module.liege"));
        Files.move(folder.resolve("moving/hosted-module.liege"), folder.resolve("hosted-module.liege"));
        serve(ClubSettings.LOCAL);
        JsonNode joined = seat(game, "red").ask("{'op': 'join'}");
        assertThat(joined.at("/view/prompt").asText()).isEqualTo("Count on from 2");
        assertThat(joined.at("/proposal/state").asText()).isEqualTo("CHANGED");
        assertThat(folder.resolve("hosted-before-move.game")).exists();
    }

    @Test
    void aGameThatDoesNotFitStaysAsItWas() throws Exception {
        agreeTo(RULES.replace("option add", "option count"));
        assertThat(red.ask("{'op': 'orders'}").at("/proposal/state").asText()).isEqualTo("MISFIT");
        assertThat(red.act("add").get("at").asInt()).isEqualTo(2);
    }
}
