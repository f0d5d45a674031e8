package liege.editor;

import java.awt.CardLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JPanel;
import liege.editor.document.DraftFiles;
import liege.editor.document.LayeredFile;
import liege.editor.document.Page;
import liege.editor.form.Form;
import liege.editor.freetable.FreeTableView;
import liege.editor.freetable.TableEntry;
import liege.editor.freetable.TableForms;
import liege.editor.freetable.TablePart;
import liege.editor.layout.LayoutFile;
import liege.editor.layout.LayoutForms;
import liege.editor.layout.LayoutView;
import liege.editor.manifest.ManifestSection;
import liege.editor.manifest.ModuleForms;
import liege.editor.map.MapForms;
import liege.editor.map.MapView;
import liege.editor.pieces.KindForms;
import liege.editor.pieces.KindsView;
import liege.editor.refactor.ThingLocator;
import liege.editor.ruledata.RuleSection;
import liege.editor.scenario.ScenarioFile;
import liege.editor.scenario.ScenarioForms;
import liege.editor.scenario.ScenarioView;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.session.Selection;
import liege.editor.text.RulebookView;
import liege.editor.text.TextView;
import liege.model.Module;
import liege.model.Source;
import liege.ui.MenuCommand;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** The middle of the window. A page's view is made when it is first opened, and keeps its zoom and caret after that. */
final class PageHost extends JPanel {
    private static final long serialVersionUID = 1L;

    private final transient EditorSession session;
    private final transient Map<Page, PageView> views = new HashMap<>();
    private transient @Nullable PageView current;
    private transient List<MenuCommand> onSelection = List.of();

    PageHost(EditorSession session) {
        super(new CardLayout());
        this.session = session;
        session.watch(this::refresh);
    }

    /** Gives the pages the window's commands for the selection, to put in their own menus. */
    void offer(List<MenuCommand> commands) {
        onSelection = commands;
    }

    Optional<MapView> map() {
        return current instanceof MapView view ? Optional.of(view) : Optional.empty();
    }

    EditorSession session() {
        return session;
    }

    Optional<TextView> text() {
        return current instanceof TextView view ? Optional.of(view) : Optional.empty();
    }

    void focus() {
        if (current != null) {
            current.focus();
        }
    }

    boolean canSwitch() {
        if (session.page().sort() == Page.Sort.TABLE) {
            return TableEntry.shown(session)
                    .filter(entry -> session.document()
                            .draft()
                            .files()
                            .has(entry.source().file()))
                    .isPresent();
        }
        return session.page().sort() != Page.Sort.TEXT
                || session.page().id().equals(ModuleFiles.MANIFEST)
                || LayeredFile.isTableFile(session.page().id())
                || RuleSection.holds(session.page().id())
                || ThingLocator.pageOf(session.module(), session.page().id()).isPresent();
    }

    /** Goes from the selection to its text, or from the caret to the thing written there. */
    void switchView() {
        Module module = session.module();
        if (session.page().sort() == Page.Sort.SECTION) {
            Source place = ManifestSection.of(session.page().id()).source(session);
            session.reveal(Page.text(place.file()), Selection.NOTHING, place);
        } else if (session.page().sort() == Page.Sort.RULES) {
            RuleSection.selected(session)
                    .ifPresent(thing ->
                            session.reveal(Page.text(thing.source().file()), Selection.NOTHING, thing.source()));
        } else if (session.page().sort() == Page.Sort.TABLE) {
            TableEntry.shown(session)
                    .map(entry -> entry.place(session))
                    .ifPresent(place -> session.reveal(Page.text(place.file()), Selection.NOTHING, place));
        } else if (current instanceof TextView text
                && LayeredFile.isTableFile(session.page().id())) {
            TableEntry.at(session, text.place())
                    .ifPresentOrElse(
                            entry -> entry.open(session),
                            () -> session.open(TablePart.TRAITS.page(), Selection.NOTHING));
        } else if (current instanceof TextView text && session.page().id().equals(ModuleFiles.MANIFEST)) {
            ManifestSection.open(session, text.place());
        } else if (current instanceof TextView text) {
            Source caret = text.place();
            ThingLocator.pageOf(module, caret.file())
                    .ifPresentOrElse(
                            page -> session.reveal(page, ThingLocator.at(session, page, caret), caret),
                            () -> RuleSection.open(session, caret));
        } else {
            ThingLocator.sourceOf(module, session.page(), session.selection())
                    .ifPresent(place -> session.reveal(Page.text(place.file()), Selection.NOTHING, place));
        }
    }

    private void refresh() {
        Page page = session.page();
        boolean deleted = page.sort() == Page.Sort.TEXT
                && !page.id().equals(ModuleFiles.MANIFEST)
                && !DraftFiles.isRulebook(page.id())
                && !session.document().draft().files().has(page.id());
        if (deleted || ThingLocator.sourceOf(session.module(), page).isEmpty()) {
            session.open(Page.OVERVIEW, Selection.NOTHING);
            return;
        }
        PageView view = views.computeIfAbsent(page, this::make);
        if (view != current) {
            current = view;
            ((CardLayout) getLayout()).show(this, page.toString());
            validate();
        }
        view.refresh();
        session.takeRevealed().ifPresent(view::reveal);
    }

    private PageView make(Page page) {
        PageView view = page.map(session.module())
                .<PageView>map(map -> new MapView(session, map))
                .or(() -> page.set(session.module()).map(set -> new KindsView(session, set, onSelection)))
                .or(() -> page.layout(session.module()).map(layout -> new LayoutView(session, page)))
                .or(() -> page.scenario(session.module()).map(scenario -> new ScenarioView(session, page)))
                .or(() -> RuleSection.of(page).map(section -> section.view(session)))
                .or(() -> TablePart.of(page).map(part -> new FreeTableView(session, part)))
                .orElseGet(() -> page.sort() == Page.Sort.SECTION
                        ? ManifestSection.of(page.id())
                                .view(session, problem -> ProblemsPanel.open(session, problem, false))
                        : DraftFiles.isRulebook(page.id())
                                ? new RulebookView(session, page.id())
                                : new TextView(session, page.id()));
        add(view.component(), page.toString());
        return view;
    }

    /** The inspector's form for the open page and its selection. */
    static Form form(EditorSession session) {
        Module module = session.module();
        Page page = session.page();
        if (page.sort() == Page.Sort.SECTION) {
            return ManifestSection.of(page.id()).form(session);
        }
        return page.map(module)
                .map(map -> MapForms.of(session, map))
                .or(() -> page.set(module).map(set -> KindForms.of(session, set)))
                .or(() -> LayoutFile.open(session, page).map(file -> LayoutForms.of(session, file)))
                .or(() -> ScenarioFile.open(session, page).map(file -> ScenarioForms.of(session, file)))
                .or(() -> RuleSection.of(page).map(section -> section.form(session)))
                .or(() -> TablePart.of(page).map(part -> TableForms.of(session, part)))
                .orElseGet(() -> ModuleForms.of(session, page.id()));
    }
}
