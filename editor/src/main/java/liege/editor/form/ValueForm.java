package liege.editor.form;

import java.awt.Component;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import liege.editor.session.EditorSession;
import liege.engine.PackReference;
import liege.model.GameOption;
import liege.rules.check.DeclaredName;
import liege.rules.type.Type;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * The control for a value of a type of the rules: a setting, a variable's start, a card's event. It takes the value as
 * {@link ValueCell#plain} does, and commits all of it, or null once it is emptied.
 */
public final class ValueForm implements FieldControl {
    private final EditorSession session;
    private final JPanel panel = ValueParts.column();
    private final List<FieldControl> leaves = new ArrayList<>();
    private Form.Field field;
    private @Nullable Object value;
    private List<?> builtFor = List.of();

    ValueForm(Form.Field field, EditorSession session) {
        this.field = field;
        this.session = session;
    }

    /** A field for a setting or a variable, which may follow one of the module's options. */
    public static Form.Field field(
            String id, DeclaredName declared, @Nullable Object value, Consumer<@Nullable Object> commit) {
        FieldInput input = new FieldInput.Ruled(
                declared.type(),
                declared.holder(),
                declared.fallback(),
                true,
                declared.role() == DeclaredName.Role.SETTING);
        return new Form.Field(
                id, label(declared.id()), declared.description(), input, Collections.singletonList(value), commit);
    }

    /** A field for a list of effects. */
    public static Form.Field effects(
            String id, String label, @Nullable Object value, Consumer<@Nullable Object> commit) {
        FieldInput input = new FieldInput.Ruled(Type.EFFECTS, null, List.of(), false, false);
        return new Form.Field(id, label, "", input, Collections.singletonList(value), commit);
    }

    /** An id as the label of a field. */
    public static String label(String id) {
        return Words.sentence(id.replace('-', ' ').replace('_', ' '));
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void show(Form.Field shown) {
        field = shown;
        Object given = ValueCell.plain(shown.value());
        PackReference manual = session.manual();
        List<?> known = List.of(
                manual.ids(),
                manual.effects(),
                session.module().options().stream().map(GameOption::id).toList());
        if (!known.equals(builtFor) || !Objects.equals(given, value)) {
            builtFor = known;
            value = given;
            build();
        }
    }

    @Override
    public void finish() {
        List.copyOf(leaves).forEach(FieldControl::finish);
    }

    private void build() {
        String focused = leaves.stream()
                .map(FieldControl::input)
                .filter(Component::hasFocus)
                .map(Component::getName)
                .findFirst()
                .orElse("");
        leaves.clear();
        panel.removeAll();
        ValueCell root = new ValueCell(() -> value, changed -> {
            value = ValueCell.plain(changed);
            field.commit().accept(value);
        });
        ValueParts parts = new ValueParts(session, leaves, this::finish, this::build);
        panel.add(parts.of(field.id() + ".value", field.label(), (FieldInput.Ruled) field.input(), root));
        leaves.stream()
                .map(FieldControl::input)
                .filter(input -> focused.equals(input.getName()))
                .forEach(Component::requestFocusInWindow);
        panel.revalidate();
        panel.repaint();
    }
}
