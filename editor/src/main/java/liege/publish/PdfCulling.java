package liege.publish;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2DDrawControlDefault;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Leaves out the shapes that the clip hides, or each sheet of a map would carry the whole of its picture. */
final class PdfCulling extends PdfBoxGraphics2DDrawControlDefault {
    @Override
    public @Nullable Shape transformShapeBeforeFill(Shape shape, IDrawControlEnv env) {
        return shown(shape, env.getGraphics(), 0);
    }

    @Override
    public @Nullable Shape transformShapeBeforeDraw(Shape shape, IDrawControlEnv env) {
        Graphics2D g = env.getGraphics();
        return g.getStroke() instanceof BasicStroke pen
                ? shown(shape, g, pen.getLineWidth() * Math.max(1, pen.getMiterLimit()) + 1e-3)
                : shape;
    }

    private static @Nullable Shape shown(Shape shape, Graphics2D g, double reach) {
        Shape clip = g.getClip();
        Rectangle2D box = shape.getBounds2D();
        boolean shows = clip == null
                || clip.getBounds2D()
                        .intersects(
                                box.getX() - reach,
                                box.getY() - reach,
                                box.getWidth() + 2 * reach,
                                box.getHeight() + 2 * reach);
        return shows ? shape : null;
    }
}
