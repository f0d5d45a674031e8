package liege.ui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatAbstractIcon;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Window;
import java.awt.event.ActionEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractAction;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.ScrollPaneConstants;
import javax.swing.WindowConstants;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.DefaultCaret;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;

/** The small components that windows are made of. Their colours are the theme's, and follow it. */
public final class Widgets {
    private Widgets() {}

    /** A label in one of FlatLaf's type styles, such as {@code h3}. */
    public static JLabel heading(String text, String style) {
        JLabel label = new JLabel(text);
        label.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        return label;
    }

    public static <C extends JComponent> C quiet(C component) {
        return styled(component, "foreground: $Liege.quiet");
    }

    /** Text that wraps to its width. */
    public static JTextArea paragraph(String text) {
        return paragraph(new JTextArea(), text);
    }

    /** Makes an area into such text. */
    public static JTextArea paragraph(JTextArea area, String text) {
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

    public static JButton button(String name, String text, Runnable action) {
        JButton button = new JButton(text);
        button.setName(name);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** A button that is only a sign. */
    public static JButton tool(String name, String sign, String spoken, Runnable action) {
        JButton button = named(button(name, sign, action), name, spoken);
        button.setToolTipText(spoken);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    /** The top of a page. */
    public static JPanel header(String title, String purpose, JComponent... tools) {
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
    public static <C extends JComponent> C named(C component, String name, String spoken) {
        component.setName(name);
        component.getAccessibleContext().setAccessibleName(spoken);
        return component;
    }

    public static JScrollPane scrollingBothWays(JComponent content) {
        JScrollPane pane = new JScrollPane(content);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    public static void onKey(JComponent component, int when, KeyStroke key, Runnable action) {
        component.registerKeyboardAction(event -> action.run(), key, when);
    }

    /** Binds Delete, and Backspace, which is the key that a Mac labels so. In a cell being edited they erase text. */
    public static void onDelete(JComponent component, Runnable action) {
        component.getInputMap().put(KeyStroke.getKeyStroke("DELETE"), "delete-selection");
        component.getInputMap().put(KeyStroke.getKeyStroke("BACK_SPACE"), "delete-selection");
        component.getActionMap().put("delete-selection", new AbstractAction() {
            @Override
            public boolean isEnabled() {
                return !(component instanceof JTable table && table.isEditing());
            }

            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }

    public static void onTyping(JTextComponent field, Runnable action) {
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
    public static void present(JDialog dialog, JButton usual) {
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

    public static WindowAdapter onClosed(Runnable action) {
        return new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                action.run();
            }
        };
    }

    /** A window of the given size, or as much of it as the screen has room for. */
    public static void place(Window window, int width, int height) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        window.setSize(Math.min(screen.width, UIScale.scale(width)), Math.min(screen.height, UIScale.scale(height)));
        window.setLocationRelativeTo(null);
    }

    /** A copy of a component's graphics that draws smoothly. The caller disposes of it. */
    public static Graphics2D smooth(Graphics surface) {
        Graphics2D g = (Graphics2D) surface.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }

    /** Has a screen reader say what one of several like buttons is about. */
    public static JButton spoken(JButton button, String about) {
        button.getAccessibleContext().setAccessibleName(button.getText() + ": " + about);
        return button;
    }

    /** Scrolls a plain panel at the pace of a list. */
    public static JScrollPane narrow(JComponent content) {
        JScrollPane pane = scrolling(content);
        pane.getVerticalScrollBar().setUnitIncrement(16);
        return pane;
    }

    public static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE, style);
        return component;
    }

    public static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = scrollingBothWays(content);
        pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        return pane;
    }

    /** A disc in a seat's colour. */
    public static Icon disc(Color colour) {
        return new FlatAbstractIcon(14, 14, colour) {
            @Override
            protected void paintIcon(Component owner, Graphics2D g) {
                g.fill(new Ellipse2D.Double(0.5, 0.5, 13, 13));
                g.setColor(new Color(0x90808080, true));
                g.draw(new Ellipse2D.Double(0.5, 0.5, 13, 13));
            }
        };
    }

    /** Breaks text between words into lines of at most the given width. */
    public static List<String> wrap(String text, FontMetrics font, int width) {
        List<String> parts = new ArrayList<>();
        String line = "";
        for (String word : text.strip().split("\\s+", -1)) {
            if (!line.isEmpty() && font.stringWidth(line + " " + word) > width) {
                parts.add(line);
                line = "";
            }
            line = line.isEmpty() ? word : line + " " + word;
        }
        parts.add(line);
        return parts;
    }
}
