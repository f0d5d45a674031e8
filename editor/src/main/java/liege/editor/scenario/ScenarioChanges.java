package liege.editor.scenario;

import static liege.editor.widget.EditorWords.say;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JToolBar;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import liege.editor.form.FieldInput;
import liege.editor.session.EditorSession;
import liege.editor.widget.EditorIcon;
import liege.ui.MenuCommand;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Lists all that a scenario's own file says, beside what it would inherit, and takes changes back. */
final class ScenarioChanges {
    private record Row(List<String> keys, String what, String inherited, String here) {}

    private final EditorSession session;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final Rows rows = new Rows();
    private final JTable table = Widgets.named(new JTable(rows), "scenario-changes", say("Changes"));
    private List<Row> shown = List.of();
    private @Nullable ScenarioFile file;

    ScenarioChanges(EditorSession session) {
        this.session = session;
        MenuCommand reset = new MenuCommand("inherit", say("Inherit again"), this::reset).icon(EditorIcon.UNDO);
        reset.setEnabled(false);
        table.getSelectionModel().addListSelectionListener(event -> reset.setEnabled(table.getSelectedRowCount() > 0));
        table.setFillsViewportHeight(true);
        ((JLabel) table.getTableHeader().getDefaultRenderer()).setHorizontalAlignment(SwingConstants.LEADING);
        Widgets.onDelete(table, reset::run);
        JToolBar bar = new JToolBar(SwingConstants.VERTICAL);
        bar.add(reset.button(true));
        panel.add(Widgets.scrollingBothWays(table));
        panel.add(bar, BorderLayout.EAST);
    }

    JComponent component() {
        return panel;
    }

    /** Says how many changes there are. */
    int show(ScenarioSetup setup) {
        ScenarioFile now = setup.file();
        file = now;
        Map<String, String> names = new HashMap<>();
        setup.module()
                .kinds()
                .forEach(kind -> names.put(kind.id(), session.words().text(kind.name())));
        setup.places(session.words()).forEach(place -> names.put(place.id(), place.name()));
        List<Row> found = new ArrayList<>();
        sections().forEach((section, title) -> {
            for (String key : now.keys(List.of(section))) {
                String what = title + ": " + names.getOrDefault(key, key);
                if (List.of("packs", "spaces", "pieces", "cards").contains(section)) {
                    now.keys(List.of(section, key))
                            .forEach(part ->
                                    found.add(row(now, List.of(section, key, part), what + ", " + part, names)));
                } else {
                    found.add(row(now, List.of(section, key), what, names));
                }
            }
        });
        if (!found.equals(shown)) {
            shown = found;
            rows.fireTableDataChanged();
        }
        return found.size();
    }

    private static Map<String, String> sections() {
        Map<String, String> titles = new LinkedHashMap<>();
        titles.put("options", say("Option"));
        titles.put("packs", say("Setting"));
        titles.put("tracks", say("Track"));
        titles.put("variables", say("Variable"));
        titles.put("spaces", say("Space"));
        titles.put("pieces", say("Piece"));
        titles.put("cards", say("Card"));
        titles.put("setup", say("Set-up"));
        return titles;
    }

    private static Row row(ScenarioFile file, List<String> keys, String what, Map<String, String> names) {
        Object inherited = file.inherited(keys);
        String beneath = inherited != null
                ? FieldInput.words(inherited, names)
                : file.usual(keys).map(usual -> FieldInput.words(usual, names)).orElse(say("As in the module"));
        return new Row(keys, what, beneath, FieldInput.words(file.own(keys), names));
    }

    private void reset() {
        Map<List<String>, @Nullable Object> gone = new LinkedHashMap<>();
        IntStream.of(table.getSelectedRows())
                .forEach(row -> gone.put(shown.get(row).keys(), null));
        if (file != null) {
            session.perform(new ChangeScenario(say("Inherit again"), file, gone));
        }
    }

    private final class Rows extends AbstractTableModel {
        private static final long serialVersionUID = 1L;

        @Override
        public int getRowCount() {
            return shown == null ? 0 : shown.size();
        }

        @Override
        public int getColumnCount() {
            return 3;
        }

        @Override
        public String getColumnName(int column) {
            return List.of(say("What"), say("Inherited"), say("In this scenario"))
                    .get(column);
        }

        @Override
        public Object getValueAt(int index, int column) {
            Row row = shown.get(index);
            return List.of(row.what(), row.inherited(), row.here()).get(column);
        }
    }
}
