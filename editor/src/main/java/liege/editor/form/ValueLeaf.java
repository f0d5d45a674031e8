package liege.editor.form;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Collections;
import java.util.function.Consumer;
import liege.editor.session.EditorSession;
import org.jspecify.annotations.Nullable;

/**
 * One plain control inside a {@link ValueForm}.
 *
 * @param usual the default, which an empty field shows in grey
 */
record ValueLeaf(String id, String label, FieldInput input, String usual, ValueCell cell) {
    FieldControl control(EditorSession session, @Nullable Object value) {
        FieldControl control = FieldControl.of(field(value, changed -> {}), session);
        show(control, value);
        return control;
    }

    private void show(FieldControl control, @Nullable Object value) {
        control.show(field(input instanceof FieldInput.Pick && value != null ? value.toString() : value, changed -> {
            cell.set(changed);
            show(control, changed);
        }));
        control.input().putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, usual);
    }

    private Form.Field field(@Nullable Object value, Consumer<@Nullable Object> commit) {
        return new Form.Field(id, label, "", input, Collections.singletonList(value), commit);
    }
}
