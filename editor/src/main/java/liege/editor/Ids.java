package liege.editor;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Box;
import liege.model.Module;
import liege.model.Space;

/** Makes ids from names, as a person would. */
final class Ids {
    private static final int LONGEST = 60;

    private Ids() {}

    /** "Ciudad Rodrigo" gives {@code ciudad-rodrigo}, or {@code ciudad-rodrigo-2} if that is taken. */
    static String from(String name, String otherwise, Stream<String> taken) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("(?<=\\p{IsLatin})\\p{M}+|['’]", "");
        String words = Normalizer.normalize(plain, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceAll("^(.{" + LONGEST + "}).*", "$1")
                .replaceAll("^-|-$", "");
        String stem = words.isEmpty() ? otherwise : words;
        Set<String> used = Stream.concat(taken, Stream.of(Setting.NONE)).collect(Collectors.toSet());
        String id = stem;
        for (int n = 2; used.contains(id); n++) {
            id = stem + "-" + n;
        }
        return id;
    }

    /** The ids that a new space may not have. */
    static Stream<String> places(Module module) {
        return Stream.concat(
                module.spaces().stream().map(Space::id),
                module.maps().stream().flatMap(map -> map.boxes().stream()).map(Box::id));
    }
}
