package liege.editor.layout;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.editor.widget.CanvasBackdrop;
import liege.editor.widget.CanvasMarks;
import liege.table.Colours;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.ui.Theme;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** A layout, as large as fits, whose elements are picked, dragged, resized by their handles and nudged. */
final class LayoutCanvas extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int MARGIN = 28;
    private static final int HANDLE = 4;
    private static final int CLING = 4;
    private static final Color GUIDE = new Color(0x00a8c6);
    private static final Color MET = new Color(0xe5399e);

    private final transient EditorSession session;
    private transient LayoutFile file;
    private transient PiecePainter painter;
    private transient PieceLook look = PieceLook.back("", null);
    private transient @Nullable LayoutDrag drag;
    private transient LayoutGuides guides = LayoutGuides.NONE;

    LayoutCanvas(EditorSession session, LayoutFile file) {
        this.session = session;
        this.file = file;
        painter = session.painter(session.module());
        setFocusable(true);
        Widgets.named(this, "layout", say("Layout"));
        Mouse mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        key("ESCAPE", () -> {
            if (drag == null) {
                session.select(Selection.NOTHING);
            }
            drag = null;
            repaint();
        });
        Map.of(
                        "LEFT",
                        new Dimension(-1, 0),
                        "RIGHT",
                        new Dimension(1, 0),
                        "UP",
                        new Dimension(0, -1),
                        "DOWN",
                        new Dimension(0, 1))
                .forEach((arrow, way) -> {
                    key(arrow, () -> nudge(way.width, way.height));
                    key("shift " + arrow, () -> nudge(10 * way.width, 10 * way.height));
                });
    }

    private void key(String stroke, Runnable action) {
        Widgets.onKey(this, WHEN_FOCUSED, KeyStroke.getKeyStroke(stroke), action);
    }

    void show(LayoutFile now, PiecePainter with, PieceLook sample) {
        file = now;
        painter = with;
        look = sample;
        repaint();
    }

    private void nudge(int across, int down) {
        file.selected(session.selection()).ifPresent(item -> {
            Rectangle2D area = file.area(item);
            area.setRect(
                    area.getX() + across * file.step(),
                    area.getY() + down * file.step(),
                    area.getWidth(),
                    area.getHeight());
            session.perform(file.place(item, area));
        });
    }

    private double zoom() {
        int margins = 2 * UIScale.scale(MARGIN);
        return Math.max(
                0.01,
                Math.min(
                        (getWidth() - margins) / file.bounds().getWidth(),
                        (getHeight() - margins) / file.bounds().getHeight()));
    }

    /** From the layout's units to pixels. */
    AffineTransform transform() {
        double zoom = zoom();
        return new AffineTransform(
                zoom,
                0,
                0,
                zoom,
                (getWidth() - file.bounds().getWidth() * zoom) / 2,
                (getHeight() - file.bounds().getHeight() * zoom) / 2);
    }

    private Point2D inLayout(Point2D pixel) {
        AffineTransform to = transform();
        return new Point2D.Double(
                (pixel.getX() - to.getTranslateX()) / zoom(), (pixel.getY() - to.getTranslateY()) / zoom());
    }

    /** The smallest of the elements that show at a point, so that one under a larger one can be picked. */
    private Optional<LayoutFile.Item> itemAt(Point2D at) {
        List<LayoutFile.Item> items = file.items();
        return items.stream()
                .filter(item -> item.outline(file.area(item)).contains(at))
                .filter(item -> file.element(item, items.size())
                        .map(element -> painter.shows(look, element))
                        .orElse(true))
                .min(Comparator.<LayoutFile.Item>comparingDouble(item ->
                                file.area(item).getWidth() * file.area(item).getHeight())
                        .thenComparing(item -> -item.index()));
    }

    private Optional<LayoutDrag> handleAt(Point2D at) {
        return file.selected(session.selection())
                .flatMap(item -> LayoutDrag.byHandle(item, file.area(item), at, UIScale.scale(HANDLE + 2) / zoom()));
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = CanvasBackdrop.lay(this, surface);
        g.transform(transform());
        g.setColor(Colours.mix(Theme.desk(), Colours.inkOn(Theme.desk()), 0.08));
        Rectangle2D all = file.bounds();
        g.fill(all);
        LayoutDrag moving = drag;
        Graphics2D drawing = (Graphics2D) g.create();
        drawing.scale(1 / file.unit(), 1 / file.unit());
        painter.paint(drawing, look, moving == null ? file.layout() : file.with(moving.item(), moving.area()));
        drawing.dispose();
        float thin = (float) (UIScale.scale(1f) / zoom());
        g.setStroke(new BasicStroke(thin, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {4 * thin}, 0));
        g.setColor(GUIDE);
        if (file.layout().metric()) {
            g.draw(file.safe());
        }
        file.guides("x").forEach(x -> g.draw(LayoutGuides.upright(x, all)));
        file.guides("y").forEach(y -> g.draw(LayoutGuides.level(y, all)));
        if (moving != null) {
            g.setStroke(new BasicStroke(thin));
            g.setColor(MET);
            guides.met(moving.item().outline(moving.area()).getBounds2D(), all).forEach(g::draw);
        }
        file.selected(session.selection()).ifPresent(item -> {
            Rectangle2D area = moving == null ? file.area(item) : moving.area();
            g.transform(item.turn(area));
            new CanvasMarks(g, zoom()).hovered(area, CanvasMarks.accent());
            double half = UIScale.scale(HANDLE) / zoom();
            LayoutDrag.handles(area)
                    .forEach(at ->
                            g.fill(new Rectangle2D.Double(at.getX() - half, at.getY() - half, 2 * half, 2 * half)));
        });
        g.dispose();
    }

    private final class Mouse extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            session.finishTyping();
            requestFocusInWindow();
            Point2D at = inLayout(event.getPoint());
            LayoutDrag begun = handleAt(at)
                    .or(() -> itemAt(at).map(item -> LayoutDrag.whole(item, file.area(item), at)))
                    .orElse(null);
            session.select(
                    begun == null
                            ? Selection.NOTHING
                            : LayoutFile.selection(begun.item().index()));
            drag = SwingUtilities.isLeftMouseButton(event) ? begun : null;
            guides = begun == null
                    ? LayoutGuides.NONE
                    : LayoutGuides.of(file, begun.item(), UIScale.scale(CLING) / zoom());
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            setCursor(handleAt(inLayout(event.getPoint()))
                    .map(handle -> Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR))
                    .orElse(null));
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (drag != null) {
                drag = drag.to(inLayout(event.getPoint()), file.step(), event.isAltDown() ? LayoutGuides.NONE : guides);
                repaint();
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            LayoutDrag done = drag;
            drag = null;
            if (done != null && !done.area().equals(done.start())) {
                session.perform(file.place(done.item(), done.area()));
            }
            repaint();
        }
    }
}
