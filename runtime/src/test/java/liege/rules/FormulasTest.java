package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.load.Resumed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Formulas, modifiers and effects, where YAML gives them to a pack. */
class FormulasTest {
    private static final String WAIT = """
                choose "red" "Wait":
                    option go:
                        pass
            """;

    private static Loaded load(String settings, String pack, String own) {
        return Games.load(
                own, "module.yaml", Games.MANIFEST + "packs:\n  war:\n" + settings.indent(4), "rules/war.rules", pack);
    }

    private static Game start(String settings, String pack, String own) throws Refusal {
        return Games.rules(load(settings, pack + WAIT, own)).start(null, Map.of(), Seed.of(1));
    }

    private static List<String> log(String settings, String pack) throws Refusal {
        return Games.log(start(settings, pack, ""), "red");
    }

    private static List<String> problems(String settings, String pack) {
        return load(settings, pack + WAIT, "").problems().stream()
                .map(Object::toString)
                .toList();
    }

    @Test
    void anySettingMayBeAFormulaThatIsWorkedOutWhenItIsRead() throws Refusal {
        assertThat(log("size: = marker('clock') * 4\ncost: {wood: = 1 + marker('clock')}", """
                setting size: 0..9 = 1
                setting terrain.cost: int = 7
                def game():
                    for n in range(2, 4):
                        set_marker("clock", n)
                        log "{size} {terrain('wood').cost} {terrain('open').cost}"
                """))
                .containsExactly("8 3 7", "9 4 7");
    }

    @Test
    void aFormulaUsesTheNamesThatItsPackGivesAndTheModulesOwn() throws Refusal {
        String pack = """
                setting reach(unit: piece): int = len(unit.faces)
                setting terrain.cost(unit: piece): int = 1
                def game():
                    log "{[reach(unit) for unit in pieces('red')]} {terrain('wood').cost(pieces()[0])}"
                """;
        assertThat(log("", pack)).containsExactly("2, 1 1");
        assertThat(log("reach: 5", pack)).containsExactly("5, 5 1");
        assertThat(Games.log(
                        start(
                                "reach: = unit.power + BONUS\ncost: = 3 if terrain == 'wood' and unit.arm == 'horse' else 1",
                                pack,
                                "BONUS = 10"),
                        "red"))
                .containsExactly("13, 11 3");
    }

    @Test
    void aMistakeIsNamedAtItsOwnLineAndColumn() {
        String pack = """
                setting reach(unit: piece): int = 1
                def game():
                    log "{reach(pieces()[0])}"
                """;
        assertThat(problems("reach: = unit.powr", pack))
                .singleElement()
                .asString()
                .contains("module.yaml:15:19", "did you mean \"power\"");
        assertThat(problems("reach: '= unit.powr'", pack))
                .singleElement()
                .asString()
                .contains("module.yaml:15:20");
        assertThat(problems("reach: = leader.power", pack))
                .singleElement()
                .asString()
                .contains("this formula can use unit");
        assertThat(problems("reach: = unit", pack))
                .singleElement()
                .asString()
                .contains("module.yaml:15", "must be a number");
        assertThat(problems("reach: = roll(6)", pack))
                .singleElement()
                .asString()
                .contains("module.yaml:15", "in a formula");
        assertThat(problems("reach: =", pack)).singleElement().asString().contains("a formula must follow");
    }

    @Test
    void aMistakeInALongFormulaIsNamedOnTheLineThatItStandsOn() {
        String pack = """
                setting reach(unit: piece): int = 1
                setting title(unit: piece): text = ""
                def game():
                    log "{reach(pieces()[0])} {title(pieces()[0])}"
                """;
        for (String start : List.of(
                "reach: = 1 +",
                "reach: '= len(''a b'') +",
                "reach: \"= len(\\\"a b\\\") +",
                "reach: >-\n  = 1 +  # the base",
                "reach: |\n  = 1 +")) {
            String yaml = start + "\n  2 + unit.powr" + start.substring(7, 8).replaceAll("[^'\"]", "");
            assertThat(problems(yaml, pack))
                    .as(yaml)
                    .singleElement()
                    .asString()
                    .contains("module.yaml:" + (14 + yaml.lines().count()) + ":16", "did you mean \"power\"");
        }
        assertThat(problems("title: \"Of\n  all {unit.powr}\"", pack))
                .singleElement()
                .asString()
                .contains("module.yaml:16:17");
        assertThat(problems("title: \"{unit.powr}\"", pack))
                .singleElement()
                .asString()
                .contains("module.yaml:15:19");
    }

    @Test
    void aSettingThatNothingReadsIsAWarning() {
        assertThat(problems("idle: 3", "setting idle: int = 1\ndef game():\n"))
                .singleElement()
                .asString()
                .contains("warning", "nothing reads \"idle\"");
    }

    @Test
    void modifiersAddUpAndSayTheirNames() throws Refusal {
        assertThat(log("""
                shifts:
                  - {name: Wood, when: = target.terrain == "wood", by: -1}
                  - {name: Open, when: = target.terrain == "open", by: 5}
                  - {name: "Gold in {target}", by: = 2 * len(seats)}
                  - {name: Nothing, by: 0}
                """, """
                setting shifts(target: space): [modifier] = []
                def game():
                    parts = shifts("b2") + part("Luck", 1)
                    log "{total(parts)}: {parts}"
                """)).containsExactly("4: −1 Wood, +4 Gold in b2, +1 Luck");
    }

    private static final String EFFECTS = """
            setting opening: effects = None
            effect say(text: formula() -> text):
                log "{text()}"
            effect greet(seat: seat, times: int = 1):
                log "{seat} {times}"
            effect each_unit(where: formula(unit: piece) -> bool = True, then: effects(unit: piece) = None):
                for unit in pieces():
                    if where(unit):
                        then(unit)
            effect ask(then: effects(number: int)):
                choose player() "Pick":
                    option pick(2):
                        then(2)
            effect rich(least: int) unless marker("clock") < least:
                pass
            effect require(that: bool, reason: text) unless None if that else reason:
                pass
            def game():
                log "{futile_for('red', opening)} {hindrance_for('red', opening)}."
                run_for("red", opening)
            """;

    @Test
    void effectsNameTheEnemyOrEachSeat() throws Refusal {
        assertThat(log(
                        "opening: [greet: enemy, greet: {seat: each, times: = len(pieces(seat))}, greet: player]",
                        EFFECTS))
                .containsExactly("no .", "Blue 1", "Red 2", "Blue 1", "Red 1");
    }

    @Test
    void innerEffectsKeepTheNamesAroundThemAcrossADecisionAndASave(@TempDir Path folder) throws Exception {
        Game game = start("""
                opening:
                  - each-unit:
                      where: = unit.power > 1 and unit.owner == player()
                      then:
                        - ask: [say: "{unit} gets {number * unit.power}"]
                """, EFFECTS, "");
        game.save(folder.resolve("a.game"));
        Resumed resumed = Resumed.from(folder.resolve("a.game"));
        assertThat(resumed.notice()).isNull();
        assertThat(Games.log(Games.play(resumed.game(), "red pick 2"), "red")).containsExactly("no .", "Rider gets 6");
    }

    @Test
    void effectsSayWhenTheyWouldDoNothingOrMayNotBeRun() throws Refusal {
        assertThat(log("opening: [rich: 3]", EFFECTS)).containsExactly("yes .");
        assertThat(log("opening: [rich: 3, rich: 0]", EFFECTS)).containsExactly("no .");
        assertThat(log("opening: [rich: = roll(6)]", EFFECTS)).containsExactly("no .");
        assertThat(log("opening: [require: {that: = player() == 'blue', reason: Blue only}]", EFFECTS))
                .containsExactly("yes Blue only.");
    }

    @Test
    void anOverrideTakesAFunctionsPlaceAndCanCallIt() throws Refusal {
        String pack = """
                def worth(n: int) -> int:
                    return n + 1
                def game():
                    log "{worth(1)}"
                """;
        assertThat(Games.log(start("", pack, "override worth(n):\n    return 10 * original(n)"), "red"))
                .containsExactly("20");
        assertThat(Games.log(start("", pack, "def worth(n):\n    return 0"), "red"))
                .containsExactly("2");
        assertThat(load("", pack, "override wort(n):\n    return 0").problems().toString())
                .contains("did you mean \"worth\"");
    }

    @Test
    void aPackBringsThoseThatItIncludesAndSetsTheirDefaults() throws Refusal {
        Game game = Games.rules(load("", """
                includes "turns"
                default turns.prompt = "Turn {turns.played}"
                on turn_options(seat):
                    option go:
                        pass
                """, "")).start(null, Map.of(), Seed.of(1));
        assertThat(Games.play(game, "red go").view("blue").prompt()).isEqualTo("Turn 1");
        assertThat(load("", "includes \"turns\"\nexcludes \"turns\" \"one is enough\"", "")
                        .problems()
                        .toString())
                .contains("cannot work together with the pack turns: one is enough");
    }

    @Test
    void everyFaceOfAPieceHasItsAttributes() throws Refusal {
        assertThat(log("", """
                attribute piece.power: int = 0
                attribute piece.absent: int = 7
                def game():
                    rider = space("a1").piece
                    flip(rider)
                    log "{[look.power for look in rider.looks] == [rider.kind.power, rider.power]} {rider.looks[0].absent}"
                    log "{rider.kind.looks[-1].face == rider.face}"
                """)).containsExactly("yes 7", "yes");
    }

    @Test
    void whatIsTriedIsTakenBackEvenWhileOptionsAreListed() throws Refusal {
        Game game = Games.start("""
                var moves = 0
                def crowds(unit, target):
                    trying:
                        moves += 1
                        log "tried"
                        move(unit, target)
                        crowded = len(target.pieces) > 1
                    return crowded
                def game():
                    choose "red" "Move":
                        for target in space("a1").neighbors:
                            if not crowds(space("a1").piece, target):
                                option move(target):
                                    log "{moves} {space('a1').piece}"
                """);
        assertThat(game.choices("red")).containsExactly("move a2");
        assertThat(Games.log(Games.play(game, "red move a2"), "red")).startsWith("0 Rider");
        assertThatThrownBy(() -> Games.start("def game():\n    trying:\n        n = roll(6)\n"))
                .hasMessageContaining("while trying");
    }
}
