package liege.editor;

import static liege.editor.Wording.say;

import java.util.List;
import java.util.stream.Stream;
import liege.model.Card;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Source;
import liege.model.Term;
import liege.model.ValueType;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** One thing that a picker offers. An empty id stands for no value. */
record Option(String id, String name, @Nullable String colour) {
    Option(String id, String name) {
        this(id, name, null);
    }

    static Option none() {
        return new Option("", say("(none)"));
    }

    static List<Option> maps(Module module) {
        return module.maps().stream()
                .map(map -> new Option(map.id(), map.name()))
                .toList();
    }

    static List<Option> terrain(GameMap map) {
        return map.terrain().stream()
                .map(terrain -> new Option(terrain.id(), terrain.name(), terrain.color()))
                .toList();
    }

    static List<Option> regions(GameMap map) {
        return map.regions().stream()
                .map(region -> new Option(region.id(), region.name(), region.color()))
                .toList();
    }

    static List<Option> connectionKinds(GameMap map) {
        return map.connectionKinds().stream()
                .map(kind -> new Option(kind.id(), kind.name(), kind.color()))
                .toList();
    }

    static List<Option> images(ModuleFiles files) {
        return files.paths().stream()
                .filter(path -> path.matches("(?is).*\\.(png|jpe?g|gif|webp|svg)"))
                .map(path -> Layers.ownFile(Source.of(path)))
                .distinct()
                .map(path -> new Option(path, path))
                .toList();
    }

    static List<Option> of(ValueType.Choice choice, Module module) {
        List<Term> terms = choice.list() == null ? null : module.lists().get(choice.list());
        return terms == null
                ? choice.words().stream().map(word -> new Option(word, word)).toList()
                : terms.stream()
                        .map(term -> new Option(term.id(), term.name(), term.color()))
                        .toList();
    }

    static List<Option> of(ValueType.Target target, Module module) {
        Stream<Option> all = switch (target) {
            case SEAT -> module.seats().stream().map(seat -> new Option(seat.id(), seat.name(), seat.color()));
            case SPACE -> module.spaces().stream().map(space -> new Option(space.id(), space.name()));
            case REGION -> module.maps().stream().flatMap(map -> regions(map).stream());
            case TERRAIN -> module.maps().stream().flatMap(map -> terrain(map).stream());
            case DECK -> module.decks().stream().map(deck -> new Option(deck.id(), deck.name()));
            case PIECE, CARD ->
                module.kinds().stream()
                        .filter(kind -> (kind instanceof Card) == (target == ValueType.Target.CARD))
                        .map(kind -> new Option(kind.id(), kind.name()));
        };
        return all.distinct().toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
