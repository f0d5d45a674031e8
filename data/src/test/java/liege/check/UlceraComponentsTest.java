package liege.check;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.graph.MapGraph;
import liege.model.Box;
import liege.model.Connection;
import liege.model.Fortress;
import liege.model.GameMap;
import liege.model.Layout;
import liege.model.Module;
import liege.model.PieceKind;
import liege.model.Placement;
import liege.model.Region;
import liege.model.Shape;
import liege.model.Space;
import liege.yaml.ModuleFiles;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.MaskSubgraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The published facts of La Úlcera Española's map, counters and battle deck, and the sense of its set-ups. */
class UlceraComponentsTest {
    private static final double UNITS_A_KILOMETRE = 4;

    private final Module module = ModuleReader.read(
                    ModuleFiles.open(SamplesTest.root().resolve("samples/ulcera")))
            .module();
    private final GameMap map = module.maps().get(0);
    private final List<Space> towns =
            map.spaces().stream().filter(space -> !is(space, "area")).toList();

    UlceraComponentsTest() throws IOException {}

    private static boolean is(Space space, String attribute) {
        return Boolean.TRUE.equals(space.attributes().get(attribute));
    }

    private Space space(String id) {
        return Sketch.space(module, id);
    }

    private static double kilometres(Space one, Space other) {
        return Math.hypot(
                        one.at().x() - other.at().x(), one.at().y() - other.at().y())
                / UNITS_A_KILOMETRE;
    }

    @Test
    void theMapHasItsTownsFortressesAndPrizes() {
        assertThat(towns).hasSizeGreaterThanOrEqualTo(170);
        assertThat(towns).filteredOn(town -> town.fortress() != null).hasSizeBetween(18, 24);
        assertThat(towns).filteredOn(town -> is(town, "vp")).hasSizeBetween(22, 28);
        assertThat(towns)
                .filteredOn(town -> is(town, "capital"))
                .map(Space::name)
                .containsOnly("Madrid", "Lisboa");
        assertThat(towns).map(Space::terrain).containsOnly("clear", "forest", "mountain", "marsh");
        assertThat(map.connections())
                .map(Connection::kind)
                .containsOnly("normal", "pass", "river", "guerrilla", "navy");
    }

    @Test
    void badajozIsAStrongPrizeAndAlcantaraAFortressInForest() {
        assertThat(is(space("badajoz"), "vp")).isTrue();
        assertThat(space("badajoz").fortress()).isEqualTo(new Fortress(Map.of("siege", 1)));
        assertThat(space("alcantara").fortress()).isNotNull();
        assertThat(space("alcantara").terrain()).isEqualTo("forest");
    }

    @Test
    void theNorthernPortsAreThePublishedEight() {
        assertThat(towns)
                .filteredOn(town -> is(town, "northern"))
                .allMatch(town -> is(town, "port"))
                .map(Space::name)
                .containsOnly("Vigo", "Coruña", "Ferrol", "Ribadeo", "Gijón", "Santander", "Bilbao", "San Sebastián");
    }

    @Test
    void townsAreSquaresFortressesStarsAndGuerrillaAreasOvals() {
        assertThat(map.spaces())
                .allMatch(space -> space.shape()
                        == (is(space, "area") ? Shape.OVAL : space.fortress() == null ? Shape.SQUARE : Shape.STAR));
    }

    @Test
    void nearlyEveryTownIs35To70KilometresFromItsNearest() {
        List<Double> nearest = towns.stream()
                .map(town -> towns.stream()
                        .filter(other -> !other.equals(town))
                        .mapToDouble(other -> kilometres(town, other))
                        .min()
                        .orElseThrow())
                .toList();
        assertThat(nearest).allMatch(distance -> distance > 27 && distance <= 70);
        assertThat(nearest).filteredOn(distance -> distance >= 35).hasSizeGreaterThan(towns.size() * 3 / 4);
    }

    @ParameterizedTest
    @CsvSource({"madrid, lisboa, 503", "madrid, barcelona, 506", "santander, malaga, 751", "salamanca, zaragoza, 407"})
    void distancesAreThoseOfTheGlobe(String one, String other, double real) {
        assertThat(kilometres(space(one), space(other))).isBetween(real - 5, real + 5);
    }

    @Test
    void aFrenchArmyCanMarchToEveryTown() {
        var roads = new MaskSubgraph<>(
                MapGraph.of(map).graph(),
                id -> is(space(id), "area"),
                way -> Set.of("navy", "guerrilla").contains(way.kind()));
        assertThat(new ConnectivityInspector<>(roads).connectedSetOf("bayona")).hasSameSizeAs(towns);
    }

    @Test
    void guerrillaPathsAndNoOthersJoinAnAreaToTownsOfItsOwnCountry() {
        Map<String, Object> countries = map.regions().stream()
                .collect(toMap(Region::id, region -> region.attributes().get("country")));
        assertThat(map.connections()).allSatisfy(way -> {
            List<Space> ends = List.of(space(way.from()), space(way.to()));
            boolean path = way.kind().equals("guerrilla");
            assertThat(ends).filteredOn(end -> is(end, "area")).hasSize(path ? 1 : 0);
            assertThat(!path
                            || countries
                                    .get(ends.get(0).region())
                                    .equals(countries.get(ends.get(1).region())))
                    .isTrue();
        });
    }

    @Test
    void elevenNationsHaveDivisionsOfTwoSidesAndBrigadesOfOne() {
        List<PieceKind> pieces = module.rosters().stream()
                .flatMap(roster -> roster.kinds().stream())
                .toList();
        assertThat(module.rosters())
                .hasSize(11)
                .allSatisfy(roster -> assertThat(roster.kinds())
                        .allMatch(piece -> roster.id().equals(piece.attributes().get("nation"))));
        Map<String, Double> widths = module.layouts().stream().collect(toMap(Layout::id, Layout::width));
        assertThat(pieces)
                .filteredOn(piece -> Set.of("division", "brigade")
                        .contains(piece.attributes().get("type")))
                .map(piece -> piece.attributes().get("type") + " "
                        + piece.faces().stream()
                                .map(face ->
                                        face.attributes().get("strength") + " at " + widths.get(face.layout()) / 96)
                                .toList())
                .containsOnly("division [3 at 0.625, 2 at 0.625]", "brigade [1 at 0.5]");
        assertThat(pieces)
                .filteredOn(piece -> "army".equals(piece.attributes().get("type")))
                .map(piece -> piece.id().replace("-marker", ""))
                .containsExactlyInAnyOrderElementsOf(map.boxes().stream()
                        .map(Box::id)
                        .filter(id -> id.contains("-army-"))
                        .toList());
    }

    @Test
    void theBattleDeckHasItsFiftyTwoCards() {
        assertThat(module.decks().stream()
                        .filter(deck -> deck.id().equals("battle"))
                        .flatMap(deck -> deck.cards().stream()))
                .map(card -> card.id() + " " + card.count())
                .containsExactly("left-flank 9", "right-flank 9", "skirmish 10", "echelon 12", "charge 6", "reserve 6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"campaign", "initial-war", "total-war", "final-war"})
    void noPlaceStartsWithBothSides(String id) {
        List<Placement> setup = module.scenario(id).orElseThrow().setup();
        assertThat(setup).hasSizeGreaterThan(90);
        assertThat(setup.stream()
                        .collect(groupingBy(
                                Placement::place, groupingBy(each -> "france".equals(each.owner()), counting()))))
                .allSatisfy((place, sides) -> assertThat(sides).as(place).hasSize(1));
    }
}
