package liege.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.Games;
import liege.engine.Game;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.load.Templates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole games, with a client for each seat and a spectator. Each must see just what a local copy of the game shows it. */
class HostedPlayTest {
    @TempDir
    Path dir;

    private Game play(Game hosted, String language, int most) throws Exception {
        Game copy = hosted.at(0);
        copy.speak(language);
        Random random = new Random(1);
        Map<String, Guest> guests = new LinkedHashMap<>();
        try (Host host = Host.start(hosted, dir.resolve("game"), HostSettings.LOCAL, notice -> {})) {
            for (Map.Entry<String, String> seat : host.invitations().entrySet()) {
                guests.put(seat.getKey(), new Guest(seat.getValue(), dir, seat.getKey(), language));
            }
            guests.put(null, new Guest(host.spectators(), dir, "", language));
            guests.values()
                    .forEach(guest -> assertThat(guest.link().state())
                            .as(guest.link().detail())
                            .isEqualTo(ConnectionStatus.State.CONNECTED));
            while (copy.result() == null && copy.length() < most) {
                String seat = copy.toAct().get(random.nextInt(copy.toAct().size()));
                List<String> legal = copy.legal(seat, false);
                String action = legal.get(random.nextInt(legal.size()));
                copy.apply(seat, action);
                assertThat(Guest.done(guests.get(seat).client.act(action))).isEqualTo(copy.view(seat));
            }
            guests.forEach((seat, guest) -> guest.until(() -> guest.view.equals(copy.view(seat))));
            assertThat(guests.get(null).arrival.module().spaces())
                    .hasSameSizeAs(copy.module().spaces());
        } finally {
            guests.values().forEach(Guest::close);
        }
        return copy;
    }

    @Test
    void strategoIsPlayedToTheEnd() throws Exception {
        Game game = play(Games.sample("stratego").start("quick-8", Map.of(), Seed.of(1)), "en", 5_000);
        assertThat(game.result()).isNotNull();
    }

    @Test
    void aModuleWithoutRulesIsPlayedOnTheFreeTable() throws Exception {
        Path module = dir.resolve("free");
        Templates.create("free", module);
        Game game = play(Games.rules(Loaded.from(module)).start(null, Map.of(), Seed.of(1)), "en", 20);
        assertThat(game.decisions()).isNotEmpty();
    }

    @Test
    void threeSeatsPlayLaUlceraToTheEndInSpanish() throws Exception {
        Game game = play(Games.sample("ulcera").start("initial-war", Map.of(), Seed.of(1)), "es", 20_000);
        assertThat(game.result()).isNotNull();
        assertThat(game.decisions().stream().map(each -> each.seat()).distinct())
                .hasSize(3);
    }
}
