package liege.ui;

import java.awt.BorderLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;
import liege.text.Words;
import net.miginfocom.swing.MigLayout;

/** What the player's small windows of labelled fields have in common. */
public final class FormWindows {
    private static final Words WORDS = Words.of(FormWindows.class);

    private FormWindows() {}

    public static JPanel panel() {
        return new JPanel(new MigLayout("insets 20 24 8 24, wrap 2, gap 16 8, hidemode 3", "[][grow, fill, 240::]"));
    }

    public static void row(JPanel form, String name, String text, JComponent field) {
        JLabel label = new JLabel(text);
        label.setLabelFor(field);
        field.setName(name);
        form.add(label);
        form.add(field);
    }

    /** Fills a window with a form, its usual button and Cancel, which Esc presses. */
    public static void frame(JFrame window, String name, JPanel form, JButton usual) {
        window.setName(name);
        window.setIconImages(AppIcon.icons());
        window.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        JPanel buttons = new JPanel(new MigLayout("insets 8 24 18 24, fillx, nogrid"));
        buttons.add(usual, "tag ok");
        buttons.add(Widgets.button("cancel", WORDS.say("Cancel"), window::dispose), "tag cancel");
        window.add(Widgets.scrolling(form));
        window.add(buttons, BorderLayout.SOUTH);
        window.getRootPane().setDefaultButton(usual);
        window.getRootPane()
                .registerKeyboardAction(
                        event -> window.dispose(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }
}
