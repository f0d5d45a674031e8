package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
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

/** The rule packs, each with a tick box, beside the settings of the selected one. */
final class PacksView implements PageView {
    private final EditorSession session;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final RowsModel<String> rows = new RowsModel<>();
    private final JTable table;
    private final Inspector settings;
    private boolean syncing;

    PacksView(EditorSession session) {
        this.session = session;
        table = rows.tick(
                        say("On"),
                        id -> used().contains(id),
                        (id, on) -> SwingUtilities.invokeLater(() -> new PackSwitch(session).turn(id, on)))
                .text(say("Pack"), 170, ValueForm::label)
                .table("packs", ManifestSection.PACKS.title());
        table.setTableHeader(null);
        table.getSelectionModel().addListSelectionListener(event -> {
            if (!syncing && table.getSelectedRow() >= 0) {
                select(rows.rows().get(table.getSelectedRow()));
            }
        });
        Widgets.onKey(table, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("SPACE"), () -> {
            if (table.getSelectedRow() >= 0) {
                String id = rows.rows().get(table.getSelectedRow());
                new PackSwitch(session).turn(id, !used().contains(id));
            }
        });
        settings = new Inspector(session, "pack-settings", PackForms::settings);
        JScrollPane list = Widgets.scrollingBothWays(table);
        list.setPreferredSize(UIScale.scale(new Dimension(200, 200)));
        panel.add(ManifestSection.PACKS.header(), BorderLayout.NORTH);
        panel.add(list, BorderLayout.WEST);
        panel.add(Widgets.scrollingBothWays(settings));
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
        List<String> ids = Stream.concat(session.manual().packs().stream().map(PackReference.Pack::id), used().stream())
                .distinct()
                .sorted()
                .toList();
        rows.rows(ids);
        int selected = session.selection() instanceof Selection.Entry entry
                ? ids.indexOf(entry.path().get(1))
                : -1;
        if (selected < 0) {
            select(used().isEmpty() ? ids.get(0) : used().get(0));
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
