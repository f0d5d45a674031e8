package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.editor.document.ChangeValue;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.session.EditorSession;
import liege.model.Attribute;
import liege.model.Source;
import liege.model.ValueType;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/** What the inspector shows for a selection. A form only describes; {@link Inspector} makes its components. */
public final class Form {
    public sealed interface Row {}

    public record Heading(String text) implements Row {}

    public record Note(String text) implements Row {}

    public record Button(String id, String text, Runnable action) implements Row {}

    public record Warning(String text) implements Row {}

    /** The heading of an item of a list, with buttons that move it up, unless it is the first, and remove it. */
    public record Item(String id, String text, @Nullable Runnable raise, Runnable remove) implements Row {}

    /** Faces or backs, side by side. */
    public record Counters(PiecePainter painter, List<PieceLook> looks) implements Row {}

    /**
     * @param values one for each selected thing, null where it has none
     * @param commit takes null for an emptied field
     */
    public record Field(
            String id, String label, String help, FieldInput input, List<?> values, Consumer<@Nullable Object> commit)
            implements Row {
        boolean isMixed() {
            return values.stream().distinct().count() > 1;
        }

        @Nullable
        Object value() {
            return isMixed() ? null : values.get(0);
        }
    }

    /** Makes the edit for a changed setting, under a name for the history. */
    public interface Writer {
        Edit edit(String name, KeyChange setting);
    }

    private static final int LONG_TEXT = 30;

    private final EditorSession session;
    private final String title;
    private final String subtitle;
    private final List<Row> rows = new ArrayList<>();

    public Form(EditorSession session, String title, String subtitle) {
        this.session = session;
        this.title = title;
        this.subtitle = subtitle;
    }

    String title() {
        return title;
    }

    String subtitle() {
        return subtitle;
    }

    public List<Row> rows() {
        return rows;
    }

    public void add(Row row) {
        rows.add(row);
    }

    /** A field that makes an edit of its own; the edit is given the new value. */
    public void custom(
            String id, String label, FieldInput input, List<?> values, Function<@Nullable Object, Edit> edit) {
        add(new Field(id, label, "", input, values, value -> session.perform(edit.apply(value))));
    }

    /** A field for one key of one thing. */
    public void field(String key, String label, FieldInput input, @Nullable Object value, Writer writer) {
        fields(key, label, input, Collections.singletonList(value), null, writer);
    }

    /** A field for one key of several things, which leaves its usual value unsaid. */
    public void fields(
            String key, String label, FieldInput input, List<?> values, @Nullable Object usual, Writer writer) {
        custom(key, label, input, values, value -> writer.edit(change(label), KeyChange.of(key, value, usual)));
    }

    public void flag(String key, String label, boolean value, boolean usual, Writer writer) {
        fields(key, label, new FieldInput.Flag(), List.of(value), usual, writer);
    }

    /** A field for each attribute that the module declares for this sort of thing, under a heading if it has one. */
    public void attributes(String heading, Attribute.Subject subject, List<Map<String, Object>> things, Writer writer) {
        List<Attribute> declared = session.module().attributes(subject);
        if (!declared.isEmpty() && !heading.isEmpty()) {
            add(new Heading(heading));
        }
        for (Attribute attribute : declared) {
            String label = label(attribute);
            boolean prose = attribute.type() instanceof ValueType.Text
                    && things.stream()
                            .anyMatch(thing -> thing.get(attribute.id()) instanceof String text
                                    && (text.length() > LONG_TEXT || text.contains("\n")));
            add(new Field(
                    subject.name().toLowerCase(Locale.ROOT) + "." + attribute.id(),
                    label,
                    attribute.description(),
                    prose ? new FieldInput.Prose() : FieldInput.of(attribute.type(), session.module()),
                    things.stream().map(thing -> thing.get(attribute.id())).toList(),
                    value -> session.perform(writer.edit(change(label), KeyChange.of(attribute, value)))));
        }
    }

    /** A picker of the module's images. */
    public void image(String key, String label, @Nullable String path, Writer writer) {
        FieldInput images = FieldInput.Pick.orNone(
                PickerOption.images(session.document().draft().disk()));
        field(key, label, images, path == null ? null : LayeredFile.ownFile(Source.of(path)), writer);
    }

    public void deleteButton(String text) {
        add(new Button("delete-selection", text, () -> session.deletions().selection()));
    }

    /** A list that holds no value, but does something with what is chosen. */
    public static Field chooser(String id, String label, List<PickerOption> options, Consumer<String> chosen) {
        FieldInput input =
                new FieldInput.Pick(Stream.concat(Stream.of(new PickerOption("", say("Choose…"))), options.stream())
                        .toList());
        return new Field(
                id, label, "", input, Collections.singletonList(null), value -> chosen.accept(String.valueOf(value)));
    }

    public static String change(String label) {
        return say("Change {0}", label);
    }

    /** An attribute's name, or its id with a capital to match the labels around it. */
    public static String label(Attribute attribute) {
        String name = attribute.name();
        return name.equals(attribute.id()) ? Words.sentence(name) : name;
    }

    /** Writes to the thing at a path of a file. */
    public static Writer at(Source file, Object... path) {
        return (name, setting) -> new ChangeValue(name, file, List.of(path), setting);
    }
}
