package liege.editor.ruledata;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.NamedThing;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.ValueCell;
import liege.editor.session.EditorSession;
import org.jspecify.annotations.Nullable;

/** A table, an event or a variable as it is written, so that a form also shows what the check has rejected. */
record RuleEntry(EditorSession session, NamedThing thing) {
    private record Change(String name, NamedThing thing, Consumer<LayeredFile> change) implements Edit {
        @Override
        public void write(DraftFiles draft) {
            change.accept(new LayeredFile(draft, thing.source()));
        }
    }

    static Optional<RuleEntry> selected(EditorSession session) {
        return RuleSection.selected(session).map(thing -> new RuleEntry(session, thing));
    }

    List<String> path(String... keys) {
        return Stream.concat(thing.path().stream(), Stream.of(keys)).toList();
    }

    @Nullable
    Object get(String... keys) {
        return ValueCell.plain(new LayeredFile(session.document().draft(), thing.source()).merged(path(keys)));
    }

    /** A copy of a mapping; empty for anything else. */
    Map<String, Object> entries(String... keys) {
        Map<String, Object> entries = new LinkedHashMap<>();
        if (get(keys) instanceof Map<?, ?> map) {
            map.forEach((key, value) -> entries.put(key.toString(), value));
        }
        return entries;
    }

    boolean change(String label, Consumer<LayeredFile> change) {
        return session.perform(new Change(Form.change(label), thing, change));
    }

    void put(LayeredFile file, String key, @Nullable Object value) {
        Object whole = get();
        if (whole != null && !(whole instanceof Map)) {
            // A variable may be written as its type alone.
            file.own().set(path(), Map.of("type", whole));
        }
        file.put(path(), new KeyChange(List.of(key), value, false));
    }

    /** A field for one of its keys. */
    Form.Field field(String key, String label, FieldInput input, @Nullable Object usual) {
        Object value = FieldInput.typed(input, Objects.requireNonNullElse(get(key), usual == null ? "" : usual));
        return new Form.Field(
                key, label, "", input, Collections.singletonList("".equals(value) ? null : value), writer(key, label));
    }

    Consumer<@Nullable Object> writer(String key, String label) {
        return value -> change(label, file -> put(file, key, value));
    }
}
