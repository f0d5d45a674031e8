package liege.editor.form;

import javax.swing.JComponent;
import liege.editor.session.EditorSession;
import liege.ui.Widgets;

/** The components of one field of a form. They outlive the form, so that a reading does not take the focus away. */
public interface FieldControl {
    JComponent component();

    /** The part that takes the keyboard. */
    default JComponent input() {
        return component();
    }

    /** Shows the field's value, and from now on commits to it. */
    void show(Form.Field field);

    /** Commits what has been typed and not yet entered. */
    default void finish() {}

    static FieldControl of(Form.Field field, EditorSession session) {
        if (field.input() instanceof FieldInput.Ruled) {
            return new ValueForm(field, session);
        }
        FieldControl control = field.input() instanceof FieldInput.Key
                ? new KeyControl(field)
                : field.input() instanceof FieldInput.Flag
                        ? new FlagControl()
                        : field.input() instanceof FieldInput.Pick pick
                                ? new PickControl(pick)
                                : field.input() instanceof FieldInput.Formula formula
                                        ? new FormulaControl(field, formula, session)
                                        : new TextControl(field, session);
        Widgets.named(control.input(), "field-" + field.id(), field.label());
        control.input().setToolTipText(field.help().isEmpty() ? null : field.help());
        return control;
    }
}
