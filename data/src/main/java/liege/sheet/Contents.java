package liege.sheet;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import liege.model.Attribute.Subject;
import liege.model.Deck;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Roster;

/** What the rows of a sheet are. */
public enum Contents {
    SPACES("maps", "map", Subject.SPACES, Role.ID, Role.NAME, Role.X, Role.Y, Role.TERRAIN, Role.REGION, Role.FORTRESS),
    CONNECTIONS("maps", "map", Subject.CONNECTIONS, Role.FROM, Role.TO, Role.KIND, Role.ONE_WAY),
    PIECES("pieces", "roster", Subject.PIECES, Role.ID, Role.NAME, Role.COUNT),
    CARDS("decks", "deck", Subject.CARDS, Role.ID, Role.NAME, Role.COUNT);

    private final String folder;
    private final String holder;
    private final Subject subject;

    @SuppressWarnings("ImmutableEnumChecker") // made by List.of
    private final List<Role> roles;

    Contents(String folder, String holder, Subject subject, Role... roles) {
        this.folder = folder;
        this.holder = holder;
        this.subject = subject;
        this.roles = List.of(roles);
    }

    /** The word on the command line, which is also the key of their section in YAML. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** "map", "roster" or "deck". */
    public String holder() {
        return holder;
    }

    /** The ids of the maps, rosters or decks that a module has for them. */
    public List<String> holders(Module module) {
        return switch (this) {
            case SPACES, CONNECTIONS -> module.maps().stream().map(GameMap::id).toList();
            case PIECES -> module.rosters().stream().map(Roster::id).toList();
            case CARDS -> module.decks().stream().map(Deck::id).toList();
        };
    }

    String folder() {
        return folder;
    }

    Subject subject() {
        return subject;
    }

    List<Role> roles() {
        return roles;
    }

    /** Whether rules know a property of that name on such a thing, which an attribute would hide from them. */
    boolean isRulesWord(String id) {
        String words = switch (this) {
            case SPACES -> "pieces|cards|piece|card|empty|neighbors|links|on[-_]map|column|row";
            case CONNECTIONS -> "start|end|ahead|border";
            case PIECES, CARDS -> "kind|space|owner|face|revealed|event|deck";
        };
        return id.matches(words);
    }

    /** Whether these columns are enough to say what each row is about. */
    boolean isNamedBy(Collection<Role> present) {
        return this == CONNECTIONS
                ? present.contains(Role.FROM) && present.contains(Role.TO)
                : present.contains(Role.ID) || present.contains(Role.NAME);
    }
}
