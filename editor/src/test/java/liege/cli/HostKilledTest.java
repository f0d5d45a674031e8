package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.host.HostedDescription;
import liege.load.Loaded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills the host at random moments while decisions go to it as fast as it takes them. A kill seldom tears a write, so
 * every other one is followed by part of a record, as a power cut leaves it. {@code -Dkills=50} is the full run.
 */
class HostKilledTest {
    private static final int KILLS = Integer.getInteger("kills", 2);

    private final Random random = new Random(1);
    private final Map<String, HostProcess.Seat> seats = new HashMap<>();

    @TempDir
    Path folder;

    /** All that the host has acknowledged. */
    private Game known;

    /** What was on its way at the last kill. */
    private Decision doubtful;

    private int keptUnacknowledged;

    @Test
    void noAcknowledgedDecisionIsLostAndNoneIsMadeTwice() throws Exception {
        known = Loaded.from(CommandRun.STRATEGO).rules().orElseThrow().start("classic", Map.of(), Seed.of(1));
        Path save = folder.resolve("start.game");
        Path dir = folder.resolve("game");
        known.save(save);
        JsonNode invitations = null;
        for (int kill = 0; kill <= KILLS; kill++) {
            try (HostProcess host = new HostProcess(folder.resolve("errors.txt"), save, "--dir", dir, "--port", 0)) {
                JsonNode now = host.greeting().get("invitations");
                invitations = host.errors().contains("is taken") || invitations == null ? now : invitations;
                assertThat(now).isEqualTo(invitations);
                assertThat(host.errors().contains("half written")).isEqualTo(kill % 2 == 1);
                now.properties().forEach(seat -> seats.put(seat.getKey(), new HostProcess.Seat(seat.getValue())));
                settle();
                if (kill < KILLS) {
                    playUntilKilled(host);
                }
            }
            if (kill < KILLS && kill % 2 == 0) {
                Path journal = dir.resolve("journal.txt");
                String record = Files.readAllLines(journal).get(0);
                Files.writeString(
                        journal,
                        record.substring(0, 1 + random.nextInt(record.length() - 1)),
                        StandardOpenOption.APPEND);
            }
        }
        assertThat(HostedDescription.in(dir).orElseThrow().game().decisions()).isEqualTo(known.decisions());
        System.out.printf(
                "%d kills, %d decisions; %d were kept whose reply never came%n",
                KILLS, known.length(), keptUnacknowledged);
    }

    /** Sends the doubtful decision again, as a client would. The host must then have exactly what is known. */
    private void settle() throws Exception {
        if (doubtful != null) {
            JsonNode reply = send(doubtful).orElseThrow();
            if (!reply.get("ok").asBoolean()) {
                assertThat(reply.get("error").asText()).contains("stale");
                keptUnacknowledged++;
            }
            known.apply(doubtful.seat(), doubtful.action());
        }
        for (String seat : seats.keySet()) {
            JsonNode view =
                    seats.get(seat).ask(Map.of("op", "view")).orElseThrow().get("view");
            assertThat(view.get("at").asInt()).isEqualTo(known.made(seat));
            assertThat(view.get("log").findValuesAsText("text"))
                    .isEqualTo(known.view(seat).log().stream()
                            .map(line -> line.text())
                            .toList());
        }
    }

    private void playUntilKilled(HostProcess host) throws Exception {
        int calm = 1 + random.nextInt(20);
        for (int made = 0; true; made++) {
            if (made == calm) {
                CompletableFuture.delayedExecutor(random.nextInt(20_000), TimeUnit.MICROSECONDS)
                        .execute(host.process.toHandle()::destroyForcibly);
            }
            doubtful = next();
            Optional<JsonNode> reply = send(doubtful);
            if (reply.isEmpty()) {
                assertThat(made).isGreaterThanOrEqualTo(calm);
                return;
            }
            assertThat(reply.get().get("ok").asBoolean()).as(reply.toString()).isTrue();
            known.apply(doubtful.seat(), doubtful.action());
        }
    }

    /** Any decision that does not end the game. */
    private Decision next() throws Refusal {
        String seat = known.toAct().get(0);
        List<String> choices = known.choices(seat);
        int first = random.nextInt(choices.size());
        for (int tried = 0; tried < choices.size(); tried++) {
            String action = choices.get((first + tried) % choices.size());
            Game trial = known.at(known.length());
            trial.apply(seat, action);
            if (trial.result() == null) {
                return new Decision(seat, action);
            }
        }
        throw new AssertionError("the game is too short for so many kills");
    }

    private Optional<JsonNode> send(Decision decision) throws Exception {
        return seats.get(decision.seat())
                .ask(Map.of("op", "do", "action", decision.action(), "at", known.made(decision.seat())));
    }
}
