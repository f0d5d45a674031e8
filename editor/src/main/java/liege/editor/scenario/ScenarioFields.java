package liege.editor.scenario;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import liege.editor.document.Edit;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.session.EditorSession;
import liege.model.Attribute;
import org.jspecify.annotations.Nullable;

/** Adds the fields of values that a scenario may change. A dot marks those that it does, and the tooltip gives the inherited one. */
record ScenarioFields(EditorSession session, ScenarioFile file, Form form) {
    /** A value's keys in the file, and what the module itself gives it. */
    record Slot(List<String> keys, @Nullable Object usual) {}

    void add(String label, String help, FieldInput input, List<Slot> slots) {
        Slot first = slots.get(0);
        boolean changed = slots.stream().anyMatch(slot -> file.own(slot.keys()) != null);
        List<?> values =
                slots.stream().map(slot -> FieldInput.typed(input, value(slot))).toList();
        add(
                String.join(".", first.keys()),
                label,
                help,
                changed,
                slots.size() > 1 ? null : inherited(first),
                input,
                values,
                value -> {
                    Map<List<String>, @Nullable Object> written = new LinkedHashMap<>();
                    slots.forEach(slot -> written.put(
                            slot.keys(),
                            Objects.equals(value, FieldInput.typed(input, inherited(slot))) ? null : value));
                    return new ChangeScenario(Form.change(label), file, written);
                });
    }

    void add(
            String id,
            String label,
            String help,
            boolean changed,
            @Nullable Object inherited,
            FieldInput input,
            List<?> values,
            Function<@Nullable Object, Edit> edit) {
        String before =
                changed && inherited != null ? " " + say("Inherited: {0}", FieldInput.words(inherited, Map.of())) : "";
        String tip = label + ". " + help + before.substring(0, Math.min(before.length(), 160));
        form.add(new Form.Field(
                id,
                changed ? "• " + label : label,
                tip.strip(),
                input,
                values,
                value -> session.perform(edit.apply(value))));
    }

    @Nullable
    Object value(Slot slot) {
        Object own = file.own(slot.keys());
        return own != null ? own : inherited(slot);
    }

    @Nullable
    Object inherited(Slot slot) {
        Object inherited = file.inherited(slot.keys());
        return inherited != null ? inherited : slot.usual();
    }

    void attributes(Attribute.Subject subject, String section, Map<String, Map<String, Object>> things) {
        for (Attribute attribute : file.module().attributes(subject)) {
            add(
                    Form.label(attribute),
                    attribute.description(),
                    FieldInput.of(attribute.type(), file.module()),
                    things.entrySet().stream()
                            .map(thing -> new Slot(
                                    List.of(section, thing.getKey(), attribute.id()),
                                    thing.getValue().get(attribute.id())))
                            .toList());
        }
    }
}
