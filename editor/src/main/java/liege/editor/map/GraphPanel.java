package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.Dimension;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.model.ConnectionKind;
import liege.model.GameMap;
import liege.table.Translation;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The strip above a map in which a question is put and its answer is told. */
final class GraphPanel {
    private final JPanel panel = new JPanel(new MigLayout("insets 0 8 4 8, hidemode 3, fillx, nogrid"));
    private final Picker sort = new Picker("question-sort", say("Question"));
    private final Picker one = new Picker("question-one", say("First region"));
    private final Picker other = new Picker("question-other", say("Second region"));
    private final JSpinner steps =
            Widgets.named(new JSpinner(new SpinnerNumberModel(3, 1, 999, 1)), "question-steps", say("Connections"));
    private final JLabel within = new JLabel(say("within"));
    private final JButton kinds = Widgets.button("question-kinds", "", this::offerKinds);
    private final JTextArea answer = Widgets.named(Widgets.paragraph(""), "answer", say("Answer"));
    private final Set<String> barred = new HashSet<>();
    private final Runnable changed;
    private List<ConnectionKind> known = List.of();

    GraphPanel(Runnable changed) {
        this.changed = changed;
        sort.offer(Stream.of(GraphQuestion.Sort.values())
                .map(GraphQuestion.Sort::option)
                .toList());
        Stream.of(sort, one, other).forEach(picker -> picker.addActionListener(event -> changed.run()));
        steps.addChangeListener(event -> changed.run());
        within.setLabelFor(steps);
        JScrollPane told = Widgets.scrollingBothWays(answer);
        told.setPreferredSize(
                new Dimension(0, 2 * answer.getFontMetrics(answer.getFont()).getHeight() + 2));
        panel.add(one, "wmin 60");
        panel.add(other, "wmin 60");
        panel.add(within);
        panel.add(steps);
        panel.add(kinds, "wmin 60, wrap");
        panel.add(told, "growx, wmin 0, hmin pref");
        panel.setVisible(false);
    }

    JComponent component() {
        return panel;
    }

    /** The choice of question, which stands beside the tools. */
    JComponent choice() {
        return sort;
    }

    GraphQuestion.Sort sort() {
        return GraphQuestion.Sort.valueOf(sort.chosen().orElseThrow());
    }

    /** Offers the map's regions and kinds, and gives the question as it now stands. */
    GraphQuestion question(GameMap map, Translation words, List<String> selected) {
        List<PickerOption> regions = map.regions().stream()
                .map(region -> new PickerOption(region.id(), words.text(region.name()), region.color()))
                .toList();
        boolean first = other.getItemCount() == 0;
        one.offer(regions);
        other.offer(regions);
        if (first && !regions.isEmpty()) {
            other.setSelectedIndex(regions.size() - 1);
        }
        Stream.of(one, other).forEach(picker -> picker.setVisible(sort() == GraphQuestion.Sort.BARRIER));
        Stream.of(within, steps).forEach(part -> part.setVisible(sort() == GraphQuestion.Sort.RANGE));
        known = map.connectionKinds();
        List<ConnectionKind> used =
                known.stream().filter(kind -> !barred.contains(kind.id())).toList();
        kinds.setText(
                used.size() == known.size()
                        ? say("By every kind of connection") + "…"
                        : say("By {0} of {1} kinds of connection", used.size(), known.size()) + "…");
        boolean fromSpaces = sort() == GraphQuestion.Sort.ROUTE || sort() == GraphQuestion.Sort.RANGE;
        return new GraphQuestion(
                sort(),
                used.stream().map(ConnectionKind::id).collect(Collectors.toSet()),
                fromSpaces ? selected : List.of(),
                (Integer) steps.getValue(),
                Stream.of(one, other)
                        .flatMap(picker -> picker.chosen().stream())
                        .toList());
    }

    void tell(String text) {
        answer.setText(text);
    }

    private void offerKinds() {
        JPopupMenu menu = new JPopupMenu();
        for (ConnectionKind kind : known) {
            JCheckBoxMenuItem item = new JCheckBoxMenuItem(kind.name(), !barred.contains(kind.id()));
            item.setName("question-kind-" + kind.id());
            item.putClientProperty("CheckBoxMenuItem.doNotCloseOnMouseClick", true);
            item.addActionListener(event -> {
                if (!barred.remove(kind.id())) {
                    barred.add(kind.id());
                }
                changed.run();
            });
            menu.add(item);
        }
        menu.show(kinds, 0, kinds.getHeight());
    }
}
