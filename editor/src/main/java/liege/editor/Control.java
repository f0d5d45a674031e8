package liege.editor;

import javax.swing.JComponent;
import liege.ui.Widgets;

/** The components of one field of a form. They outlive the form, so that a reading does not take the focus away. */
interface Control {
    JComponent component();

    /** The part that takes the keyboard. */
    default JComponent input() {
        return component();
    }

    /** Shows the field's value, and from now on commits to it. */
    void show(Form.Field field);

    /** Commits what has been typed and not yet entered. */
    default void finish() {}

    static Control of(Form.Field field, Session session) {
        if (field.input() instanceof Input.Ruled) {
            return new ValueForm(field, session);
        }
        Control control = field.input() instanceof Input.Key
                ? new KeyControl(field)
                : field.input() instanceof Input.Flag
                        ? new FlagControl()
                        : field.input() instanceof Input.Pick pick
                                ? new PickControl(pick)
                                : new TextControl(field, session);
        Widgets.named(control.input(), "field-" + field.id(), field.label());
        control.input().setToolTipText(field.help().isEmpty() ? null : field.help());
        return control;
    }
}
