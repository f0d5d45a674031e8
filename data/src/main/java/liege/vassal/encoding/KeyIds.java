package liege.vassal.encoding;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives each of a module's key commands the id that its commands and reactions go by. */
public final class KeyIds {
    /** What a piece gets when an effect has put it on a map. */
    public static final String ARRIVED = "arrived";

    /** What takes a moved mark off. */
    public static final String UNMOVED = "unmoved";

    private final UniqueIds taken = new UniqueIds(ARRIVED, UNMOVED);
    private final Map<String, String> ids = new HashMap<>();

    public String of(KeyCommand key) {
        return ids.computeIfAbsent(
                key.identity(),
                identity -> taken.take(
                        identity.startsWith("named ")
                                ? identity.substring("named ".length())
                                : key.spelling().matches(".*[\\p{L}\\p{N}]") ? key.spelling() : "key " + identity,
                        "command"));
    }

    /** The id of a key as a trait writes it; empty if there is none. */
    public String of(String written) {
        return of(KeyCommand.of(written));
    }

    public String of(Optional<KeyCommand> key) {
        return key.map(this::of).orElse("");
    }

    public List<String> all(String array) {
        return KeyCommand.all(array).stream().map(this::of).toList();
    }
}
