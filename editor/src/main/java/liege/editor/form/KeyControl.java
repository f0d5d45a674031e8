package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import liege.model.Keys;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** A key that is chosen by pressing it. The field listens only once it is clicked, so that Ctrl+Z and the like still work. */
public final class KeyControl implements FieldControl {
    private static final int LAST_LETTER = 0x4ff;

    private final JPanel panel = new JPanel(new MigLayout("insets 0, fillx, gap 2", "[0:0,grow,fill][]"));
    private final JButton listener = new Listener();
    private final JButton clear;
    private Form.Field field;
    private boolean listening;

    KeyControl(Form.Field field) {
        this.field = field;
        clear = Widgets.tool(
                "clear-" + field.id(),
                "×",
                say("No key"),
                () -> this.field.commit().accept(null));
        listener.addActionListener(event -> listen(!listening));
        listener.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                listen(false);
            }
        });
        panel.add(listener, "wmin 0");
        panel.add(clear);
    }

    /** As a menu would show a key, such as Ctrl+F. */
    public static String shown(String key) {
        return key.isEmpty()
                ? ""
                : Stream.of(key.split(" "))
                        .map(word -> word.length() == 1 ? word : ValueForm.label(word))
                        .collect(Collectors.joining("+"));
    }

    /** A key as the table's files spell it; nothing for one that a command cannot have. */
    public static Optional<String> spell(int code, int modifiers) {
        String held = ((modifiers & (InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK)) == 0 ? "" : "ctrl ")
                + ((modifiers & InputEvent.SHIFT_DOWN_MASK) == 0 ? "" : "shift ")
                + ((modifiers & InputEvent.ALT_DOWN_MASK) == 0 ? "" : "alt ");
        String name = KeyStroke.getKeyStroke(code, 0)
                .toString()
                .replace("pressed ", "")
                .replace("BACK_SPACE", "BACKSPACE")
                .replace('_', '-');
        return Keys.tidy(held + name)
                .or(() -> IntStream.rangeClosed('!', LAST_LETTER)
                        .filter(letter ->
                                code != KeyEvent.VK_UNDEFINED && KeyEvent.getExtendedKeyCodeForChar(letter) == code)
                        .mapToObj(letter -> Keys.tidy(held + (char) letter))
                        .flatMap(Optional::stream)
                        .findFirst());
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public JComponent input() {
        return listener;
    }

    @Override
    public void show(Form.Field next) {
        field = next;
        listen(listening);
    }

    private void listen(boolean on) {
        listening = on;
        String key = Objects.toString(field.value(), "");
        listener.setText(on ? say("Press the key…") : key.isEmpty() ? say("Click to set") : shown(key));
        listener.getAccessibleContext().setAccessibleDescription(listener.getText());
        listener.putClientProperty(FlatClientProperties.OUTLINE, on ? FlatClientProperties.OUTLINE_WARNING : null);
        clear.setEnabled(listener.isEnabled() && !key.isEmpty());
    }

    /** It takes the key before the window's menus can. */
    private final class Listener extends JButton {
        private static final long serialVersionUID = 1L;

        @Override
        protected void processKeyEvent(KeyEvent event) {
            if (!listening) {
                super.processKeyEvent(event);
                return;
            }
            event.consume();
            if (event.getID() == KeyEvent.KEY_PRESSED && event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                listen(false);
            } else if (event.getID() == KeyEvent.KEY_PRESSED) {
                int code =
                        event.getKeyCode() == KeyEvent.VK_UNDEFINED ? event.getExtendedKeyCode() : event.getKeyCode();
                spell(code, event.getModifiersEx()).ifPresent(key -> {
                    listen(false);
                    field.commit().accept(key);
                });
            }
        }
    }
}
