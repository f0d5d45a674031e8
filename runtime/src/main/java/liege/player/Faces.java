package liege.player;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javax.swing.Icon;
import liege.table.Look;
import liege.table.PiecePainter;

/**
 * Counters or cards in rows, large enough to read.
 *
 * @param side the longer side of each, before the window's scaling
 */
record Faces(PiecePainter painter, List<Look> looks, int side) implements Icon {
    static final int CARD = 360;
    static final int COUNTER = 68;

    private static final int COLUMNS = 6;

    @Override
    public void paintIcon(Component owner, Graphics surface, int x, int y) {
        Graphics2D g = Kit.smooth(surface);
        Dimension cell = cell();
        double largest = looks.stream().mapToDouble(this::longer).max().orElse(1);
        for (int i = 0; i < looks.size(); i++) {
            // Small counters stay smaller than large ones.
            double own = UIScale.scale(side) * Math.max(0.7, longer(looks.get(i)) / largest);
            int row = i / COLUMNS;
            double left = x + (i % COLUMNS + 0.5) * cell.width - own / 2;
            painter.paint(
                    g, looks.get(i), new Rectangle2D.Double(left, y + (row + 0.5) * cell.height - own / 2, own, own));
        }
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return Math.min(COLUMNS, looks.size()) * cell().width;
    }

    @Override
    public int getIconHeight() {
        return (looks.size() + COLUMNS - 1) / COLUMNS * cell().height;
    }

    private double longer(Look look) {
        return Math.max(painter.size(look).getWidth(), painter.size(look).getHeight());
    }

    private Dimension cell() {
        Rectangle2D square = new Rectangle2D.Double(0, 0, side, side);
        Rectangle2D all = looks.stream()
                .map(look -> painter.fitted(look, square))
                .reduce(Rectangle2D::createUnion)
                .orElse(square);
        return UIScale.scale(new Dimension((int) all.getWidth() + 5, (int) all.getHeight() + 5));
    }
}
