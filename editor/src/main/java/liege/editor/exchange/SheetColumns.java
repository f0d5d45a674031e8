package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.sheet.ColumnRole;
import liege.sheet.Sheet;
import liege.sheet.SheetColumn;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A sheet's columns, each with a choice of where it goes. */
final class SheetColumns {
    private final JPanel panel = new JPanel(new MigLayout("insets 0 0 0 8, wrap 2, gapy 4", "[::130][170!,fill]"));
    private final Map<Integer, SheetColumn> chosen = new HashMap<>();
    private final Runnable changed;
    private final List<Picker> pickers = new ArrayList<>();
    private List<SheetColumn> offered = List.of();
    private boolean showing;

    SheetColumns(Runnable changed) {
        this.changed = changed;
    }

    JComponent component() {
        return panel;
    }

    /** The choices made by hand. The other columns go by their headers. */
    Map<Integer, SheetColumn> chosen() {
        return Map.copyOf(chosen);
    }

    /** Starts again, for another sort of table. */
    void reset(Sheet sheet, List<SheetColumn> known, Map<Integer, SheetColumn> byHand) {
        offered = Stream.concat(known.stream(), Stream.of(SheetColumn.NEW_ATTRIBUTE, SheetColumn.SKIPPED))
                .toList();
        chosen.clear();
        chosen.putAll(byHand);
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
            SheetColumn column = offered.get(picker.getSelectedIndex());
            if (!column.equals(SheetColumn.NEW_ATTRIBUTE) && !column.equals(SheetColumn.SKIPPED)) {
                chosen.values().remove(column);
            }
            chosen.put(index, column);
            changed.run();
        }
    }

    /** Shows where the columns went. */
    void show(List<SheetColumn> columns) {
        showing = true;
        for (int i = 0; i < Math.min(pickers.size(), columns.size()); i++) {
            SheetColumn column = columns.get(i);
            boolean fresh = !offered.contains(column);
            pickers.get(i)
                    .offer(offered.stream()
                            .map(each -> new PickerOption(each.toString(), title(each, fresh ? column : null), null))
                            .toList());
            pickers.get(i).setVisible(column.role() != ColumnRole.RESULT);
            pickers.get(i).setSelectedIndex(offered.indexOf(fresh ? SheetColumn.NEW_ATTRIBUTE : column));
        }
        showing = false;
    }

    private static String title(SheetColumn column, @Nullable SheetColumn fresh) {
        if (column.equals(SheetColumn.NEW_ATTRIBUTE)) {
            return fresh == null ? say("A new attribute") : say("New: {0}", fresh.header());
        }
        return column.equals(SheetColumn.SKIPPED) ? say("Leave out") : column.header();
    }
}
