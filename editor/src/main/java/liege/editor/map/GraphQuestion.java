package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.editor.form.PickerOption;
import liege.graph.MapQuestions;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Space;

/**
 * A question about a map, with all that its answer depends on.
 *
 * @param spaces the selected ones, in the order picked
 * @param regions the two to separate
 */
record GraphQuestion(Sort sort, Set<String> kinds, List<String> spaces, int steps, List<String> regions) {
    private static final int NAMED = 30;

    enum Sort {
        ROUTE,
        RANGE,
        CUT_OFF,
        CHOKEPOINTS,
        BARRIER;

        PickerOption option() {
            String title = switch (this) {
                case ROUTE -> say("Shortest route");
                case RANGE -> say("Range");
                case CUT_OFF -> say("Cut-off parts");
                case CHOKEPOINTS -> say("Chokepoints");
                case BARRIER -> say("Barrier");
            };
            return new PickerOption(name(), title, null);
        }
    }

    /**
     * What to say and what to mark.
     *
     * @param spaces by id, each with the number to write on it, or nothing
     */
    record Answer(String text, Map<String, String> spaces, List<Connection> connections) {
        Answer(String text) {
            this(text, Map.of(), List.of());
        }
    }

    /** May take a while. */
    Answer answer(GameMap map) {
        MapQuestions graph = new MapQuestions(map, kinds);
        Map<String, String> names = map.spaces().stream().collect(Collectors.toMap(Space::id, Space::name));
        List<String> picked = spaces.stream().filter(names::containsKey).toList();
        return switch (sort) {
            case ROUTE ->
                picked.size() == 2
                        ? route(graph, picked, names)
                        : new Answer(
                                picked.size() == 1
                                        ? say("Now click where it ends.")
                                        : say("Click the space where the route starts."));
            case RANGE -> picked.isEmpty() ? new Answer(say("Click a space.")) : range(graph, picked.get(0), names);
            case CUT_OFF -> cutOff(graph, names);
            case CHOKEPOINTS -> chokepoints(graph, names);
            case BARRIER -> barrier(graph, map, names);
        };
    }

    private static Answer route(MapQuestions graph, List<String> ends, Map<String, String> names) {
        return graph.route(ends.get(0), ends.get(1))
                .map(route -> new Answer(
                        say("Connections: {0}. {1}", route.connections().size(), list(route.spaces(), names, " → ")),
                        IntStream.range(0, route.spaces().size())
                                .boxed()
                                .collect(Collectors.toMap(route.spaces()::get, String::valueOf)),
                        route.connections()))
                .orElseGet(
                        () -> new Answer(say("No route by these kinds of connection: {0}", list(ends, names, " → "))));
    }

    private Answer range(MapQuestions graph, String from, Map<String, String> names) {
        Map<String, String> reached = new LinkedHashMap<>();
        graph.range(from, steps).forEach((space, distance) -> reached.put(space, String.valueOf(distance)));
        List<String> others = reached.keySet().stream().skip(1).toList();
        return new Answer(
                say("Spaces in range: {0}. {1}", others.size(), list(others, names, ", ")), reached, List.of());
    }

    private static Answer cutOff(MapQuestions graph, Map<String, String> names) {
        List<Set<String>> parts = graph.cutOff();
        Map<String, String> marked = new LinkedHashMap<>();
        IntStream.range(0, parts.size())
                .forEach(i ->
                        parts.get(i).stream().sorted().forEach(space -> marked.put(space, String.valueOf(i + 1))));
        return parts.isEmpty()
                ? new Answer(say("Nothing is cut off."))
                : new Answer(
                        say("Parts cut off from the rest: {0}. {1}", parts.size(), list(marked.keySet(), names, ", ")),
                        marked,
                        List.of());
    }

    private static Answer chokepoints(MapQuestions graph, Map<String, String> names) {
        MapQuestions.Chokepoints found = graph.chokepoints();
        return found.spaces().isEmpty() && found.connections().isEmpty()
                ? new Answer(say("No single space or connection splits the map."))
                : new Answer(
                        say(
                                "Any one of these splits the map. Connections: {0}. Spaces: {1}. {2}",
                                found.connections().size(), found.spaces().size(), list(found.spaces(), names, ", ")),
                        unnumbered(found.spaces()),
                        found.connections());
    }

    private Answer barrier(MapQuestions graph, GameMap map, Map<String, String> names) {
        List<Set<String>> groups = regions.stream()
                .distinct()
                .map(region -> map.spaces().stream()
                        .filter(space -> region.equals(space.region()))
                        .map(Space::id)
                        .collect(Collectors.toSet()))
                .filter(group -> !group.isEmpty())
                .toList();
        if (groups.size() < 2) {
            return new Answer(say("Choose two different regions that have spaces."));
        }
        MapQuestions.Barrier found = graph.barrier(groups.get(0), groups.get(1));
        String all = list(found.spaces(), names, ", ");
        if (found.spaces().isEmpty()) {
            return new Answer(say("Nothing joins these regions."));
        }
        return new Answer(
                found.touching()
                        ? say(
                                "The regions touch, so their own spaces count. Spaces to hold: {0}. {1}",
                                found.spaces().size(), all)
                        : say("Spaces to hold: {0}. {1}", found.spaces().size(), all),
                unnumbered(found.spaces()),
                List.of());
    }

    private static Map<String, String> unnumbered(List<String> spaces) {
        return spaces.stream().collect(Collectors.toMap(space -> space, space -> ""));
    }

    private static String list(Collection<String> ids, Map<String, String> names, String between) {
        return ids.stream()
                .limit(NAMED)
                .map(id -> names.getOrDefault(id, id))
                .collect(Collectors.joining(between, "", ids.size() > NAMED ? "…" : ""));
    }
}
