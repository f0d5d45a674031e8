package liege.editor.form;

import java.util.Objects;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** A choice among words or things. */
final class PickControl implements FieldControl {
    private final Picker picker = new Picker("", "");
    private Form.@Nullable Field field;

    PickControl(FieldInput.Pick pick) {
        picker.offer(pick.options());
        picker.waitForEnter();
        picker.addActionListener(event -> {
            String chosen = picker.chosen().orElse(null);
            if (field != null
                    && picker.getSelectedItem() != null
                    && (field.isMixed() || !Objects.equals(chosen, field.value()))) {
                field.commit().accept(chosen);
            }
        });
    }

    @Override
    public JComponent component() {
        return picker;
    }

    @Override
    public void show(Form.Field shown) {
        field = null;
        if (shown.isMixed()) {
            picker.setSelectedItem(null);
        } else {
            picker.choose(Objects.toString(shown.value(), ""));
        }
        field = shown;
    }
}
