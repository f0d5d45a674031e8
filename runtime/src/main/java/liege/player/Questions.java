package liege.player;

import java.awt.Component;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** Asks for one value in a small dialog. */
final class Questions {
    private static final Words WORDS = Words.of(Questions.class);

    private Questions() {}

    static Optional<String> text(Component near, String question, String suggested) {
        JTextField field = new JTextField(suggested, 24);
        field.setName("answer");
        field.selectAll();
        return ask(near, question, field) ? Optional.of(field.getText().strip()) : Optional.empty();
    }

    /** Asks again until the answer is a whole number within the bounds. */
    static Optional<Integer> number(Component near, String question, int suggested, int least, int most) {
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

    /** Shows a field under its question, with the focus on it. Says whether the answer was OK. */
    static boolean ask(Component near, String question, JComponent field) {
        JLabel label = new JLabel(question);
        label.setLabelFor(field);
        String[] answers = {WORDS.say("OK"), WORDS.say("Cancel")};
        JOptionPane pane =
                new JOptionPane(
                        new Object[] {label, field},
                        JOptionPane.PLAIN_MESSAGE,
                        JOptionPane.OK_CANCEL_OPTION,
                        null,
                        answers,
                        answers[0]) {
                    private static final long serialVersionUID = 1L;

                    @Override
                    public void selectInitialValue() {
                        super.selectInitialValue();
                        field.requestFocusInWindow();
                    }
                };
        JDialog dialog = pane.createDialog(SwingUtilities.getWindowAncestor(near), "Liege");
        dialog.setVisible(true);
        dialog.dispose();
        return answers[0].equals(pane.getValue());
    }
}
