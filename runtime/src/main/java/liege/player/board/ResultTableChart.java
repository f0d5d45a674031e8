package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.DefaultTableModel;
import liege.engine.LineDetail;
import liege.model.ResultTable;
import liege.seat.DisplayNames;
import liege.seat.Highlights;
import liege.table.Colours;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A table of results as a chart with its legend, and perhaps one cell marked. */
public final class ResultTableChart extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int WIDTH_OF_TEXT = 380;

    public ResultTableChart(ResultTable table, LineDetail.@Nullable Cell marked, DisplayNames names) {
        super(new MigLayout("insets 6, wrap, gap 2"));
        setName("table:" + table.id());
        setOpaque(false);
        add(Widgets.styled(new JLabel(names.text(table.name())), "font: bold +1"));
        if (!table.description().isBlank()) {
            lines(names.text(table.description()));
        }
        JTable grid = grid(table, marked, names);
        grid.getAccessibleContext().setAccessibleName(names.text(table.name()));
        add(grid, "gaptop 4, gapbottom 4");
        for (ResultTable.Meaning meaning : table.legend()) {
            if (!meaning.name().equals(meaning.id())) {
                lines(meaning.id() + ": " + names.text(meaning.name()));
            }
        }
    }

    private void lines(String text) {
        Widgets.wrap(text, getFontMetrics(getFont()), UIScale.scale(WIDTH_OF_TEXT))
                .forEach(line -> add(Widgets.quiet(new JLabel(line))));
    }

    /** The headings are its first row and column, so that the keyboard and a screen reader reach them too. */
    private static JTable grid(ResultTable table, LineDetail.@Nullable Cell marked, DisplayNames names) {
        DefaultTableModel cells =
                new DefaultTableModel(table.rows().size() + 1, table.columns().size() + 1);
        cells.setValueAt(table.dice() + "d" + table.sides(), 0, 0);
        for (int row = 0; row <= table.rows().size(); row++) {
            List<String> texts =
                    row == 0 ? table.columns() : table.rows().get(row - 1).cells();
            if (row > 0) {
                cells.setValueAt(table.rows().get(row - 1).id(), row, 0);
            }
            for (int column = 0; column < texts.size(); column++) {
                String text = texts.get(column);
                cells.setValueAt(row == 0 ? names.text(text) : text.isEmpty() ? "–" : text, row, column + 1);
            }
        }
        JTable grid = new JTable(cells);
        grid.setDefaultEditor(Object.class, null);
        grid.setDefaultRenderer(
                Object.class,
                new Cells(marked == null ? -1 : marked.row() + 1, marked == null ? -1 : marked.column() + 1));
        grid.setShowGrid(true);
        grid.setRowHeight(UIScale.scale(23));
        grid.setRowSelectionAllowed(false);
        for (int column = 0; column < cells.getColumnCount(); column++) {
            int width = UIScale.scale(26);
            for (int row = 0; row < cells.getRowCount(); row++) {
                width = Math.max(
                        width,
                        grid.getFontMetrics(grid.getFont()).stringWidth(String.valueOf(cells.getValueAt(row, column))));
            }
            grid.getColumnModel().getColumn(column).setPreferredWidth(width * 11 / 10 + UIScale.scale(14));
        }
        return grid;
    }

    private static final class Cells extends DefaultTableCellRenderer {
        private static final long serialVersionUID = 1L;

        private final int markedRow;
        private final int markedColumn;

        Cells(int markedRow, int markedColumn) {
            this.markedRow = markedRow;
            this.markedColumn = markedColumn;
            setHorizontalAlignment(CENTER);
        }

        @Override
        public Component getTableCellRendererComponent(
                JTable grid, Object value, boolean selected, boolean focused, int row, int column) {
            super.getTableCellRendererComponent(grid, value, false, focused, row, column);
            boolean heading = row == 0 || column == 0;
            boolean marked = row == markedRow && column == markedColumn;
            Color ground = Colours.mix(grid.getBackground(), grid.getForeground(), heading ? 0.12 : 0);
            double lit = marked ? 1 : row == markedRow || column == markedColumn ? 0.22 : 0;
            setBackground(Colours.mix(ground, Highlights.LIT, lit));
            setForeground(marked ? Colours.inkOn(Highlights.LIT) : grid.getForeground());
            setFont(grid.getFont().deriveFont(heading || marked ? Font.BOLD : Font.PLAIN));
            return this;
        }
    }
}
