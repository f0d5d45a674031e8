package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import liege.editor.document.KindSet;
import liege.editor.form.FieldInput;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.form.ValueCell;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.model.Card;
import liege.model.Kind;
import liege.ui.RowOrder;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A bar chart of how many of the listed pieces or cards have each value of a column, copies counted. */
final class KindStatistics {
    private static final String EFFECTS = "(effects)";
    private static final int MOST_BARS = 200;

    /** One value. The share is of all copies, and the length is a share of the longest bar's. */
    record Bar(String label, int copies, double share, double length) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%s: %d (%.0f%%)", label, copies, 100 * share);
        }
    }

    private final JPanel panel =
            new JPanel(new MigLayout("insets 6 10 4 10, fill", "[][0::,fill][0:0,grow,right]", "[][0:0,grow,fill]"));
    private final Picker by = new Picker("chart-by", say("By"));
    private final JLabel mean = Widgets.quiet(Widgets.named(new JLabel(), "chart-mean", say("Mean")));
    private final JList<Bar> bars = Widgets.named(new JList<>(), "chart", say("Statistics"));

    private List<?> charted = List.of();

    KindStatistics(EditorSession session) {
        by.addActionListener(event -> session.changed());
        bars.setCellRenderer(new Drawn());
        bars.setFixedCellHeight(UIScale.scale(24));
        bars.setFixedCellWidth(1);
        panel.add(new JLabel(say("By")));
        panel.add(by);
        panel.add(mean, "wrap, wmin 0");
        panel.add(Widgets.scrollingBothWays(bars), "span, grow");
    }

    JComponent component() {
        return panel;
    }

    void show(KindSet set, List<KindTable.Column> columns, List<Kind> kinds) {
        List<?> now = List.of(columns, kinds, by.chosen());
        if (!panel.isVisible() || now.equals(charted)) {
            return;
        }
        charted = now;
        // Those that divide the set come first, and the name last.
        List<PickerOption> offered = new ArrayList<>(columns.stream()
                .filter(column -> column.key().equals("name")
                        || (column.attribute() != null
                                && !(column.input() instanceof FieldInput.Line)
                                && set.kinds().stream()
                                                .map(column::of)
                                                .distinct()
                                                .limit(2)
                                                .count()
                                        > 1))
                .sorted(Comparator.comparing(column -> column.attribute() == null))
                .map(column -> new PickerOption(column.key(), column.label()))
                .toList());
        if (set.isDeck()) {
            offered.add(new PickerOption(EFFECTS, say("Effect")));
        }
        by.offer(offered);
        KindTable.Column column = columns.stream()
                .filter(each -> by.chosen().equals(Optional.of(each.key())))
                .findFirst()
                .orElse(null);
        Map<String, Integer> copies = new HashMap<>();
        for (Kind kind : kinds) {
            labels(kind, column).distinct().forEach(label -> copies.merge(label, kind.count(), Integer::sum));
        }
        double all = Math.max(1, kinds.stream().mapToInt(Kind::count).sum());
        double most = copies.values().stream().reduce(1, Math::max);
        Bar[] shown = copies.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(RowOrder::compare))
                .limit(MOST_BARS)
                .map(bar -> new Bar(
                        bar.getKey().isEmpty() ? say("(none)") : bar.getKey(),
                        bar.getValue(),
                        bar.getValue() / all,
                        bar.getValue() / most))
                .toArray(Bar[]::new);
        if (!List.of(shown)
                .equals(IntStream.range(0, bars.getModel().getSize())
                        .mapToObj(bars.getModel()::getElementAt)
                        .toList())) {
            bars.setListData(shown);
        }
        mean.setText(column == null ? "" : mean(kinds, column));
    }

    private static String mean(List<Kind> kinds, KindTable.Column column) {
        long sum = 0;
        long copies = 0;
        for (Kind kind : kinds) {
            if (column.of(kind) instanceof Integer number) {
                sum += (long) number * kind.count();
                copies += kind.count();
            }
        }
        return copies == 0
                ? ""
                : say("Mean {0} · Sum {1}", String.format(Locale.getDefault(), "%.2f", (double) sum / copies), sum);
    }

    private static Stream<String> labels(Kind kind, KindTable.@Nullable Column column) {
        Object value =
                column != null ? column.of(kind) : kind instanceof Card card ? ValueCell.plain(card.event()) : null;
        List<?> items = value instanceof List<?> list ? list : Collections.singletonList(value);
        return items.isEmpty()
                ? Stream.of("")
                : items.stream()
                        .map(item -> column != null
                                ? column.shown(item)
                                : ValueForm.label(String.valueOf(
                                        item instanceof Map<?, ?> effect
                                                ? effect.keySet().stream()
                                                        .findFirst()
                                                        .orElse(null)
                                                : item)));
    }

    private static final class Drawn extends JComponent implements ListCellRenderer<Bar> {
        private static final long serialVersionUID = 1L;
        private final JLabel text = new JLabel();
        private transient Bar bar = new Bar("", 0, 0, 0);

        @Override
        public Component getListCellRendererComponent(
                JList<? extends Bar> list, Bar value, int index, boolean selected, boolean focused) {
            bar = value;
            text.setFont(list.getFont());
            text.setForeground(list.getForeground());
            return this;
        }

        @Override
        protected void paintComponent(Graphics g) {
            int gap = UIScale.scale(6);
            int label = getWidth() / 4;
            int figure = UIScale.scale(86);
            int length = (int) (Math.max(0, getWidth() - label - figure - 2 * gap) * bar.length());
            write(g, bar.label(), 0, label, SwingConstants.TRAILING);
            g.setColor(UIManager.getColor("Component.accentColor"));
            g.fillRect(label + gap, gap / 2, length, getHeight() - gap);
            write(
                    g,
                    bar.toString().substring(bar.label().length() + 2),
                    label + 2 * gap + length,
                    figure,
                    SwingConstants.LEADING);
        }

        private void write(Graphics g, String words, int x, int width, int alignment) {
            text.setText(words);
            text.setHorizontalAlignment(alignment);
            text.setSize(width, getHeight());
            Graphics part = g.create(x, 0, width, getHeight());
            text.paint(part);
            part.dispose();
        }
    }
}
