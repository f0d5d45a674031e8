package liege.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import liege.text.Words;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** Questions and complaints. Their text is never HTML, whatever a module calls its things. */
public final class Dialogs {
    private static final Words WORDS = Words.of(Dialogs.class);
    private static final String TITLE = "Liege";
    private static final int WIDTH = 440;

    private Dialogs() {}

    public static boolean confirm(@Nullable Component near, String question, String yes) {
        return chooseAmong(near, question, yes, WORDS.say("Cancel")) == 0;
    }

    /** The position of the answer that was chosen, or -1. */
    public static int chooseAmong(@Nullable Component near, String question, String... answers) {
        return show(near, TITLE, wrapped(question), JOptionPane.QUESTION_MESSAGE, answers);
    }

    /** Asks under a title, and adds Cancel to the answers. Gives the position of the chosen one, or -1 for Cancel. */
    public static int choose(@Nullable Component near, String title, String question, String... answers) {
        String[] buttons = Stream.concat(Stream.of(answers), Stream.of(WORDS.say("Cancel")))
                .toArray(String[]::new);
        int chosen = show(near, title, paragraph(question), JOptionPane.QUESTION_MESSAGE, buttons);
        return chosen < answers.length ? chosen : -1;
    }

    public static void complain(@Nullable Component near, String message) {
        JOptionPane.showMessageDialog(near, wrapped(message), TITLE, JOptionPane.WARNING_MESSAGE);
    }

    public static void tell(@Nullable Component near, String message) {
        JOptionPane.showMessageDialog(near, wrapped(message), TITLE, JOptionPane.INFORMATION_MESSAGE);
    }

    /** A warning under a title. */
    public static void tell(@Nullable Component near, String title, String message) {
        show(near, title, paragraph(message), JOptionPane.WARNING_MESSAGE, WORDS.say("OK"));
    }

    public static void failure(Component parent, String title, Throwable cause) {
        tell(
                parent,
                title,
                cause instanceof IOException || cause instanceof Uneditable
                        ? Objects.toString(cause.getMessage())
                        : cause.toString());
    }

    /** Why something failed, in words. Java's own message for a missing or closed file is only its name. */
    public static String cause(Throwable failure) {
        if (failure instanceof NoSuchFileException) {
            return WORDS.say("There is no such file or folder.");
        }
        if (failure instanceof FileAlreadyExistsException taken) {
            return WORDS.say("Another file is in the way: {0}", taken.getFile());
        }
        if (failure instanceof AccessDeniedException) {
            return WORDS.say("Permission was denied.");
        }
        return Words.sentence(Objects.toString(failure.getMessage(), failure.toString()));
    }

    public static Optional<String> text(Component near, String question, String suggested) {
        JTextField field = field("answer", suggested);
        return ask(near, question, field) ? Optional.of(field.getText().strip()) : Optional.empty();
    }

    /** Asks again until the answer is a whole number within the bounds. */
    public static Optional<Integer> number(Component near, String question, int suggested, int least, int most) {
        Optional<String> answer = text(near, question, String.valueOf(suggested));
        while (answer.isPresent()) {
            Optional<Integer> number = answer.filter(text -> text.matches("[-+]?\\d{1,9}"))
                    .map(Integer::parseInt)
                    .filter(value -> value >= least && value <= most);
            if (number.isPresent()) {
                return number;
            }
            answer = text(near, WORDS.say("{0}: a whole number from {1} to {2}", question, least, most), answer.get());
        }
        return Optional.empty();
    }

    /** Asks what to call something new. Empty if the user cancels. */
    public static Optional<String> name(Component near, String title, String suggested) {
        JTextField field = field("new-name", suggested);
        String[] answers = {WORDS.say("Add"), WORDS.say("Cancel")};
        JOptionPane pane = labelled(WORDS.say("Name"), field, answers);
        field.addActionListener(event -> pane.setValue(answers[0]));
        return agreed(near, title, pane)
                ? Optional.of(field.getText().strip()).filter(name -> !name.isEmpty())
                : Optional.empty();
    }

    /** Shows a field under its question, with the focus on it. Says whether the answer was OK. */
    public static boolean ask(Component near, String question, JComponent field) {
        JOptionPane pane = labelled(question, field, WORDS.say("OK"), WORDS.say("Cancel"));
        pane.setInitialValue(pane.getOptions()[0]);
        return agreed(SwingUtilities.getWindowAncestor(near), TITLE, pane);
    }

    private static JTextField field(String name, String suggested) {
        JTextField field = new JTextField(suggested, 24);
        field.setName(name);
        field.selectAll();
        return field;
    }

    private static JOptionPane labelled(String question, JComponent field, String... answers) {
        JLabel label = new JLabel(question);
        label.setLabelFor(field);
        return new JOptionPane(
                new Object[] {label, field}, JOptionPane.PLAIN_MESSAGE, JOptionPane.DEFAULT_OPTION, null, answers) {
            private static final long serialVersionUID = 1L;

            @Override
            public void selectInitialValue() {
                super.selectInitialValue();
                field.requestFocusInWindow();
            }
        };
    }

    private static boolean agreed(@Nullable Component near, String title, JOptionPane pane) {
        JDialog dialog = pane.createDialog(near, title);
        dialog.setVisible(true);
        dialog.dispose();
        return pane.getOptions()[0].equals(pane.getValue());
    }

    private static int show(@Nullable Component near, String title, Object message, int type, String... answers) {
        return JOptionPane.showOptionDialog(
                near, message, title, JOptionPane.DEFAULT_OPTION, type, null, answers, answers[0]);
    }

    private static JTextArea paragraph(String text) {
        JTextArea area = Widgets.paragraph(text);
        area.setName("question");
        area.setSize(UIScale.scale(WIDTH), Short.MAX_VALUE);
        area.setPreferredSize(area.getPreferredSize());
        return area;
    }

    private static String wrapped(String text) {
        JLabel measure = new JLabel();
        return text.lines()
                .flatMap(line ->
                        Widgets.wrap(line, measure.getFontMetrics(measure.getFont()), UIScale.scale(520)).stream())
                .collect(Collectors.joining("\n"));
    }
}
