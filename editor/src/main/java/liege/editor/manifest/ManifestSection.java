package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import liege.editor.document.Page;
import liege.editor.document.YamlWord;
import liege.editor.form.Form;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.session.Selection;
import liege.editor.session.TreeEntry;
import liege.editor.widget.EditorIcon;
import liege.model.Problem;
import liege.model.Source;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;

/** The parts of {@code module.yaml} that have a page of their own. */
public enum ManifestSection {
    OVERVIEW,
    SEATS,
    ATTRIBUTES,
    LISTS,
    OPTIONS,
    PACKS,
    LANGUAGES;

    /** The section of a key of the manifest, or of a page's id. */
    public static ManifestSection of(String key) {
        return Stream.of(values())
                .filter(section -> section.key().equals(key))
                .findFirst()
                .orElse(OVERVIEW);
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Page page() {
        return new Page(Page.Sort.SECTION, key());
    }

    public String title() {
        return switch (this) {
            case OVERVIEW -> say("Overview");
            case SEATS -> say("Seats");
            case ATTRIBUTES -> say("Attributes");
            case LISTS -> say("Lists");
            case OPTIONS -> say("Options");
            case PACKS -> say("Rule packs");
            case LANGUAGES -> say("Languages");
        };
    }

    /** What it is for, to one who has not read the manual. */
    String purpose() {
        return switch (this) {
            case OVERVIEW -> say("What the game has so far, and what it still needs. Take the steps in any order.");
            case SEATS -> say("The places at the table, in turn order. A person or a bot takes each.");
            case ATTRIBUTES ->
                say(
                        "The facts that this game records, such as a piece's strength. Each becomes a field of the forms, and layouts and rules can read it.");
            case LISTS ->
                say("Named lists of words, such as nations. An attribute or an option can take its values from one.");
            case OPTIONS ->
                say("What the players choose before a game. Rules and the settings of packs can follow an option.");
            case PACKS -> say("Ready-made rules. Tick a pack to switch it on, then fill in its settings.");
            case LANGUAGES ->
                say("The module is written in its first language. Add another to translate all that players read.");
        };
    }

    public static TreeEntry tree() {
        List<TreeEntry> entries = Stream.of(values())
                .map(section ->
                        new TreeEntry(section.title(), section.icon(), section.page(), Selection.NOTHING, List.of()))
                .toList();
        return new TreeEntry(say("Game"), EditorIcon.FOLDER, null, Selection.NOTHING, entries);
    }

    private EditorIcon icon() {
        return switch (this) {
            case OVERVIEW -> EditorIcon.FILE;
            case SEATS -> EditorIcon.SEAT;
            case ATTRIBUTES -> EditorIcon.TAG;
            case LISTS -> EditorIcon.WORDS;
            case OPTIONS -> EditorIcon.SLIDERS;
            case PACKS -> EditorIcon.MODULE;
            case LANGUAGES -> EditorIcon.GLOBE;
        };
    }

    /** @param toCulprit selects what a problem is about */
    public PageView view(EditorSession session, Consumer<Problem> toCulprit) {
        return switch (this) {
            case OVERVIEW -> new OverviewView(session, toCulprit);
            case PACKS -> new PacksView(session);
            case LANGUAGES -> new TranslationsView(session);
            default -> new EntriesView(session, this);
        };
    }

    /** What the inspector shows beside its page. */
    public Form form(EditorSession session) {
        Optional<Form> selected = switch (this) {
            case OVERVIEW -> Optional.of(ModuleForms.about(session));
            case PACKS -> PackForms.selected(session).map(pack -> PackForms.reference(session, pack));
            case LANGUAGES -> Optional.of(LanguageForms.of(session));
            default -> EntryForms.selected(session).map(thing -> EntryForms.of(session, thing));
        };
        return selected.orElseGet(() -> {
            Form form = new Form(session, title(), "");
            form.add(new Form.Note(say("Select a row to change it, or add one.")));
            return form;
        });
    }

    /** Where the selection on this page is written. */
    public Source source(EditorSession session) {
        List<String> path = session.selection() instanceof Selection.Entry entry ? entry.path() : List.of(key());
        if (this == LANGUAGES
                && path.size() > 1
                && session.document().draft().files().has(TranslationTexts.file(path.get(1)))) {
            return Source.of(TranslationTexts.file(path.get(1)));
        }
        return words(session).stream()
                .filter(word -> word.keys().size() <= path.size()
                        && word.keys().equals(path.subList(0, word.keys().size())))
                .max(Comparator.comparingInt(word -> word.keys().size()))
                .map(word -> word.scalar().source())
                .orElse(Source.of(ModuleFiles.MANIFEST));
    }

    /** Opens the page for a place in the manifest, with the entry that is written there selected. */
    public static void open(EditorSession session, Source place) {
        List<String> keys = keys(session, place);
        ManifestSection section = of(keys.get(0));
        int depth = Math.min(keys.size(), section == ATTRIBUTES || section == LISTS ? 3 : 2);
        Selection selection =
                depth < 2 || section == OVERVIEW ? Selection.NOTHING : new Selection.Entry(keys.subList(0, depth));
        session.reveal(section.page(), selection, place);
    }

    public static ManifestSection at(EditorSession session, Source place) {
        return of(keys(session, place).get(0));
    }

    private static List<String> keys(EditorSession session, Source place) {
        return words(session).stream()
                .filter(word -> word.isKey()
                        && word.scalar()
                                        .source()
                                        .compareTo(new Source(ModuleFiles.MANIFEST, place.line(), place.column()))
                                <= 0)
                .reduce((earlier, later) -> later)
                .map(YamlWord::keys)
                .orElse(List.of(""));
    }

    private static List<YamlWord> words(EditorSession session) {
        return YamlWord.all(ModuleFiles.MANIFEST, session.document().draft().text(ModuleFiles.MANIFEST));
    }

    /** The top of its page: the title, the purpose, and any tools. */
    JPanel header(JComponent... tools) {
        return Widgets.header(title(), purpose(), tools);
    }
}
