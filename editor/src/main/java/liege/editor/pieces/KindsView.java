package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import liege.editor.document.KindSet;
import liege.editor.document.NewIds;
import liege.editor.document.Page;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.session.Selection;
import liege.editor.widget.EditorIcon;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Source;
import liege.ui.Dialogs;
import liege.ui.MenuCommand;
import liege.ui.Theme;
import liege.ui.Widgets;
import liege.yaml.Uneditable;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A roster's or a deck's page: its table, over the selected row's faces, its event and the statistics. */
public final class KindsView implements PageView {
    private final EditorSession session;
    private final Page page;
    private final KindTable model;
    private final Spreadsheet table;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JLabel total = Widgets.quiet(new JLabel());
    private final JTextField filter = Widgets.named(new JTextField(12), "filter", say("Filter"));
    private final KindPreview preview;
    private final CardEventForm event;
    private final KindStatistics statistics;
    private final MenuCommand delete;
    private @Nullable Module shown;
    private boolean syncing;

    public KindsView(EditorSession session, KindSet set, List<MenuCommand> onSelection) {
        this.session = session;
        page = set.page();
        model = new KindTable(session, set);
        preview = new KindPreview(session);
        event = new CardEventForm(session);
        statistics = new KindStatistics(session);
        table = Widgets.named(new Spreadsheet(model, preview::sketch), "kinds", set.name());
        table.getSelectionModel().addListSelectionListener(change -> selected());
        delete = new MenuCommand(
                        "delete-rows", say("Delete"), () -> session.deletions().selection())
                .key(KeyEvent.VK_DELETE, 0)
                .icon(EditorIcon.DELETE);
        filter.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, say("Filter"));
        filter.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        filter.setMaximumSize(filter.getPreferredSize());
        Widgets.onTyping(filter, () -> {
            table.filter(filter.getText());
            session.changed();
        });
        panel.add(bar(set, onSelection), BorderLayout.NORTH);
        panel.add(body(set));
        session.onKeystroke(this::typed);
        session.onFinishTyping(() -> {
            if (table.isEditing()) {
                table.getCellEditor().stopCellEditing();
            }
        });
    }

    private JToolBar bar(KindSet set, List<MenuCommand> onSelection) {
        KindTransfer transfer = new KindTransfer(session, table, model);
        table.setTransferHandler(transfer);
        panel.setTransferHandler(transfer);
        MenuCommand add = new MenuCommand("add-row", set.isDeck() ? say("Add a card") : say("Add a piece"), this::add)
                .key(KeyEvent.VK_INSERT, 0)
                .icon(EditorIcon.ADD);
        MenuCommand fill =
                new MenuCommand("fill-down", say("Fill down"), transfer::fillDown).key(KeyEvent.VK_D, Theme.menuKey());
        MenuCommand images =
                new MenuCommand("add-images", say("Add images…"), () -> new KindImages(session, model.set()).choose());
        MenuCommand slice =
                new MenuCommand("slice-sheet", say("Slice a sheet…"), () -> SliceDialog.choose(session, model.set()));
        Widgets.onDelete(table, delete::run);
        JToolBar bar = new JToolBar();
        for (MenuCommand command : List.of(add, delete, fill, images, slice)) {
            command.setEnabled(!session.document().draft().isPacked());
            bar.add(command.button(command != delete));
            if (command != delete && command.getValue(javax.swing.Action.ACCELERATOR_KEY) instanceof KeyStroke key) {
                Widgets.onKey(table, JComponent.WHEN_FOCUSED, key, command::run);
            }
        }
        table.setComponentPopupMenu(menu(List.of(List.of(add), onSelection, List.of(fill), List.of(delete))));
        bar.add(javax.swing.Box.createHorizontalGlue());
        bar.add(filter);
        return bar;
    }

    private static JPopupMenu menu(List<List<MenuCommand>> groups) {
        JPopupMenu menu = new JPopupMenu();
        for (List<MenuCommand> group : groups) {
            if (menu.getComponentCount() > 0) {
                menu.addSeparator();
            }
            group.forEach(command -> menu.add(command).setToolTipText(null));
        }
        return menu;
    }

    private JComponent body(KindSet set) {
        JTabbedPane tabs = Widgets.named(Theme.tabs(), "kind-tabs", set.name());
        if (set.isDeck()) {
            tabs.addTab(say("Event"), event.component());
        }
        tabs.addTab(say("Statistics"), statistics.component());
        tabs.setTabLayoutPolicy(JTabbedPane.SCROLL_TAB_LAYOUT);
        tabs.addChangeListener(change -> session.changed());
        total.setName("total");
        total.setHorizontalAlignment(SwingConstants.TRAILING);
        total.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, UIScale.scale(8)));
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, total);
        JPanel below =
                new JPanel(new MigLayout("insets 0, gap 0, fill", "[46%!,fill][0:0,grow,fill]", "[0:0,grow,fill]"));
        below.add(preview);
        below.add(tabs);
        below.setPreferredSize(UIScale.scale(new Dimension(200, set.isDeck() ? 270 : 190)));
        JScrollPane rows = Widgets.scrollingBothWays(table);
        rows.setPreferredSize(UIScale.scale(new Dimension(200, 120)));
        JSplitPane split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, true, rows, below);
        split.setResizeWeight(1);
        return split;
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        syncing = true;
        if (shown != session.module()) {
            shown = session.module();
            if (model.show(page.set(shown).orElse(model.set()))) {
                table.sizeColumns();
            }
        }
        KindSet set = model.set();
        List<Kind> selected = session.selection().kindsIn(set);
        if (!table.select(selected) && !filter.getText().isEmpty()) {
            filter.setText("");
            table.select(selected);
        }
        syncing = false;
        List<Kind> listed = table.kinds(IntStream.range(0, table.getRowCount()));
        preview.show(
                set,
                (selected.isEmpty() ? listed : selected).stream().findFirst().orElse(null));
        event.show(set, selected);
        statistics.show(set, model.columns(), listed);
        delete.setEnabled(!selected.isEmpty());
        total.setText(say(
                "Kinds: {0} · In all: {1}",
                listed.size(), listed.stream().mapToInt(Kind::count).sum()));
        session.hint(
                set.kinds().isEmpty()
                        ? say(
                                "There is nothing here yet. Add a row, paste rows from a spreadsheet, or drop a folder of images.")
                        : listed.isEmpty()
                                ? say("No row has all the words of the filter.")
                                : say(
                                        "Type in a cell, or paste from a spreadsheet. Click a heading to sort. Select several rows to change them together."));
        table.repaint();
    }

    @Override
    public void reveal(Source place) {
        table.scrollToSelection();
        focus();
    }

    @Override
    public void focus() {
        table.requestFocusInWindow();
    }

    private void typed(String field, String text) {
        for (KindTable.Column column : model.columns()) {
            if (session.page().equals(page)
                    && session.selection() instanceof Selection.Rows rows
                    && field.equals(
                            column.attribute() == null
                                    ? column.key()
                                    : model.set().key() + "." + column.key())) {
                try {
                    preview.sketch(new ChangeKinds(
                            "",
                            model.set(),
                            rows.ids(),
                            column.setting(column.input().read(text))));
                } catch (Uneditable notYetAValue) {
                    preview.sketch(null);
                }
            }
        }
    }

    private void selected() {
        if (!syncing) {
            List<String> ids = table.kinds(IntStream.of(table.getSelectedRows())).stream()
                    .map(Kind::id)
                    .toList();
            session.select(ids.isEmpty() ? Selection.NOTHING : new Selection.Rows(ids));
        }
    }

    private void add() {
        session.finishTyping();
        KindSet set = model.set();
        Dialogs.name(session.window(), set.isDeck() ? say("Add a card") : say("Add a piece"), "")
                .ifPresent(name -> {
                    String id = NewIds.from(
                            name, "new", session.module().kinds().stream().map(Kind::id));
                    if (session.perform(AddKind.of(session.module(), set, id, name))) {
                        session.select(new Selection.Rows(List.of(id)));
                    }
                });
    }
}
