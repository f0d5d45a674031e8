package liege.editor;

import static liege.editor.Wording.say;

import java.awt.Component;
import java.util.List;
import java.util.Optional;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JList;
import liege.table.Colours;
import liege.ui.Widgets;

/** A drop-down list of options, each with its colour. */
final class Picker extends JComboBox<Option> {
    private static final long serialVersionUID = 1L;

    private static final int MANY = 200;

    private transient List<Option> offered = List.of();

    Picker(String name, String spoken) {
        Widgets.named(this, name, spoken);
        setMaximumRowCount(16);
        setRenderer(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> list, Object value, int index, boolean selected, boolean focused) {
                super.getListCellRendererComponent(list, value, index, selected, focused);
                if (value instanceof Option option && option.colour() != null) {
                    setIcon(new Swatch(Colours.parse(option.colour())));
                } else if (value == null && getItemCount() > 0) {
                    setText(say("(mixed)"));
                }
                return this;
            }
        });
    }

    /** Replaces the options, keeping the choice if it is still among them. */
    void offer(List<Option> options) {
        if (!options.equals(offered)) {
            Optional<String> before = chosen();
            offered = options;
            // Measuring thousands of names would hold up every form that has such a list.
            setPrototypeDisplayValue(options.size() > MANY ? options.get(options.size() / 2) : null);
            setModel(new DefaultComboBoxModel<>(options.toArray(Option[]::new)));
            before.ifPresent(this::choose);
        }
    }

    void choose(String id) {
        offered.stream().filter(option -> option.id().equals(id)).findFirst().ifPresent(this::setSelectedItem);
    }

    Optional<String> chosen() {
        return Optional.ofNullable((Option) getSelectedItem()).map(Option::id).filter(id -> !id.isEmpty());
    }
}
