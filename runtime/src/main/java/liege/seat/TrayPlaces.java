package liege.seat;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.engine.Action;
import liege.engine.View;
import liege.model.Deck;
import liege.table.Trays;

/** Which places get a tray beside the table. */
public final class TrayPlaces {
    private TrayPlaces() {}

    /** The places of a view that are off the map, and those that an action leads to, each with its title. */
    public static List<View.Place> of(View view, ModuleDisplay kit) {
        Map<String, View.Place> places = new LinkedHashMap<>();
        for (Deck deck : kit.module().decks()) {
            places.put(deck.id() + ".deck", empty(deck.id() + ".deck", View.Role.DECK));
            places.put(deck.id() + ".discards", empty(deck.id() + ".discards", View.Role.DISCARDS));
        }
        view.places().stream().filter(Trays::holds).forEach(place -> places.put(place.id(), place));
        // On a table without rules, the palette shows the supply.
        boolean free = view.table() != null && !view.table().assisted();
        places.values()
                .removeIf(place -> kit.pieces().isPileOnMap(place.id()) || (free && place.role() == View.Role.SUPPLY));
        // A deck on a map that has no place there for its discards seldom has any.
        places.values()
                .removeIf(place -> free
                        && place.role() == View.Role.DISCARDS
                        && place.pieces().size() + place.unseen() == 0
                        && kit.pieces().isPileOnMap(PileMenu.deck(place.id()) + ".deck"));
        view.actions().stream()
                .flatMap(action -> action.arguments().stream())
                .filter(argument -> argument.sort() == Action.Sort.SPACE && !argument.open())
                .filter(argument ->
                        !kit.names().isOnMap(argument.id()) && !kit.pieces().isPileOnMap(argument.id()))
                .forEach(argument -> places.putIfAbsent(argument.id(), empty(argument.id(), View.Role.DISCARDS)));
        return places.values().stream()
                .sorted(Comparator.comparing((View.Place place) -> place.role() == View.Role.OUT)
                        .thenComparing(place ->
                                place.role() != View.Role.SUPPLY || !Objects.equals(place.owner(), view.seat()))
                        .thenComparing(place -> place.role() == View.Role.SUPPLY))
                .map(place -> titled(place, kit))
                .toList();
    }

    public static View.Place titled(View.Place place, ModuleDisplay kit) {
        return titled(place, kit.names().place(place.id()));
    }

    public static View.Place titled(View.Place place, String title) {
        return new View.Place(
                place.id(), place.role(), title, place.owner(), false, place.pieces(), place.unseen(), place.backs());
    }

    public static View.Place empty(String id, View.Role role) {
        return new View.Place(id, role, id, null, false, List.of(), 0, Map.of());
    }
}
