package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.stream.Stream;
import liege.editor.document.LayeredFile;
import liege.model.Card;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Source;
import liege.model.Term;
import liege.model.ValueType;
import liege.yaml.ArtIndex;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** One thing that a picker offers. An empty id stands for no value. */
public record PickerOption(String id, String name, @Nullable String colour) {
    public PickerOption(String id, String name) {
        this(id, name, null);
    }

    public static PickerOption none() {
        return new PickerOption("", say("(none)"));
    }

    public static List<PickerOption> maps(Module module) {
        return module.maps().stream()
                .map(map -> new PickerOption(map.id(), map.name()))
                .toList();
    }

    public static List<PickerOption> terrain(GameMap map) {
        return map.terrain().stream()
                .map(terrain -> new PickerOption(terrain.id(), terrain.name(), terrain.color()))
                .toList();
    }

    public static List<PickerOption> regions(GameMap map) {
        return map.regions().stream()
                .map(region -> new PickerOption(region.id(), region.name(), region.color()))
                .toList();
    }

    public static List<PickerOption> connectionKinds(GameMap map) {
        return map.connectionKinds().stream()
                .map(kind -> new PickerOption(kind.id(), kind.name(), kind.color()))
                .toList();
    }

    public static List<PickerOption> images(ModuleFiles files) {
        return files.paths().stream()
                .filter(ArtIndex.PICTURE.asMatchPredicate())
                .map(path -> LayeredFile.ownFile(Source.of(path)))
                .distinct()
                .map(path -> new PickerOption(path, path))
                .toList();
    }

    static List<PickerOption> of(ValueType.Choice choice, Module module) {
        List<Term> terms = choice.list() == null ? null : module.lists().get(choice.list());
        return terms == null
                ? choice.words().stream()
                        .map(word -> new PickerOption(word, word))
                        .toList()
                : terms.stream()
                        .map(term -> new PickerOption(term.id(), term.name(), term.color()))
                        .toList();
    }

    public static List<PickerOption> of(ValueType.Target target, Module module) {
        Stream<PickerOption> all = switch (target) {
            case SEAT -> module.seats().stream().map(seat -> new PickerOption(seat.id(), seat.name(), seat.color()));
            case SPACE -> module.spaces().stream().map(space -> new PickerOption(space.id(), space.name()));
            case REGION -> module.maps().stream().flatMap(map -> regions(map).stream());
            case TERRAIN -> module.maps().stream().flatMap(map -> terrain(map).stream());
            case DECK -> module.decks().stream().map(deck -> new PickerOption(deck.id(), deck.name()));
            case PIECE, CARD ->
                module.kinds().stream()
                        .filter(kind -> (kind instanceof Card) == (target == ValueType.Target.CARD))
                        .map(kind -> new PickerOption(kind.id(), kind.name()));
        };
        return all.distinct().toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
