package liege.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import liege.graph.Landings;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Point;
import liege.model.Table;
import liege.model.Trait;

/** The fixed facts of a module's free table, by the numbers of its {@link ModuleIndex}. */
final class FreeTableFacts {
    final Landings landings;
    private final ModuleIndex catalog;
    private final List<Trait> traits;

    /** By roster or deck: what all of its kinds have in common, and so a back cannot give away. */
    private final List<Trait> common;

    /** By place: the number of its map, or -1. */
    private final int[] maps;

    private final Map<String, Point> sizes = new HashMap<>();

    FreeTableFacts(ModuleIndex catalog) {
        catalog.module.layouts().forEach(layout -> sizes.put(layout.id(), new Point(layout.width(), layout.height())));
        this.catalog = catalog;
        landings = new Landings(catalog.module);
        Map<String, Trait> byKind = catalog.module.table().byKind();
        traits = catalog.kinds.stream()
                .map(kind -> byKind.getOrDefault(kind.id(), Trait.NONE))
                .toList();
        common = IntStream.range(0, catalog.collections.size())
                .mapToObj(set -> new Trait(
                        "",
                        "",
                        List.of(),
                        all(set, Trait::fixed),
                        true,
                        0,
                        all(set, Trait::marksMoves),
                        all(set, Trait::trail),
                        List.of(),
                        List.of(),
                        Trait.NONE.source()))
                .toList();
        List<String> ids = catalog.module.maps().stream().map(GameMap::id).toList();
        maps = catalog.places.stream()
                .mapToInt(place -> landings.map(place.id()).map(ids::indexOf).orElse(-1))
                .toArray();
    }

    private boolean all(int set, Predicate<Trait> test) {
        return IntStream.range(0, traits.size())
                .filter(kind -> catalog.collectionOf[kind] == set)
                .allMatch(kind -> test.test(traits.get(kind)));
    }

    Trait trait(int kind) {
        return traits.get(kind);
    }

    Trait commonTo(int kind) {
        return common.get(catalog.collectionOf[kind]);
    }

    /** Where a hand's cards lie, if a map serves as it; any other place is its own holder. */
    int holder(int place) {
        return catalog.place(landings.holder(catalog.places.get(place).id()));
    }

    /** The size of a kind's first face, or of its back; nothing where no layout says. */
    Point size(int kind, boolean faceUp) {
        int set = catalog.collectionOf[kind];
        int deck = catalog.collection(kind).deck();
        String layout = faceUp
                ? catalog.kinds.get(kind).faces().get(0).layout()
                : deck < 0
                        ? catalog.module.rosters().get(set).back()
                        : catalog.module.decks().get(deck).back();
        return sizes.getOrDefault(layout, new Point(0, 0));
    }

    int map(int place) {
        return maps[place];
    }

    /** The settings of the deck whose pile a place is. */
    Optional<Table.Pile> pile(int place) {
        return IntStream.range(0, catalog.piles.length)
                .filter(deck -> catalog.piles[deck] == place)
                .boxed()
                .findFirst()
                .flatMap(deck -> catalog.module
                        .table()
                        .pile(catalog.module.decks().get(deck).id()));
    }

    boolean isUnlimited(Kind kind) {
        return catalog.module.table().palette().stream()
                .anyMatch(page -> page.unlimited() && page.kinds().contains(kind.id()));
    }
}
