package liege.editor;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.DefaultCaret;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;

/** The small components that the editor's panels are made of. Their colours are the theme's, and follow it. */
final class Widgets {
    private Widgets() {}

    /** A label in one of FlatLaf's type styles, such as {@code h3}. */
    static JLabel heading(String text, String style) {
        JLabel label = new JLabel(text);
        label.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        return label;
    }

    static <C extends JComponent> C quiet(C component) {
        component.putClientProperty(FlatClientProperties.STYLE, "foreground: $Liege.quiet");
        return component;
    }

    /** Text that wraps to its width. */
    static JTextArea paragraph(String text) {
        JTextArea area = new JTextArea();
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setText(text);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setDropTarget(null);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setBorder(BorderFactory.createEmptyBorder());
        return area;
    }

    static JButton button(String name, String text, Runnable action) {
        JButton button = new JButton(text);
        button.setName(name);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** A button that is only a sign. */
    static JButton small(String name, String sign, String spoken, Runnable action) {
        JButton button = named(button(name, sign, action), name, spoken);
        button.setToolTipText(spoken);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    /** The top of a page. */
    static JPanel header(String title, String purpose, JComponent... tools) {
        JPanel header = new JPanel(new MigLayout("insets 12 14 10 14, fillx, wrap", "[0:0,grow,fill]"));
        header.add(heading(title, "h2"));
        header.add(quiet(paragraph(purpose)), "wmin 0");
        if (tools.length > 0) {
            JPanel row = new JPanel(new MigLayout("insets 6 0 0 0"));
            Stream.of(tools).forEach(row::add);
            header.add(row, "wmin 0");
        }
        return header;
    }

    /** Gives a component the name that tests find it by and the one that screen readers say. */
    static <C extends JComponent> C named(C component, String name, String spoken) {
        component.setName(name);
        component.getAccessibleContext().setAccessibleName(spoken);
        return component;
    }

    static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = new JScrollPane(content);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    static void onKey(JComponent component, int when, KeyStroke key, Runnable action) {
        component.registerKeyboardAction(event -> action.run(), key, when);
    }

    static void onTyping(JTextComponent field, Runnable action) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {
                // Only the colouring changed.
            }
        });
    }

    /** Shows a modal dialog, in which Enter presses the button and Escape closes. */
    static void present(JDialog dialog, JButton usual) {
        dialog.getRootPane().setDefaultButton(usual);
        onKey(
                dialog.getRootPane(),
                JComponent.WHEN_IN_FOCUSED_WINDOW,
                KeyStroke.getKeyStroke("ESCAPE"),
                dialog::dispose);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.pack();
        dialog.setLocationRelativeTo(dialog.getOwner());
        dialog.setVisible(true);
    }

    static WindowAdapter onClosed(Runnable action) {
        return new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                action.run();
            }
        };
    }

    /** A window of the given size, or as much of it as the screen has room for. */
    static void place(Window window, int width, int height) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        window.setSize(Math.min(screen.width, UIScale.scale(width)), Math.min(screen.height, UIScale.scale(height)));
        window.setLocationRelativeTo(null);
    }
}
