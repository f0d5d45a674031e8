package liege.editor.ruledata;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import liege.editor.document.LayeredFile;
import liege.editor.document.NamedThing;
import liege.editor.document.Page;
import liege.editor.document.YamlWord;
import liege.editor.form.Form;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.session.Selection;
import liege.editor.session.TreeEntry;
import liege.editor.widget.EditorIcon;
import liege.model.Module;
import liege.model.Source;

/** The sections of the rules' YAML files, each of which has a page. */
public enum RuleSection {
    TABLES,
    EVENTS,
    VARIABLES;

    public static Optional<RuleSection> of(Page page) {
        return Stream.of(values())
                .filter(section -> section.page().equals(page))
                .findFirst();
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Page page() {
        return new Page(Page.Sort.RULES, key());
    }

    public String title() {
        return switch (this) {
            case TABLES -> say("Tables");
            case EVENTS -> say("Events");
            case VARIABLES -> say("Variables");
        };
    }

    String purpose() {
        return switch (this) {
            case TABLES ->
                say("What dice are rolled on. A combat pack names its table, and the effect Roll on can roll on any.");
            case EVENTS -> say("What happens by itself at some moment of the game. A card's own event is in its deck.");
            case VARIABLES -> say("What the game keeps count of. Effects change a variable, and formulas read it.");
        };
    }

    String adding() {
        return switch (this) {
            case TABLES -> say("Add a table");
            case EVENTS -> say("Add an event");
            case VARIABLES -> say("Add a variable");
        };
    }

    List<NamedThing> things(Module module) {
        return NamedThing.inRules(module).stream()
                .filter(thing -> thing.path().get(0).equals(key()))
                .toList();
    }

    public static Stream<TreeEntry> entries() {
        return Stream.of(values())
                .map(section -> new TreeEntry(
                        section.title(),
                        section == TABLES ? EditorIcon.DIE : section == EVENTS ? EditorIcon.PLAY : EditorIcon.TAG,
                        section.page()));
    }

    /** The selected entry, if one of these pages is open. */
    public static Optional<NamedThing> selected(EditorSession session) {
        return of(session.page()).stream()
                .flatMap(section -> section.things(session.module()).stream())
                .filter(thing -> session.selection().equals(new Selection.Entry(thing.path())))
                .findFirst();
    }

    /** Whether a file is one of those that these pages show. */
    public static boolean holds(String file) {
        return LayeredFile.ownFile(Source.of(file)).matches("rules/.*\\.ya?ml");
    }

    /** Opens the entry that is written at a place, and says whether there is one. */
    public static boolean open(EditorSession session, Source place) {
        if (!holds(place.file()) || !session.document().draft().files().has(place.file())) {
            return false;
        }
        List<String> keys = YamlWord.all(
                        place.file(), session.document().draft().text(place.file()))
                .stream()
                .filter(word -> word.isKey() && word.scalar().source().line() <= place.line())
                .reduce((earlier, later) -> later)
                .map(YamlWord::keys)
                .orElse(List.of());
        Optional<NamedThing> found = NamedThing.inRules(session.module()).stream()
                .filter(thing -> keys.size() >= 2 && thing.path().equals(keys.subList(0, 2)))
                .findFirst();
        found.ifPresent(thing ->
                session.reveal(new Page(Page.Sort.RULES, keys.get(0)), new Selection.Entry(thing.path()), place));
        return found.isPresent();
    }

    public PageView view(EditorSession session) {
        return new RuleSectionView(session, this);
    }

    /** What the inspector shows beside its page. */
    public Form form(EditorSession session) {
        Optional<RuleEntry> selected = RuleEntry.selected(session);
        if (selected.isEmpty()) {
            Form form = new Form(session, title(), "");
            form.add(new Form.Note(say("Select a row to change it, or add one.")));
            return form;
        }
        RuleEntry entry = selected.get();
        Form form = new Form(session, entry.thing().name(), entry.thing().id());
        switch (this) {
            case TABLES -> ResultTableForms.settings(form, entry);
            case EVENTS -> EventForms.settings(form, entry);
            case VARIABLES -> VariableForm.fill(form, entry);
        }
        form.deleteButton(say("Delete"));
        return form;
    }
}
