package liege.editor.form;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** A tick box, which shows a dash where the selected things differ. */
final class FlagControl implements FieldControl {
    private final JCheckBox box = new JCheckBox();
    private Consumer<@Nullable Object> commit = value -> {};

    FlagControl() {
        box.addActionListener(event -> commit.accept(box.isSelected()));
    }

    @Override
    public JComponent component() {
        return box;
    }

    @Override
    public void show(Form.Field field) {
        commit = field.commit();
        box.setSelected(Boolean.TRUE.equals(field.value()));
        box.putClientProperty(
                FlatClientProperties.SELECTED_STATE,
                field.isMixed() ? FlatClientProperties.SELECTED_STATE_INDETERMINATE : null);
    }
}
