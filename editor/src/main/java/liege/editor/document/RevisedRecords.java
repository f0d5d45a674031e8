package liege.editor.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import liege.model.Card;
import liege.model.Connection;
import liege.model.Deck;
import liege.model.Face;
import liege.model.Fortress;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.model.PieceKind;
import liege.model.Point;
import liege.model.Roster;
import liege.model.Scenario;
import liege.model.Space;
import liege.model.Terrain;
import org.jspecify.annotations.Nullable;

/** Copies of the module's records with a part replaced, for the previews of edits. */
public final class RevisedRecords {
    private RevisedRecords() {}

    public static Module map(Module module, String id, UnaryOperator<GameMap> change) {
        List<GameMap> maps = module.maps().stream()
                .map(map -> map.id().equals(id) ? change.apply(map) : map)
                .toList();
        return with(module, maps, module.rosters(), module.decks());
    }

    public static GameMap spaces(GameMap map, Stream<Space> spaces) {
        return with(map, map.terrain(), spaces.toList(), map.connections());
    }

    public static GameMap connections(GameMap map, Stream<Connection> connections) {
        return with(map, map.terrain(), map.spaces(), connections.toList());
    }

    public static GameMap terrain(GameMap map, Stream<Terrain> terrain) {
        return with(map, terrain.toList(), map.spaces(), map.connections());
    }

    public static Space space(Space old, String name, Point at, @Nullable String terrain, @Nullable Fortress fortress) {
        return new Space(
                old.id(),
                name,
                at,
                old.shape(),
                old.size(),
                old.outline(),
                old.label(),
                terrain,
                old.region(),
                fortress,
                old.cell(),
                old.attributes(),
                old.source());
    }

    public static Module kinds(Module module, Page page, UnaryOperator<Stream<Kind>> change) {
        List<Roster> rosters = module.rosters().stream()
                .map(old -> !page.equals(new Page(Page.Sort.ROSTER, old.id()))
                        ? old
                        : new Roster(
                                old.id(),
                                old.name(),
                                old.owners(),
                                old.seenBy(),
                                old.back(),
                                changed(old.kinds(), change, PieceKind.class),
                                old.source()))
                .toList();
        List<Deck> decks = module.decks().stream()
                .map(old -> !page.equals(new Page(Page.Sort.DECK, old.id()))
                        ? old
                        : new Deck(
                                old.id(),
                                old.name(),
                                old.owner(),
                                old.back(),
                                changed(old.cards(), change, Card.class),
                                old.source()))
                .toList();
        return with(module, module.maps(), rosters, decks);
    }

    public static Kind kind(Kind old, String name, int count, Map<String, Object> attributes) {
        List<Face> faces = old.faces().stream()
                .map(face -> following(face, old.attributes(), attributes))
                .toList();
        return old instanceof Card card
                ? new Card(old.id(), name, count, faces, attributes, card.event(), old.source())
                : new PieceKind(old.id(), name, count, faces, attributes, old.source());
    }

    /** A face follows its kind's attributes, except where it had its own. */
    private static Face following(Face face, Map<String, Object> before, Map<String, Object> after) {
        Map<String, Object> attributes = new LinkedHashMap<>(after);
        face.attributes().forEach((key, value) -> {
            if (!value.equals(before.get(key))) {
                attributes.put(key, value);
            }
        });
        return new Face(face.id(), face.layout(), face.art(), attributes);
    }

    private static <K extends Kind> List<K> changed(List<K> kinds, UnaryOperator<Stream<Kind>> change, Class<K> sort) {
        return change.apply(kinds.stream().map(Kind.class::cast))
                .map(sort::cast)
                .toList();
    }

    private static GameMap with(GameMap old, List<Terrain> terrain, List<Space> spaces, List<Connection> connections) {
        return new GameMap(
                old.id(),
                old.name(),
                old.width(),
                old.height(),
                old.color(),
                old.image(),
                old.grid(),
                terrain,
                old.regions(),
                old.connectionKinds(),
                spaces,
                connections,
                old.boxes(),
                old.tracks(),
                old.style(),
                old.source(),
                old.grids());
    }

    public static Module parts(Module old, List<Layout> layouts, List<Scenario> scenarios) {
        return with(old, old.maps(), old.rosters(), old.decks(), layouts, scenarios);
    }

    private static Module with(Module old, List<GameMap> maps, List<Roster> rosters, List<Deck> decks) {
        return with(old, maps, rosters, decks, old.layouts(), old.scenarios());
    }

    private static Module with(
            Module old,
            List<GameMap> maps,
            List<Roster> rosters,
            List<Deck> decks,
            List<Layout> layouts,
            List<Scenario> scenarios) {
        return new Module(
                old.id(),
                old.version(),
                old.title(),
                old.description(),
                old.credits(),
                old.languages(),
                old.seats(),
                old.options(),
                old.lists(),
                old.attributes(),
                old.packs(),
                maps,
                rosters,
                decks,
                layouts,
                scenarios,
                old.rules(),
                old.ruleData(),
                old.translations(),
                old.table());
    }
}
