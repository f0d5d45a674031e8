package liege.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import liege.model.Attribute;
import liege.model.Automation.Reaction;
import liege.model.Automation.TableValue;
import liege.model.Kind;
import liege.model.Trait;
import org.jspecify.annotations.Nullable;

/** One kind's values and reactions, by the names that they are asked for. */
final class KindScript {
    final Map<String, TableValue> values = new HashMap<>();
    final Map<String, Trait.State> states = new HashMap<>();

    /** The ids of its attributes, by their {@link Attribute#letters}. */
    final Map<String, String> attributes = new HashMap<>();

    private final List<Reaction> reactions;
    private final Map<String, List<Reaction>> byCommand = new ConcurrentHashMap<>();
    private final List<Reaction> bans;

    KindScript(Kind kind, Trait trait) {
        trait.automation().values().forEach(value -> values.put(value.name(), value));
        trait.states().forEach(state -> states.put(state.id(), state));
        kind.faces()
                .forEach(face ->
                        face.attributes().keySet().forEach(id -> attributes.putIfAbsent(Attribute.letters(id), id)));
        reactions = trait.automation().reactions();
        bans = reactions.stream().filter(reaction -> reaction.isFor("")).toList();
        reactions.forEach(reaction -> reaction.commands().forEach(command -> byCommand.put(command, List.of())));
    }

    @Nullable
    TableValue value(String name) {
        return values.get(name);
    }

    Iterable<String> commands() {
        return byCommand.keySet();
    }

    List<Reaction> reactions(String command) {
        List<Reaction> known = byCommand.getOrDefault(command, bans);
        if (known.isEmpty() && byCommand.containsKey(command)) {
            known = reactions.stream()
                    .filter(reaction -> reaction.isFor(command))
                    .toList();
            byCommand.put(command, known);
        }
        return known;
    }
}
