package liege.rulebook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.model.Audience;
import liege.model.Card;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.ValueCoding;

/** What a pack's text may ask about a module's things: their names, and which of them have an attribute. */
final class ModuleFacts {
    /** A thing's value for an attribute. */
    record Held(String name, Value value) {}

    private final Module module;
    private final Map<String, Map<String, String>> names = new HashMap<>();
    private final Map<String, List<Held>> held = new HashMap<>();

    ModuleFacts(Module module) {
        this.module = module;
        module.seats().forEach(it -> name("seat", it.id(), it.name()));
        module.decks().forEach(it -> name("deck", it.id(), it.name()));
        module.tracks().forEach(it -> name("track", it.id(), it.name()));
        module.ruleData().tables().forEach(it -> name("table", it.id(), it.name()));
        module.lists().values().forEach(list -> list.forEach(it -> name("word", it.id(), it.name())));
        module.kinds().forEach(kind -> {
            name("kind", kind.id(), kind.name());
            note(kind.name(), kind.faces().get(0).attributes());
        });
        module.maps().forEach(this::add);
    }

    private void add(GameMap map) {
        map.terrain().forEach(it -> name("terrain", it.id(), it.name()));
        map.connectionKinds().forEach(it -> name("connection", it.id(), it.name()));
        map.boxes().forEach(it -> name("space", it.id(), it.name()));
        map.regions().forEach(region -> {
            name("region", region.id(), region.name());
            note(region.name(), region.attributes());
        });
        map.spaces().forEach(space -> {
            name("space", space.id(), space.name());
            note(space.name(), space.attributes());
        });
    }

    private void name(String type, String id, String name) {
        names.computeIfAbsent(type, any -> new LinkedHashMap<>()).putIfAbsent(id, name);
    }

    private void note(String name, Map<String, Object> attributes) {
        attributes.forEach((attribute, plain) -> {
            Value value = ValueCoding.written(plain, Source.of(""));
            if (SetValue.isOn(value)) {
                held.computeIfAbsent(attribute, any -> new ArrayList<>()).add(new Held(name, value));
            }
        });
    }

    /** The names of all things of a type, by their ids. */
    Map<String, String> all(String type) {
        return names.getOrDefault(type, Map.of());
    }

    Optional<String> name(String type, String id) {
        return Optional.ofNullable(all(type).get(id));
    }

    /** The things whose attribute is anything but off, nothing or zero. */
    List<Held> having(String attribute) {
        return held.getOrDefault(attribute, List.of());
    }

    /** Whether anything has an attribute, or one value of it; or is hidden, has several steps, or has an event. */
    boolean some(String attribute, String word) {
        return switch (attribute) {
            case "hidden" -> module.rosters().stream().anyMatch(roster -> roster.seenBy() != Audience.ALL);
            case "steps" ->
                module.rosters().stream()
                        .flatMap(roster -> roster.kinds().stream())
                        .anyMatch(kind -> kind.faces().size() > 1);
            case "event" ->
                module.kinds().stream()
                        .anyMatch(kind -> kind instanceof Card card
                                && !card.event().items().isEmpty());
            default ->
                having(attribute).stream()
                        .anyMatch(each -> word.isEmpty()
                                || (each.value() instanceof Value.Scalar scalar
                                        && scalar.text().equals(word)));
        };
    }
}
