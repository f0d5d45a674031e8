package liege.editor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import liege.editor.document.Document;
import liege.editor.document.LayeredFile;
import liege.editor.document.NamedThing;
import liege.editor.document.Page;
import liege.editor.document.UndoHistory;
import liege.editor.form.Picker;
import liege.editor.freetable.TableEntry;
import liege.editor.help.HelpCommands;
import liege.editor.manifest.LanguageForms;
import liege.editor.manifest.NewFile;
import liege.editor.map.MapCanvas;
import liege.editor.map.MapView;
import liege.editor.playtest.ExampleCheck;
import liege.editor.playtest.LabWindow;
import liege.editor.playtest.TestGameWindow;
import liege.editor.refactor.ThingLocator;
import liege.editor.ruledata.RuleSection;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.editor.widget.EditorIcon;
import liege.model.Source;
import liege.model.Space;
import liege.ui.MenuCommand;
import liege.ui.Theme;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;

/** An editor window's commands, as its menu bar and its tool bar. */
final class EditorMenus {
    private static final double ZOOM_STEP = 1.25;

    private final EditorSession session;
    private final PageHost pages;
    private final RefactorCommands things;
    private final JMenuBar bar = new JMenuBar();
    private final JToolBar tools = new JToolBar();
    private final List<MenuCommand> all = new ArrayList<>();
    private final JLabel place = Widgets.quiet(new JLabel());
    private final Picker language = new Picker("shown-language", say("Language of the texts"));
    private final int menuKey = Theme.menuKey();
    private final MenuCommand undo;
    private final MenuCommand redo;
    private final MenuCommand text;
    private final MenuCommand delete;
    private final List<MenuCommand> zooms;
    private boolean syncing;

    /**
     * @param file the File menu, in its groups
     * @param panes the commands that move the keyboard between the window's parts
     */
    EditorMenus(
            EditorSession session,
            PageHost pages,
            List<List<MenuCommand>> file,
            MenuCommand save,
            List<MenuCommand> panes,
            MenuCommand play,
            MenuCommand online,
            MenuCommand nextProblem,
            RefactorCommands things) {
        this.things = things;
        this.session = session;
        this.pages = pages;
        undo = new MenuCommand("undo", say("Undo"), () -> travel(false))
                .key(KeyEvent.VK_Z, menuKey)
                .icon(EditorIcon.UNDO);
        redo = new MenuCommand("redo", say("Redo"), () -> travel(true))
                .key(KeyEvent.VK_Y, menuKey)
                .icon(EditorIcon.REDO);
        text = new MenuCommand("switch-view", say("Show the text"), pages::switchView).key(KeyEvent.VK_F4, 0);
        delete = new MenuCommand(
                "delete", say("Delete the selection"), () -> session.deletions().selection());
        zooms = List.of(
                onMap("zoom-in", say("Zoom in"), KeyEvent.VK_EQUALS, canvas -> canvas.zoom(ZOOM_STEP)),
                onMap("zoom-out", say("Zoom out"), KeyEvent.VK_MINUS, canvas -> canvas.zoom(1 / ZOOM_STEP)),
                onMap("zoom-fit", say("Fit the map"), KeyEvent.VK_0, MapCanvas::fit));
        MenuCommand search = new MenuCommand("search", say("Find a command or a space") + "…", this::search)
                .key(KeyEvent.VK_P, menuKey | InputEvent.SHIFT_DOWN_MASK);
        List<MenuCommand> additions =
                Stream.of(NewFile.values()).map(sort -> sort.command(session)).toList();
        menu(say("File"), file);
        menu(say("Edit"), List.of(List.of(undo, redo), List.of(delete), things.commands(), List.of(search)));
        JMenu view = menu(say("View"), List.of(List.of(text), zooms, panes));
        view.addSeparator();
        Theme.addChoices(view);
        menu(
                say("Module"),
                List.of(
                        List.of(
                                play,
                                online,
                                TestGameWindow.command(session),
                                ExampleCheck.command(session),
                                LabWindow.command(session),
                                nextProblem),
                        additions));
        menu(say("Help"), List.of(new HelpCommands(session.window()).commands(() -> topic(session.page()))));
        fillTools(save, play);
        KeyStroke otherRedo = KeyStroke.getKeyStroke(KeyEvent.VK_Z, menuKey | InputEvent.SHIFT_DOWN_MASK);
        Widgets.onKey(tools, JComponent.WHEN_IN_FOCUSED_WINDOW, otherRedo, redo::run);
        session.watch(this::refresh);
    }

    JMenuBar bar() {
        return bar;
    }

    JToolBar tools() {
        return tools;
    }

    MenuCommand text() {
        return text;
    }

    private void fillTools(MenuCommand save, MenuCommand play) {
        tools.add(save.button(false));
        tools.add(undo.button(false));
        tools.add(redo.button(false));
        tools.addSeparator();
        place.setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(6), 0, 0));
        tools.add(place);
        tools.add(javax.swing.Box.createHorizontalGlue());
        language.setToolTipText(say("The language in which you read and edit the module's texts"));
        language.addActionListener(event -> language.chosen()
                .filter(chosen -> !syncing && !chosen.equals(session.words().language()))
                .ifPresent(session::showIn));
        tools.add(language);
        tools.add(text.icon(EditorIcon.CODE).button(true));
        tools.addSeparator();
        JButton button = play.button(true);
        button.putClientProperty(FlatClientProperties.STYLE_CLASS, "semibold");
        tools.add(button);
    }

    private JMenu menu(String title, List<List<MenuCommand>> groups) {
        JMenu menu = new JMenu(title);
        menu.setMnemonic(title.charAt(0));
        for (List<MenuCommand> group : groups) {
            if (menu.getItemCount() > 0) {
                menu.addSeparator();
            }
            group.forEach(command -> menu.add(command.item()));
            all.addAll(group);
        }
        return bar.add(menu);
    }

    private MenuCommand onMap(String id, String title, int key, Consumer<MapCanvas> action) {
        return new MenuCommand(id, title, () -> pages.map().map(MapView::canvas).ifPresent(action)).key(key, menuKey);
    }

    private void travel(boolean forward) {
        session.finishTyping();
        Document document = session.document();
        UndoHistory history = document.history();
        (forward ? history.redoName() : history.undoName()).ifPresent(name -> {
            if (forward) {
                document.redo();
            } else {
                document.undo();
            }
            session.tell(forward ? say("Redone: {0}", name) : say("Undone: {0}", name));
        });
    }

    private void search() {
        List<MenuCommand> commands = new ArrayList<>(all);
        pages.map().ifPresent(view -> {
            commands.addAll(view.commands());
            for (Space space : view.canvas().map().spaces()) {
                commands.add(new MenuCommand(
                        space.id(),
                        say("Go to {0}", session.words().text(space.name())),
                        () -> session.reveal(session.page(), Selection.spaces(List.of(space.id())), space.source())));
            }
        });
        commands.addAll(things.destinations());
        new CommandSearch(session.window(), commands).show();
    }

    private void refresh() {
        syncing = true;
        language.offer(
                session.module().languages().stream().map(LanguageForms::option).toList());
        language.choose(session.words().language());
        language.setVisible(language.getItemCount() > 1);
        language.setMaximumSize(language.getPreferredSize());
        syncing = false;
        UndoHistory history = session.document().history();
        undo.title(history.undoName().map(name -> say("Undo: {0}", name)).orElse(say("Undo")));
        undo.setEnabled(history.undoName().isPresent());
        redo.title(history.redoName().map(name -> say("Redo: {0}", name)).orElse(say("Redo")));
        redo.setEnabled(history.redoName().isPresent());
        Page page = session.page();
        Page.Sort other =
                ThingLocator.pageOf(session.module(), page.id()).map(Page::sort).orElse(Page.Sort.TEXT);
        text.title(
                page.sort() != Page.Sort.TEXT || other == Page.Sort.TEXT
                        ? say("Show the text")
                        : other == Page.Sort.MAP
                                ? say("Show the map")
                                : other == Page.Sort.LAYOUT || other == Page.Sort.SCENARIO
                                        ? say("Show the picture")
                                        : say("Show the table"));
        if (page.equals(Page.text(ModuleFiles.MANIFEST))
                || LayeredFile.isTableFile(page.id())
                || RuleSection.holds(page.id())) {
            text.title(say("Show the form"));
        }
        text.setEnabled(pages.canSwitch());
        delete.setEnabled(!session.selection().equals(Selection.NOTHING));
        zooms.forEach(zoom -> zoom.setEnabled(page.sort() == Page.Sort.MAP));
        place.setText(TableEntry.shown(session)
                .map(TableEntry::source)
                .or(() -> RuleSection.selected(session).map(NamedThing::source))
                .or(() -> ThingLocator.sourceOf(session.module(), page))
                .map(Source::file)
                .orElse(""));
    }

    /** Where the manual tells of a page. */
    static String topic(Page page) {
        return switch (page.sort()) {
            case SECTION -> page.id().equals("packs") ? "editor.md#rules" : "editor.md#the-game-itself";
            case MAP -> "editor.md#maps";
            case ROSTER, DECK -> "editor.md#rosters-and-decks";
            case LAYOUT -> "editor.md#layouts";
            case SCENARIO -> "modding.md#make-a-scenario";
            case TABLE -> "editor.md#the-free-table";
            case RULES -> "editor.md#tables-events-and-variables";
            case TEXT -> page.id().endsWith(".rules") ? "rules.md" : "format.md";
        };
    }
}
