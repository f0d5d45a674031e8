package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JTable;
import javax.swing.UIManager;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import liege.editor.widget.CanvasMarks;
import liege.sheet.ImportPlan;
import liege.sheet.Sheet;
import liege.sheet.SheetColumn;
import liege.table.Colours;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** A sheet's rows, each with what importing would do. Cells that change something are tinted, and bad ones are red. */
final class SheetPreview {
    /** The row's number and its fate come before the sheet's own columns. */
    private static final int OWN = 2;

    private final JTable table = Widgets.named(new JTable(), "preview", say("Preview"));
    private List<Sheet.Row> rows = List.of();

    SheetPreview() {
        table.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
        table.getTableHeader().setReorderingAllowed(false);
        table.setShowGrid(true);
    }

    JTable table() {
        return table;
    }

    void show(Sheet sheet, ImportPlan result) {
        rows = sheet.rows();
        Map<Integer, ImportPlan.Outcome> outcomes =
                result.rows().stream().collect(Collectors.toMap(ImportPlan.Outcome::row, row -> row));
        Map<Integer, Set<Integer>> bad = result.faults().stream()
                .collect(Collectors.groupingBy(
                        ImportPlan.Fault::row, Collectors.mapping(ImportPlan.Fault::column, Collectors.toSet())));
        table.setModel(new AbstractTableModel() {
            @Override
            public int getRowCount() {
                return sheet.rows().size();
            }

            @Override
            public int getColumnCount() {
                return OWN + sheet.headers().size();
            }

            @Override
            public String getColumnName(int column) {
                return column < OWN
                        ? List.of(say("Row"), say("Result")).get(column)
                        : sheet.headers().get(column - OWN);
            }

            @Override
            public Object getValueAt(int index, int column) {
                Sheet.Row row = sheet.rows().get(index);
                if (column == 1) {
                    return bad.containsKey(row.number()) ? say("Has a problem") : fate(outcomes.get(row.number()));
                }
                return column == 0 ? row.number() : row.text(column - OWN).replace('\n', ' ');
            }
        });
        table.setDefaultRenderer(Object.class, new DefaultTableCellRenderer() {
            @Override
            public Component getTableCellRendererComponent(
                    JTable in, Object value, boolean selected, boolean focused, int index, int column) {
                int number = sheet.rows().get(index).number();
                ImportPlan.Outcome outcome = outcomes.get(number);
                boolean wrong = bad.containsKey(number)
                        && (column == 1 || bad.get(number).contains(column - OWN));
                boolean changes = outcome != null
                        && outcome.effect() != ImportPlan.Effect.SAME
                        && (column == 1
                                || (outcome.effect() == ImportPlan.Effect.CHANGED
                                        && column >= OWN
                                        && outcome.changed().contains(column - OWN)));
                boolean unused = column == 0
                        || (column >= OWN && result.columns().get(column - OWN).equals(SheetColumn.SKIPPED));
                setBackground(
                        wrong
                                ? tint(UIManager.getColor("Liege.refusal"))
                                : changes ? tint(CanvasMarks.accent()) : in.getBackground());
                setForeground(
                        wrong
                                ? UIManager.getColor("Liege.refusal")
                                : unused ? UIManager.getColor("Liege.quiet") : in.getForeground());
                return super.getTableCellRendererComponent(in, value, selected, focused, index, column);
            }
        });
        IntStream.range(0, table.getColumnCount()).forEach(this::fit);
    }

    private static Color tint(Color colour) {
        return Colours.alpha(colour, 45);
    }

    private static String fate(ImportPlan.@Nullable Outcome outcome) {
        if (outcome == null) {
            return "";
        }
        return switch (outcome.effect()) {
            case ADDED -> say("Adds {0}", outcome.subject());
            case CHANGED -> say("Changes {0}", outcome.subject());
            case SAME -> say("No change");
        };
    }

    private void fit(int column) {
        int widest = Stream.concat(
                        Stream.of(table.getColumnName(column), column == 0 ? "00000" : ""),
                        IntStream.range(0, Math.min(100, table.getRowCount()))
                                .mapToObj(row -> table.getValueAt(row, column).toString()))
                .mapToInt(table.getFontMetrics(table.getFont())::stringWidth)
                .max()
                .orElse(0);
        table.getColumnModel()
                .getColumn(column)
                .setPreferredWidth(Math.min(UIScale.scale(240), widest + UIScale.scale(16)));
    }

    /** Scrolls to a fault's cell. */
    void reveal(ImportPlan.Fault fault) {
        int index = rows.stream().map(Sheet.Row::number).toList().indexOf(fault.row());
        if (index >= 0) {
            table.setRowSelectionInterval(index, index);
            table.scrollRectToVisible(
                    table.getCellRect(index, Math.min(table.getColumnCount() - 1, fault.column() + OWN), true));
        }
    }
}
