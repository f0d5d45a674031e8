package liege.lab.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.Games;
import liege.engine.Game;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.lab.Bot;
import liege.load.Loaded;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Every sequence of play, on every kind of map, with every kind of combat. The activation, the way of declaring a battle
 * and whether units are hidden are drawn for each; -Dpairings=SEED draws them anew, and -Deffort=N plays more games.
 */
class PackPairingsTest {
    private record Part(String name, String yaml) {}

    private static final List<Part> SEQUENCES = List.of(
            new Part("cards", "card-driven: {deck: events, hand-size: 2, rounds: 2}"),
            new Part("phases", "phases: {sequence: [orders], operations: [orders], points: 3}"),
            new Part("action points", "action-points: {points: 4, per-go: 2}"),
            new Part("chits", "chit-pull: {cup: chits}"),
            new Part("bids", "action-points: {points: 3}\ninitiative-bids: {most: 2, paid-by: nobody}"));

    private static final List<Part> ACTIVATIONS = List.of(
            new Part("all units", "activate-all:\nunit-movement:"),
            new Part("all stacks", "activate-all:\nunit-movement: {by: stack}"),
            new Part("spaces", "activate-spaces:\nunit-movement:"),
            new Part("generals", "activate-leaders: {movement: 2}\ninterception:"));

    private static final List<Part> COMBATS = List.of(
            new Part("odds", "odds-combat: {poor-odds: first-column}"),
            new Part("fire", "fire-combat: {table: fire}"),
            new Part("dice pool", "dice-pool:"),
            new Part("opposed dice", "opposed-dice:"),
            new Part("battle cards", "battle-cards: {deck: battle, most: 3}"));

    private static final String ROADS = """
            connections:
              - {between: ["0101", "0201"]}
              - {between: ["0101", "0102"]}
              - {between: ["0102", "0202"]}
              - {between: ["0201", "0202"]}
              - {between: ["0201", "0301"]}
              - {between: ["0301", "0302"]}
              - {between: ["0202", "0302"]}
              - {between: ["0202", "0203"]}
              - {between: ["0102", "0203"]}
              - {between: ["0302", "0203"]}
            """;

    private static final List<Part> MAPS = List.of(
            new Part("hexes", "grid: {shape: hex-flat, columns: 3, rows: 3}\nspaces: {\"0202\": {fortress: true}}"),
            new Part("points", spaces("at: [%d, %d]") + ROADS),
            new Part("areas", spaces("at: [%d, %d], outline: [[-50, -50], [50, -50], [50, 50], [-50, 50]]") + ROADS));

    private static final String MODULE = """
            format: 1
            id: pairing
            version: 1.0.0
            title: Pairing
            seats: {red: {name: Red}, blue: {name: Blue}, green: {name: Green}}
            attributes:
              pieces: {type: [foot, general], strength: 0..9, movement: 0..9, tactics: 0..9, command: 0..9}
              cards: {points: 0..9, seat: seat}
            packs:
              calendar: {last: 3}
              control:
              forts: {strength: 1}
              supply: {source: = space.fortress or len(space.links) <= 3}
              stacking: {limit: 3}
              zones-of-control: {leaving: free}
              retreat:
              advance:
            """;

    private static String spaces(String position) {
        StringBuilder yaml = new StringBuilder("spaces:\n");
        for (String id : List.of("0101", "0102", "0201", "0202", "0203", "0301", "0302")) {
            int x = 100 * (id.charAt(1) - '0');
            int y = 100 * (id.charAt(3) - '0');
            yaml.append("  \"%s\": {%s, fortress: %b}\n".formatted(id, position.formatted(x, y), id.equals("0202")));
        }
        return yaml.toString();
    }

    private static Loaded load(String packs, String map, boolean hidden) {
        return Games.load(
                "",
                "module.yaml",
                MODULE + packs.indent(2),
                "maps/board.yaml",
                map,
                "pieces/army.yaml",
                (hidden ? "seen-by: owner\n" : "") + """
                        owners: [red, blue, green]
                        pieces:
                          corps: {type: foot, strength: 4, movement: 2, faces: {full: {}, worn: {strength: 2}, spent: {strength: 0}}}
                          band: {type: foot, strength: 1, movement: 3, count: 2}
                          chief: {type: general, strength: 0, movement: 3, tactics: 3, command: 2}
                        """,
                "decks/events.yaml",
                "cards: {two: {points: 2, count: 6}, three: {points: 3, count: 6}}",
                "decks/chits.yaml",
                "cards: {for-red: {seat: red, points: 3}, for-blue: {seat: blue, points: 3}, for-green: {seat: green, points: 3}}",
                "decks/battle.yaml",
                "cards: {left: {count: 5}, right: {count: 5}}",
                "rules/tables.yaml",
                "tables: {fire: {columns: [1, 3, 6], rows: {1-3: [0, 1, 1], 4-6: [1, 1, 2]}}}",
                "scenarios/main.yaml",
                """
                        setup:
                          "0101": [{piece: corps, owner: red}, {piece: band, owner: red}, {piece: chief, owner: red}]
                          "0201": {piece: band, owner: red}
                          "0302": [{piece: corps, owner: blue}, {piece: band, owner: blue}, {piece: chief, owner: blue}]
                          "0301": {piece: band, owner: blue}
                          "0203": [{piece: corps, owner: green}, {piece: band, owner: green}, {piece: chief, owner: green}]
                          "0202": {piece: band, owner: green}
                        """);
    }

    @TestFactory
    List<DynamicTest> randomGamesMeetNoCrashDeadEndOrLeak() {
        Random random = new Random(Long.getLong("pairings", 1));
        List<DynamicTest> tests = new ArrayList<>();
        for (Part sequence : SEQUENCES) {
            for (Part map : MAPS) {
                for (Part combat : COMBATS) {
                    Part activation = ACTIVATIONS.get(random.nextInt(ACTIVATIONS.size()));
                    String made = random.nextBoolean() ? "on-entering" : "from-next-door";
                    boolean hidden = random.nextInt(3) > 0;
                    String packs = String.join(
                            "\n", sequence.yaml, activation.yaml, combat.yaml, "battles: {made: " + made + "}");
                    String name = String.join(
                            ", ",
                            sequence.name,
                            map.name,
                            combat.name,
                            activation.name,
                            made,
                            hidden ? "hidden" : "open");
                    if (name.matches(".*" + System.getProperty("only", "") + ".*")) {
                        tests.add(DynamicTest.dynamicTest(name, () -> play(load(packs, map.yaml, hidden))));
                    }
                }
            }
        }
        return tests;
    }

    private static void play(Loaded loaded) throws Exception {
        Rules rules = Games.rules(loaded);
        FaultHunt hunt =
                new FaultHunt(new PreparedPlan(rules, new StudyPlan("", null, Map.of(), Map.of(), 1, List.of())));
        assertThat(hunt.run(0.01 * Integer.getInteger("effort", 1)).stream().map(FaultHunt.Finding::problem))
                .isEmpty();
        boolean fought = false;
        for (int seed = 0; seed < 20 && !fought; seed++) {
            Game game = Games.wander(rules.start(null, Map.of(), Seed.of(seed)), 60, new Random(seed));
            fought = Games.log(game, "red").stream().anyMatch(line -> line.startsWith("Battle at"));
        }
        assertThat(fought).as("some game has a battle").isTrue();
        adviseTheBot(rules);
    }

    /** The packs' advice never fails, and what the bot makes of it owes nothing to what its seat has not seen. */
    private static void adviseTheBot(Rules rules) throws Exception {
        Random random = new Random(1);
        Game game = rules.start(null, Map.of(), Seed.of(1));
        for (int stop = 0; stop < 4 * Integer.getInteger("effort", 1) && game.result() == null; stop++) {
            String seat = game.toAct().get(0);
            String action = Bot.simple(new Random(stop)).choose(game, seat);
            Game other = game.sample(seat, random);
            // A deal can trade a hidden general for a unit, which the rules have told apart, and so offer other things.
            if (other.choices(seat).equals(game.choices(seat))) {
                assertThat(Bot.simple(new Random(stop)).choose(other, seat)).isEqualTo(action);
            }
            game.apply(seat, action);
            Games.wander(game, random.nextInt(16), random);
        }
    }
}
