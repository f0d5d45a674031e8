package liege.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpaceLabelsTest {
    private static GameMap map(String text) {
        return Tables.read(Tables.files("maps/m.yaml", text)).maps().get(0);
    }

    private static List<SpaceLabel> labels(MapShapes shapes) {
        return new SpaceLabels(shapes, new SpaceSymbols(shapes.map())).all();
    }

    private static List<SpaceLabel> labels(String text) {
        return labels(new MapShapes(map(text), false));
    }

    /** The same files with the names on their maps translated, since longer ones need other places. */
    private static ModuleFiles renamed(ModuleFiles files, Map<String, String> texts) throws IOException {
        Map<String, byte[]> changed = new HashMap<>();
        for (String path : files.paths()) {
            if (path.startsWith("maps/")) {
                String text = Pattern.compile("(?<=\\{name: )[^,}]+")
                        .matcher(new String(files.read(path), StandardCharsets.UTF_8))
                        .replaceAll(name -> Matcher.quoteReplacement(
                                texts.containsKey(name.group()) ? '"' + texts.get(name.group()) + '"' : name.group()));
                changed.put(path, text.getBytes(StandardCharsets.UTF_8));
            }
        }
        return files.with(changed);
    }

    static List<Arguments> sampleMaps() throws IOException {
        List<Arguments> maps = new ArrayList<>();
        try (Stream<Path> folders = Files.list(Path.of(System.getProperty("liege.root"), "samples"))) {
            for (Path folder : folders.filter(Files::isDirectory).sorted().toList()) {
                ModuleFiles files = ModuleFiles.open(folder);
                Module module = Tables.read(files);
                for (String language : module.languages()) {
                    Tables.read(renamed(files, module.translations().getOrDefault(language, Map.of())))
                            .maps()
                            .forEach(map -> maps.add(Arguments.of(module.id() + " " + map.id() + " " + language, map)));
                }
            }
        }
        return maps;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sampleMaps")
    void inTheSamplesNoNameCoversANameABadgeASpaceOrAPanel(String name, GameMap map) {
        List<String> clashes = new ArrayList<>();
        for (boolean turned : List.of(false, true)) {
            MapShapes shapes = new MapShapes(map, turned);
            List<Map.Entry<String, ? extends java.awt.Shape>> taken = new ArrayList<>();
            map.spaces().forEach(space -> taken.add(Map.entry(space.id(), shapes.outline(space))));
            Stream.concat(
                            shapes.panels().map(panel -> Map.entry("the panel " + panel, panel)),
                            labels(shapes).stream()
                                    .flatMap(label -> label.parts()
                                            .map(part -> Map.entry(
                                                    "the label of "
                                                            + label.space().id(),
                                                    part))))
                    .forEach(part -> {
                        taken.stream()
                                .filter(other -> other.getValue().intersects(part.getValue()))
                                .forEach(other -> clashes.add(part.getKey() + " covers " + other.getKey()));
                        taken.add(part);
                    });
        }
        assertThat(clashes).isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sampleMaps")
    void inTheSamplesNoConnectionCrossesAnotherOrRunsThroughASpace(String name, GameMap map) {
        MapShapes shapes = new MapShapes(map, false);
        List<String> clashes = new ArrayList<>();
        List<Line2D> drawn = new ArrayList<>();
        for (Connection way : map.connections()) {
            List<Point2D> course = way.fromGrid() ? List.of() : shapes.course(way);
            for (int i = 1; i < course.size(); i++) {
                Line2D leg = new Line2D.Double(course.get(i - 1), course.get(i));
                boolean crosses = drawn.stream()
                        .anyMatch(other -> leg.intersectsLine(other)
                                && Collections.disjoint(
                                        List.of(leg.getP1(), leg.getP2()), List.of(other.getP1(), other.getP2())));
                boolean pierces = map.spaces().stream()
                        .filter(space ->
                                !space.id().equals(way.from()) && !space.id().equals(way.to()))
                        .anyMatch(space -> leg.ptSegDist(shapes.seen(space.at())) < space.size() * 0.6);
                if (crosses || pierces) {
                    clashes.add(way.from() + " to " + way.to());
                }
                drawn.add(leg);
            }
        }
        assertThat(clashes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 1, 3})
    void atEveryZoomANamesLettersStayInsideItsFrame(double zoom) {
        String text =
                "color: white\nsize: [400, 240]\nstyles: {all: {lettering: 30, fill: white, border: '#ffffff00'}}\n"
                        + "spaces: {a: {name: Álvaro Quejigo de Guzmán, at: [200, 60]}}";
        MapPainter painter = new MapPainter(map(text), new Art(Tables.files()));
        Rectangle2D letters = Tables.where(
                Tables.paint(1200, 720, g -> {
                    g.scale(zoom, zoom);
                    painter.paint(g);
                }),
                colour -> colour.getRed() < 128);
        Rectangle2D frame = labels(text).get(0).frame();
        Rectangle2D shown = Surfaces.around(
                frame.getCenterX() * zoom,
                frame.getCenterY() * zoom,
                frame.getWidth() * zoom,
                frame.getHeight() * zoom);
        assertThat(Surfaces.grown(shown, 1).contains(letters))
                .as("%s in %s", letters, shown)
                .isTrue();
    }

    @Test
    void aNameGoesBelowUnlessAConnectionOrASpaceIsThere() {
        List<SpaceLabel> labels = labels("""
                size: [600, 400]
                spaces: {a: {at: [100, 100]}, b: {at: [100, 300]}, c: {at: [400, 100]}, d: {at: [400, 155]}}
                connections: [{between: [a, b]}]
                """);
        assertThat(labels)
                .map(label -> label.frame().getCenterY() > label.space().at().y() ? "below" : "above")
                .containsExactly("above", "below", "above", "below");
    }

    @Test
    void aNameStaysWhereTheDesignerPutItAndOthersGiveWay() {
        List<SpaceLabel> labels =
                labels("size: [400, 400]\nspaces: {a: {at: [100, 100]}, b: {at: [200, 140], label: [-100, 0]}}");
        assertThat(labels.get(1).frame().contains(100, 140)).isTrue();
        assertThat(labels.get(0).frame().intersects(labels.get(1).frame())).isFalse();
    }

    @Test
    void aLongNameBreaksInTwoRatherThanLeaveTheMap() {
        assertThat(labels("size: [110, 200]\nspaces: {a: {name: Jerez de los Caballeros, at: [55, 50]}}")
                        .get(0)
                        .lines())
                .containsExactly("Jerez de los", "Caballeros");
    }

    @Test
    void aBadgeIsPaintedInItsRegionsColourBesideItsSpace() {
        String text = "size: [300, 300]\nregions: {r: {color: '#00ff00', spaces: [a]}}\n"
                + "styles: {all: {badge: {fill: region}}}\nspaces: {a: {at: [100, 100]}}";
        Rectangle2D green = Tables.where(
                Tables.paint(300, 300, new MapPainter(map(text), new Art(Tables.files()))::paint), Color.GREEN::equals);
        assertThat(labels(text).get(0).badges().get(0).contains(green)).isTrue();
        assertThat(green.intersects(76, 76, 48, 48)).isFalse();
    }

    @Test
    void spacesHeapedOnOneSpotWithManyBadgesAreAllLabelled() {
        StringBuilder text = new StringBuilder("legend: {area: [200, 0, 300, 300]}\nstyles:\n");
        for (int i = 0; i < 20; i++) {
            text.append("  s%d: {name: Style, badge: {}}\n".formatted(i));
        }
        text.append("spaces:\n");
        for (int i = 0; i < 500; i++) {
            text.append("  a%d: {at: [100, 100]}\n".formatted(i));
        }
        GameMap map = map(text.toString());
        assertThat(labels(new MapShapes(map, false)))
                .hasSize(500)
                .allMatch(label -> label.badges().size() == 8);
        assertThat(Tables.pixels(Tables.paint(500, 300, new MapPainter(map, new Art(Tables.files()))::paint)))
                .contains(Color.WHITE.getRGB());
    }
}
