package liege.sheet;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Attribute.Subject;
import liege.model.Deck;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.ResultTable;
import liege.model.Roster;
import liege.model.Scenario;
import org.jspecify.annotations.Nullable;

/** What the rows of a sheet are. */
public enum SheetKind {
    SPACES("maps", "map", Subject.SPACES, "ID NAME X Y TERRAIN REGION FORTRESS SHAPE SIZE OUTLINE LABEL"),
    CONNECTIONS("maps", "map", Subject.CONNECTIONS, "FROM TO KIND ONE_WAY DIRECTION VIA"),
    PIECES("pieces", "roster", Subject.PIECES, "ID NAME COUNT ART LAYOUT FACES"),
    CARDS("decks", "deck", Subject.CARDS, "ID NAME COUNT ART LAYOUT FACES EVENT"),
    TABLES("rules", "table", null, "ROLL"),
    SETUPS("scenarios", "scenario", null, "PLACE PIECE OWNER COUNT FACE X Y POSE");

    private final String folder;
    private final String holder;
    private final @Nullable Subject subject;

    @SuppressWarnings("ImmutableEnumChecker") // made by toList
    private final List<ColumnRole> roles;

    SheetKind(String folder, String holder, @Nullable Subject subject, String roles) {
        this.folder = folder;
        this.holder = holder;
        this.subject = subject;
        this.roles = Stream.of(roles.split(" ")).map(ColumnRole::valueOf).toList();
    }

    /** The word on the command line. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The key of their section in YAML. */
    String section() {
        return this == SETUPS ? "setup" : word();
    }

    /** "map", "roster", "deck", "table" or "scenario". */
    public String holder() {
        return holder;
    }

    /** The ids of the maps, rosters, decks, tables or scenarios that a module has for them. */
    public List<String> holders(Module module) {
        return switch (this) {
            case SPACES, CONNECTIONS -> module.maps().stream().map(GameMap::id).toList();
            case PIECES -> module.rosters().stream().map(Roster::id).toList();
            case CARDS -> module.decks().stream().map(Deck::id).toList();
            case TABLES ->
                module.ruleData().tables().stream().map(ResultTable::id).toList();
            case SETUPS -> module.scenarios().stream().map(Scenario::id).toList();
        };
    }

    String folder() {
        return folder;
    }

    boolean hasAttributes() {
        return subject != null;
    }

    /** Only for those that have attributes. */
    Subject subject() {
        return Objects.requireNonNull(subject);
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
            case TABLES, SETUPS -> "";
        };
        return id.matches(words);
    }

    /** The roles that some of these headers may stand for. */
    List<ColumnRole> rolesOf(List<String> headers) {
        Set<String> slugs = headers.stream()
                .filter(header -> !header.isEmpty() && header.length() < 40)
                .map(Slugs::of)
                .collect(Collectors.toSet());
        return roles.stream()
                .filter(role -> !Collections.disjoint(slugs, role.headers()))
                .toList();
    }

    /** Whether these columns are enough to say what each row is about. */
    boolean isNamedBy(Collection<ColumnRole> present) {
        Stream<ColumnRole> naming = roles.stream().filter(ColumnRole::names);
        return roles.contains(ColumnRole.ID) ? naming.anyMatch(present::contains) : naming.allMatch(present::contains);
    }

    /** Those columns, for the end of a sentence. */
    String needs() {
        List<String> words = roles.stream()
                .filter(ColumnRole::names)
                .map(role -> '"' + role.word() + '"')
                .toList();
        return roles.contains(ColumnRole.ID)
                ? "a column " + String.join(" or ", words)
                : "the columns " + String.join(" and ", words);
    }
}
