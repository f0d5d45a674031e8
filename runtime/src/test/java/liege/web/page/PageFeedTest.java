package liege.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.host.HostedModule;
import liege.load.Templates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageFeedTest {
    private final ObjectMapper json = new ObjectMapper();

    private static PageFeed feed(Game game, String seat, String language) {
        return new PageFeed(new HostedModule("key", game.module(), game.files()), seat, language);
    }

    /** As the page applies a merge patch. */
    private static JsonNode merged(JsonNode before, JsonNode patch) {
        if (!patch.isObject()) {
            return patch;
        }
        ObjectNode after = before.isObject() ? ((ObjectNode) before).deepCopy() : PageJson.object();
        for (Map.Entry<String, JsonNode> field : patch.properties()) {
            if (field.getValue().isNull()) {
                after.remove(field.getKey());
            } else {
                after.set(field.getKey(), merged(after.path(field.getKey()), field.getValue()));
            }
        }
        return after;
    }

    @Test
    void aPageThatFollowsAGameEndsWithTheSceneOfOneThatJoinsThen() throws Refusal {
        Game game = Games.sample("forty-five").start(null, Map.of(), Seed.of(2));
        String seat = game.toAct().get(0);
        PageFeed feed = feed(game, seat, "en");
        JsonNode scene = PageJson.object();
        int lines = 0;
        Random random = new Random(2);
        for (int decision = 0; decision < 40; decision++) {
            JsonNode update = feed.show(Games.wander(game, 1, random).view(seat));
            scene = merged(scene, update.get("scene"));
            lines = update.get("kept").asInt() + update.get("log").size();
        }
        ObjectNode fresh =
                (ObjectNode) feed(game, seat, "en").show(game.view(seat)).get("scene");
        List<String> recent = List.of("results", "reveal", "lastMove");
        assertThat(((ObjectNode) scene).remove(recent)).isEqualTo(fresh.remove(recent));
        assertThat(lines).isEqualTo(game.view(seat).log().size());
    }

    @Test
    void dealingTheUnseenAnewChangesNothingThatAPageIsSent() throws Refusal {
        Game game = Games.wander(PageGames.stratego("quick-8"), 30, new Random(4));
        Game other = game.sample("red", new SplittableRandom(4));
        assertThat(feed(other, "blue", "en")
                        .show(other.view("blue"))
                        .get("scene")
                        .get("pieces"))
                .isNotEqualTo(feed(game, "blue", "en")
                        .show(game.view("blue"))
                        .get("scene")
                        .get("pieces"));
        assertThat(feed(other, "red", "en")
                        .show(other.view("red"))
                        .get("scene")
                        .get("maps")
                        .toString())
                .isEqualTo(feed(game, "red", "en")
                        .show(game.view("red"))
                        .get("scene")
                        .get("maps")
                        .toString());
    }

    @Test
    void eachPageGetsItsMenusInItsOwnLanguage(@TempDir Path folder) throws Exception {
        Game game = PageGames.template(Templates.FREE, folder);
        JsonNode request = json.readTree("""
                {"gesture": {"kind": "MENU", "picks": [{"place": "orders.deck"}]}}""");
        assertThat(feed(game, "red", "es").answer(request, game.view("red")).toString())
                .contains("Barajar");
        assertThat(feed(game, "red", "en").answer(request, game.view("red")).toString())
                .contains("Shuffle");
        assertThat(feed(game, null, "en").answer(request, game.view(null))).isEmpty();
    }

    @Test
    void noGestureBreaksTheFeed(@TempDir Path folder) throws Exception {
        Game game = PageGames.template(Templates.FREE, folder);
        PageFeed feed = feed(game, "red", "en");
        feed.show(game.view("red"));
        List<String> picks = List.of(
                "{}",
                "null",
                "7",
                "{\"place\": \"\"}",
                "{\"place\": \"x.deck\"}",
                "{\"place\": \"orders.deck\"}",
                "{\"pieces\": [\"p1\", \"p1\", \"nobody\"]}",
                "{\"pieces\": [null]}",
                "{\"map\": \"field\", \"x\": 1e308, \"y\": -5}",
                "{\"map\": \"field\", \"x\": \"NaN\"}");
        List<String> more = List.of(
                "",
                ", \"fresh\": [\"nothing\", \"nobody\"]",
                ", \"path\": [\"draw-several\"], \"answers\": [\"many\"]",
                ", \"path\": [\"\"]",
                ", \"text\": \"F\"",
                ", \"page\": -7",
                ", \"unknown\": 1");
        Random random = new Random(1);
        int answered = 0;
        for (int round = 0; round < 1500; round++) {
            Gesture.Kind kind = Gesture.Kind.values()[random.nextInt(Gesture.Kind.values().length)];
            String some = random.ints(random.nextInt(3), 0, picks.size())
                    .mapToObj(picks::get)
                    .collect(Collectors.joining(","));
            String request = "{\"gesture\": {\"kind\": \"%s\", \"picks\": [%s]%s}}"
                    .formatted(kind, some, more.get(random.nextInt(more.size())));
            try {
                feed.answer(json.readTree(request), game.view("red"));
                answered++;
            } catch (Refusal refusal) {
                assertThat(refusal.reason()).as(request).contains("gesture");
            }
        }
        assertThat(answered).isBetween(300, 1400);
    }
}
