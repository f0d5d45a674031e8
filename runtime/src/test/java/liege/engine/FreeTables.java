package liege.engine;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import liege.Games;
import liege.load.Loaded;

/** A small module without rules, and things to do with it. */
final class FreeTables {
    static final String TABLE = """
            traits:
              unit:
                rosters: army
                marks-moves: true
                trail: true
                states:
                  hits: {name: Hits, max: 2}
                  mood: {name: Mood, levels: [Calm, Shaken, Broken], wrap: true}
                commands:
                  rout: {key: ctrl R, do: [face worn, set mood 2, send c1]}
                  name: {do: label}
                  dig: {do: add fort}
              ground: {pieces: fort, fixed: true}
            decks:
              events: {at: [500, 100], size: [60, 80], discards-at: [600, 100]}
              spent: {face-up: true, shuffle: never, reshuffles-into: events}
            maps:
              plans: {owner: red}
              board: {loose: c2}
            palette:
              works: {pieces: fort, unlimited: true}
            dice:
              combat: {name: Combat, count: 2, plus: 1}
              sky: {name: Sky, faces: [Rain]}
            counters:
              gold: {name: Gold, min: -5, max: 20, per-seat: true}
            turn: {labels: [Spring], phases: [Move, Fight]}
            """;

    private FreeTables() {}

    /** The cells' centres are 100 apart: a1 is at 50,250 and c3 at 250,50. */
    static Loaded load(String rules, String... more) {
        String[] own = {
            "table/table.yaml",
            TABLE,
            "maps/board.yaml",
            """
            name: Board
            size: [800, 600]
            grid: {shape: square, columns: 3, rows: 3, size: 100, at: [0, 0]}
            spaces:
              sea: {name: Sea, at: [400, 500], outline: [[-100, -50], [100, -50], [0, 90]]}
            connections: [{between: [sea, c1]}]
            boxes: {bag: {name: Bag, area: [700, 500, 90, 90], seen-by: nobody}}
            """,
            "maps/plans.yaml",
            "name: Plans\ngrid: {columns: 2, rows: 1, size: 100, at: [0, 0], prefix: plan-}\n",
            "pieces/works.yaml",
            "pieces: {fort: {name: Fort, count: 0}}\n",
            "decks/spent.yaml",
            "cards: {first: {}, last: {}}\n"
        };
        return Games.load(rules, Stream.concat(Stream.of(own), Stream.of(more)).toArray(String[]::new));
    }

    static Game start(long seed, String... more) throws Refusal {
        return Games.rules(load("", more)).start(null, Map.of(), Seed.of(seed));
    }

    /** The top piece of a place, as a seat sees it. */
    static View.Piece top(Game game, String seat, String place) {
        List<View.Piece> pieces = Games.pieces(game, seat, place);
        return pieces.get(pieces.size() - 1);
    }

    /** Has a seat do something to the top piece of a place, which takes the place of {@code %}. */
    static void handle(Game game, String seat, String place, String action) throws Refusal {
        game.apply(seat, action.replace("%", top(game, seat, place).handle()));
    }

    /** One of the seat's patterns, filled in at random from what it sees. It may well be refused. */
    static String anyAction(Game game, String seat, RandomGenerator random) {
        List<String> patterns = game.legal(seat, true).stream()
                .filter(text -> !text.contains("finish"))
                .toList();
        String action = patterns.get(random.nextInt(patterns.size()));
        List<String> pieces = Stream.concat(
                        Stream.of("events.deck", "bag"),
                        game.view(seat).places().stream()
                                .flatMap(place -> place.pieces().stream())
                                .map(View.Piece::handle))
                .toList();
        String one = pieces.get(random.nextInt(pieces.size()));
        Map<String, List<String>> values = new TreeMap<>(Map.of(
                "<pieces>", List.of(one, one + "," + pieces.get(random.nextInt(pieces.size()))),
                "<point>", List.of("50,250", "152,151", "500,100", "600,100", "740,540", "333.5,-9", "60,40 plans"),
                "<place>", List.of("b2", "bag", "red.hand", "blue.hand", "events.deck", "plan-a1", "board.map"),
                "<face>", List.of("worn", "full"),
                "<state>", List.of("hits", "mood"),
                "<number>", List.of("1", "-1", "90"),
                "<kind>", List.of("fort", "pawn", "ace"),
                "<text>", List.of("Alpha", "<html>b")));
        for (Map.Entry<String, List<String>> slot : values.entrySet()) {
            action = action.replace(
                    slot.getKey(),
                    slot.getValue().get(random.nextInt(slot.getValue().size())));
        }
        return action;
    }
}
