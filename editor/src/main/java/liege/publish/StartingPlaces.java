package liege.publish;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import liege.engine.Display;
import liege.engine.View;
import liege.model.Box;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Placement;
import liege.model.Scenario;
import liege.model.Space;
import liege.model.Table;
import liege.model.Track;
import liege.table.PieceLook;
import org.jspecify.annotations.Nullable;

/** Where a scenario's pieces and markers start, as it is written. What rules do at the start of a game is not here. */
final class StartingPlaces {
    /** Copies of a component in one place. */
    record Item(BoxComponent component, Placement placement) {
        int face() {
            List<String> faces = component.faces().stream()
                    .map(side -> Objects.toString(side.look().face()))
                    .toList();
            return Math.max(0, faces.indexOf(Objects.toString(placement.face(), "")));
        }
    }

    private final Edition edition;
    private final Scenario scenario;
    private final List<BoxComponent> components;
    private final Map<String, List<Item>> places = new LinkedHashMap<>();
    private final Map<String, String> names = new HashMap<>();

    /** The edition is already under the scenario. */
    StartingPlaces(Edition edition, Scenario scenario) {
        this.edition = edition;
        this.scenario = scenario;
        components = BoxContents.of(edition);
        Map<String, List<BoxComponent>> byKind = components.stream()
                .filter(component -> !component.isMarker())
                .collect(Collectors.groupingBy(BoxComponent::id));
        for (Placement placement : scenario.setup()) {
            byKind.getOrDefault(placement.kind(), List.of()).stream()
                    .filter(each -> each.card()
                            || placement.owner() == null
                            || placement.owner().equals(each.owner()))
                    .findFirst()
                    .ifPresent(component -> places.computeIfAbsent(placement.place(), unused -> new ArrayList<>())
                            .add(new Item(component, placement)));
        }
        Module module = edition.module;
        for (GameMap map : module.maps()) {
            names.put(map.id() + Table.GROUND, map.name());
            map.spaces().forEach(space -> names.put(space.id(), space.name()));
            map.boxes().forEach(box -> names.put(box.id(), box.name()));
        }
    }

    List<BoxComponent> components() {
        return components;
    }

    /** By the place's id, each from the bottom up. */
    Map<String, List<Item>> places() {
        return places;
    }

    String name(String place) {
        String name = names.get(place);
        if (name != null) {
            return edition.words.text(name);
        }
        int dot = place.lastIndexOf('.');
        String holder = place.substring(0, Math.max(0, dot));
        String deck = edition.module.decks().stream()
                .filter(each -> each.id().equals(holder))
                .findFirst()
                .map(each -> edition.words.text(each.name()))
                .orElse(holder);
        String seat = holder.equals("table") ? edition.say("Table") : edition.seatName(holder);
        return switch (place.substring(dot + 1)) {
            case "hand" -> edition.say("{0}: hand", seat);
            case "supply" -> edition.say("{0}: supply", seat);
            case "out" -> edition.say("{0}: out of play", seat);
            case "deck" -> edition.say("{0}: deck", deck);
            case "discards" -> edition.say("{0}: discards", deck);
            default -> place;
        };
    }

    /** The step of the marker that is a seat's, or nobody's. */
    int start(Track track, @Nullable String seat) {
        int shared = scenario.tracks().getOrDefault(track.id(), track.start());
        return scenario.tracks().getOrDefault(track.id() + "." + seat, shared);
    }

    /** What is on one map, all face up, for the painter. */
    View view(GameMap map) {
        Set<String> boxes = map.boxes().stream().map(Box::id).collect(Collectors.toSet());
        Set<String> spaces = map.spaces().stream().map(Space::id).collect(Collectors.toSet());
        List<View.Place> held = new ArrayList<>();
        places.forEach((id, items) -> {
            if (spaces.contains(id) || boxes.contains(id) || id.equals(map.id() + Table.GROUND)) {
                List<View.Piece> pieces = new ArrayList<>();
                for (Item item : items) {
                    PieceLook look = item.component().faces().get(item.face()).look();
                    for (int i = 0; i < item.placement().count(); i++) {
                        String handle = id + " " + pieces.size();
                        pieces.add(new View.Piece(
                                handle,
                                handle,
                                look.owner(),
                                look.set(),
                                look.kind(),
                                look.face(),
                                false,
                                item.placement().pose()));
                    }
                }
                View.Role role =
                        spaces.contains(id) ? View.Role.SPACE : boxes.contains(id) ? View.Role.BOX : View.Role.MAP;
                held.add(new View.Place(id, role, name(id), null, false, pieces, 0, Map.of()));
            }
        });
        Map<String, Integer> markers = new HashMap<>();
        for (Track track : map.tracks()) {
            if (track.perSeat()) {
                edition.module
                        .seats()
                        .forEach(seat -> markers.put(track.id() + "." + seat.id(), start(track, seat.id())));
            } else {
                markers.put(track.id(), start(track, null));
            }
        }
        return new View(
                null,
                scenario.id(),
                Map.of(),
                0,
                List.of(),
                null,
                List.of(),
                held,
                markers,
                Map.of(),
                List.of(),
                null,
                Display.NONE,
                null);
    }
}
