package liege.editor;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Collections;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One plain control inside a {@link ValueForm}.
 *
 * @param usual the default, which an empty field shows in grey
 */
record ValueLeaf(String id, String label, Input input, String usual, ValueCell cell) {
    Control control(Session session, @Nullable Object value) {
        Control control = Control.of(field(value, changed -> {}), session);
        show(control, value);
        return control;
    }

    private void show(Control control, @Nullable Object value) {
        control.show(field(input instanceof Input.Pick && value != null ? value.toString() : value, changed -> {
            cell.set(changed);
            show(control, changed);
        }));
        control.input().putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, usual);
    }

    private Form.Field field(@Nullable Object value, Consumer<@Nullable Object> commit) {
        return new Form.Field(id, label, "", input, Collections.singletonList(value), commit);
    }
}
