package liege.player.panel;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import liege.engine.View;
import liege.seat.DisplayNames;
import liege.seat.PartialAction;
import liege.text.Words;

/** Every legal action in a list that typing narrows, for those who would rather not point. */
public final class ActionSearch {
    private static final Words WORDS = Words.of(ActionSearch.class);

    private final JTextField field = new JTextField(28);
    private final JList<Row> list = new JList<>();
    private final List<Row> rows;

    private record Row(PartialAction offer, String label) {
        @Override
        public String toString() {
            return label;
        }
    }

    public ActionSearch(DisplayNames names, View view) {
        rows = view.actions().stream()
                .map(action -> new PartialAction(action, Map.of()))
                .map(offer -> new Row(offer, names.label(offer, List.of())))
                .toList();
        field.setName("action-search");
        field.getAccessibleContext().setAccessibleName(WORDS.say("Search"));
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, WORDS.say("Search"));
        list.getAccessibleContext().setAccessibleName(WORDS.say("Legal actions"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setVisibleRowCount(12);
        field.registerKeyboardAction(event -> move(1), KeyStroke.getKeyStroke("DOWN"), JComponent.WHEN_FOCUSED);
        field.registerKeyboardAction(event -> move(-1), KeyStroke.getKeyStroke("UP"), JComponent.WHEN_FOCUSED);
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                filter();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                filter();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {
                filter();
            }
        });
        filter();
    }

    public Optional<PartialAction> ask(Component near) {
        Object[] parts = {field, new JScrollPane(list)};
        JOptionPane pane = new JOptionPane(parts, JOptionPane.PLAIN_MESSAGE, JOptionPane.OK_CANCEL_OPTION) {
            private static final long serialVersionUID = 1L;

            @Override
            public void selectInitialValue() {
                super.selectInitialValue();
                field.requestFocusInWindow();
            }
        };
        JDialog dialog = pane.createDialog(near, WORDS.say("Legal actions"));
        dialog.setVisible(true);
        dialog.dispose();
        return Optional.ofNullable(list.getSelectedValue())
                .filter(row -> Objects.equals(pane.getValue(), JOptionPane.OK_OPTION))
                .map(Row::offer);
    }

    private void move(int by) {
        list.setSelectedIndex(Math.max(0, list.getSelectedIndex() + by));
        list.ensureIndexIsVisible(list.getSelectedIndex());
    }

    /** The words typed must come in their order, since {@code move a4 a5} is not {@code move a5 a4}. */
    private void filter() {
        List<String> words =
                List.of(field.getText().toLowerCase(Locale.ROOT).strip().split("\\s+"));
        list.setListData(rows.stream().filter(row -> holds(row.label(), words)).toArray(Row[]::new));
        list.setSelectedIndex(0);
    }

    private static boolean holds(String label, List<String> words) {
        String text = label.toLowerCase(Locale.ROOT);
        int from = 0;
        for (String word : words) {
            from = text.indexOf(word, from);
            if (from < 0) {
                return false;
            }
            from += word.length();
        }
        return true;
    }
}
