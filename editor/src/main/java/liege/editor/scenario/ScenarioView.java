package liege.editor.scenario;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import liege.editor.document.Page;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.form.TranslatedRows;
import liege.editor.map.MapSearch;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.session.Selection;
import liege.editor.widget.EditorIcon;
import liege.model.GameMap;
import liege.model.Source;
import liege.ui.MenuCommand;
import liege.ui.Theme;
import liege.ui.Widgets;

/** A scenario's page: its opening position, over the pieces to place and the list of what it changes. */
public final class ScenarioView implements PageView {
    private final EditorSession session;
    private final Page page;
    private final SetupCanvas canvas;
    private final SetupPalette palette;
    private final SetupPiles piles;
    private final ScenarioChanges changes;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JTabbedPane tabs = Widgets.named(Theme.tabs(), "scenario-tabs", say("Scenario"));
    private final Picker maps = new Picker("setup-map", say("Map"));
    private final JCheckBox fade = new JCheckBox(say("Fade what is inherited"));
    private List<?> shown = List.of();

    public ScenarioView(EditorSession session, Page page) {
        this.session = session;
        this.page = page;
        piles = new SetupPiles(session);
        canvas = new SetupCanvas(
                session, new ScenarioSetup(ScenarioFile.open(session, page).orElseThrow()), piles);
        new SetupMouse(session, canvas).install();
        palette = new SetupPalette(session, canvas);
        changes = new ScenarioChanges(session);
        maps.addActionListener(event -> session.changed());
        fade.setName("fade");
        fade.addActionListener(event -> session.changed());

        JToolBar bar = new JToolBar();
        bar.add(section("scenario-itself", say("Options and tracks"), Selection.NOTHING));
        bar.add(section("scenario-variables", say("Variables"), new Selection.Part(ScenarioForms.VARIABLES, "")));
        bar.add(section("scenario-packs", say("Rule settings"), new Selection.Part(ScenarioForms.PACK, "")));
        bar.add(javax.swing.Box.createHorizontalGlue());
        MapSearch search =
                new MapSearch(session, canvas, say("Find places or pieces"), new SetupSearch(session, canvas, maps));
        search.control().setMaximumSize(UIScale.scale(new Dimension(190, 28)));
        search.control().setPreferredSize(search.control().getMaximumSize());
        Widgets.onKey(
                panel,
                JComponent.WHEN_IN_FOCUSED_WINDOW,
                KeyStroke.getKeyStroke(KeyEvent.VK_F, Theme.menuKey()),
                search::focus);
        bar.add(search.control());
        bar.add(maps);
        bar.add(fade);
        bar.add(new MenuCommand("fit-setup", say("Fit the map"), canvas::fit)
                .icon(EditorIcon.FIT)
                .button(false));
        JPanel stock = new JPanel(new BorderLayout());
        stock.add(palette.component());
        stock.add(piles.component(), BorderLayout.EAST);
        tabs.addTab(say("Pieces and cards"), stock);
        tabs.addTab("", changes.component());
        tabs.setPreferredSize(UIScale.scale(new Dimension(200, 200)));
        tabs.setMinimumSize(UIScale.scale(new Dimension(200, 100)));
        JSplitPane split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, true, canvas, tabs);
        split.setResizeWeight(1);
        panel.add(bar, BorderLayout.NORTH);
        panel.add(split);
    }

    private JButton section(String id, String title, Selection selection) {
        return new MenuCommand(id, title, () -> session.select(selection)).button(true);
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        ScenarioFile file = ScenarioFile.open(session, page).orElseThrow();
        boolean fresh = shown.isEmpty() || canvas.setup().file().module() != file.module();
        ScenarioSetup setup = fresh ? new ScenarioSetup(file) : canvas.setup();
        List<GameMap> all = setup.module().maps();
        maps.offer(TranslatedRows.options(PickerOption.maps(setup.module()), session.words()));
        if (shown.isEmpty()) {
            setup.module().mainMap(file.scenario().id()).ifPresent(map -> maps.choose(map.id()));
        }
        maps.setVisible(all.size() > 1);
        fade.setVisible(file.inherits());
        List<?> now = List.of(setup, session.selection(), session.art(), maps.chosen(), fade.isSelected());
        if (!now.equals(shown)) {
            shown = now;
            canvas.show(
                    setup,
                    all.isEmpty() ? null : session.words().map(all.get(maps.getSelectedIndex())),
                    fade.isSelected());
            palette.refresh();
            piles.show(setup);
        }
        if (fresh) {
            tabs.setTitleAt(1, say("Changes ({0})", changes.show(setup)));
        }
        session.hint(
                setup.module().kinds().isEmpty()
                        ? say("There is nothing to place yet. Add a roster or a deck from the Module menu.")
                        : say(
                                "Drag pieces onto the map, and off it to take them away. A stack moves as one; click it first to drag one of its pieces."));
    }

    @Override
    public void reveal(Source place) {
        focus();
    }

    @Override
    public void focus() {
        canvas.requestFocusInWindow();
    }
}
