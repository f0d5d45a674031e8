package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.awt.Component;
import java.util.List;
import java.util.Optional;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JList;
import liege.table.Colours;
import liege.ui.Swatch;
import liege.ui.Widgets;

/** A drop-down list of options, each with its colour. */
public final class Picker extends JComboBox<PickerOption> {
    private static final long serialVersionUID = 1L;

    private static final int MANY = 200;

    private transient List<PickerOption> offered = List.of();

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

    public void choose(String id) {
        offered.stream().filter(option -> option.id().equals(id)).findFirst().ifPresent(this::setSelectedItem);
    }

    public Optional<String> chosen() {
        return Optional.ofNullable((PickerOption) getSelectedItem())
                .map(PickerOption::id)
                .filter(id -> !id.isEmpty());
    }
}
