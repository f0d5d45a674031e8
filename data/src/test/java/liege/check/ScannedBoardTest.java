package liege.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import liege.model.CellPattern;
import liege.model.GameMap;
import liege.model.MapStyle;
import liege.model.Module;
import liege.model.Placement;
import liege.model.Point;
import liege.model.Space;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScannedBoardTest {
    private static Sketch map(String text) {
        return new Sketch().with("maps/m.yaml", text).with("art/a.png", "");
    }

    @ParameterizedTest
    @CsvSource({
        "{row},-1 1 2 27 28",
        "{row:01},-01 01 02 27 28",
        "{row:A},-C A B AA AB",
        "{row:aa},-c a b aa bb",
        "${column}.{row:001},$7.-001 $7.001 $7.002 $7.027 $7.028"
    })
    void aPatternSpellsNumbersAsTheGuideSays(String pattern, String expected) {
        assertThat(java.util.stream.IntStream.of(-1, 1, 2, 27, 28).mapToObj(row -> CellPattern.fill(pattern, 7, row)))
                .containsExactly(expected.split(" ", -1));
    }

    @Test
    void spacingPlacesCellsThatAreNotRegular() {
        Module module = map("""
                grid: {shape: hex-flat, columns: 3, rows: 2, at: [0, 0], spacing: [60, 100]}
                grids:
                  turns: {columns: 2, rows: 1, at: [0, 300], spacing: [90, 50], naming: "t{column}", labels: "Turn {column}"}
                """).module();
        Point centre = Sketch.space(module, "0202").at();
        assertThat(centre.x()).isCloseTo(100, within(1e-9));
        assertThat(centre.y()).isCloseTo(200, within(1e-9));
        Space turn = Sketch.space(module, "t2");
        assertThat(turn.name()).isEqualTo("Turn 2");
        assertThat(turn.at()).isEqualTo(new Point(135, 325));
        assertThat(module.maps().get(0).stretch(turn)).isEqualTo(new Point(1.8, 1));
    }

    @Test
    void eachGridHasItsOwnRangesOmissionsAndCuts() {
        Module module = map("""
                grid: {columns: 2, rows: 1, omit: b1}
                grids:
                  east: {columns: 4, rows: 1, at: [300, 40], omit: [a1, d1]}
                connections: [{between: [a1, b1]}]
                """)
                .with("pieces/p.yaml", "pieces: {man: {count: 9}}\n")
                .with("scenarios/s.yaml", "setup: {b1..d1: man}\n")
                .module();
        GameMap map = module.maps().get(0);
        assertThat(map.spaces())
                .extracting(space -> space.id() + space.cell().grid())
                .containsExactly("a1", "b1east", "c1east");
        assertThat(map.connections())
                .extracting(way -> way.from() + way.to() + way.fromGrid())
                .containsExactly("b1c1true", "a1b1false");
        assertThat(module.scenarios().get(0).setup())
                .extracting(Placement::place)
                .containsExactly("b1", "c1");
    }

    @Test
    void picturesSizeTheMap() {
        GameMap map = map("pictures: [{art: art/a.png, in: [100, 0, 900, 500], turned: true}]\nhide: [names, spaces]\n")
                .module()
                .maps()
                .get(0);
        assertThat(map.width()).isEqualTo(1040);
        assertThat(map.style().pictures()).singleElement().matches(MapStyle.Picture::turned);
        assertThat(map.style().hidden()).containsExactly(MapStyle.Part.SPACES, MapStyle.Part.NAMES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grid: {columns: 12, rows: 12, naming: "{column}{row}"}|gives several cells the same id
            grid: {columns: 2, rows: 2, naming: "{col}"}|a pattern such as
            grid: {columns: 2, rows: 2, labels: "{line}"}|braces here hold a column or a row
            grid: {columns: 2, rows: 2, first-row: -1}|a number below 0 needs a pattern
            {grid: {columns: 2, rows: 2}, grids: {b: {columns: 1, rows: 1}}}|another grid already has "a1"
            """)
    void slipsAreExplained(String text, String message) {
        assertThat(map(text).problems()).singleElement().asString().contains(message);
    }
}
