package liege.editor;

import static liege.editor.Wording.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.sheet.Column;
import liege.sheet.Sheet;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A sheet's columns, each with a choice of where it goes. */
final class SheetColumns {
    private final JPanel panel = new JPanel(new MigLayout("insets 0 0 0 8, wrap 2, gapy 4", "[::130][170!,fill]"));
    private final Map<Integer, Column> chosen = new HashMap<>();
    private final Runnable changed;
    private final List<Picker> pickers = new ArrayList<>();
    private List<Column> offered = List.of();
    private boolean showing;

    SheetColumns(Runnable changed) {
        this.changed = changed;
    }

    JComponent component() {
        return panel;
    }

    /** The choices made by hand. The other columns go by their headers. */
    Map<Integer, Column> chosen() {
        return Map.copyOf(chosen);
    }

    /** Starts again, for another sort of table. */
    void reset(Sheet sheet, List<Column> known) {
        offered = Stream.concat(known.stream(), Stream.of(Column.NEW_ATTRIBUTE, Column.SKIPPED))
                .toList();
        chosen.clear();
        pickers.clear();
        panel.removeAll();
        for (int i = 0; i < sheet.headers().size(); i++) {
            int index = i;
            Picker picker = new Picker("column-" + i, sheet.label(i));
            picker.addActionListener(event -> choose(index, picker));
            JLabel label = new JLabel(sheet.label(i));
            label.setLabelFor(picker);
            panel.add(label, "wmin 0");
            panel.add(picker);
            pickers.add(picker);
        }
        panel.revalidate();
        panel.repaint();
    }

    private void choose(int index, Picker picker) {
        if (!showing && picker.getSelectedIndex() >= 0) {
            Column column = offered.get(picker.getSelectedIndex());
            if (!column.equals(Column.NEW_ATTRIBUTE) && !column.equals(Column.SKIPPED)) {
                chosen.values().remove(column);
            }
            chosen.put(index, column);
            changed.run();
        }
    }

    /** Shows where the columns went. */
    void show(List<Column> columns) {
        showing = true;
        for (int i = 0; i < pickers.size(); i++) {
            Column column = columns.get(i);
            boolean fresh = !offered.contains(column);
            pickers.get(i)
                    .offer(offered.stream()
                            .map(each -> new Option(each.toString(), title(each, fresh ? column : null), null))
                            .toList());
            pickers.get(i).setSelectedIndex(offered.indexOf(fresh ? Column.NEW_ATTRIBUTE : column));
        }
        showing = false;
    }

    private static String title(Column column, @Nullable Column fresh) {
        if (column.equals(Column.NEW_ATTRIBUTE)) {
            return fresh == null ? say("A new attribute") : say("New: {0}", fresh.header());
        }
        return column.equals(Column.SKIPPED) ? say("Leave out") : column.header();
    }
}
