package liege.web.club;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.host.HostSettings;
import liege.host.HostedGame;
import liege.lab.BotKind;
import liege.lab.BotStrength;
import liege.model.Seat;
import liege.text.Spelling;

/** A request to start a game. It cannot name a seed, so nobody chooses the dice. */
record GameOrder(JsonNode fields) {
    private static final List<String> FIELDS =
            List.of("module", "version", "scenario", "options", "bots", "strength", "pace", "hints");
    private static final int LONGEST_PACE = 5_000;

    static GameOrder of(JsonNode fields) throws ClubRefusal {
        for (Map.Entry<String, JsonNode> field : fields.properties()) {
            if (!FIELDS.contains(field.getKey())
                    && Spelling.closest(field.getKey(), FIELDS).isPresent()) {
                throw unknown(field.getKey(), FIELDS);
            }
        }
        return new GameOrder(fields);
    }

    private static ClubRefusal unknown(String given, List<String> known) {
        return new ClubRefusal(400, "{0} is not one of {1}", "\"" + given + "\"", String.join(", ", known));
    }

    String module() throws ClubRefusal {
        if (ClubJson.text(fields, "module").isEmpty()) {
            throw new ClubRefusal(400, "this request needs the field {0}", "module");
        }
        return ClubJson.text(fields, "module");
    }

    String version() throws ClubRefusal {
        return ClubJson.text(fields, "version");
    }

    Game start(Rules rules) throws ClubRefusal {
        String scenario = ClubJson.text(fields, "scenario");
        try {
            return rules.start(scenario.isEmpty() ? null : scenario, texts("options"), Seed.random());
        } catch (Refusal refusal) {
            throw ClubRefusal.because(refusal);
        }
    }

    private Map<String, String> texts(String field) throws ClubRefusal {
        if (fields.hasNonNull(field) && !fields.get(field).isObject()) {
            throw new ClubRefusal(400, "the field {0} must be an object", field);
        }
        Map<String, String> texts = new LinkedHashMap<>();
        fields.path(field)
                .properties()
                .forEach(entry -> texts.put(
                        entry.getKey(),
                        entry.getValue().isArray()
                                ? entry.getValue()
                                        .valueStream()
                                        .map(JsonNode::asText)
                                        .collect(Collectors.joining(","))
                                : entry.getValue().asText()));
        return texts;
    }

    HostSettings bots(Game game) throws ClubRefusal {
        List<String> seats = game.module().seats().stream().map(Seat::id).toList();
        Map<String, BotKind> bots = new LinkedHashMap<>();
        for (Map.Entry<String, String> seat : texts("bots").entrySet()) {
            if (!seats.contains(seat.getKey())) {
                throw unknown(seat.getKey(), seats);
            }
            bots.put(
                    seat.getKey(),
                    BotKind.named(seat.getValue()).orElseThrow(() -> unknown(seat.getValue(), BotKind.ids())));
        }
        if (fields.hasNonNull("hints") && !fields.get("hints").isBoolean()) {
            throw new ClubRefusal(400, "the field {0} must be true or false", "hints");
        }
        boolean hints = fields.path("hints").asBoolean();
        if ((hints || !bots.isEmpty()) && HostedGame.hasNoRules(game)) {
            throw new ClubRefusal(400, "a bot needs rules to play by, and this game has none");
        }
        List<String> strengths = Stream.of(BotStrength.values())
                .map(each -> each.name().toLowerCase(Locale.ROOT))
                .toList();
        String strength = fields.hasNonNull("strength") ? ClubJson.text(fields, "strength") : "normal";
        if (!strengths.contains(strength)) {
            throw unknown(strength, strengths);
        }
        return HostSettings.LOCAL
                .seating(
                        bots,
                        Duration.ofMillis(Math.max(
                                0, Math.min(LONGEST_PACE, fields.path("pace").asLong()))))
                .thinking(BotStrength.values()[strengths.indexOf(strength)])
                .hinting(hints);
    }
}
