package liege.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import liege.engine.View;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.model.Track;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpaceSymbolsTest {
    private static ModuleFiles ulcera() throws IOException {
        return ModuleFiles.open(Path.of(System.getProperty("liege.root"), "samples", "ulcera"));
    }

    private static MapShapes shapes(String map) {
        return new MapShapes(
                Tables.read(Tables.files("maps/m.yaml", map)).maps().get(0), false);
    }

    @Test
    void ulceraIsDrawnInItsPublishedSymbols() throws IOException {
        MapShapes shapes = new MapShapes(Tables.read(ulcera()).maps().get(0), false);
        SpaceSymbols symbols = new SpaceSymbols(shapes.map());
        Function<String, SpaceSymbol> of = id -> symbols.of(shapes.space(id).orElseThrow());
        Color extremadura = of.apply("alcantara").border();
        assertThat(of.apply("badajoz").text()).isEqualTo("1");
        assertThat(of.apply("alcantara").text()).isEmpty();
        assertThat(of.apply("badajoz").border()).isEqualTo(new Color(0xe01414));
        assertThat(of.apply("badajoz").badges()).map(SpaceSymbol.Badge::fill).containsExactly(extremadura);
        assertThat(of.apply("lisboa").badges())
                .map(SpaceSymbol.Badge::art)
                .containsExactly(null, "art/crown.svg", "art/anchor.svg");
        assertThat(of.apply("roncal").fill()).isEqualTo(Color.WHITE);
        assertThat(of.apply("barroso").fill()).isEqualTo(new Color(0x4fa45a));
    }

    @Test
    void aStarIsClickedOnItsPointsAndNotBetweenThem() {
        MapShapes shapes = shapes("spaces: {a: {at: [100, 100], shape: star, size: 100}}");
        assertThat(shapes.placeAt(new Point2D.Double(100, 55))).contains("a");
        assertThat(shapes.placeAt(new Point2D.Double(100, 145))).isEmpty();
    }

    @Test
    void theLegendExplainsWhatHasANameAndOccurs() {
        MapShapes shapes = shapes("""
                legend: {area: [200, 0, 200, 200]}
                styles:
                  plain: {shape: square}
                  wood: {name: Wooded, when: {terrain: wood}, fill: "#00ff00"}
                  unused: {name: Fort, when: {fortress: true}}
                terrain: {open: {name: Open}, wood: {name: Wood}}
                regions: {north: {name: North, color: blue}, south: {name: South}}
                connection-kinds: {road: {name: Road}}
                spaces: {a: {at: [50, 50]}, b: {at: [50, 150], terrain: wood}}
                connections: [{between: [a, b]}]
                """);
        Art art = new Art(Tables.files());
        SpaceSymbols symbols = new SpaceSymbols(shapes.map());
        assertThat(new LegendPainter(
                                shapes, symbols, new SpacePainter(shapes, new RegionShapes(shapes), symbols, art), art)
                        .names())
                .containsExactly("Wooded", "Open", "Wood", "Road", "North");
        BufferedImage image = Tables.paint(400, 200, new MapPainter(shapes.map(), art)::paint);
        assertThat(Tables.where(image.getSubimage(200, 0, 200, 200), Color.GREEN::equals)
                        .isEmpty())
                .isFalse();
    }

    @Test
    void aTrackOfSeveralRowsIsReadLikeAPage() {
        MapShapes shapes = shapes("tracks: {t: {area: [0, 100, 400, 150], rows: 3, min: 1, max: 11}}");
        Track track = shapes.map().tracks().get(0);
        assertThat(shapes.step(track, 4)).isEqualTo(new Rectangle2D.Double(300, 100, 100, 50));
        assertThat(shapes.step(track, 5)).isEqualTo(new Rectangle2D.Double(0, 150, 100, 50));
        assertThat(shapes.step(track, 11)).isEqualTo(new Rectangle2D.Double(200, 200, 100, 50));
    }

    @ParameterizedTest
    @CsvSource({"black, true", "white, false", "'#00000020', false"})
    void inkIsLightOnDarkAndDarkOnLight(String ground, boolean light) {
        ModuleFiles files = Tables.files(
                "pieces/p.yaml",
                "pieces: {a: {layout: l}}",
                "layouts/l.yaml",
                "size: [60, 60]\nelements: [{rect: [0, 0, 60, 60], fill: '" + ground + "'},"
                        + " {rect: [0, 0, 9, 9], fill: grey}, {rect: [20, 20, 20, 20], fill: ink}]");
        PiecePainter painter = new PiecePainter(Tables.read(files), new Art(files));
        BufferedImage image = Tables.paint(
                60, 60, g -> painter.paint(g, painter.front("a", null), new Rectangle2D.Double(0, 0, 60, 60)));
        assertThat(new Color(image.getRGB(30, 30))).isEqualTo(light ? Colours.PAPER : Colours.INK);
    }

    @Test
    void aCountedListNamesEachWordOnce() {
        ModuleFiles files = Tables.files(
                "module.yaml",
                "format: 1\nid: t\nseats: [a]\nlists: {nations: {fr: {name: France}, pl: {name: Poland}}}\n"
                        + "attributes: {cards: {men: list of nations}}",
                "decks/d.yaml",
                "cards: {levy: {men: [fr, pl, fr]}}");
        Module module = Tables.read(files);
        Kind card = module.kinds().get(0);
        assertThat(new LayoutPainter(
                                module,
                                () -> new EventSentences(module, Translation.NONE),
                                new Art(files),
                                Map.of(),
                                Translation.NONE,
                                Color.RED,
                                card,
                                card.faces().get(0))
                        .filled("{counted men}; {men}", Layout.of(1, 1, List.of())))
                .isEqualTo("France\u00a02, Poland\u00a01; France, Poland, France");
    }

    @Test
    void aCounterIsNoCardThoughItsRosterHasTheIdOfADeck() {
        ModuleFiles files =
                Tables.files("pieces/red.yaml", "pieces: {foot: {}}", "decks/red.yaml", "cards: {march: {}}");
        PiecePainter painter = new PiecePainter(Tables.read(files), new Art(files));
        assertThat(painter.isCard(painter.front("foot", null))).isFalse();
        assertThat(painter.isCard(painter.front("march", null))).isTrue();
    }

    @Test
    void aFullSupplyDoesNotDwarfALargeMapInASnapshot() throws IOException {
        Module module = Tables.read(ulcera());
        View.Piece[] counters = module.rosters().stream()
                .flatMap(roster -> roster.kinds().stream())
                .map(kind -> Tables.piece(kind.id(), "france", kind.id()))
                .toArray(View.Piece[]::new);
        View view = Tables.view("france", List.of(), Tables.place("france.supply", View.Role.SUPPLY, counters));
        BufferedImage image = TablePicture.of(module, ulcera(), view, null);
        assertThat(image.getWidth()).isGreaterThan(image.getHeight() * 3 / 2 - 100);
    }
}
