package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import liege.editor.document.LayeredFile;
import liege.editor.document.Page;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.editor.session.TreeEntry;
import liege.editor.widget.EditorIcon;
import liege.model.Module;
import liege.model.Source;
import liege.model.Table;
import liege.model.Track;

/** The sections of the free table's files, each of which has a page. */
public enum TablePart {
    TRAITS(EditorIcon.KEY),
    BUTTONS(EditorIcon.PLAY),
    VALUES(EditorIcon.TAG),
    REACTIONS(EditorIcon.CONNECT),
    DECKS(EditorIcon.DECK),
    MAPS(EditorIcon.MAP),
    SEATS(EditorIcon.SEAT),
    AREAS(EditorIcon.AREA),
    PALETTE(EditorIcon.PIECES),
    DICE(EditorIcon.DIE),
    COUNTERS(EditorIcon.SLIDERS),
    TURN(EditorIcon.REDO),
    CHARTS(EditorIcon.SCAN);

    public static final String FOLDER = "table/";

    private final EditorIcon icon;

    TablePart(EditorIcon icon) {
        this.icon = icon;
    }

    static Optional<TablePart> of(String key) {
        return Stream.of(values()).filter(part -> part.key().equals(key)).findFirst();
    }

    public static Optional<TablePart> of(Page page) {
        return of(page.id()).filter(part -> page.sort() == Page.Sort.TABLE);
    }

    public static TreeEntry tree() {
        List<TreeEntry> entries = Stream.of(values())
                .map(part -> new TreeEntry(part.title(), part.icon, part.page(), Selection.NOTHING, List.of()))
                .toList();
        return new TreeEntry(say("Free table"), EditorIcon.FOLDER, null, Selection.NOTHING, entries);
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Page page() {
        return new Page(Page.Sort.TABLE, key());
    }

    public String title() {
        return switch (this) {
            case TRAITS -> say("Traits and commands");
            case BUTTONS -> say("Buttons");
            case VALUES -> say("Values");
            case REACTIONS -> say("Reactions");
            case DECKS -> say("Where decks lie");
            case MAPS -> say("Privacy and snapping");
            case SEATS -> say("Optional seats");
            case AREAS -> say("Areas of effect");
            case PALETTE -> say("Palette");
            case DICE -> say("Dice");
            case COUNTERS -> say("Counters");
            case TURN -> say("Turn marker");
            case CHARTS -> say("Charts");
        };
    }

    /** What it is for, to one who has not read the manual. */
    String purpose() {
        return switch (this) {
            case TRAITS ->
                say(
                        "A trait gives pieces and cards a menu of commands, keys, and states such as hits. A piece may have several.");
            case DECKS ->
                say("A deck lies beside the table until you put it on a map. There you can drag it and its discards.");
            case MAPS ->
                say(
                        "A private map is seen by one seat only. Snapping takes a dropped piece to the centre of its space.");
            case PALETTE -> say("The pages from which players take new pieces. Without any, each roster is a page.");
            case BUTTONS -> say("Buttons stand above the map. They can give commands to many pieces at once.");
            case VALUES -> say("Texts and numbers of the whole game, which formulas read and effects change.");
            case REACTIONS -> say("What happens by itself at the start, or when the turn marker moves.");
            case SEATS ->
                say("An optional seat is empty until somebody acts for it. One that sees all is for a referee.");
            case AREAS -> say("An area of effect is shaded round the pieces that you tick.");
            case DICE -> say("The dice that players roll with a button or a key.");
            case COUNTERS -> say("Numbers that the players keep, such as victory points.");
            case TURN -> say("It counts the turns, and goes through their phases and the seats.");
            case CHARTS -> say("Pictures and texts that players consult during the game.");
        };
    }

    /** The words of the button that adds an entry, where the designer can add any. */
    public Optional<String> adding() {
        return Optional.ofNullable(
                switch (this) {
                    case TRAITS -> say("Add a trait");
                    case BUTTONS -> say("Add a button");
                    case VALUES -> say("Add a value");
                    case REACTIONS -> say("Add a reaction");
                    case AREAS -> say("Add an area of effect");
                    case PALETTE -> say("Add a page");
                    case DICE -> say("Add dice");
                    case COUNTERS -> say("Add a counter");
                    case CHARTS -> say("Add a chart");
                    default -> null;
                });
    }

    /** What its page lists. Every deck and every map is there, whether or not the table says anything of it. */
    List<TableEntry> entries(Module module) {
        Table table = module.table();
        Source unwritten = Source.of(FOLDER + "table.yaml");
        Stream<TableEntry> all = switch (this) {
            case TRAITS -> table.traits().stream().map(TableEntry::of);
            case DECKS ->
                module.decks().stream()
                        .map(it -> entry(
                                it.id(),
                                it.name(),
                                table.pile(it.id()).map(Table.Pile::source).orElse(unwritten)));
            case MAPS ->
                module.maps().stream()
                        .map(it -> entry(
                                it.id(),
                                it.name(),
                                table.mat(it.id()).map(Table.Mat::source).orElse(unwritten)));
            case SEATS ->
                module.seats().stream()
                        .map(it -> entry(
                                it.id(),
                                it.name(),
                                table.seats().stream()
                                        .filter(seat -> seat.seat().equals(it.id()))
                                        .map(Table.OptionalSeat::source)
                                        .findFirst()
                                        .orElse(unwritten)));
            case AREAS -> table.areas().stream().map(it -> entry(it.id(), it.id(), it.source()));
            case BUTTONS -> table.script().buttons().stream().map(it -> entry(it.id(), it.name(), it.source()));
            case VALUES -> table.script().values().stream().map(it -> entry(it.name(), it.name(), it.source()));
            case REACTIONS ->
                table.script().reactions().stream()
                        .map(it -> entry(it.id(), it.id(), it.source()))
                        .distinct();
            case PALETTE -> table.palette().stream().map(it -> entry(it.id(), it.name(), it.source()));
            case DICE -> table.dice().stream().map(it -> entry(it.id(), it.name(), it.source()));
            case COUNTERS -> table.counters().stream().map(it -> entry(it.id(), it.name(), it.source()));
            case TURN ->
                Stream.of(new TableEntry(
                        List.of(key()),
                        title(),
                        table.turn() == null ? unwritten : table.turn().source()));
            case CHARTS -> table.charts().stream().map(it -> entry(it.id(), it.name(), it.source()));
        };
        return all.toList();
    }

    public TableEntry entry(String id, String name, Source source) {
        return new TableEntry(List.of(key(), id), name, source);
    }

    /** The file that a new entry goes to: that of the last one. */
    public Source home(Module module) {
        List<TableEntry> all = entries(module);
        return Source.of(
                all.isEmpty()
                        ? FOLDER + (this == TRAITS ? "traits.yaml" : "table.yaml")
                        : LayeredFile.ownFile(all.get(all.size() - 1).source()));
    }

    /** Adds an entry under a new id, and opens it. */
    void add(EditorSession session, String name, Map<String, Object> keys) {
        Module module = session.module();
        Source home = home(module);
        Stream<String> taken = this == COUNTERS
                ? module.tracks().stream().map(Track::id)
                : entries(module).stream().map(TableEntry::id);
        TableEntry section = new TableEntry(List.of(key()), title(), home);
        switch (this) {
            case VALUES -> AutomationPart.VALUES.add(session, section, name);
            case REACTIONS -> AutomationPart.REACTIONS.add(session, section, name);
            case AREAS -> section.addUnnamed(session, name, false, Map.of("cells", 1));
            default -> section.add(session, name, taken, keys);
        }
    }
}
