package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.List;
import javax.swing.Icon;
import liege.model.Pose;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.table.PieceSpot;
import liege.ui.Widgets;

/**
 * Counters or cards in rows, large enough to read.
 *
 * @param side the longer side of each, before the window's scaling
 */
record FaceRows(PiecePainter painter, List<PieceLook> looks, List<Pose> poses, int side) implements Icon {
    static final int CARD = 360;
    static final int COUNTER = 68;

    private static final int COLUMNS = 6;

    FaceRows(PiecePainter painter, List<PieceLook> looks, int side) {
        this(painter, looks, Collections.nCopies(looks.size(), Pose.PLAIN), side);
    }

    @Override
    public void paintIcon(Component owner, Graphics surface, int x, int y) {
        Graphics2D g = Widgets.smooth(surface);
        Dimension cell = cell();
        double largest = looks.stream().mapToDouble(this::longer).max().orElse(1);
        for (int i = 0; i < looks.size(); i++) {
            // Small counters stay smaller than large ones.
            double own = UIScale.scale(side) * Math.max(0.7, longer(looks.get(i)) / largest);
            int row = i / COLUMNS;
            double left = x + (i % COLUMNS + 0.5) * cell.width - own / 2;
            Rectangle2D room = new Rectangle2D.Double(left, y + (row + 0.5) * cell.height - own / 2, own, own);
            new PieceSpot("", List.of(), looks.get(i), painter.fitted(looks.get(i), room), 0, poses.get(i))
                    .paint(g, painter);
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

    private double longer(PieceLook look) {
        return Math.max(painter.size(look).getWidth(), painter.size(look).getHeight());
    }

    private Dimension cell() {
        Rectangle2D square = new Rectangle2D.Double(0, 0, side, side);
        Rectangle2D all = looks.stream()
                .map(look -> painter.fitted(look, square))
                .reduce(Rectangle2D::createUnion)
                .orElse(square);
        boolean dressed = poses.stream()
                .anyMatch(pose -> pose.moved()
                        || pose.faceDown()
                        || !pose.states().isEmpty()
                        || !pose.label().isBlank());
        boolean labelled = poses.stream().anyMatch(pose -> !pose.label().isBlank());
        int gap = dressed ? 5 + side / 6 : 5;
        return UIScale.scale(
                new Dimension((int) all.getWidth() + gap, (int) all.getHeight() + (labelled ? side * 2 / 3 : gap)));
    }
}
