package liege.cli;

import static liege.cli.JsonText.object;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.Roster;
import liege.model.Scenario;
import liege.model.Seat;
import liege.model.Space;
import org.jspecify.annotations.Nullable;

/** A module as {@code liege info --json} gives it. Scripts rely on these keys: add to them, but never change them. */
final class ModuleJson {
    private ModuleJson() {}

    static Object of(Module module) {
        return object(
                "id",
                module.id(),
                "version",
                module.version(),
                "title",
                module.title(),
                "languages",
                module.languages(),
                "seats",
                each(module.seats(), Seat::id),
                "scenarios",
                each(module.scenarios(), Scenario::id),
                "options",
                each(
                        module.options(),
                        option -> object("id", option.id(), "name", option.name(), "default", option.fallback())),
                "packs",
                each(module.packs(), PackUse::id),
                "maps",
                each(module.maps(), ModuleJson::map),
                "pieces",
                module.rosters().stream().flatMap(ModuleJson::pieces).toList(),
                "decks",
                each(
                        module.decks(),
                        deck -> object(
                                "id",
                                deck.id(),
                                "name",
                                deck.name(),
                                "owner",
                                deck.owner(),
                                "cards",
                                each(deck.cards(), ModuleJson::kind))),
                "table",
                TableJson.of(module.table()));
    }

    private static <T> List<Object> each(List<T> things, Function<T, Object> describe) {
        return things.stream().map(describe).toList();
    }

    private static Object map(GameMap map) {
        return object(
                "id", map.id(),
                "name", map.name(),
                "spaces", each(map.spaces(), ModuleJson::space),
                "connections", each(map.connections(), ModuleJson::connection),
                "boxes", each(map.boxes(), box -> object("id", box.id(), "name", box.name(), "owner", box.owner())),
                "tracks",
                        each(
                                map.tracks(),
                                track -> object(
                                        "id",
                                        track.id(),
                                        "name",
                                        track.name(),
                                        "min",
                                        track.min(),
                                        "max",
                                        track.max())));
    }

    private static Object space(Space space) {
        return object(
                "id", space.id(),
                "name", space.name(),
                "at", List.of(space.at().x(), space.at().y()),
                "terrain", space.terrain(),
                "region", space.region(),
                "fortress", space.fortress() == null ? null : space.fortress().attributes(),
                "attributes", space.attributes());
    }

    private static Object connection(Connection way) {
        return object(
                "from", way.from(),
                "to", way.to(),
                "kind", way.kind(),
                "direction", way.direction() == null ? null : way.direction().id(),
                "oneWay", way.oneWay(),
                "attributes", way.attributes());
    }

    private static Stream<Object> pieces(Roster roster) {
        return roster.kinds().stream().map(kind -> {
            Map<String, @Nullable Object> piece = kind(kind);
            piece.put("roster", roster.id());
            piece.put("owners", roster.owners());
            return piece;
        });
    }

    private static Map<String, @Nullable Object> kind(Kind kind) {
        return object(
                "id", kind.id(),
                "name", kind.name(),
                "count", kind.count(),
                "attributes", kind.attributes(),
                "faces", each(kind.faces(), face -> object("id", face.id(), "attributes", face.attributes())));
    }
}
