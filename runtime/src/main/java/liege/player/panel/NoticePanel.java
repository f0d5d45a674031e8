package liege.player.panel;

import java.awt.Graphics;
import java.awt.GridBagLayout;
import java.awt.event.MouseAdapter;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.player.board.FloatingPanel;
import liege.table.Colours;
import liege.ui.Theme;
import liege.ui.Widgets;

/** A card in the middle of the table, for the curtain between people and for the end of the game. */
public final class NoticePanel extends JPanel {
    private static final long serialVersionUID = 1L;

    private boolean curtain;

    public NoticePanel() {
        super(new GridBagLayout());
        setOpaque(false);
        setVisible(false);
    }

    /** Shows the card, with the first button in focus. A curtain also dims what lies behind. */
    public void post(String name, boolean asCurtain, JLabel title, List<JComponent> details, List<JButton> buttons) {
        curtain = asCurtain;
        removeAll();
        JPanel card = new FloatingPanel("insets 20 28, wrap, gap 12");
        card.setName(name);
        card.getAccessibleContext().setAccessibleName(title.getText());
        // Clicks on the card must not reach the board beneath.
        card.addMouseListener(new MouseAdapter() {});
        title.setName(name + "-title");
        card.add(Widgets.styled(title, "font: bold +9; iconTextGap: 10"), "center");
        details.forEach(detail -> card.add(detail, "center"));
        for (JButton button : buttons) {
            card.add(button, button == buttons.get(0) ? "center, gaptop 6, split " + buttons.size() : "");
        }
        add(card);
        setVisible(true);
        revalidate();
        repaint();
        buttons.get(0).requestFocusInWindow();
    }

    public void takeDown() {
        setVisible(false);
        removeAll();
    }

    @Override
    public boolean contains(int x, int y) {
        return Stream.of(getComponents()).anyMatch(card -> card.getBounds().contains(x, y));
    }

    @Override
    protected void paintComponent(Graphics g) {
        if (curtain) {
            g.setColor(Colours.alpha(Theme.desk(), 150));
            g.fillRect(0, 0, getWidth(), getHeight());
        }
    }
}
