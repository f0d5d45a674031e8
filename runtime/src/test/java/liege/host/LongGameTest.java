package liege.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import liege.Games;
import liege.load.Resumed;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Standing answers, a bot that stands in, and agreeing to end. */
class LongGameTest extends TestHosts {
    /** Blue can ambush only at an odd total, as if it held a card, and has a turn of its own at 3. One text asks both. */
    private static final String RULES = """
            var total: int
            def question(own):
                return "Your turn" if own else "Intercept at {total}?"
            def game():
                while True:
                    choose seats[0] "Count":
                        option add:
                            total += 1
                    choose seats[1] "{question(False)}":
                        option decline:
                            log "Blue declines"
                        if total % 2 == 1:
                            option ambush:
                                log "Blue ambushes"
                    if total == 3:
                        choose seats[1] "{question(True)}":
                            option rest:
                                log "Blue rests"
            """;

    private static final String NEVER = "{'op': 'stand', 'question': 'Intercept at {total}?', 'action': 'decline'";

    private Plain red;
    private Plain blue;

    @BeforeEach
    void begin() throws Exception {
        start(Games.start(RULES), HostSettings.LOCAL);
        sit();
        red.act("add");
    }

    private void sit() throws Exception {
        red = plain("red");
        blue = plain("blue");
    }

    private void restart() throws Exception {
        host.close();
        resume();
        sit();
    }

    private static String toAct(JsonNode reply) {
        assertThat(reply.get("ok").asBoolean()).as(reply.toString()).isTrue();
        return reply.at("/toAct/0").asText();
    }

    @Test
    void onlyAStandingAnswerIsEverGivenForASeatAndWhateverElseItCouldDo() throws Exception {
        blue.act("decline");
        assertThat(toAct(red.act("add"))).as("its only option").isEqualTo("blue");
        assertThat(blue.ask("{'op': 'orders'}").get("questions"))
                .hasToString("[{\"question\":\"Intercept at {total}?\",\"prompt\":\"Intercept at 1?\","
                        + "\"answers\":{\"decline\":\"Decline\"}}]");
        assertThat(blue.refusal(NEVER.replace("decline", "ambush") + "}")).contains("on offer each time");
        assertThat(red.refusal(NEVER + "}")).contains("on offer each time");
        assertThat(toAct(blue.ask(NEVER + "}"))).isEqualTo("red");
        assertThat(red.ask("{'op': 'orders'}").toString()).doesNotContain("Intercept");

        restart();
        red.act("add");
        assertThat(blue.ask("{'op': 'view'}").at("/view/prompt").asText()).isEqualTo("Your turn");
        blue.act("rest");
        blue.ask("{'op': 'stand', 'question': 'Intercept at {total}?'}");
        assertThat(toAct(red.act("add"))).isEqualTo("blue");
    }

    @Test
    void anAnswerLapsesAtTheQuestionThatItWasLeftUntil() throws Exception {
        blue.ask(NEVER + "}");
        red.act("add");
        red.act("add");
        blue.act("rest");
        toAct(blue.ask(NEVER + ", 'until': 'Your turn'}"));
        blue.ask("{'op': 'ask-undo', 'count': 3}");
        assertThat(toAct(red.ask("{'op': 'answer-undo', 'number': 1, 'agree': true}")))
                .as("what was taken back is not answered again")
                .isEqualTo("blue");
        blue.act("decline");
        red.act("add");
        blue.act("rest");
        restart();
        assertThat(toAct(red.act("add"))).isEqualTo("blue");
    }

    @Test
    void standingAnswersDoNotAnswerEachOtherForEver() throws Exception {
        blue.ask(NEVER + "}");
        red.act("add");
        red.act("add");
        blue.act("rest");
        int before = HostedDescription.in(dir()).orElseThrow().game().length();
        toAct(red.ask("{'op': 'stand', 'question': 'Count', 'action': 'add'}"));
        assertThat(HostedDescription.in(dir()).orElseThrow().game().length())
                .isEqualTo(before + GameThread.MOST_ANSWERS_IN_A_ROW);
    }

    @Test
    void aBotStandsInUntilTheSeatIsTakenBack() throws Exception {
        blue.ask("{'op': 'hand-over', 'to': 'random'}");
        assertThat(red.refusal("{'op': 'hand-over', 'to': 'random', 'language': 'es'}"))
                .contains("no quedaría nadie");
        restart();
        Guest watching = guest("red");
        watching.until(() -> watching.view.toAct().equals(List.of("red")));
        assertThat(watching.presence.seats().get(1).bot()).isTrue();
        blue.ask("{'op': 'hand-over', 'to': 'person'}");
        red.act("add");
        assertThat(GameStatus.in(dir()).orElseThrow().awaited()).containsOnlyKeys("blue");
        assertThat(blue.act("decline").get("at").asInt()).isEqualTo(2);
    }

    private HttpResponse<Path> download() throws Exception {
        return HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create(host.pages().get("red") + "api/save"))
                                .POST(HttpRequest.BodyPublishers.noBody())
                                .build(),
                        HttpResponse.BodyHandlers.ofFile(home.resolve("ended.game")));
    }

    @Test
    void aGameEndsOnlyByConsentAndItsSaveSealsIt() throws Exception {
        assertThat(red.refusal("{'op': 'do', 'action': '(end)'}")).contains("not an action");
        assertThat(download().statusCode()).isEqualTo(409);
        blue.ask("{'op': 'hand-over', 'to': 'person'}");
        assertThat(GameStatus.in(dir()).orElseThrow().awaited()).containsEntry("blue", GameStatus.SEEN);
        red.ask("{'op': 'propose', 'to': 'end'}");
        assertThat(GameStatus.in(dir()).orElseThrow().awaited().get("blue")).isPositive();
        assertThat(red.refusal("{'op': 'answer-proposal', 'number': 1, 'agree': true}"))
                .isEqualTo("you have agreed already");
        blue.act("decline");
        assertThat(red.ask("{'op': 'orders'}").at("/proposal/state").asText()).isEqualTo("LAPSED");

        red.ask("{'op': 'propose', 'to': 'end'}");
        restart();
        assertThat(GameStatus.in(dir()).orElseThrow().awaited()).containsKey("blue");
        assertThat(blue.ask("{'op': 'answer-proposal', 'number': 2, 'agree': true}")
                        .get("result"))
                .hasToString("{\"winners\":[],\"reason\":\"the players ended the game\"}");
        Resumed save = Resumed.from(download().body());
        assertThat(save.notice()).isNull();
        assertThat(save.game().result().winners()).isEmpty();
        restart();
        assertThat(red.refusal("{'op': 'ask-undo'}")).contains("has been downloaded");
    }

    @Test
    void silenceIsConsentToEndAfterTwoWeeksButNeverToMove() {
        long weeks = Proposal.ABANDONED.toSeconds();
        Proposal end = new Proposal(1, "red", Proposal.Kind.END, null, List.of("blue"), Proposal.State.OPEN, 0);
        Proposal move = new Proposal(1, "red", Proposal.Kind.MOVE, null, List.of("blue"), Proposal.State.OPEN, 0);
        assertThat(end.answered("red", true, weeks - 1)).isEqualTo(end);
        assertThat(end.answered("red", true, weeks).state()).isEqualTo(Proposal.State.AGREED);
        assertThat(move.answered("red", true, 9 * weeks)).isEqualTo(move);
    }
}
