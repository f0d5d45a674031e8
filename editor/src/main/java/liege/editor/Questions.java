package liege.editor;

import static liege.editor.Wording.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** The editor's dialogs. Their text is never HTML, whatever a module calls its things. */
final class Questions {
    private static final int WIDTH = 440;

    private Questions() {}

    /** The index of the chosen answer, or -1 for Cancel. */
    static int choose(Component parent, String title, String question, String... answers) {
        Object[] buttons =
                Stream.concat(Stream.of(answers), Stream.of(say("Cancel"))).toArray();
        int chosen = JOptionPane.showOptionDialog(
                parent,
                paragraph(question),
                title,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                buttons,
                buttons[0]);
        return chosen < answers.length ? chosen : -1;
    }

    static void tell(@Nullable Component parent, String title, String message) {
        Object[] buttons = {say("OK")};
        JOptionPane.showOptionDialog(
                parent,
                paragraph(message),
                title,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.WARNING_MESSAGE,
                null,
                buttons,
                buttons[0]);
    }

    static void failure(Component parent, String title, Throwable cause) {
        tell(
                parent,
                title,
                cause instanceof IOException || cause instanceof Uneditable
                        ? Objects.toString(cause.getMessage())
                        : cause.toString());
    }

    /** Asks what to call something new. Empty if the designer cancels. */
    static Optional<String> name(Component parent, String title, String suggestion) {
        JTextField field = new JTextField(suggestion, 24);
        field.setName("new-name");
        field.selectAll();
        JLabel label = new JLabel(say("Name"));
        label.setLabelFor(field);
        Object[] buttons = {say("Add"), say("Cancel")};
        JOptionPane pane =
                new JOptionPane(
                        new Object[] {label, field},
                        JOptionPane.PLAIN_MESSAGE,
                        JOptionPane.DEFAULT_OPTION,
                        null,
                        buttons) {
                    @Override
                    public void selectInitialValue() {
                        field.requestFocusInWindow();
                    }
                };
        field.addActionListener(event -> pane.setValue(buttons[0]));
        JDialog dialog = pane.createDialog(parent, title);
        dialog.setVisible(true);
        dialog.dispose();
        return Optional.of(field.getText().strip())
                .filter(name -> buttons[0].equals(pane.getValue()) && !name.isEmpty());
    }

    private static JTextArea paragraph(String text) {
        JTextArea area = Widgets.paragraph(text);
        area.setName("question");
        area.setSize(UIScale.scale(WIDTH), Short.MAX_VALUE);
        area.setPreferredSize(area.getPreferredSize());
        return area;
    }
}
