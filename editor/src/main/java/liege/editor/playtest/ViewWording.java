package liege.editor.playtest;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.editor.document.NamedThing;
import liege.editor.form.FieldInput;
import liege.engine.Action;
import liege.engine.View;
import liege.model.Module;
import liege.seat.DisplayNames;

/** Words a view's actions and variables by the names of things, where the engine has ids and handles. */
final class ViewWording {
    /** An action and how it reads. */
    record Choice(Action action, String words) {
        @Override
        public String toString() {
            return words;
        }
    }

    private final View view;
    private final DisplayNames names;
    private final Map<String, String> things = new HashMap<>();
    private final Map<String, String> places = new HashMap<>();

    ViewWording(Module module, View view, DisplayNames names) {
        this.view = view;
        this.names = names;
        module.tracks().forEach(track -> things.put(track.id(), names.text(track.name())));
        NamedThing.all(module).stream()
                .filter(thing -> !thing.isFile() && thing.sort() != NamedThing.Sort.ATTRIBUTE)
                .forEach(thing -> things.putIfAbsent(thing.id(), names.text(thing.name())));
        for (View.Place place : view.places()) {
            for (View.Piece piece : place.pieces()) {
                things.put(piece.id(), names.piece(piece));
                places.put(piece.id(), names.place(place.id()));
            }
        }
    }

    /** Those that would read alike also say where their pieces are. */
    List<Choice> actions() {
        Map<String, Long> uses = view.actions().stream()
                .collect(Collectors.groupingBy(action -> words(action, false), Collectors.counting()));
        return view.actions().stream()
                .map(action -> new Choice(action, words(action, uses.getOrDefault(words(action, false), 0L) > 1)))
                .toList();
    }

    private String words(Action action, boolean where) {
        String arguments = action.arguments().stream()
                .map(argument -> argument.open()
                        ? "…"
                        : argument.name()
                                + (where && places.containsKey(argument.id())
                                        ? " (" + places.get(argument.id()) + ")"
                                        : ""))
                .collect(Collectors.joining(", "));
        return names.verb(action)
                + (arguments.isEmpty() ? "" : ": " + arguments)
                + (action.note().isEmpty() ? "" : " · " + action.note());
    }

    List<String> variables() {
        Set<String> tracks = view.tracks().keySet();
        return Stream.concat(view.tracks().entrySet().stream(), view.variables().entrySet().stream())
                .map(entry -> key(entry.getKey(), tracks.contains(entry.getKey())) + " = "
                        + FieldInput.words(entry.getValue(), things))
                .toList();
    }

    /** A variable's own name comes last, after whatever holds it. */
    private String key(String key, boolean track) {
        List<String> parts = List.of(key.split("\\.", -1));
        return IntStream.range(0, parts.size())
                .mapToObj(i -> track || i < parts.size() - 1
                        ? things.getOrDefault(parts.get(i), parts.get(i))
                        : names.word(parts.get(i)))
                .collect(Collectors.joining(": "));
    }
}
