package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.table.TableCellRenderer;
import liege.editor.form.Inspector;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.session.Selection;
import liege.engine.PackReference;
import liege.model.PackUse;
import liege.model.Source;
import liege.ui.RowsModel;
import liege.ui.Widgets;

/** The rule packs under the headings of their mechanisms, each with a tick box, beside the settings of the selected one. */
final class PacksView implements PageView {
    /** A pack, or with no id the heading of its group. */
    private record Row(PackGroup group, String id) {
        String label() {
            return id.isEmpty() ? group.title() : ValueForm.label(id);
        }
    }

    private final EditorSession session;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final RowsModel<Row> rows = new RowsModel<>();
    private final JCheckBox onlyUsed = new JCheckBox(say("Only those switched on"));
    private final JTable table;
    private final Inspector settings;
    private boolean syncing;

    PacksView(EditorSession session) {
        this.session = session;
        table = rows.tick(
                        say("On"),
                        row -> used().contains(row.id),
                        (row, on) -> SwingUtilities.invokeLater(() -> turn(row, on)))
                .text(say("Pack"), 170, Row::label)
                .table("packs", ManifestSection.PACKS.title());
        table.setTableHeader(null);
        showHeadings(Boolean.class);
        showHeadings(String.class);
        table.getSelectionModel().addListSelectionListener(event -> {
            if (!syncing && table.getSelectedRow() >= 0) {
                pick(table.getSelectedRow());
            }
        });
        Widgets.onKey(table, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("SPACE"), () -> {
            if (table.getSelectedRow() >= 0) {
                Row row = rows.rows().get(table.getSelectedRow());
                turn(row, !used().contains(row.id));
            }
        });
        onlyUsed.setName("only-used");
        onlyUsed.addActionListener(event -> refresh());
        settings = new Inspector(session, "pack-settings", PackForms::settings);
        JScrollPane list = Widgets.scrollingBothWays(table);
        list.setPreferredSize(UIScale.scale(new Dimension(220, 200)));
        panel.add(ManifestSection.PACKS.header(onlyUsed), BorderLayout.NORTH);
        panel.add(list, BorderLayout.WEST);
        panel.add(Widgets.scrollingBothWays(settings));
    }

    private void showHeadings(Class<?> column) {
        TableCellRenderer usual = table.getDefaultRenderer(column);
        JLabel heading = Widgets.styled(new JLabel(), "font: bold; border: 0,8,0,0; background: $Panel.background");
        heading.setOpaque(true);
        table.setDefaultRenderer(column, (owner, value, selected, focused, row, at) -> {
            heading.setText(value instanceof String title ? title : "");
            return rows.rows().get(row).id.isEmpty()
                    ? heading
                    : usual.getTableCellRendererComponent(owner, value, selected, focused, row, at);
        });
    }

    private void turn(Row row, boolean on) {
        if (!row.id.isEmpty()) {
            new PackSwitch(session).turn(row.id, on);
        }
    }

    /** A heading passes the selection on: the way that the keys were going, or after a click to its first pack. */
    private void pick(int index) {
        List<Row> all = rows.rows();
        boolean upwards = index > 0 && index == selectedRow() - 1 && EventQueue.getCurrentEvent() instanceof KeyEvent;
        select(all.get(!all.get(index).id.isEmpty() ? index : upwards ? index - 1 : index + 1).id);
        session.changed();
    }

    private int selectedRow() {
        return session.selection() instanceof Selection.Entry entry
                ? rows.rows().stream()
                        .map(Row::id)
                        .toList()
                        .indexOf(entry.path().get(1))
                : -1;
    }

    private List<String> used() {
        return session.module().packs().stream().map(PackUse::id).toList();
    }

    private void select(String pack) {
        session.select(new Selection.Entry(List.of("packs", pack)));
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        syncing = true;
        // A misspelt pack is listed too, so that it can be switched off.
        List<String> used = used();
        List<String> ids = Stream.concat(session.manual().packs().stream().map(PackReference.Pack::id), used.stream())
                .filter(id -> !onlyUsed.isSelected() || used.isEmpty() || used.contains(id))
                .distinct()
                .toList();
        List<Row> grouped = new ArrayList<>();
        for (PackGroup group : PackGroup.values()) {
            List<Row> packs = ids.stream()
                    .filter(id -> PackGroup.of(id) == group)
                    .sorted(Comparator.comparingInt(group.packs()::indexOf))
                    .map(id -> new Row(group, id))
                    .toList();
            if (!packs.isEmpty()) {
                grouped.add(new Row(group, ""));
                grouped.addAll(packs);
            }
        }
        rows.rows(grouped);
        int selected = selectedRow();
        if (selected < 0) {
            select(used.isEmpty() ? grouped.get(1).id : used.get(0));
        } else if (selected != table.getSelectedRow()) {
            table.changeSelection(selected, 1, false, false);
        }
        syncing = false;
        settings.refresh();
        session.hint(say("Space switches the selected pack on or off. An empty field has the default, shown in grey."));
    }

    @Override
    public void reveal(Source place) {
        focus();
    }

    @Override
    public void focus() {
        table.requestFocusInWindow();
    }
}
