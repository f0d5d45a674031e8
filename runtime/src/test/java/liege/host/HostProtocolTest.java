package liege.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import liege.Games;
import org.junit.jupiter.api.Test;

/** What a program gets that knows only the referee's messages. */
class HostProtocolTest extends TestHosts {
    @Test
    void repliesAreTheReferees() throws Exception {
        start();
        Referee referee = new Referee(COUNTING);
        referee.answer("{\"op\": \"new\", \"seed\": 1}");
        Map<String, Plain> seats = Map.of("red", plain("red"), "blue", plain("blue"));
        for (String step : List.of(
                "red 'legal'",
                "blue 'legal'",
                "blue 'do', 'action': 'add'",
                "red 'do', 'action': 'add', 'at': 0",
                "red 'do', 'action': 'add', 'at': 0",
                "red 'undo', 'at': 1",
                "red 'undo'",
                "red 'do', 'action': '(resign)'",
                "red 'do', 'action': ' gamble '",
                "red 'undo'",
                "blue 'do', 'actoin': 'add'",
                "blue 'do', 'action': 'fly'",
                "blue 'view'",
                "red 'resign'",
                "blue 'do', 'action': 'add'",
                "red 'view'")) {
            String[] parts = step.split(" ", 2);
            String named = "{'seat': '" + parts[0] + "', 'op': " + parts[1] + "}";
            assertThat(seats.get(parts[0]).ask(parts[0].equals("red") ? named : "{'op': " + parts[1] + "}"))
                    .as(step)
                    .isEqualTo(ProtocolJson.parse(referee.answer(named.replace('\'', '"'))));
        }
    }

    @Test
    void anotherSeatAndTheRefereesOwnOpsAreRefused() throws Exception {
        start();
        Plain blue = plain("blue");
        for (String op : List.of("legal", "do", "undo", "resign", "view", "join", "replay")) {
            assertThat(blue.refusal("{'op': '" + op + "', 'seat': 'red', 'action': 'add'}"))
                    .isEqualTo("this invitation is for blue, not for \"red\"");
        }
        for (String op : List.of("new", "save", "load")) {
            assertThat(blue.refusal("{'op': '" + op + "', 'file': 'x.game'}")).startsWith("a hosted game takes no op");
        }
        assertThat(blue.ask("{'op': 'view'}").at("/view/log")).isEmpty();
    }

    @Test
    void aSpectatorOnlyWatches() throws Exception {
        start();
        Plain spectator = plain(null);
        assertThat(spectator.ask("{'op': 'view'}").at("/view/seat").isNull()).isTrue();
        assertThat(spectator.ask("{'op': 'legal'}").get("actions")).isEmpty();
        assertThat(spectator.refusal("{'op': 'view', 'seat': 'red'}")).contains("is for spectators");
        for (String op : List.of("do", "undo", "resign", "ask-undo", "answer-undo")) {
            assertThat(spectator.refusal("{'op': '" + op + "', 'action': 'add'}"))
                    .isEqualTo("a spectator can only watch");
        }
    }

    @Test
    void eventsHoldOnlyTheNewLinesAndDoNotGrow() throws Exception {
        start();
        List<Plain> seats = List.of(plain("red"), plain("blue"));
        Plain spectator = plain(null);
        Plain joined = plain(null);
        joined.ask("{'op': 'join'}");
        for (int turn = 0; turn < 90; turn++) {
            seats.get(turn % 2).act("add");
        }
        seats.get(1).ask("{'op': 'undo'}");
        for (Plain each : List.of(spectator, joined)) {
            each.ask("{'op': 'legal'}");
            List<JsonNode> updates =
                    each.events.stream().filter(event -> event.has("log")).toList();
            assertThat(updates).hasSize(91);
            assertThat(updates.subList(0, 90))
                    .allMatch(update -> update.get("log").size() == 1);
            assertThat(updates.get(88).toString()).hasSameSizeAs(updates.get(10).toString());
            assertThat(updates.get(90).get("undone").asInt()).isEqualTo(1);
        }
        assertThat(spectator.events.get(0).toString().replace('"', '\''))
                .isEqualTo("{'event':'update','at':0,'toAct':['blue'],'result':null,'undone':0,"
                        + "'log':[{'step':1,'text':'Red adds','spaces':[],'shown':[]}]}");
    }

    @Test
    void aKeyIsAppliedOnceEvenAfterAnUndoAndARestart() throws Exception {
        start();
        String add = "{'op': 'do', 'action': 'add', 'at': 0, 'once': 'k1'}";
        Plain red = plain("red");
        assertThat(red.ask(add).has("repeated")).isFalse();
        assertThat(red.ask(add).get("repeated").asBoolean()).isTrue();
        red.ask("{'op': 'undo'}");
        host.close();
        resume();
        JsonNode again = plain("red").ask(add);
        assertThat(again.get("repeated").asBoolean()).isTrue();
        assertThat(again.get("at").asInt()).isZero();
    }

    @Test
    void anActionSentOnEightConnectionsAtOnceIsAppliedOnce() throws Exception {
        start(Games.start(""), HostSettings.LOCAL);
        List<Plain> all = new ArrayList<>();
        while (all.size() < ConnectedViewers.MOST_A_SEAT) {
            all.add(plain("red"));
        }
        for (Plain each : all) {
            each.send("{\"op\": \"do\", \"action\": \"draw events\", \"at\": 0}");
        }
        int done = 0;
        for (Plain each : all) {
            done += each.reply().get("ok").asBoolean() ? 1 : 0;
        }
        assertThat(done).isEqualTo(1);
    }

    @Test
    void aRevokedInvitationIsDisconnectedAndRefusedFromThenOn() throws Exception {
        start();
        String old = invitation("red");
        Plain red = plain("red");
        Guest spectator = guest(null);
        Plain blue = plain("blue");
        red.ask("{'op': 'view'}");

        String renewed = host.revoke("red");
        HostedDescription.in(dir()).orElseThrow().revoke(null);

        assertThat(red.dismissal()).isEqualTo(HostConnection.REVOKED);
        spectator.until(() -> spectator.link().state() == ConnectionStatus.State.REFUSED);
        assertThat(closing(new Guest(old, home)).link().state()).isEqualTo(ConnectionStatus.State.REFUSED);
        assertThat(renewed).isEqualTo(invitation("red")).isNotEqualTo(old);
        assertThat(plain("red").act("add").get("ok").asBoolean()).isTrue();
        assertThat(blue.act("add").get("ok").asBoolean()).isTrue();
    }
}
