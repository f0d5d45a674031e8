package liege.player;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import liege.model.Module;
import liege.table.Art;
import liege.table.PiecePainter;
import liege.yaml.ModuleFiles;

/** What every part of a window needs to show one game. */
record Kit(Module module, Art art, PiecePainter pieces, Names names, Rulebook rulebook) implements ModuleDisplay {
    /** The style of the button that moves things on. */
    static final String DECISION =
            "font: bold; background: $Liege.decision; focusedBackground: $Liege.decision; foreground: #fff";

    /** A kit in the user's language. */
    static Kit of(Module module, ModuleFiles files, Art art, Map<String, Object> options) {
        Names names = new Names(module);
        return new Kit(
                module,
                art,
                new PiecePainter(module, art, options, names.translation()),
                names,
                new Rulebook(module, files, names));
    }

    /** The sign that stands for a seat, as on the map. */
    Icon token(String seat) {
        return new com.formdev.flatlaf.icons.FlatAbstractIcon(17, 17, null) {
            @Override
            protected void paintIcon(Component owner, Graphics2D g) {
                pieces.paintToken(g, seat, new Rectangle2D.Double(0, 0, 17, 17));
            }
        };
    }

    /** A copy of a component's graphics that draws smoothly. The caller disposes of it. */
    static Graphics2D smooth(Graphics surface) {
        Graphics2D g = (Graphics2D) surface.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }

    static JButton button(String name, String text, Runnable action) {
        JButton button = new JButton(text);
        button.setName(name);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** Has a screen reader say what one of several like buttons is about. */
    static JButton spoken(JButton button, String about) {
        button.getAccessibleContext().setAccessibleName(button.getText() + ": " + about);
        return button;
    }

    /** A small flat button, whose tip is its accessible name. */
    static JButton tool(String name, String text, String tip, Runnable action) {
        JButton button = button(name, text, action);
        button.setToolTipText(tip);
        button.getAccessibleContext().setAccessibleName(tip);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    /** Scrolls a plain panel at the pace of a list. */
    static JScrollPane narrow(JComponent content) {
        JScrollPane pane = scrolling(content);
        pane.getVerticalScrollBar().setUnitIncrement(16);
        return pane;
    }

    static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE, style);
        return component;
    }

    static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = new JScrollPane(
                content,
                ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED,
                ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    /** A disc in a seat's colour. */
    static Icon disc(Color colour) {
        return new com.formdev.flatlaf.icons.FlatAbstractIcon(14, 14, colour) {
            @Override
            protected void paintIcon(Component owner, Graphics2D g) {
                g.fill(new Ellipse2D.Double(0.5, 0.5, 13, 13));
                g.setColor(new Color(0x90808080, true));
                g.draw(new Ellipse2D.Double(0.5, 0.5, 13, 13));
            }
        };
    }
}
