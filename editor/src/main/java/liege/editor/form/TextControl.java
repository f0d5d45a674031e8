package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JColorChooser;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.text.JTextComponent;
import liege.editor.session.EditorSession;
import liege.editor.widget.EditorIcon;
import liege.table.Colours;
import liege.ui.Swatch;
import liege.ui.Widgets;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** A value that is typed. A colour has a swatch beside it that opens a chooser, and a list a menu of its words. */
final class TextControl implements FieldControl {
    private static final int LONGEST_MENU = 30;

    private final EditorSession session;
    private final JTextComponent text;
    private final JComponent component;
    private final JButton beside = new JButton();
    private Form.Field field;
    private String shown = "";

    TextControl(Form.Field field, EditorSession session) {
        this.field = field;
        this.session = session;
        if (field.input() instanceof FieldInput.Prose) {
            JTextArea area = new JTextArea(4, 10);
            area.setLineWrap(true);
            area.setWrapStyleWord(true);
            area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
            area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
            text = area;
            component = new JScrollPane(area);
        } else {
            JTextField line = new JTextField(4);
            line.addActionListener(event -> finish());
            text = line;
            component = line;
        }
        if (field.input() instanceof FieldInput.Colour || field.input() instanceof FieldInput.Tint) {
            offer(say("Choose a colour"), FlatClientProperties.TEXT_FIELD_LEADING_COMPONENT, this::chooseColour);
        } else if (field.input() instanceof FieldInput.Many many
                && many.item() instanceof FieldInput.Pick pick
                && pick.options().size() <= LONGEST_MENU) {
            beside.setIcon(EditorIcon.ADD);
            offer(say("Choose from the list"), FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, () -> menu(pick));
        }
        Widgets.onTyping(text, () -> {
            if (text.hasFocus()) {
                session.keystroke(this.field.id(), text.getText());
            }
        });
        text.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                finish();
            }
        });
        Widgets.onKey(text, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("ESCAPE"), () -> {
            text.setText(shown);
            outline(null);
        });
    }

    @Override
    public JComponent component() {
        return component;
    }

    @Override
    public JComponent input() {
        return text;
    }

    @Override
    public void show(Form.Field next) {
        field = next;
        String value = next.input().format(next.value());
        if (text.getText().equals(shown) && !value.equals(shown)) {
            text.setText(value);
            text.setCaretPosition(text.hasFocus() ? text.getDocument().getLength() : 0);
            shown = text.getText();
        }
        text.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, next.isMixed() ? say("(mixed)") : null);
        if (next.input() instanceof FieldInput.Colour || next.input() instanceof FieldInput.Tint) {
            beside.setIcon(new Swatch(Colours.parse(value)));
        }
    }

    @Override
    public void finish() {
        if (text.getText().equals(shown)) {
            outline(null);
            return;
        }
        try {
            Object value = field.input().read(text.getText());
            shown = text.getText();
            outline(null);
            field.commit().accept(value);
        } catch (Uneditable e) {
            outline(FlatClientProperties.OUTLINE_ERROR);
            session.refuse(field.label() + ": " + e.getMessage());
        }
    }

    private void outline(@Nullable String kind) {
        component.putClientProperty(FlatClientProperties.OUTLINE, kind);
    }

    private void offer(String title, String side, Runnable action) {
        Widgets.named(beside, "choose-" + field.id(), title).setToolTipText(title);
        beside.addActionListener(event -> {
            if (text.isEnabled()) {
                action.run();
            }
        });
        text.putClientProperty(side, beside);
    }

    private void chooseColour() {
        Color chosen = JColorChooser.showDialog(session.window(), field.label(), Colours.parse(text.getText()));
        if (chosen != null) {
            String alpha = chosen.getAlpha() == 255 ? "" : String.format(Locale.ROOT, "%02x", chosen.getAlpha());
            text.setText(String.format(Locale.ROOT, "#%06x", chosen.getRGB() & 0xffffff) + alpha);
            finish();
        }
    }

    private void menu(FieldInput.Pick pick) {
        List<Object> items = new ArrayList<>(field.value() instanceof List<?> list ? list : List.of());
        JPopupMenu menu = new JPopupMenu();
        pick.options().stream().filter(option -> !option.id().isEmpty()).forEach(option -> {
            JMenuItem item = menu.add(new JCheckBoxMenuItem(option.name(), items.contains(option.id())));
            item.addActionListener(event -> {
                if (!items.remove(option.id())) {
                    items.add(option.id());
                }
                text.setText(field.input().format(items));
                finish();
            });
        });
        menu.show(text, 0, text.getHeight());
    }
}
