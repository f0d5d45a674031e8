package liege.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import liege.graph.MapGraph;
import liege.model.Area;
import liege.model.Face;
import liege.model.Fortress;
import liege.model.GameMap;
import liege.model.GameOption;
import liege.model.Layout;
import liege.model.Layout.Condition;
import liege.model.Module;
import liege.model.Point;
import liege.model.Scenario;
import liege.model.Source;
import liege.model.Space;
import liege.model.Term;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModuleReaderTest {
    private final Module module = Sketch.whole().module();

    @Test
    void spacesHaveTheirAttributesFortressesAndDefaults() {
        Space badajoz = Sketch.space(module, "badajoz");
        assertThat(List.of(badajoz.name(), badajoz.terrain(), badajoz.region()))
                .containsExactly("Badajoz", "clear", "south");
        assertThat(badajoz.attributes()).isEqualTo(Map.of("vp", true));
        assertThat(badajoz.source()).isEqualTo(new Source("maps/iberia.yaml", 8, 3));
        assertThat(module.spaces())
                .map(Space::fortress)
                .containsExactly(new Fortress(Map.of("siege", 1)), new Fortress(Map.of("siege", 0)), null);
        assertThat(Sketch.space(module, "madrid").attributes()).isEqualTo(Map.of("vp", false));
    }

    @Test
    void aMapHasItsConnectionsBoxesAndTracksAndFitsThem() {
        GameMap map = module.maps().get(0);
        assertThat(map.connections())
                .map(way -> way.to() + " " + way.kind() + " " + way.attributes() + " "
                        + way.via().size())
                .containsExactly("elvas river {cost=1} 0", "madrid road {cost=2} 1");
        assertThat(map.boxes()).map(box -> box.owner() + " " + box.seenBy()).containsExactly("red OWNER");
        assertThat(map.tracks())
                .map(track -> List.of(track.min(), track.max(), track.start()))
                .containsExactly(List.of(1, 2, 1), List.of(0, 9, 0));
        assertThat(new Point(map.width(), map.height())).isEqualTo(new Point(440, 430));
        assertThat(MapGraph.of(map).neighbours("badajoz")).containsExactly("elvas", "madrid");
    }

    @Test
    void aFaceIsFilledInFromItsPiece() {
        assertThat(module.kinds().get(0).faces())
                .containsExactly(
                        new Face("full", "counter", null, Map.of("strength", 3, "nation", "france", "home", "madrid")),
                        new Face(
                                "reduced",
                                "counter",
                                null,
                                Map.of("strength", 2, "nation", "france", "home", "madrid")));
    }

    @Test
    void layoutsColoursOptionsAndTranslationsComeOutInOneSpelling() {
        assertThat(module.layouts().get(0).elements().get(1))
                .isEqualTo(new Layout.Text(
                        "{strength}",
                        new Area(0, 0, 40, 40),
                        12,
                        false,
                        Layout.Align.CENTER,
                        "#000000",
                        Layout.Style.PLAIN,
                        0,
                        List.of(
                                new Condition(false, "nation", "france", false),
                                new Condition(true, "fog", "false", false))));
        assertThat(module.lists().get("nations")).map(Term::color).containsExactly("#0000ff", null);
        assertThat(module.options()).map(GameOption::fallback).containsExactly(false, "long");
        assertThat(module.translations()).isEqualTo(Map.of("es", Map.of("Revolt", "Motín")));
    }

    @Test
    void theSmallestModuleHasOneEmptyScenario() {
        assertThat(new Sketch().module().scenarios()).map(Scenario::id).containsExactly("main");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"no", "on", "1808-05-02", "010", "1.10", "null", "~", "0x1F", "1e3", "12:30", ".inf", "1_000"})
    void aTextStaysAsTyped(String text) {
        Module read = new Sketch()
                .manifest("attributes: {pieces: {note: text}}")
                .with("pieces/p.yaml", "pieces:\n  p:\n    name: " + text + "\n    note: " + text)
                .module();
        assertThat(read.kinds().get(0).name()).isEqualTo(text);
        assertThat(read.kinds().get(0).attributes()).containsEntry("note", text);
    }

    @Test
    void numbersAreDecimalAndNumbersAndAnyScriptMakeIds() {
        Module read = new Sketch()
                .manifest("version: 1.10\nlanguages: [no]")
                .with("pieces/p.yaml", "pieces: {010: {count: 010}, 10: {count: '3'}, no: , 王: , Corun\u0303a: }")
                .module();
        assertThat(read.kinds())
                .map(kind -> kind.id() + "=" + kind.count())
                .containsExactly("010=10", "10=3", "no=1", "王=1", "Coruña=1");
        assertThat(read.version() + read.languages()).isEqualTo("1.10[no]");
    }

    @Test
    void anchorsAndMergesShareValuesAndNoneTakesOneAway() {
        Module read = new Sketch()
                .manifest("attributes: {pieces: {a: integer, b: {type: integer, default: 7}, c: list of piece}}")
                .with("pieces/p.yaml", "pieces:\n  x: &foot {a: 1, c: y}\n  y: {<<: *foot, a: 2, b: none}\n  z: *foot")
                .module();
        assertThat(read.kinds())
                .map(kind -> kind.attributes().toString())
                .containsExactly("{a=1, b=7, c=[y]}", "{a=2, c=[y]}", "{a=1, b=7, c=[y]}");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-16LE, false",
        "UTF-32LE, true",
        "windows-1252, false"
    })
    void filesAsWindowsSavesThemReadLikeCleanOnes(String charset, boolean marked) {
        Map<String, byte[]> saved = new HashMap<>();
        Sketch.whole()
                .texts()
                .forEach((path, text) -> saved.put(
                        path,
                        ((marked ? "\uFEFF" : "") + text.replace("\n", "\r\n")).getBytes(Charset.forName(charset))));
        assertThat(ModuleReader.read(ModuleFiles.of(saved)))
                .isEqualTo(Sketch.whole().read());
    }
}
