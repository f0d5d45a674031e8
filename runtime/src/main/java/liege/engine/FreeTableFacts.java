package liege.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.graph.Landings;
import liege.model.Attribute;
import liege.model.Automation;
import liege.model.Automation.Reaction;
import liege.model.Automation.TableValue;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Point;
import liege.model.Pose;
import liege.model.Table;
import liege.model.Track;
import liege.model.Trait;

/** The fixed facts of a module's free table, by the numbers of its {@link ModuleIndex}. */
final class FreeTableFacts {
    private static final int MOST_NAMES = 2_000;

    final Landings landings;
    final boolean automated;
    final boolean hasMats;

    /** The table's own, by name. */
    final Map<String, TableValue> values = new HashMap<>();

    /** The names of those that belong to a map or a zone. */
    private final Set<String> local = new HashSet<>();

    private final Map<String, Integer> mapNumbers = new HashMap<>();
    private final Map<String, String> letters = new HashMap<>();
    private final List<KindScript> scripts = new ArrayList<>();

    /** By roster or deck: the values, commands and moments that any of its kinds knows. */
    private final List<Set<Object>> known = new ArrayList<>();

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
                        new Automation(
                                List.of(),
                                all(set, trait -> trait.automation().scripted()),
                                !all(set, trait -> !trait.automation().snaps()),
                                0,
                                null,
                                false,
                                List.of(),
                                List.of(),
                                List.of()),
                        Trait.NONE.source()))
                .toList();
        List<String> ids = catalog.module.maps().stream().map(GameMap::id).toList();
        automated = catalog.module.table().isAutomated();
        hasMats = traits.stream().anyMatch(trait -> trait.automation().mat() != null);
        catalog.module.table().script().values().forEach(value -> values.put(value.name(), value));
        values.keySet().stream()
                .filter(name -> name.contains(" / "))
                .forEach(name -> local.add(name.substring(name.lastIndexOf(" / ") + 3)));
        for (GameMap map : catalog.module.maps()) {
            int used = ids.indexOf(landings.inPlay(map.id()).id());
            mapNumbers.putIfAbsent(map.name(), used);
            mapNumbers.putIfAbsent(map.id(), used);
        }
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

    /** The number of the map in play that has this name or id, or -1. */
    int mapNamed(String name) {
        return mapNumbers.getOrDefault(name, -1);
    }

    int marker(String id) {
        return catalog.firstMarker[
                catalog.tracks.stream().map(Track::id).toList().indexOf(id)];
    }

    boolean hasLocalValue(String name) {
        return local.contains(name);
    }

    /** How a new piece of a kind lies. */
    Pose fresh(int kind) {
        int angle = traits.get(kind).automation().angle();
        return angle == 0 ? Pose.PLAIN : Pose.PLAIN.turned(angle);
    }

    /** Made when first wanted. */
    synchronized KindScript script(int kind) {
        if (scripts.isEmpty()) {
            catalog.collections.forEach(set -> known.add(new HashSet<>()));
            for (int each = 0; each < traits.size(); each++) {
                KindScript script = new KindScript(catalog.kinds.get(each), traits.get(each));
                Set<Object> names = known.get(catalog.collectionOf[each]);
                Stream.of(script.values, script.states, script.attributes).forEach(map -> names.addAll(map.keySet()));
                script.commands().forEach(command -> names.add(List.of(command)));
                traits.get(each).automation().reactions().forEach(reaction -> names.add(reaction.timing()));
                scripts.add(script);
            }
        }
        return scripts.get(kind);
    }

    synchronized String letters(String name) {
        if (letters.size() > MOST_NAMES) {
            letters.clear();
        }
        return letters.computeIfAbsent(name, Attribute::letters);
    }

    private boolean isKnown(int kind, Object name) {
        script(kind);
        return known.get(catalog.collectionOf[kind]).contains(name);
    }

    /** Whether a piece with this kind's back may have a value. If none has, asking for it tells nothing. */
    boolean mayHave(int kind, String name) {
        return isKnown(kind, name) || isKnown(kind, letters(name));
    }

    /** Likewise for a command, and for a moment. */
    boolean mayAnswer(int kind, String command) {
        return isKnown(kind, List.of(command));
    }

    boolean mayReact(int kind, Reaction.Timing timing) {
        return isKnown(kind, timing);
    }
}
