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
public enum SheetKind {
    SPACES(
            "maps",
            "map",
            Subject.SPACES,
            ColumnRole.ID,
            ColumnRole.NAME,
            ColumnRole.X,
            ColumnRole.Y,
            ColumnRole.TERRAIN,
            ColumnRole.REGION,
            ColumnRole.FORTRESS),
    CONNECTIONS(
            "maps", "map", Subject.CONNECTIONS, ColumnRole.FROM, ColumnRole.TO, ColumnRole.KIND, ColumnRole.ONE_WAY),
    PIECES("pieces", "roster", Subject.PIECES, ColumnRole.ID, ColumnRole.NAME, ColumnRole.COUNT),
    CARDS("decks", "deck", Subject.CARDS, ColumnRole.ID, ColumnRole.NAME, ColumnRole.COUNT);

    private final String folder;
    private final String holder;
    private final Subject subject;

    @SuppressWarnings("ImmutableEnumChecker") // made by List.of
    private final List<ColumnRole> roles;

    SheetKind(String folder, String holder, Subject subject, ColumnRole... roles) {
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

    List<ColumnRole> roles() {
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
    boolean isNamedBy(Collection<ColumnRole> present) {
        return this == CONNECTIONS
                ? present.contains(ColumnRole.FROM) && present.contains(ColumnRole.TO)
                : present.contains(ColumnRole.ID) || present.contains(ColumnRole.NAME);
    }
}
