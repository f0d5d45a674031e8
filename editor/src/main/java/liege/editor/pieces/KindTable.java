package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.swing.Icon;
import javax.swing.table.AbstractTableModel;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.KindSet;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.form.TranslatedRows;
import liege.editor.session.EditorSession;
import liege.editor.widget.CounterIcon;
import liege.model.Attribute;
import liege.model.Kind;
import liege.model.Module;
import liege.table.PiecePainter;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** A roster or a deck as rows: the counter, its id, name and count, and a column for each declared attribute. */
final class KindTable extends AbstractTableModel {
    private static final long serialVersionUID = 1L;

    /** A column that can be edited; the attribute is null for the name and the count. */
    record Column(
            String key,
            String label,
            FieldInput input,
            @Nullable Attribute attribute) {
        @Nullable
        Object of(Kind kind) {
            return attribute != null
                    ? kind.attributes().get(key)
                    : key.equals("name") ? kind.name() : (Object) kind.count();
        }

        /** A value as a person reads it: a word by its name. */
        String shown(@Nullable Object value) {
            FieldInput item = input instanceof FieldInput.Many many ? many.item() : input;
            return item instanceof FieldInput.Pick pick && value != null && !value.equals("")
                    ? pick.options().stream()
                            .filter(option -> option.id().equals(value))
                            .map(PickerOption::name)
                            .findFirst()
                            .orElse(value.toString())
                    : value instanceof Boolean ticked ? (ticked ? say("Yes") : say("No")) : Objects.toString(value, "");
        }

        KeyChange setting(@Nullable Object value) {
            return attribute == null ? KeyChange.of(key, value) : KeyChange.of(attribute, value);
        }
    }

    /** The counter and the id come first, and are not edited. */
    static final int FIXED = 2;

    private static final int COUNTER_SIZE = 34;

    private final transient EditorSession session;
    private transient KindSet set;
    private transient List<Column> columns = List.of();
    private transient PiecePainter painter;

    KindTable(EditorSession session, KindSet set) {
        this.session = session;
        this.set = set;
        painter = session.painter(session.module());
    }

    KindSet set() {
        return set;
    }

    List<Column> columns() {
        return columns;
    }

    Column column(int index) {
        return columns.get(index - FIXED);
    }

    /** A cell's value as it is drawn, sorted and filtered. */
    String shown(int index, @Nullable Object value) {
        return index < FIXED ? Objects.toString(value, "") : column(index).shown(value);
    }

    /** Takes the set as it is now, and says whether the columns have changed. */
    boolean show(KindSet now) {
        Module module = session.module();
        List<Column> needed = new ArrayList<>(List.of(
                new Column("name", say("Name"), new FieldInput.Line(), null),
                new Column("count", say("Count"), KindForms.COUNT, null)));
        module.attributes(now.subject())
                .forEach(each -> needed.add(new Column(
                        each.id(),
                        session.words().text(Form.label(each)),
                        TranslatedRows.input(FieldInput.of(each.type(), module), session.words()),
                        each)));
        boolean restructured = !labels(needed).equals(labels(columns));
        boolean sameRows = ids(now).equals(ids(set));
        set = now;
        columns = needed;
        painter = session.painter(module);
        if (restructured) {
            fireTableStructureChanged();
        } else if (!sameRows) {
            fireTableDataChanged();
        }
        return restructured;
    }

    private static List<?> labels(List<Column> columns) {
        return columns.stream()
                .map(column -> List.of(column.label(), column.input().getClass()))
                .toList();
    }

    private static List<String> ids(KindSet set) {
        return set.kinds().stream().map(Kind::id).toList();
    }

    @Override
    public int getRowCount() {
        return set.kinds().size();
    }

    @Override
    public int getColumnCount() {
        return FIXED + columns.size();
    }

    @Override
    public String getColumnName(int index) {
        return index >= FIXED ? columns.get(index - FIXED).label() : index == 0 ? " " : say("Id");
    }

    @Override
    public Class<?> getColumnClass(int index) {
        if (index < FIXED) {
            return index == 0 ? Icon.class : String.class;
        }
        return columns.get(index - FIXED).input() instanceof FieldInput.Flag ? Boolean.class : String.class;
    }

    @Override
    public boolean isCellEditable(int row, int index) {
        return index >= FIXED && !session.document().draft().isPacked();
    }

    @Override
    public Object getValueAt(int row, int index) {
        Kind kind = set.kinds().get(row);
        if (index < FIXED) {
            String owner = set.owners().stream().findFirst().orElse(null);
            return index == 0 ? new CounterIcon(painter, painter.front(kind.id(), owner), COUNTER_SIZE) : kind.id();
        }
        Column column = columns.get(index - FIXED);
        if (TranslatedRows.isProse(column.input()) && column.of(kind) instanceof String text) {
            return session.words().text(text);
        }
        return column.input() instanceof FieldInput.Flag
                ? (Object) Boolean.TRUE.equals(column.of(kind))
                : column.input().format(column.of(kind));
    }

    /** A cell as it is copied. A text is in the module's first language, which is where pasting writes. */
    String copied(int row, int index) {
        return index >= FIXED && TranslatedRows.isProse(column(index).input())
                ? Objects.toString(column(index).of(set.kinds().get(row)), "")
                : getValueAt(row, index).toString();
    }

    @Override
    public void setValueAt(Object entered, int row, int index) {
        // A cell's editor shows a text of several lines on one.
        Object old = getValueAt(row, index);
        if (entered == null || entered.equals(old instanceof String text ? text.replace('\n', ' ') : old)) {
            return;
        }
        Column column = column(index);
        if (TranslatedRows.isProse(column.input())
                && session.retranslate(
                        column.of(set.kinds().get(row)), column.input().read(entered.toString()))) {
            return;
        }
        try {
            session.perform(edit(entered, row, index));
        } catch (Uneditable e) {
            session.refuse(column(index).label() + ": " + e.getMessage());
        }
    }

    /** The edit that entering something in a cell makes. Throws {@link Uneditable} if it does not fit. */
    Edit edit(Object entered, int row, int index) {
        Column column = column(index);
        Object value = entered instanceof Boolean
                ? entered
                : column.input().read(entered instanceof PickerOption option ? option.id() : entered.toString());
        return new ChangeKinds(
                Form.change(column.label()), set, List.of(set.kinds().get(row).id()), column.setting(value));
    }
}
