package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.NamedThing;
import liege.editor.document.NewIds;
import liege.editor.document.Page;
import liege.editor.document.YamlWord;
import liege.editor.form.Form;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.Module;
import liege.model.Source;
import liege.model.Trait;

/**
 * One thing of the free table, such as a trait, one of its commands or a deck's place.
 *
 * @param path its keys in its file, which is yet to be written if the table says nothing of a deck, a map or the turn
 */
public record TableEntry(List<String> path, String name, Source source) {
    static final String COMMANDS = "commands";
    public static final String STATES = "states";

    static TableEntry of(Trait trait) {
        return TablePart.TRAITS.entry(trait.id(), trait.name(), trait.source());
    }

    static TableEntry of(Trait trait, Trait.Command command) {
        return of(trait).under(COMMANDS).under(command.id(), command.name());
    }

    static TableEntry of(Trait trait, Trait.State state) {
        return of(trait).under(STATES).under(state.id(), state.name());
    }

    /** The innermost entry that some keys lead into. */
    static Optional<TableEntry> at(Module module, List<String> keys) {
        Stream<TableEntry> inner = module.table().traits().stream()
                .filter(trait -> of(trait).holds(keys))
                .flatMap(trait -> Stream.concat(
                        trait.commands().stream().map(command -> of(trait, command)),
                        Stream.concat(
                                trait.states().stream().map(state -> of(trait, state)), AutomationPart.all(trait))));
        Stream<TableEntry> outer = keys.stream()
                .limit(1)
                .flatMap(key -> TablePart.of(key).stream())
                .flatMap(part -> part.entries(module).stream());
        return Stream.concat(inner, outer).filter(entry -> entry.holds(keys)).findFirst();
    }

    /** The entry that is written at a place in a file. */
    public static Optional<TableEntry> at(EditorSession session, Source place) {
        return !LayeredFile.isTableFile(place.file())
                ? Optional.empty()
                : words(session, place.file()).stream()
                        .filter(word -> word.isKey() && word.scalar().source().compareTo(place) <= 0)
                        .reduce((earlier, later) -> later)
                        .flatMap(word -> at(session.module(), word.keys()))
                        .filter(entry -> LayeredFile.ownFile(entry.source).equals(LayeredFile.ownFile(place)));
    }

    /** The selection, or else the first entry of the open page. */
    public static Optional<TableEntry> shown(EditorSession session) {
        return selected(session)
                .or(() -> TablePart.of(session.page())
                        .flatMap(part -> part.entries(session.module()).stream().findFirst()));
    }

    static Optional<TableEntry> selected(EditorSession session) {
        return session.page().sort() == Page.Sort.TABLE && session.selection() instanceof Selection.Entry entry
                ? at(session.module(), entry.path())
                : Optional.empty();
    }

    private static List<YamlWord> words(EditorSession session, String file) {
        return YamlWord.all(file, session.document().draft().text(file));
    }

    /** The line of its key. */
    public Source place(EditorSession session) {
        return words(session, source.file()).stream()
                .filter(word -> word.isKey() && word.keys().equals(path))
                .map(word -> word.scalar().source())
                .findFirst()
                .orElse(source);
    }

    String id() {
        return path.get(path.size() - 1);
    }

    public TablePart part() {
        return TablePart.of(path.get(0)).orElseThrow();
    }

    boolean holds(List<String> keys) {
        return keys.size() >= path.size() && keys.subList(0, path.size()).equals(path);
    }

    /** Whether it is one of a trait's commands, or one of its states. */
    boolean isAmong(String key) {
        return path.size() > 2 && path.get(2).equals(key);
    }

    public boolean is(NamedThing thing) {
        return switch (part()) {
            case DECKS -> thing.sort() == NamedThing.Sort.DECK && thing.id().equals(id());
            case MAPS -> thing.sort() == NamedThing.Sort.MAP && thing.id().equals(id());
            default -> thing.isOnTable() && thing.path().equals(path);
        };
    }

    /** The trait that it is, or is part of. */
    Optional<Trait> trait(Module module) {
        return module.table().traits().stream()
                .filter(trait -> of(trait).holds(path))
                .findFirst();
    }

    TableEntry under(String key) {
        return under(key, name);
    }

    TableEntry under(String key, String called) {
        return new TableEntry(Stream.concat(path.stream(), Stream.of(key)).toList(), called, source);
    }

    Selection selection() {
        return new Selection.Entry(path);
    }

    /** What to select once it is deleted. */
    public Selection owner() {
        return path.size() > 2 ? new Selection.Entry(path.subList(0, 2)) : Selection.NOTHING;
    }

    public void open(EditorSession session) {
        session.reveal(part().page(), selection(), source);
    }

    /** Adds a named entry within this one, under a new id, and opens it. */
    void add(EditorSession session, String called, Stream<String> taken, Map<String, Object> keys) {
        Stream<String> written = new TableText(session.document().draft(), this).keys().stream();
        TableEntry added = under(NewIds.from(called, "new", Stream.concat(taken, written)), called);
        Map<String, Object> value = new LinkedHashMap<>(Map.of("name", called));
        value.putAll(keys);
        if (session.perform(added.edit(say("Add {0}", called), text -> text.create(value)))) {
            added.open(session);
        }
    }

    /** Likewise, for one that has no name but its id. That is made from the name, unless it is to be taken as it is. */
    void addUnnamed(EditorSession session, String called, boolean asItIs, Map<String, Object> keys) {
        List<String> written = new TableText(session.document().draft(), this).keys();
        String id = asItIs ? called : NewIds.from(called, "new", written.stream());
        TableEntry added = under(id, id);
        if (written.contains(id) || session.perform(added.edit(say("Add {0}", called), text -> text.create(keys)))) {
            added.open(session);
        }
    }

    public Edit edit(String title, Consumer<TableText> change) {
        return new Edit() {
            @Override
            public String name() {
                return title;
            }

            @Override
            public void write(DraftFiles draft) {
                change.accept(new TableText(draft, TableEntry.this));
            }
        };
    }

    Form.Writer writer() {
        return (title, setting) -> edit(title, text -> text.put(setting));
    }
}
