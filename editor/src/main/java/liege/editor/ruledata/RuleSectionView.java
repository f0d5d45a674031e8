package liege.editor.ruledata;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.NamedThing;
import liege.editor.document.NewIds;
import liege.editor.form.Inspector;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.session.Selection;
import liege.model.Source;
import liege.ui.Dialogs;
import liege.ui.RowsModel;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The tables, events or variables as a list, over the selected table's grid or the selected event's effects. */
final class RuleSectionView implements PageView {
    private record Addition(String name, List<String> path, Map<String, Object> entry) implements Edit {
        @Override
        public void write(DraftFiles draft) {
            draft.yaml("rules/" + path.get(0) + ".yaml").setIndented(path, entry);
        }
    }

    private final EditorSession session;
    private final RuleSection section;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final RowsModel<NamedThing> rows = new RowsModel<>();
    private final JTable list;
    private final @Nullable ResultTablePanel table;
    private final @Nullable Inspector event;
    private boolean syncing;

    RuleSectionView(EditorSession session, RuleSection section) {
        this.session = session;
        this.section = section;
        list = rows.text(say("Name"), 160, thing -> session.words().text(thing.name()))
                .text(say("In words"), 560, this::summary)
                .table(section.key(), section.title());
        list.getSelectionModel().addListSelectionListener(change -> {
            if (!syncing && list.getSelectedRow() >= 0) {
                session.finishTyping();
                session.select(new Selection.Entry(
                        rows.rows().get(list.getSelectedRow()).path()));
            }
        });
        Widgets.onKey(list, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("INSERT"), this::add);
        Widgets.onDelete(list, session.deletions()::selection);
        panel.add(
                Widgets.header(
                        section.title(),
                        section.purpose(),
                        Widgets.button("add-" + section.key(), section.adding() + "…", this::add)),
                BorderLayout.NORTH);
        table = section == RuleSection.TABLES ? new ResultTablePanel(session) : null;
        event = section == RuleSection.EVENTS ? new Inspector(session, "event-form", EventForms::of) : null;
        JScrollPane above = Widgets.scrollingBothWays(list);
        above.setPreferredSize(UIScale.scale(new Dimension(300, 106)));
        above.setMinimumSize(above.getPreferredSize());
        JComponent detail = table == null ? event : table;
        panel.add(
                detail == null
                        ? above
                        : new JSplitPane(JSplitPane.VERTICAL_SPLIT, true, above, Widgets.scrollingBothWays(detail)));
    }

    private String summary(NamedThing thing) {
        RuleEntry entry = new RuleEntry(session, thing);
        return switch (section) {
            case TABLES ->
                ResultTableForms.table(entry)
                        .map(found -> found.dice() + "d" + found.sides() + "    " + String.join(" | ", found.columns()))
                        .orElse("");
            case EVENTS -> EventForms.sentence(entry);
            case VARIABLES -> VariableForm.summary(entry);
        };
    }

    private void add() {
        session.finishTyping();
        Dialogs.name(session.window(), section.adding(), "").ifPresent(name -> {
            String id = NewIds.from(
                    name, "new", section.things(session.module()).stream().map(NamedThing::id));
            List<String> path = List.of(section.key(), id);
            Map<String, Object> entry = switch (section) {
                case TABLES -> ResultGrid.fresh(name);
                case EVENTS -> EventForms.fresh(session, name);
                case VARIABLES -> VariableForm.fresh(name);
            };
            if (session.perform(new Addition(say("Add {0}", name), path, entry))) {
                session.select(new Selection.Entry(path));
            }
        });
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        syncing = true;
        rows.rows(section.things(session.module()));
        int selected = RuleSection.selected(session).map(rows.rows()::indexOf).orElse(-1);
        if (selected >= 0 && selected != list.getSelectedRow()) {
            list.changeSelection(selected, 0, false, false);
        } else if (selected < 0) {
            list.clearSelection();
        }
        syncing = false;
        if (session.selection().equals(Selection.NOTHING) && !rows.rows().isEmpty()) {
            session.select(new Selection.Entry(rows.rows().get(0).path()));
        }
        Optional.ofNullable(table).ifPresent(ResultTablePanel::refresh);
        Optional.ofNullable(event).ifPresent(Inspector::refresh);
        session.hint(
                table == null
                        ? say("Select a row to change it. Insert adds one, and Delete deletes it.")
                        : say("Type in any cell, headings too. Ctrl+V pastes from the selected cell on."));
    }

    @Override
    public void reveal(Source place) {
        focus();
    }

    @Override
    public void focus() {
        list.requestFocusInWindow();
    }
}
