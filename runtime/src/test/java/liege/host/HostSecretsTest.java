package liege.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import liege.Games;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.engine.View;
import org.junit.jupiter.api.Test;

/** Records every byte that reaches a viewer, from the handshake on, in games that differ only in what it may not know. */
class HostSecretsTest extends TestHosts {
    private interface Script {
        void play(Table table) throws Exception;
    }

    /** A hosted game with a local copy, in which one seat and the spectators each have a plain and a joined connection. */
    private final class Table {
        final Game copy;
        final Map<String, Plain> players = new HashMap<>();
        final List<Plain> recorded = new ArrayList<>();

        Table(Game game, String watched) throws IOException {
            copy = game.at(game.length());
            start(game, home.resolve(UUID.randomUUID().toString()), AGES, AGES);
            for (String seat : host.invitations().keySet()) {
                players.put(seat, plain(seat));
            }
            recorded.addAll(List.of(players.get(watched), plain(watched), plain(null), plain(null)));
            // Comings and goings are no secret, but they are announced by the clock.
            while (host.presence().spectators() < 2
                    || !host.presence().seats().stream().allMatch(Presence.Sitter::connected)) {
                LockSupport.parkNanos(5_000_000);
            }
            for (Plain joined : List.of(recorded.get(1), recorded.get(3))) {
                long size = joined.ask("{'op': 'join'}").at("/module/size").asLong();
                for (long from = 0; from < size; ) {
                    from += joined.ask("{'op': 'module', 'from': " + from + "}")
                            .get("bytes")
                            .binaryValue()
                            .length;
                }
            }
            probe();
        }

        void act(String seat, String action) throws Exception {
            copy.apply(seat, action);
            JsonNode reply = players.get(seat).act(action);
            assertThat(reply.get("ok").asBoolean()).as(reply.toString()).isTrue();
        }

        void undo(String seat) throws Exception {
            copy.undo(seat);
            players.get(seat).ask("{'op': 'undo'}");
        }

        void probe() throws IOException {
            for (Plain each : recorded) {
                for (String op : List.of(
                        "'view'",
                        "'legal', 'all': true",
                        "'replay', 'step': 0",
                        "'replay', 'step': 2",
                        "'do', 'action': 'nothing'",
                        "'do', 'action': 'x', 'at': 999",
                        "'ask-undo', 'count': 999")) {
                    each.ask("{'op': " + op + "}");
                }
            }
        }
    }

    /** What each recorded connection has read, less the date in its handshake. */
    private List<String> bytes(Game game, String watched, Script script) throws Exception {
        Table table = new Table(game, watched);
        script.play(table);
        table.probe();
        table.recorded.get(1).ask("{'op': 'join'}");
        List<String> bytes = table.recorded.stream()
                .map(each -> each.received.toString(StandardCharsets.ISO_8859_1).replaceFirst("Date: .*", ""))
                .toList();
        host.close();
        return bytes;
    }

    private static void assertSame(List<String> one, List<String> other) {
        for (int connection = 0; connection < one.size(); connection++) {
            String first = one.get(connection);
            String second = other.get(connection);
            int parts = Arrays.mismatch(first.toCharArray(), second.toCharArray());
            assertThat(parts)
                    .as(() -> first.substring(Math.max(0, parts - 200), Math.min(first.length(), parts + 50)))
                    .isNegative();
        }
    }

    /** Red's ranks differ, and so do the order and the number of its decisions. Then both sides move without a fight. */
    private static Script stratego(int secret) {
        return table -> {
            Random random = new Random(secret);
            List<String> ranks =
                    new ArrayList<>(List.of("flag", "bomb", "marshal", "general", "miner", "scout", "spy"));
            List<String> squares = new ArrayList<>(List.of("a1", "b1", "c1", "d1", "e1", "f1", "g1"));
            Collections.shuffle(ranks, random);
            Collections.shuffle(squares, random);
            for (int doubt = 0; doubt < 3 * secret; doubt++) {
                table.act("red", "place flag j2");
                table.undo("red");
            }
            for (int piece = 0; piece < ranks.size(); piece++) {
                table.act("red", "place " + ranks.get(piece) + " " + squares.get(piece));
                if (piece == secret) {
                    table.act("blue", "place scout a7");
                }
            }
            table.act("red", "place scout j4");
            for (String seat : List.of("red", "blue")) {
                while (table.copy.choices(seat).stream().anyMatch(action -> action.matches("place .*|ready|done"))) {
                    List<String> choices = table.copy.choices(seat);
                    table.act(seat, choices.get(choices.size() - 1));
                }
            }
            for (String move : List.of("red move j4 j5", "blue move a7 a6", "red move j5 i5", "blue move a6 b6")) {
                table.act(move.split(" ")[0], move.split(" ", 2)[1]);
            }
        };
    }

    @Test
    void strategosDeploymentLeavesNoTrace() throws Exception {
        Rules rules = Games.sample("stratego");
        List<String> one = bytes(rules.start("quick-8", Map.of(), Seed.of(1)), "blue", stratego(0));
        assertSame(one, bytes(rules.start("quick-8", Map.of(), Seed.of(2)), "blue", stratego(4)));
        assertThat(one).allMatch(bytes -> bytes.contains("\"event\":\"update\""));
        assertThat(bytes(rules.start("quick-8", Map.of(), Seed.of(1)), "red", stratego(0))
                        .get(0))
                .as("the recording does see secrets")
                .isNotEqualTo(bytes(rules.start("quick-8", Map.of(), Seed.of(1)), "red", stratego(4))
                        .get(0));
    }

    /** The other hands, the decks and the seed are dealt anew, and play goes on for as long as none of that is shown. */
    @Test
    void laUlcerasHandsAndDecksLeaveNoTrace() throws Exception {
        Game truth = Games.sample("ulcera").start("campaign", Map.of(), Seed.of(1));
        Games.wander(truth, 30, new Random(1));
        List<Game> games = List.of(truth.sample("britain", new Random(1)), truth.sample("britain", new Random(2)));
        assertThat(games.get(0).view("france")).isNotEqualTo(games.get(1).view("france"));
        List<Decision> shared = alike(games.get(0).at(0), games.get(1).at(0));
        assertThat(shared).hasSizeGreaterThan(2);
        Script script = table -> {
            for (Decision decision : shared) {
                table.act(decision.seat(), decision.action());
            }
        };
        assertSame(bytes(games.get(0), "britain", script), bytes(games.get(1), "britain", script));
    }

    private static List<Decision> alike(Game one, Game other) throws Exception {
        for (int length = -1; length < one.length() && one.length() < 30; ) {
            length = one.length();
            String seat = one.toAct().get(0);
            for (String action : one.choices(seat).stream()
                    .filter(other.choices(seat)::contains)
                    .toList()) {
                one.apply(seat, action);
                other.apply(seat, action);
                if (one.view("britain").equals(other.view("britain"))
                        && one.view(null).equals(other.view(null))) {
                    break;
                }
                one.rewind(length);
                other.rewind(length);
            }
        }
        return one.decisions();
    }

    private static Script freeTable(int secret) {
        return table -> {
            table.act("red", "draw events 3");
            for (int note = 0; note < secret; note++) {
                table.act("red", "own-notes " + "plan ".repeat(note + 1));
            }
            View.Piece card = Games.pieces(table.copy, "red", "red.hand").get(secret % 3);
            table.act("red", "lay " + card.handle() + " 100,100");
            for (int note = 0; note < secret; note++) {
                table.act("red", "label " + card.handle() + " trap " + note);
            }
            table.act("blue", "shuffle events");
            table.act(
                    "blue",
                    "send " + Games.pieces(table.copy, "blue", "c3").get(0).handle() + " c2");
        };
    }

    @Test
    void theFreeTablesCardsLabelsAndNotesLeaveNoTrace() throws Exception {
        Rules rules = Games.rules(Games.load(""));
        assertSame(
                bytes(rules.start(null, Map.of(), Seed.of(1)), "blue", freeTable(0)),
                bytes(rules.start(null, Map.of(), Seed.of(2)), "blue", freeTable(5)));
    }
}
