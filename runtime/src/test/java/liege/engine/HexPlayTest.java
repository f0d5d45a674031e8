package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import liege.Games;
import liege.load.Loaded;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The hex-and-counter packs beside the free table, a module's own rules, and modules unlike the template. */
class HexPlayTest {
    private static final Path TEMPLATE = Games.ROOT.resolve("runtime/src/main/resources/liege/load/templates/hex");

    private static final String MELEE = """
            setup:
              "0503..0506": {piece: infantry, owner: west}
              "0404..0405": {piece: cavalry, owner: west}
              "0604": [{piece: artillery, owner: east}, {piece: cavalry, owner: east}]
              "0605..0608": {piece: infantry, owner: east}
            """;

    private static final String UNUSUAL = """
            packs:
              phases: {alternate: true}
              hex-movement: {in-stages: true, select-above: 5}
              stacking: {applies: after-phase, limit: 1}
              zones-of-control: {must-attack: true, retreat: costs-step, friends-cancel: always, leaving: never}
              odds-combat: {blind: true, columns: [1-1], table: [[AR2], [DR3], [EX], [BL], [DLR], [ALR]]}
              retreat: {chosen-by: enemy, may-stand: true}
              advance: {compulsory: true, defenders-too: true}
            """;

    private static Rules template(String... pathsAndTexts) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            files.put(pathsAndTexts[i], pathsAndTexts[i + 1].getBytes(StandardCharsets.UTF_8));
        }
        Loaded loaded = Loaded.from(ModuleFiles.open(TEMPLATE).with(files));
        assertThat(loaded.problems()).isEmpty();
        return Games.rules(loaded);
    }

    private static String text(String path) throws IOException {
        return Files.readString(TEMPLATE.resolve(path));
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", UNUSUAL})
    void nothingDoneByHandOrTriedInVainBreaksARuleAndTheGameEnds(String settings) throws Exception {
        Rules rules = template(
                "module.yaml", text("module.yaml") + "  free-table:\n", "scenarios/main.yaml", MELEE + settings);
        Set<String> verbs = new HashSet<>();
        for (int seed = 0; seed < Integer.getInteger("games", 8); seed++) {
            Random random = new Random(seed);
            Game game = rules.start(null, Map.of(), Seed.of(seed));
            for (int made = 0; game.result() == null; made++) {
                assertThat(made).isLessThan(2000);
                String seat = game.toAct().get(0);
                View view = game.view(seat);
                assertThat(view.display().status()).noneMatch(line -> line.contains("error"));
                assertThat(game.choices(seat)).isNotEmpty();
                String verb =
                        any(view.actions().stream().map(Action::verb).distinct().toList(), random);
                Action action = any(
                        view.actions().stream()
                                .filter(each -> each.verb().equals(verb))
                                .toList(),
                        random);
                if (random.nextInt(3) > 0) {
                    game.apply(seat, action.text());
                    verbs.add(verb);
                } else {
                    attempt(game, seat, random.nextBoolean() ? byHand(view, random) : amiss(action, view, random));
                }
            }
        }
        assertThat(verbs).contains("roll", "leave-out", "retreat", "advance", "enter");
    }

    private static void attempt(Game game, String seat, String action) {
        try {
            game.apply(seat, action);
        } catch (Refusal refusal) {
            assertThat(refusal.fault()).as("%s: %s", action, refusal.reason()).isEmpty();
            assertThat(refusal.reason()).as(action).isNotBlank();
        }
    }

    private static List<View.Piece> pieces(View view) {
        return view.places().stream().flatMap(place -> place.pieces().stream()).toList();
    }

    /** Mostly to a piece that the rules are busy with. */
    private static String byHand(View view, Random random) {
        Display.Stage stage = view.display().stage();
        List<View.Piece> fighting = stage == null
                ? List.of()
                : stage.sides().stream().flatMap(side -> side.pieces().stream()).toList();
        String piece = any(fighting.isEmpty() ? pieces(view) : fighting, random).handle();
        String place = any(view.places(), random).id();
        return "table "
                + any(List.of("send % " + place, "send % 0505", "lay % 5,5", "flip %", "delete %", "clone %"), random)
                        .replace("%", piece);
    }

    /** The action with other pieces and places. */
    private static String amiss(Action action, View view, Random random) {
        StringBuilder text = new StringBuilder(action.verb());
        for (Action.Argument argument : action.arguments()) {
            text.append(' ')
                    .append(
                            argument.sort() == Action.Sort.SPACE
                                    ? any(view.places(), random).id()
                                    : any(pieces(view), random).id());
        }
        return text.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"always", "after-move"})
    void noMoveEndsInASpaceThatAModulesOwnRuleFindsCrowded(String applies) throws Exception {
        String rules = """
                on crowded(unit, space):
                    if space == "0403":
                        return "The inn is full"
                """;
        Game game = template(
                        "rules/inn.rules",
                        rules,
                        "scenarios/main.yaml",
                        MELEE + "packs: {stacking: {applies: " + applies + "}}")
                .start(null, Map.of(), Seed.of(1));

        assertThat(game.choices("west"))
                .anyMatch(action -> action.endsWith(" 0303"))
                .noneMatch(action -> action.endsWith(" 0403"));
        assertThatThrownBy(() -> FreeTables.handle(game, "west", "0404", "move % 0403"))
                .hasMessageContaining("The inn is full");
    }

    @Test
    void aCopyOfAPackThatLacksWhatTheOthersCallIsNamedInPlaceOfTheirLines() throws IOException {
        String copy = Packs.source("forces").orElseThrow().replace("travel(", "wander(");
        Loaded loaded = Loaded.from(
                ModuleFiles.open(TEMPLATE).with(Map.of("rules/forces.rules", copy.getBytes(StandardCharsets.UTF_8))));

        assertThat(loaded.problems())
                .singleElement()
                .asString()
                .startsWith("rules/forces.rules:1:1: error: the shared packs do not fit")
                .contains("no function \"travel\"");
    }

    @Test
    void aRetreatMadeByHandIsAccepted() throws Exception {
        Game game = template(
                        "module.yaml",
                        text("module.yaml") + "  free-table:\n",
                        "scenarios/main.yaml",
                        MELEE + "packs: {odds-combat: {table: [[DR]]}}")
                .start(null, Map.of(), Seed.of(1));
        Games.play(game, "west end-phase", "west attack 0606", "west roll");
        FreeTables.handle(game, "east", "0606", "table send % 0908");
        Games.play(game, "east done");
        assertThat(game.view("west").prompt()).contains("Advance into 0606");
    }

    @Test
    void theOddsAndChancesAreShownBeforeTheRollWithAHooksShift() throws Exception {
        String rules = """
                on column_shift(attackers, space):
                    return 1 if len(distinct([unit.type for unit in attackers])) > 1 else 0
                """;
        Game game =
                template("rules/arms.rules", rules, "scenarios/main.yaml", """
                        setup:
                          "0105": [{piece: infantry, owner: west}, {piece: cavalry, owner: west}]
                          "0205": {piece: infantry, owner: east}
                        """).start(null, Map.of(), Seed.of(1));
        Games.play(game, "west end-phase");
        assertThat(game.view("west").actions()).extracting(Action::note).containsExactly("2:1", "");

        Display.Stage stage =
                Games.play(game, "west attack 0205").view("east").display().stage();
        assertThat(stage.title()).isEqualTo("Attack on 0205: 7 against 4, column shift +1, odds 2:1");
        assertThat(stage.sides())
                .extracting(Display.Side::text)
                .containsExactly("no effect 17%, an exchange 17%", "retreats 33%, loses a step and retreats 33%");
    }

    @Test
    void aBlindAttackTellsNothingOfAHiddenUnitUntilTheRoll() throws Exception {
        Set<View> views = new HashSet<>();
        for (String kind : List.of("guard", "artillery")) {
            Game game = template(
                            "pieces/army.yaml",
                            "seen-by: owner\n" + text("pieces/army.yaml"),
                            "scenarios/main.yaml",
                            """
                            packs: {odds-combat: {blind: true, table: [[NE]]}}
                            setup: {"0105": {piece: cavalry, owner: west}, "0205": {piece: %s, owner: east}}
                            """.formatted(kind))
                    .start(null, Map.of(), Seed.of(1));
            views.add(Games.play(game, "west end-phase", "west attack 0205").view("west"));
            assertThat(Games.pieces(Games.play(game, "west roll"), "west", "0205"))
                    .extracting(View.Piece::kind)
                    .containsExactly(kind);
        }
        assertThat(views).hasSize(1);
    }

    @Test
    void aUnitCanLackAZoneStackFreelyAndEnterElsewhere() throws Exception {
        String manifest = text("module.yaml").replace("  pieces:\n", """
                  pieces:
                    zone: {type: boolean, default: true}
                    stacking: {type: 0..3, default: 1}
                    enters: region
                """);
        Game game =
                template("module.yaml", manifest, "scenarios/main.yaml", """
                        tracks: {turn: 2}
                        pieces: {infantry: {movement: 4}, artillery: {zone: false}, militia: {stacking: 0, enters: east-edge}}
                        setup:
                          "1204": {piece: infantry, owner: west, count: 2}
                          "1103": {piece: artillery, owner: east}
                        """).start(null, Map.of(), Seed.of(1));
        String infantry = Games.pieces(game, "west", "1204").get(0).id();
        assertThat(game.choices("west"))
                .contains("move " + infantry + " 1201")
                .anyMatch(action -> action.matches("enter .* 1204"))
                .noneMatch(action -> action.matches("enter .* 0104"));
    }

    @Test
    void aBareMapWithNoTerrainIsFoughtOverInSpanish() throws Exception {
        Game game =
                Games.start("", "module.yaml", Games.MANIFEST.replace("pieces: {", """
                pieces: {strength: {type: 0..9, default: 2}, movement: {type: 0..9, default: 1},\s""") + """
                languages: [es]
                packs: {calendar: {track: clock, last: 2}, forces: {}, phases: {}, hex-units: {}, hex-movement: {},
                  stacking: {}, zones-of-control: {}, odds-combat: {}, retreat: {}, advance: {}, objectives: {}}
                """, "maps/board.yaml", """
                grid: {shape: square, columns: 3, rows: 3}
                tracks: {clock: {area: [0, 300, 200, 30], min: 1, max: 2}}
                """);
        String rider = Games.pieces(game, "red", "a1").get(0).id();
        assertThatThrownBy(() -> game.apply("red", "move " + rider + " a3"))
                .hasMessage("Llegar a a3 cuesta 2 puntos de movimiento, y Rider tiene 1");
        Games.play(game, "red end-phase", "red end-phase");
        Games.play(game, "blue move " + Games.pieces(game, "blue", "c3").get(0).id() + " c2", "blue end-phase");
        Games.play(
                game,
                "blue end-phase",
                "red move " + Games.pieces(game, "red", "b1").get(0).id() + " b2");
        Games.play(game, "red end-phase", "red attack c2", "red roll");
        assertThat(Games.log(game, null)).contains("Red: fase de combate", "Ataque a c2: 2 contra 2, proporción 1:1");
        assertThat(Games.wander(game, 100, new Random(1)).result()).isNotNull();
    }

    @Test
    void fastUnitsOnALargeMapStayWithinTheBudgetOfSteps() throws Exception {
        Game game = template(
                        "maps/field.yaml",
                        text("maps/field.yaml")
                                .replace("columns: 12", "columns: 60")
                                .replace("rows: 8", "rows: 70"),
                        "scenarios/main.yaml",
                        """
                        pieces: {cavalry: {count: 40, movement: 20}}
                        setup: {"3015..3054": {piece: cavalry, owner: west}}
                        """)
                .start(null, Map.of(), Seed.of(1));
        game.apply("west", game.choices("west").get(20));
        // All the hexes within 20, less its own; then "stay" and "end-phase".
        assertThat(game.choices("west")).hasSize(3 * 20 * 21 + 2);
    }
}
