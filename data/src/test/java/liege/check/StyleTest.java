package liege.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import liege.model.GameMap;
import liege.model.Module;
import org.junit.jupiter.api.Test;

class StyleTest {
    private static Sketch styled(String styles) {
        return Sketch.whole().replace("maps/iberia.yaml", "boxes:", "styles:\n" + styles.indent(2) + "boxes:");
    }

    private static List<String> looks(Module module) {
        return module.spaces().stream()
                .map(space -> space.id() + " " + space.shape() + " " + (int) space.size())
                .toList();
    }

    @Test
    void theLaterStyleWinsAndASpacesOwnShapeWinsOverAll() {
        Module module = styled("""
                all: {shape: oval, size: 30}
                walled: {when: {fortress: yes}, shape: star}
                strong: {when: {siege: [01, 2], region: south}, size: 90}
                """).module();
        assertThat(looks(module)).containsExactly("badajoz STAR 90", "elvas STAR 30", "madrid SQUARE 30");
    }

    @Test
    void aSpaceThatAScenarioChangesTakesTheStylesThatFitItThen() {
        Module module = styled("prize: {when: {vp: true}, size: 70}").module();
        assertThat(looks(module)).contains("madrid SQUARE 48");
        assertThat(looks(module.under(module.scenario("war").orElseThrow()))).contains("madrid SQUARE 70");
    }

    @Test
    void aStyleMayAskAboutTheRegionAndTheTerrain() {
        Module module = styled("""
                warm: {when: {warm: true}, size: 60}
                rough: {when: {rough: true}, shape: oval}
                """)
                .replace(
                        "module.yaml",
                        "attributes:",
                        "attributes:\n  regions: {warm: boolean}\n  terrain: {rough: boolean}")
                .replace("maps/iberia.yaml", "south: {", "south: {warm: true, ")
                .replace("maps/iberia.yaml", "forest: {", "forest: {rough: true, ")
                .module();
        assertThat(looks(module)).containsExactly("badajoz CIRCLE 60", "elvas OVAL 60", "madrid SQUARE 48");
    }

    @Test
    void gridCellsKeepTheirShape() {
        Module module = new Sketch()
                .with("maps/m.yaml", "grid: {columns: 1, rows: 1}\nstyles: {all: {shape: star, size: 9}}")
                .module();
        assertThat(looks(module)).containsExactly("a1 SQUARE 64");
    }

    @Test
    void aMapWithoutASizeHasRoomForItsLegendAndInscriptions() {
        GameMap map = new Sketch()
                .with(
                        "maps/m.yaml",
                        "legend: {area: [900, 0, 100, 50]}\ninscriptions: [{text: Sea, in: [0, 700, 90, 20]}]")
                .module()
                .maps()
                .get(0);
        assertThat(List.of(map.width(), map.height())).containsExactly(1040.0, 760.0);
    }
}
