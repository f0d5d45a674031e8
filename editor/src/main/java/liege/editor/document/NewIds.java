package liege.editor.document;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Box;
import liege.model.Module;
import liege.model.Space;
import liege.sheet.Slugs;

/** Makes ids from names, as a person would. */
public final class NewIds {

    private NewIds() {}

    /** "Ciudad Rodrigo" gives {@code ciudad-rodrigo}, or {@code ciudad-rodrigo-2} if that is taken. */
    public static String from(String name, String otherwise, Stream<String> taken) {
        String words = Slugs.of(name);
        String stem = words.isEmpty() ? otherwise : words;
        Set<String> used = Stream.concat(taken, Stream.of(KeyChange.NONE)).collect(Collectors.toSet());
        String id = stem;
        for (int n = 2; used.contains(id); n++) {
            id = Slugs.numbered(stem, n);
        }
        return id;
    }

    /** The ids that a new space may not have. */
    public static Stream<String> places(Module module) {
        return Stream.concat(
                module.spaces().stream().map(Space::id),
                module.maps().stream().flatMap(map -> map.boxes().stream()).map(Box::id));
    }
}
