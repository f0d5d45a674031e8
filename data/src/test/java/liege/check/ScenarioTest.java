package liege.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import liege.model.Fortress;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.Shape;
import liege.model.Space;
import liege.model.Value;
import org.junit.jupiter.api.Test;

class ScenarioTest {
    private static Sketch chess(String setup) {
        return new Sketch()
                .with("maps/m.yaml", "grid: {columns: 3, rows: 3}")
                .with("pieces/p.yaml", "owners: red\npieces: {pawn: {count: 3}, rook: }")
                .with("scenarios/a.yaml", "setup: {a2..c2: pawn, a1: [rook]}")
                .with("scenarios/b.yaml", "extends: a\n" + setup);
    }

    @Test
    void aChildInheritsEverythingAndTheMainScenarioComesFirst() {
        Module module = Sketch.whole().module();
        assertThat(module.scenarios()).map(Scenario::id).containsExactly("war", "late");
        Scenario late = module.scenarios().get(1);
        Module under = module.under(late);
        assertThat(late.tracks()).isEqualTo(Map.of("turn", 2, "score.red", 3));
        assertThat(late.variables().get("year")).get().extracting("text").isEqualTo("1808");
        assertThat(under.options().get(0).fallback()).isEqualTo(true);
        assertThat(Sketch.space(under, "madrid"))
                .extracting(Space::attributes, Space::shape)
                .containsExactly(Map.of("vp", true), Shape.SQUARE);
        assertThat(under.packs().get(0).settings().entries())
                .map(entry -> ((Value.Scalar) entry.value()).text())
                .containsExactly("red", "20");
        assertThat(under.kinds().get(0).faces())
                .map(face -> face.attributes().get("strength"))
                .containsExactly(4, 2);
    }

    @Test
    void aChildReplacesThePlacesThatItNames() {
        assertThat(chess("setup: {b2: [], a1: [pawn, rook]}")
                        .module()
                        .scenarios()
                        .get(1)
                        .setup())
                .map(placed -> placed.place() + " " + placed.owner() + " " + placed.kind())
                .containsExactly("a2 red pawn", "c2 red pawn", "a1 red pawn", "a1 red rook");
    }

    @Test
    void loweringACountBelowTheInheritedSetupIsToldOnceWhereItIsLowered() {
        assertThat(chess("pieces: {pawn: {count: 2}}")
                        .with("scenarios/c.yaml", "extends: b")
                        .problems())
                .containsExactly(
                        "scenarios/b.yaml:2:24: error: the setup places 3 of \"pawn\", but red has only 2; place fewer or raise its count");
    }

    @Test
    void aScenarioCanRazeAFortressAndItsChildBuildAFreshOne() {
        Module module = Sketch.whole()
                .replace("scenarios/war.yaml", "madrid: {vp: true}", "badajoz: {fortress: false}")
                .with("scenarios/late.yaml", "extends: war\nspaces: {badajoz: {fortress: {}}}")
                .module();
        assertThat(module.scenarios())
                .map(scenario -> scenario.spaces().get(0).fortress())
                .containsExactly(null, new Fortress(Map.of("siege", 0)));
    }
}
