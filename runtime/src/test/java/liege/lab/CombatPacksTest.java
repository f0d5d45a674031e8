package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.Games;
import liege.check.Examples;
import liege.check.ModuleReader;
import liege.design.DesignCheck;
import liege.engine.ActionPreview;
import liege.engine.Decision;
import liege.engine.ExampleGame;
import liege.engine.ExampleGames;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.engine.View;
import liege.lab.study.FaultHunt;
import liege.lab.study.PreparedPlan;
import liege.lab.study.StudyPlan;
import liege.load.Loaded;
import liege.model.Example;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The five ways to decide a battle, with the packs for attacks, losses, retreat and advance. */
class CombatPacksTest {
    private static final Path FOLDER = Games.ROOT.resolve("runtime/src/test/resources/combat");

    private static final Map<String, String> DECIDERS = new TreeMap<>(Map.of(
            "odds-combat", "{chart: odds}",
            "fire-combat", "{table: fire}",
            "dice-pool", "{}",
            "opposed-dice", "{}",
            "battle-cards", "{deck: battle}"));

    private static String use(String pack) {
        return "  " + pack + ": " + DECIDERS.get(pack) + "\n";
    }

    private static Loaded field(String packs, String... pathsAndTexts) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        String manifest = Files.readString(FOLDER.resolve("field/module.yaml")) + packs;
        files.put("module.yaml", manifest.getBytes(StandardCharsets.UTF_8));
        if (packs.contains("odds-combat")) {
            files.put("rules/odds.yaml", Files.readAllBytes(FOLDER.resolve("odds-table.yaml")));
        }
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            files.put(pathsAndTexts[i], pathsAndTexts[i + 1].getBytes(StandardCharsets.UTF_8));
        }
        return Loaded.from(ModuleFiles.open(FOLDER.resolve("field")).with(files));
    }

    private static Game start(String packs, String setup) throws IOException, Refusal {
        return Games.rules(field(packs, "scenarios/main.yaml", "setup: " + setup))
                .start(null, Map.of(), Seed.of(1));
    }

    private static List<ActionPreview.Remark> preview(Game game, String action) {
        return game.view("red").actions().stream()
                .filter(each -> each.text().equals(action))
                .findFirst()
                .orElseThrow()
                .preview()
                .remarks();
    }

    @TestFactory
    List<DynamicTest> theExamplesOfEachWayHold() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String pack : DECIDERS.keySet()) {
            Loaded loaded = field(
                    use(pack) + "  losses:\n  battles:\n  attacks:\n",
                    "examples/all.yaml",
                    Files.readString(FOLDER.resolve(pack + ".yaml")));
            Examples read = ModuleReader.examples(loaded.files());
            assertThat(read.problems()).isEmpty();
            assertThat(read.examples()).isNotEmpty();
            ExampleRunner runner = new ExampleRunner(Games.rules(loaded));
            read.examples()
                    .forEach(example -> tests.add(DynamicTest.dynamicTest(
                            pack + ": " + example.name(),
                            () -> assertThat(runner.run(example)).isEmpty())));
        }
        return tests;
    }

    @Test
    void anyTwoWaysSayThatTheyCannotWorkTogether() throws IOException {
        for (String one : DECIDERS.keySet()) {
            for (String other : DECIDERS.keySet()) {
                if (one.compareTo(other) < 0) {
                    assertThat(field(use(one) + use(other)).problems())
                            .singleElement()
                            .asString()
                            .contains("module.yaml", "error", "keep one");
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"from-next-door, true", "on-entering, false"})
    void randomGamesOfEachWayWithHiddenUnitsHaveNoFaultDeadEndOrLeak(String made, boolean stepwise) throws Exception {
        for (String pack : DECIDERS.keySet()) {
            Loaded loaded = field(use(pack) + """
                      battles: {made: %s}
                      attacks: {reach: = unit.range, compulsory: = unit.kind == "spears"}
                      losses: {absorbs: = unit.loss, replacement: = unit.kind == "army" and spare.kind == "corps"}
                    """.formatted(made), "scenarios/main.yaml", """
                    packs: {retreat: {stepwise: %s, may-cancel: = len(force) > 1}}
                    setup:
                      b2..b3: [{piece: spears, owner: red}, {piece: bows, owner: red}]
                      b4: [{piece: army, owner: red}, {piece: chief, owner: red}]
                      a3: {piece: gun, owner: red}
                      c3..c4: [{piece: spears, owner: blue}, {piece: bows, owner: blue}]
                      c2: [{piece: army, owner: blue}, {piece: guard, owner: blue}]
                      blue-reserve: {piece: corps, owner: blue}
                    """.formatted(stepwise));
            assertThat(loaded.problems())
                    .as(pack)
                    .allMatch(problem -> problem.message().startsWith("nothing reads \"absorbs"));
            StudyPlan plan = new StudyPlan("field", null, Map.of(), Map.of(), 7, List.of());
            assertThat(new FaultHunt(PreparedPlan.of(loaded, plan)).run(Integer.getInteger("effort", 3) / 100.0))
                    .extracting(found -> found.problem().toString())
                    .as(pack)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    odds-combat: {chart: t}                                        | [low, high]    | rules/t.yaml:1: | headed by odds
                    fire-combat: {table: = "fire" if attacking else "t"}           | ["1:2", "2:1"] | rules/t.yaml:1: | headed by numbers
                    odds-combat: {columns: [2-1, 1-1], table: [[NE, DE]]}          | [1, 2]         | module.yaml:23: | worst odds to its best
                    odds-combat: {columns: [1-1, 2-1], table: [[NE, DE, DE]]}      | [1, 2]         | module.yaml:23: | more results than
                    dice-pool: {hits-on: = strength(3)}                            | [1, 2]         | module.yaml:23: | a list of pieces
                    opposed-dice: {bonuses: [{name: Hill, when: = hill, by: 1}]}   | [1, 2]         | module.yaml:23: | hill
                    """)
    void theCheckNamesAWrongTableOrFormulaAtTheDesignersLine(String pack, String columns, String line, String words)
            throws IOException {
        String table = "tables: {t: {columns: " + columns + ", rows: {1-6: [0, 1]}}}";
        Loaded loaded = field("  " + pack + "\n", "rules/t.yaml", table);
        assertThat(Stream.concat(loaded.problems().stream(), DesignCheck.of(loaded).stream())
                        .map(Object::toString))
                .filteredOn(problem -> problem.contains(words))
                .singleElement()
                .asString()
                .startsWith(line);
    }

    @ParameterizedTest
    @CsvSource({"fire-combat: {table: = None}", "fire-combat: {table: \"= tables[len(firing)]\"}"})
    void aFormulaThatFailsInPlayIsBlamedAndNotThePack(String pack) throws Exception {
        Game game = start("  " + pack + "\n", THREE_AGAINST_TWO);
        assertThatThrownBy(() -> Games.play(game, "red end-phase", "red attack c3", "red roll"))
                .hasMessageContaining("module.yaml:23:");
    }

    @Test
    void hiddenGeneralsLeakNothingInBattlesFromNextDoor() throws Exception {
        String manifest = Files.readString(FOLDER.resolve("field/module.yaml"))
                .replace("  unit-movement:", "  activate-leaders:\n  opposed-dice:")
                .replace("  phases:", "  phases: {sequence: [orders], operations: [orders], points: 3}")
                .replace("    tactics:", "    command: {type: 0..6, default: 2}\n    tactics:");
        String roster = "seen-by: owner\n" + Files.readString(FOLDER.resolve("field/pieces/army.yaml"));
        Loaded loaded = field("", "module.yaml", manifest, "pieces/army.yaml", roster, "scenarios/main.yaml", """
                setup:
                  b3: [{piece: army, owner: red}, {piece: chief, owner: red}, {piece: foot, owner: red}]
                  c3: [{piece: chief, owner: blue}, {piece: army, owner: blue}, {piece: gun, owner: blue}]
                  b2: {piece: corps, owner: red}
                  c2: {piece: corps, owner: blue}
                """);
        StudyPlan plan = new StudyPlan("field", null, Map.of(), Map.of(), 7, List.of());
        assertThat(new FaultHunt(PreparedPlan.of(loaded, plan)).run(Integer.getInteger("effort", 10) / 100.0))
                .extracting(found -> found.problem().toString())
                .isEmpty();
    }

    /** La Úlcera has generals, stacks, interception, battle cards, sieges, supply, depots and irregulars. */
    @Test
    void hiddenUnitsLeakNothingWithThePointToPointPacks() throws Exception {
        Path sample = Games.ROOT.resolve("samples/ulcera");
        Map<String, byte[]> hidden = new HashMap<>();
        try (Stream<Path> rosters = Files.list(sample.resolve("pieces"))) {
            for (Path roster : rosters.toList()) {
                hidden.put(
                        "pieces/" + roster.getFileName(),
                        ("seen-by: owner\n" + Files.readString(roster)).getBytes(StandardCharsets.UTF_8));
            }
        }
        Loaded loaded = Loaded.from(ModuleFiles.open(sample).with(hidden));
        StudyPlan plan = new StudyPlan("ulcera", null, Map.of(), Map.of(), 1, List.of());
        assertThat(new FaultHunt(PreparedPlan.of(loaded, plan)).run(Integer.getInteger("effort", 20) / 100.0))
                .extracting(found -> found.problem().toString())
                .isEmpty();
    }

    private static final String THREE_AGAINST_TWO =
            "{b3: {piece: foot, owner: red, count: 3}, c3: {piece: foot, owner: blue, count: 2}}";

    @Test
    void everyThrowOfThreeDiceAgainstTwoGivesTheKnownOddsOfRisk() throws Exception {
        Loaded loaded = field(
                use("opposed-dice"),
                "examples/one.yaml",
                "examples: [{name: One, steps: [red end-phase], setup: " + THREE_AGAINST_TWO + "}]");
        Example one = ModuleReader.examples(loaded.files()).examples().get(0);
        ExampleGames games = new ExampleGames(Games.rules(loaded));
        Map<String, Integer> outcomes = new HashMap<>();
        for (int number = 0; number < 7776; number++) {
            int digits = number;
            List<Integer> rolls = IntStream.of(1, 6, 36, 216, 1296)
                    .mapToObj(place -> digits / place % 6 + 1)
                    .toList();
            ExampleGame game = games.start(new Example(
                    "",
                    "",
                    one.language(),
                    one.position(),
                    List.of(),
                    List.of(),
                    List.of(),
                    rolls,
                    0,
                    List.of(),
                    one.source()));
            for (String decision : List.of("red end-phase", "red attack c3", "red roll")) {
                game.apply(Decision.parse(decision));
            }
            outcomes.merge(
                    game.pieces("b3").size() + " against " + game.pieces("c3").size(), 1, Integer::sum);
        }
        assertThat(outcomes).isEqualTo(Map.of("3 against 0", 2890, "2 against 1", 2611, "1 against 2", 2275));
    }

    @Test
    void thoseOddsAreShownBeforeTheAttack() throws Exception {
        Game game = Games.play(start(use("opposed-dice"), THREE_AGAINST_TWO), "red end-phase");
        assertThat(preview(game, "attack c3").stream()
                        .filter(remark -> remark.chance() != null)
                        .map(remark ->
                                remark.text() + ": " + Math.round(Objects.requireNonNull(remark.chance()) * 7776)))
                .containsExactly(
                        "The enemy loses 2, and you lose 0: 2890",
                        "The enemy loses 1, and you lose 1: 2611",
                        "The enemy loses 0, and you lose 2: 2275");
    }

    @Test
    void theChancesOfATablesResultsAreShownBeforeTheAttack() throws Exception {
        Game game = Games.play(start(use("odds-combat"), THREE_AGAINST_TWO), "red end-phase");
        List<ActionPreview.Remark> remarks = preview(game, "attack c3");
        assertThat(remarks)
                .extracting(ActionPreview.Remark::text)
                .containsExactly(
                        "Attack: 6",
                        "Defense: 4",
                        "Odds: 1:1",
                        "attacker retreats",
                        "defender retreats",
                        "defender eliminated");
        assertThat(remarks.get(3).chance()).isCloseTo(1 / 3.0, within(1e-9));
    }

    @Test
    void aHandOfBattleCardsOpensIntoItsParts() throws Exception {
        Game game = start(
                "  battle-cards: {deck: battle, cover: {hill: 2}}\n  battles: {made: from-next-door}\n",
                "{b4: {piece: foot, owner: red}, c4: [{piece: army, owner: blue}, {piece: chief, owner: blue}]}");
        View.Line drawn = Games.play(game, "red end-phase", "red attack c4", "red roll").view("red").log().stream()
                .filter(line -> line.text().equals("Blue draws battle cards: 6"))
                .findFirst()
                .orElseThrow();
        assertThat(drawn.detail().parts())
                .extracting(part -> part.name() + " " + part.by())
                .containsExactly("Chief 2", "Strength 4 2", "Hill 2");
    }

    @Test
    void hiddenUnitsAreShownOnlyWhileTheirBattleLasts() throws Exception {
        Game game = start(
                use("dice-pool") + "  battles: {made: from-next-door}\n",
                "{b3: {piece: spears, owner: red}, c3: {piece: bows, owner: blue}}");
        Games.play(game, "red end-phase", "red attack c3");
        assertThat(Games.pieces(game, "red", "c3")).extracting(View.Piece::kind).containsOnlyNulls();
        Games.play(game, "red roll");
        assertThat(Games.pieces(game, "red", "c3")).extracting(View.Piece::kind).containsExactly("bows");
        String block = Games.pieces(game, "blue", "c3").get(0).id();
        Games.play(game, "blue fall-back " + block, "blue retreat d3", "red stay");
        assertThat(Games.pieces(game, "red", "d3")).extracting(View.Piece::kind).containsOnlyNulls();
        assertThat(Games.pieces(game, "blue", "b3"))
                .extracting(View.Piece::kind)
                .containsOnlyNulls();
    }

    @Test
    void theEffectLossesTakesAFilterAndTellsOfEachStep() throws Exception {
        Loaded loaded = field(
                "  toll: {due: [losses: {seat: red, steps: 3, units: = unit.kind == 'corps'}]}\n",
                "rules/toll.rules",
                """
                setting due: effects = None
                on turn_begins():
                    run(due)
                on step_lost(unit):
                    log "Told of {unit}"
                """,
                "scenarios/main.yaml",
                "setup: {a1: [{piece: army, owner: red}, {piece: corps, owner: red}]}");
        Game game = Games.rules(loaded).start(null, Map.of(), Seed.of(1));
        assertThat(Games.log(game, "red"))
                .filteredOn(line -> line.startsWith("Told"))
                .containsExactly("Told of Corps", "Told of Corps");
        assertThat(Games.pieces(game, "red", "a1")).extracting(View.Piece::kind).containsExactly("army");
    }
}
