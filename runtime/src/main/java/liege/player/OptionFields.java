package liege.player;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import liege.model.GameOption;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.ValueType;
import liege.seat.DisplayNames;

/** A field for each of a module's options, chosen by its declared type. */
final class OptionFields {
    private final Module module;
    private final DisplayNames names;
    private final Map<String, Supplier<String>> readers = new LinkedHashMap<>();
    private final Map<String, Consumer<Object>> writers = new HashMap<>();

    /** One entry of a drop-down list. */
    record Entry(String id, String name) {
        @Override
        public String toString() {
            return name;
        }
    }

    OptionFields(Module module, DisplayNames names) {
        this.module = module;
        this.names = names;
    }

    JComponent field(GameOption option) {
        JComponent field = create(option);
        field.setName("option:" + option.id());
        if (!option.description().isEmpty()) {
            field.setToolTipText(names.text(option.description()));
        }
        return field;
    }

    /** Sets every field to its default under a scenario. */
    void reset(Scenario scenario) {
        for (GameOption option : module.options()) {
            Consumer<Object> writer = writers.get(option.id());
            if (writer != null) {
                writer.accept(scenario.options().getOrDefault(option.id(), option.fallback()));
            }
        }
    }

    Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>();
        readers.forEach((id, reader) -> values.put(id, reader.get()));
        return values;
    }

    private JComponent create(GameOption option) {
        if (option.type() instanceof ValueType.Flag) {
            JCheckBox box = new JCheckBox();
            readers.put(option.id(), () -> String.valueOf(box.isSelected()));
            writers.put(option.id(), value -> box.setSelected(value.equals(true)));
            return box;
        }
        if (option.type() instanceof ValueType.Whole range && range.min() <= range.max()) {
            JSpinner spinner = new JSpinner(new SpinnerNumberModel(range.min(), range.min(), range.max(), 1));
            readers.put(option.id(), () -> spinner.getValue().toString());
            writers.put(option.id(), spinner::setValue);
            return spinner;
        }
        List<Entry> entries = entries(option.type());
        if (!entries.isEmpty()) {
            JComboBox<Entry> box = new JComboBox<>(entries.toArray(Entry[]::new));
            readers.put(option.id(), () -> box.getItemAt(box.getSelectedIndex()).id());
            writers.put(
                    option.id(),
                    value -> entries.stream()
                            .filter(entry -> entry.id().equals(value))
                            .forEach(box::setSelectedItem));
            return box;
        }
        JTextField text = new JTextField();
        readers.put(option.id(), text::getText);
        writers.put(
                option.id(),
                value -> text.setText(
                        value instanceof List<?> items
                                ? items.stream().map(String::valueOf).collect(Collectors.joining(","))
                                : value.toString()));
        return text;
    }

    private List<Entry> entries(ValueType type) {
        if (type instanceof ValueType.Choice choice) {
            return choice.list() == null
                    ? choice.words().stream()
                            .map(word -> new Entry(word, names.word(word)))
                            .toList()
                    : module.lists().getOrDefault(choice.list(), List.of()).stream()
                            .map(term -> new Entry(term.id(), names.text(term.name())))
                            .toList();
        }
        if (type instanceof ValueType.Reference reference && reference.target() == ValueType.Target.SEAT) {
            return module.seats().stream()
                    .map(seat -> new Entry(seat.id(), names.seat(seat.id())))
                    .toList();
        }
        return List.of();
    }
}
