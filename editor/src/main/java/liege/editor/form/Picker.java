package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.awt.Component;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.plaf.basic.ComboPopup;
import liege.table.Colours;
import liege.ui.Swatch;
import liege.ui.Widgets;

/** A drop-down list of options, each with its colour. */
public final class Picker extends JComboBox<PickerOption> {
    private static final long serialVersionUID = 1L;

    private static final int MANY = 200;
    private static final int NOTED_WIDTH = 70;

    private static final String WAITS = "JComboBox.isTableCellEditor";

    private transient List<PickerOption> offered = List.of();
    private transient Map<String, String> notes = Map.of();
    private String typed = "";

    public Picker(String name, String spoken) {
        Widgets.named(this, name, spoken);
        setMaximumRowCount(16);
        setRenderer(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> list, Object value, int index, boolean selected, boolean focused) {
                super.getListCellRendererComponent(list, value, index, selected, focused);
                if (value instanceof PickerOption option && option.colour() != null) {
                    setIcon(new Swatch(Colours.parse(option.colour())));
                } else if (value instanceof PickerOption option
                        && index >= 0
                        && list.getModel() == getModel()
                        && notes.containsKey(option.id())) {
                    setText(option.name() + "   –   " + notes.get(option.id()));
                } else if (value == null && getItemCount() > 0) {
                    setText(say("(mixed)"));
                }
                return this;
            }
        });
    }

    /** Replaces the options, keeping the choice if it is still among them. */
    public void offer(List<PickerOption> options) {
        if (!options.equals(offered)) {
            Optional<String> before = chosen();
            offered = options;
            // Measuring thousands of names would hold up every form that has such a list.
            setPrototypeDisplayValue(options.size() > MANY ? options.get(options.size() / 2) : null);
            setModel(new DefaultComboBoxModel<>(options.toArray(PickerOption[]::new)));
            before.ifPresent(this::choose);
        }
    }

    /** Says more of some options, by their ids, while the list is open. */
    void explain(Map<String, String> given) {
        notes = given;
        // The open list is as wide as this.
        setPrototypeDisplayValue(new PickerOption("", "n".repeat(NOTED_WIDTH)));
    }

    /** For a list whose every choice is an edit: arrows and letters then only point at an option, and Enter takes it. */
    void waitForEnter() {
        putClientProperty(WAITS, Boolean.TRUE);
    }

    @Override
    public boolean selectWithKeyChar(char key) {
        if (getClientProperty(WAITS) == null) {
            return super.selectWithKeyChar(key);
        }
        String before = isPopupVisible() ? typed : "";
        if (key == '\b' ? before.isEmpty() : Character.isISOControl(key) || (key == ' ' && before.isEmpty())) {
            return false;
        }
        showPopup();
        typed = key == '\b' ? before.substring(0, before.length() - 1) : before + Character.toLowerCase(key);
        JList<?> list = ((ComboPopup) getUI().getAccessibleChild(this, 0)).getList();
        IntStream.range(0, offered.size())
                .filter(index ->
                        !offered.get(index).id().isEmpty() && lowered(index).contains(typed))
                .boxed()
                .min(Comparator.comparing(index -> !lowered(index).startsWith(typed)))
                .ifPresent(index -> {
                    list.setSelectedIndex(index);
                    list.ensureIndexIsVisible(index);
                });
        return true;
    }

    private String lowered(int index) {
        return offered.get(index).name().toLowerCase(Locale.ROOT);
    }

    @Override
    public void firePopupMenuWillBecomeVisible() {
        typed = "";
        super.firePopupMenuWillBecomeVisible();
    }

    public void choose(String id) {
        offered.stream().filter(option -> option.id().equals(id)).findFirst().ifPresent(this::setSelectedItem);
    }

    public Optional<String> chosen() {
        return Optional.ofNullable((PickerOption) getSelectedItem())
                .map(PickerOption::id)
                .filter(id -> !id.isEmpty());
    }
}
