package liege.model;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Lays a scenario's changes over a module. */
final class Overlay {
    private final Scenario scenario;
    private final Map<String, Space> spaces = new HashMap<>();
    private final Map<String, Kind> kinds = new HashMap<>();

    Overlay(Scenario scenario) {
        this.scenario = scenario;
        scenario.spaces().forEach(space -> spaces.put(space.id(), space));
        scenario.kinds().forEach(kind -> kinds.put(kind.id(), kind));
    }

    Module over(Module base) {
        return new Module(
                base.id(),
                base.version(),
                base.title(),
                base.description(),
                base.credits(),
                base.languages(),
                base.seats(),
                base.options().stream().map(this::option).toList(),
                base.lists(),
                base.attributes(),
                base.packs().stream().map(this::pack).toList(),
                base.maps().stream().map(this::map).toList(),
                base.rosters().stream().map(this::roster).toList(),
                base.decks().stream().map(this::deck).toList(),
                base.layouts(),
                base.scenarios(),
                base.rules(),
                base.ruleData(),
                base.translations(),
                scenario.maps().isEmpty() ? base.table() : base.table().using(scenario.maps()));
    }

    private GameOption option(GameOption base) {
        Object fallback = scenario.options().getOrDefault(base.id(), base.fallback());
        return new GameOption(base.id(), base.name(), base.description(), base.type(), fallback, base.source());
    }

    private PackUse pack(PackUse base) {
        Map<String, Value.Entry> settings = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(base),
                        scenario.packs().stream().filter(use -> use.id().equals(base.id())))
                .flatMap(use -> use.settings().entries().stream())
                .forEach(entry -> settings.put(entry.key(), entry));
        return new PackUse(
                base.id(),
                new Value.Entries(
                        List.copyOf(settings.values()), base.settings().source()),
                base.source());
    }

    private GameMap map(GameMap base) {
        List<Space> changed = base.spaces().stream()
                .map(space -> spaces.getOrDefault(space.id(), space))
                .toList();
        return new GameMap(
                base.id(),
                base.name(),
                base.width(),
                base.height(),
                base.color(),
                base.image(),
                base.grid(),
                base.terrain(),
                base.regions(),
                base.connectionKinds(),
                changed,
                base.connections(),
                base.boxes(),
                base.tracks(),
                base.style(),
                base.source(),
                base.grids());
    }

    private Roster roster(Roster base) {
        List<PieceKind> changed = base.kinds().stream()
                .map(kind -> kinds.get(kind.id()) instanceof PieceKind other ? other : kind)
                .toList();
        return new Roster(base.id(), base.name(), base.owners(), base.seenBy(), base.back(), changed, base.source());
    }

    private Deck deck(Deck base) {
        List<Card> changed = base.cards().stream()
                .map(card -> kinds.get(card.id()) instanceof Card other ? other : card)
                .toList();
        return new Deck(base.id(), base.name(), base.owner(), base.back(), changed, base.source());
    }
}
