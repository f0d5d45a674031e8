package liege.player;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javax.swing.border.Border;
import liege.engine.View;
import liege.table.Look;
import liege.table.PiecePainter;

/** Shows a stack or a card, large, in the room that it makes for itself beside a tooltip's text. */
record Preview(PiecePainter painter, List<View.Piece> pieces) implements Border {
    private static final int MOST = 8;

    @Override
    public void paintBorder(Component tip, Graphics g, int x, int y, int width, int height) {
        double left = x;
        for (View.Piece piece : pieces.subList(0, Math.min(MOST, pieces.size()))) {
            Rectangle2D size = size(piece);
            painter.paint(
                    (Graphics2D) g,
                    Look.of(piece),
                    new Rectangle2D.Double(
                            left, y + (height - size.getHeight()) / 2, size.getWidth(), size.getHeight()));
            left += size.getWidth() + UIScale.scale(6);
        }
    }

    @Override
    public Insets getBorderInsets(Component tip) {
        double width = pieces.stream()
                .limit(MOST)
                .mapToDouble(piece -> size(piece).getWidth() + UIScale.scale(6))
                .sum();
        int half = (int) pieces.stream()
                .limit(MOST)
                .mapToDouble(piece -> size(piece).getHeight() / 2)
                .max()
                .orElse(0);
        return new Insets(half, (int) width, half, 0);
    }

    @Override
    public boolean isBorderOpaque() {
        return false;
    }

    private Rectangle2D size(View.Piece piece) {
        int side = UIScale.scale(!painter.isCard(Look.of(piece)) ? 64 : pieces.size() == 1 ? 280 : 120);
        return painter.fitted(Look.of(piece), new Rectangle2D.Double(0, 0, side, side));
    }
}
