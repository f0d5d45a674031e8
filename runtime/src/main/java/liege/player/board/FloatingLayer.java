package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import liege.table.PieceSpot;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Lies over the whole table and takes no clicks. It shows the piece being dragged, and what a rule has just revealed. */
public final class FloatingLayer extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int REVEAL_MILLIS = 4000;

    private final transient GameDisplay kit;
    private final Timer fade = new Timer(REVEAL_MILLIS, event -> dismiss());
    private transient @Nullable PieceSpot carried;
    private @Nullable JPanel preview;
    private Point grip = new Point();
    private Point pointer = new Point();

    public FloatingLayer(GameDisplay kit) {
        super(null);
        this.kit = kit;
        setName("overlay");
        setOpaque(false);
    }

    /** Lifts a piece at the size that it has, held by the point that was pressed. */
    void carry(PieceSurface from, PieceSpot spot, Point pressed) {
        carried = spot;
        grip = pressed;
        carryTo(from, pressed);
    }

    void carryTo(PieceSurface from, Point point) {
        pointer = SwingUtilities.convertPoint(from, point, this);
        repaint();
    }

    void release() {
        carried = null;
        repaint();
    }

    /** The handle of the piece being dragged. */
    public @Nullable String carried() {
        return carried == null || carried.pieces().isEmpty()
                ? null
                : carried.pieces().get(0).handle();
    }

    /** Shows a reveal above or below the area where it happened, for a few seconds or until the next click. */
    public void reveal(RevealPanel card, Rectangle beside) {
        dismiss();
        JPanel bubble = new FloatingPanel("insets 10");
        bubble.add(card);
        place(bubble, beside);
        fade.restart();
    }

    /** Shows a preview clear of the thing that it is of; with null, none. */
    void preview(@Nullable JPanel bubble, Rectangle beside) {
        if (preview != null) {
            remove(preview);
            repaint(preview.getBounds());
        }
        preview = bubble;
        if (bubble != null) {
            place(bubble, beside);
        }
    }

    private void place(JPanel bubble, Rectangle beside) {
        Dimension size = bubble.getPreferredSize();
        int gap = UIScale.scale(12);
        int above = beside.y - gap - size.height;
        int y = above > UIScale.scale(64) ? above : beside.y + beside.height + gap;
        int x = (int) beside.getCenterX() - size.width / 2;
        bubble.setBounds(
                Math.max(gap, Math.min(x, getWidth() - size.width - gap)),
                Math.max(gap, Math.min(y, getHeight() - size.height - gap)),
                size.width,
                size.height);
        add(bubble, 0);
        validate();
        repaint(bubble.getBounds());
    }

    public void dismiss() {
        fade.stop();
        Stream.of(getComponents()).filter(part -> !part.equals(preview)).forEach(part -> {
            remove(part);
            repaint(part.getBounds());
        });
    }

    @Override
    public boolean contains(int x, int y) {
        return false;
    }

    @Override
    protected void paintComponent(Graphics surface) {
        if (carried != null) {
            Graphics2D g = Widgets.smooth(surface);
            g.translate(pointer.x - grip.x, pointer.y - grip.y);
            carried.paint(g, kit.pieces());
            g.dispose();
        }
    }
}
