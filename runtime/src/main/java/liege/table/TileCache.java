package liege.table;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A large drawing kept as squares of device pixels, so that panning draws only what comes into sight. */
public final class TileCache {
    private static final int SIDE = 256;
    private static final int SPARE = 48;

    /** Pixels by which a line of a fixed width may stray out of its area. */
    private static final int RIM = 8;

    private final Map<List<Integer>, BufferedImage> kept = new LinkedHashMap<>(64, 0.75f, true);
    private @Nullable Object keptEdition;
    private double keptScale;
    private int most;

    /**
     * Shows the part of a drawing that the clip lets through. Keeping pixels pays only once the scale has come to rest,
     * so the first call at a new one draws directly.
     *
     * @param edition equal for as long as the drawing stays the same
     */
    public void draw(Graphics2D g, Object edition, Rectangle2D extent, Consumer<Graphics2D> drawing) {
        AffineTransform device = g.getTransform();
        double scale = device.getScaleX();
        if (!edition.equals(keptEdition)) {
            kept.clear();
            keptEdition = edition;
        }
        boolean upright =
                device.getShearX() == 0 && device.getShearY() == 0 && scale == device.getScaleY() && scale > 0;
        if (!upright || g.getClip() == null || PrintSurface.of(g).isPresent() || scale != keptScale) {
            kept.clear();
            keptScale = scale;
            drawing.accept(g);
            return;
        }
        Rectangle2D shown = Surfaces.visible(g, extent).createIntersection(extent);
        int left = index(shown.getMinX() * scale - 1);
        int right = index(shown.getMaxX() * scale + 1);
        int top = index(shown.getMinY() * scale - 1);
        int bottom = index(shown.getMaxY() * scale + 1);
        g.setTransform(AffineTransform.getTranslateInstance(
                Math.round(device.getTranslateX()), Math.round(device.getTranslateY())));
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                BufferedImage tile =
                        kept.computeIfAbsent(List.of(column, row), at -> render(at.get(0), at.get(1), scale, drawing));
                g.drawImage(tile, column * SIDE, row * SIDE, null);
            }
        }
        g.setTransform(device);
        most = Math.max(most, shown.isEmpty() ? 0 : (right - left + 1) * (bottom - top + 1) + SPARE);
        while (kept.size() > most) {
            kept.remove(kept.keySet().iterator().next());
        }
    }

    /** Forgets the squares that touch some areas of the drawing, which has changed only there. */
    public void forget(List<Rectangle2D> areas) {
        double side = SIDE / keptScale;
        double rim = RIM / keptScale;
        kept.keySet()
                .removeIf(at -> areas.stream()
                        .anyMatch(area -> area.intersects(
                                at.get(0) * side - rim, at.get(1) * side - rim, side + 2 * rim, side + 2 * rim)));
    }

    public boolean isEmpty() {
        return kept.isEmpty();
    }

    /** Shows what is kept, at whatever scale, and draws nothing anew. */
    public void stretch(Graphics2D surface) {
        Graphics2D g = (Graphics2D) surface.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        g.scale(1 / keptScale, 1 / keptScale);
        kept.forEach((at, tile) -> {
            if (g.hitClip(at.get(0) * SIDE, at.get(1) * SIDE, SIDE, SIDE)) {
                g.drawImage(tile, at.get(0) * SIDE, at.get(1) * SIDE, null);
            }
        });
        g.dispose();
    }

    private static int index(double pixel) {
        return (int) Math.floor(pixel / SIDE);
    }

    private static BufferedImage render(int column, int row, double scale, Consumer<Graphics2D> drawing) {
        BufferedImage tile = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = Surfaces.smooth(tile.createGraphics());
        g.clipRect(0, 0, SIDE, SIDE);
        g.translate(-column * SIDE, -row * SIDE);
        g.scale(scale, scale);
        drawing.accept(g);
        g.dispose();
        return tile;
    }
}
