package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import liege.Games;
import liege.engine.Refusal;
import liege.load.Resumed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MappingsTest {
    private static List<String> log(String rules, String... more) throws Refusal {
        return Games.log(Games.start(rules, more), "red");
    }

    @Test
    void aMappingIsReadAndChangedAsInPythonButIsAValue() throws Refusal {
        assertThat(log("""
                def game():
                    costs = {"wood": 2, "open": 1}
                    before = costs
                    costs[space("b2").terrain] += 5
                    log "{costs}; {before['wood']} {len(costs)} {costs.keys()} {sum(costs.values())}"
                    costs.remove("wood")
                    log "{'wood' in costs} {costs.get('wood', 9)} {costs.get('open', 9)} {[each for each in costs]}"
                    armies = {}
                    for seat in seats:
                        armies[seat] = pieces(seat)
                    armies["blue"].append(pieces()[0])
                    log "{armies}"
                """))
                .containsExactly(
                        "Deep wood: 7, open: 1; 2 2 Deep wood, open 8",
                        "no 9 1 open",
                        "Red: Rider, Pawn, Blue: Rider, Rider");
    }

    @Test
    void aConstantMaySayItsType() throws Refusal {
        assertThat(log("""
                LINES: [word] = ["a1", "b2"]
                NOBODY: seat = None
                HOMES: {seat: [space]} = {"red": ["a1"], "blue": []}
                def game():
                    log "{word('a1') in LINES} {NOBODY} {HOMES['red'][0].piece} {len(HOMES['blue'])}"
                """)).containsExactly("yes none Rider 0");
    }

    @Test
    void aSettingIsGivenAsAMappingWhoseValuesMayBeFormulas() throws Refusal {
        String pack = """
                setting speeds: {piece.arm: int} = {"foot": 1}
                def game():
                    log "{speeds}"
                """;
        for (List<String> each : List.of(
                List.of("{}", "foot: 1"),
                List.of("{speeds: {horse: 4}}", "horse: 4"),
                List.of("{speeds: {foot: 2, horse: = 2 * len(seats)}}", "foot: 2, horse: 4"))) {
            assertThat(log(
                            "",
                            "rules/war.rules",
                            pack,
                            "module.yaml",
                            Games.MANIFEST + "packs: {war: " + each.get(0) + "}"))
                    .containsExactly(each.get(1));
        }
    }

    @Test
    void aMappingOutlastsASave(@TempDir Path folder) throws Exception {
        Games.start("""
                var held: {space: [piece]} = {"c3": []}
                def game():
                    held["a1"] = pieces("red")
                    sizes = {pieces()[0]: 3}
                    choose "red" "Wait":
                        option go:
                            log "{held['a1']} {sizes}"
                """).save(folder.resolve("a.game"));
        Resumed resumed = Resumed.from(folder.resolve("a.game"));
        assertThat(resumed.notice()).isNull();
        assertThat(Games.log(Games.play(resumed.game(), "red go"), "red")).containsExactly("Rider, Pawn Rider: 3");
    }

    @Test
    void mistakesAreNamed() {
        assertThat(Games.load("def game():\n    m = {1: 2, 1: 3}").problems())
                .singleElement()
                .asString()
                .contains("2:9", "a key twice");
        assertThat(Games.load("def game():\n    m = {1: 2}\n    m[True] = 1").problems())
                .singleElement()
                .asString()
                .contains("a key must be a number");
        assertThat(Games.load("X: int = 'a1'\ndef game():\n    n = X").problems())
                .singleElement()
                .asString()
                .contains("1:10", "must be a number");
        assertThatThrownBy(() -> log("def game():\n    n = {1: 2}[3]")).hasMessageContaining("no such key");
    }
}
