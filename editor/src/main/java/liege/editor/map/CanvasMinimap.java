package liege.editor.map;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import liege.editor.widget.CanvasMarks;
import liege.table.Colours;
import liege.ui.Minimap;

/** The whole map in a corner of its canvas, with a frame round the part in sight. */
final class CanvasMinimap extends Minimap {
    private static final long serialVersionUID = 1L;
    private static final int SIDE = 168;
    private static final int GAP = 10;

    private final transient MapCanvas canvas;
    private final transient MapPicture picture;
    private boolean wanted = true;

    CanvasMinimap(MapCanvas canvas, MapPicture picture) {
        this.canvas = canvas;
        this.picture = picture;
    }

    boolean isWanted() {
        return wanted;
    }

    void want(boolean shown) {
        wanted = shown;
        canvas.repaint();
    }

    /** Takes its corner. It shows only once the designer has left part of the map out of sight. */
    void follow() {
        Rectangle2D all = canvas.shapes().bounds();
        int width = (int) Math.ceil(all.getWidth() * scale());
        int height = (int) Math.ceil(all.getHeight() * scale());
        int gap = UIScale.scale(GAP);
        setBounds(canvas.getWidth() - width - gap, canvas.getHeight() - height - gap, width, height);
        setVisible(wanted && canvas.viewport().isMoved() && !canvas.sight().contains(all));
    }

    @Override
    protected Rectangle2D map() {
        return canvas.shapes().bounds();
    }

    @Override
    protected double scale() {
        return UIScale.scale(SIDE) / Math.max(map().getWidth(), map().getHeight());
    }

    @Override
    protected void goTo(Point2D onMap) {
        canvas.viewport().centre(onMap, canvas.getSize());
        canvas.repaint();
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = (Graphics2D) surface.create();
        Rectangle2D all = canvas.shapes().bounds();
        double scale = scale();
        AffineTransform transform = new AffineTransform(scale, 0, 0, scale, -all.getX() * scale, -all.getY() * scale);
        g.setColor(Colours.parse(canvas.map().color()));
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        picture.paintOverview(g, transform);
        new CanvasMarks(g, 1).hovered(transform.createTransformedShape(canvas.sight()), CanvasMarks.accent());
        g.setStroke(new BasicStroke(UIScale.scale(2f)));
        g.setColor(Color.DARK_GRAY);
        g.drawRect(0, 0, getWidth(), getHeight());
        g.dispose();
    }
}
