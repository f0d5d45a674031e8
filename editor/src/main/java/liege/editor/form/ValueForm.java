package liege.editor.form;

import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
    private final List<Runnable> followers = new ArrayList<>();
    private final Set<String> opened = new HashSet<>();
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
                declared.role() == DeclaredName.Role.SETTING,
                declared.names());
        return new Form.Field(
                id, label(declared.id()), declared.description(), input, Collections.singletonList(value), commit);
    }

    /** A field for a list of effects, whose formulas may use some names. */
    public static Form.Field effects(
            String id, String label, List<Type.Name> names, @Nullable Object value, Consumer<@Nullable Object> commit) {
        FieldInput input = new FieldInput.Ruled(Type.EFFECTS, null, List.of(), false, false, names);
        return new Form.Field(id, label, "", input, Collections.singletonList(value), commit);
    }

    /** A field for a formula that may use some names. */
    public static Form.Field formula(
            String id,
            String label,
            List<Type.Name> names,
            Type result,
            @Nullable Object value,
            Consumer<@Nullable Object> commit) {
        return new Form.Field(
                id,
                label,
                "",
                new FieldInput.Formula(names, result, "", true),
                Collections.singletonList(ValueCell.plain(value)),
                commit);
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
                manual.declared(DeclaredName.Role.VAR).stream()
                        .map(variable -> List.of(variable.name(), variable.type()))
                        .toList(),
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

    void keep(FieldControl leaf) {
        leaves.add(leaf);
    }

    /** Runs something now, and after each change of the value until the components are next made. */
    void follow(Runnable follower) {
        followers.add(follower);
        follower.run();
    }

    /** Whether the designer has asked for more of a part than its value calls for. */
    boolean isOpen(String part) {
        return opened.contains(part);
    }

    void open(String part, boolean open) {
        opened.remove(part);
        if (open) {
            opened.add(part);
        }
    }

    /** Gives the keyboard to the component of a name, if there is one. */
    static void focus(Component within, String name) {
        if (name.equals(within.getName())) {
            within.requestFocusInWindow();
        } else if (within instanceof Container container) {
            Stream.of(container.getComponents()).forEach(part -> focus(part, name));
        }
    }

    void build() {
        Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        String focused = panel.isAncestorOf(owner) ? Objects.toString(owner.getName(), "") : "";
        leaves.clear();
        followers.clear();
        panel.removeAll();
        ValueCell root = new ValueCell(() -> value, changed -> {
            value = ValueCell.plain(changed);
            field.commit().accept(value);
            followers.forEach(Runnable::run);
        });
        FieldInput.Ruled wanted = (FieldInput.Ruled) field.input();
        panel.add(new ValueParts(session, this, wanted.names(), false)
                .of(field.id() + ".value", field.label(), wanted, root));
        if (!focused.isEmpty()) {
            focus(panel, focused);
        }
        panel.revalidate();
        panel.repaint();
    }
}
