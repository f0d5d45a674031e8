package liege;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import liege.engine.Action;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.engine.View;
import liege.load.Loaded;
import liege.model.Seat;
import liege.yaml.ModuleFiles;

/** Modules and games for tests. */
public final class Games {
    public static final Path ROOT = Path.of(System.getProperty("liege.root"));

    public static final String MANIFEST = """
            format: 1
            id: test
            version: 1.0.0
            title: Test
            seats: {red: {name: Red}, blue: {name: Blue}}
            options: {size: {type: 1..9, default: 3}, mode: [calm, wild]}
            lists: {arms: [foot, horse]}
            attributes:
              pieces: {power: {type: 0..9, default: 1}, arm: arms}
              cards: {points: 0..9}
              spaces: {gold: boolean}
              fortresses: {siege: 0..3}
            """;

    private static final Map<String, String> FILES = Map.of(
            "maps/board.yaml", """
                    terrain: {open: {}, wood: {name: Deep wood}}
                    regions: {home: {spaces: [a1..c1]}}
                    grid: {shape: square, columns: 3, rows: 3}
                    spaces: {b2: {terrain: wood, gold: true, fortress: {siege: 2}}}
                    boxes: {bag: {area: [300, 0, 90, 90], seen-by: nobody}}
                    tracks:
                      clock: {area: [0, 300, 200, 30], min: 0, max: 5}
                      fame: {area: [0, 340, 200, 30], min: 0, max: 9, per-seat: true}
                    """,
            "pieces/army.yaml", """
                    owners: [red, blue]
                    pieces:
                      pawn: {name: Pawn, count: 2, arm: foot}
                      rider: {name: Rider, power: 3, arm: horse, faces: {full: {}, worn: {power: 2}}}
                    """,
            "decks/events.yaml", """
                    cards:
                      ace: {name: Ace, points: 1}
                      two: {name: Two, points: 2}
                      six: {name: Six, points: 6, count: 4}
                    """,
            "scenarios/main.yaml", """
                    setup:
                      a1: {piece: rider, owner: red}
                      b1: {piece: pawn, owner: red}
                      c3: {piece: rider, owner: blue}
                    """);

    private Games() {}

    /** A small module with these rules, and with other files added or replaced: a path, then its text. */
    public static Loaded load(String rules, String... more) {
        Map<String, String> texts = new HashMap<>(FILES);
        texts.put("module.yaml", MANIFEST);
        texts.put("rules/game.rules", rules);
        for (int i = 0; i < more.length; i += 2) {
            texts.put(more[i], more[i + 1]);
        }
        Map<String, byte[]> files = new HashMap<>();
        texts.forEach((path, text) -> files.put(path, text.getBytes(StandardCharsets.UTF_8)));
        return Loaded.from(ModuleFiles.of(files));
    }

    public static Rules rules(Loaded loaded) {
        return loaded.rules()
                .orElseThrow(() -> new AssertionError(loaded.problems().toString()));
    }

    public static Game start(String rules, String... more) throws Refusal {
        return rules(load(rules, more)).start(null, Map.of(), Seed.of(1));
    }

    public static Rules sample(String name) {
        try {
            return rules(Loaded.from(ROOT.resolve("samples").resolve(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes decisions that are written as {@code SEAT ACTION}. */
    public static Game play(Game game, String... decisions) throws Refusal {
        for (String line : decisions) {
            Decision decision = Decision.parse(line);
            game.apply(decision.seat(), decision.action());
        }
        return game;
    }

    /** Makes up to so many decisions at random, for any seat that may act. */
    public static Game wander(Game game, int decisions, RandomGenerator random) throws Refusal {
        for (int made = 0; made < decisions && game.result() == null; made++) {
            String seat = game.toAct().get(random.nextInt(game.toAct().size()));
            List<String> choices = game.choices(seat);
            game.apply(seat, choices.get(random.nextInt(choices.size())));
        }
        return game;
    }

    public static List<String> log(Game game, String seat) {
        return game.view(seat).log().stream().map(View.Line::text).toList();
    }

    public static List<String> actions(Game game, String seat) {
        return game.view(seat).actions().stream().map(Action::text).toList();
    }

    /** The pieces that a seat can tell apart in a place. */
    public static List<View.Piece> pieces(Game game, String seat, String place) {
        return game.view(seat).places().stream()
                .filter(each -> each.id().equals(place))
                .flatMap(each -> each.pieces().stream())
                .toList();
    }

    public static List<View> views(Game game) {
        return Stream.concat(
                        Stream.of((String) null), game.module().seats().stream().map(Seat::id))
                .map(game::view)
                .toList();
    }
}
