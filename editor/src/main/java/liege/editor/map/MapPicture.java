package liege.editor.map;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.swing.Timer;
import liege.model.GameMap;
import liege.table.Art;
import liege.table.MapPainter;
import liege.table.MapShapes;
import liege.ui.BackgroundWork;
import liege.ui.FreeCamera;
import org.jspecify.annotations.Nullable;

/**
 * A map's pixels. Another thread draws them, so that a frame costs one copy however large the map is. Until the sharp
 * picture comes, the last one is moved and scaled into place, and what an edit changed is drawn into it at once.
 */
public final class MapPicture {
    /** A picture that last took less than this is waited for, so that a small map is never seen stretched. */
    private static final int WAIT_MILLIS = 10;

    private static final int FIRST_WAIT_MILLIS = 300;
    private static final int OVERVIEW_SIDE = 1024;
    private static final int OVERVIEW_PAUSE_MILLIS = 500;

    /** What is drawn. */
    public record Scene(MapShapes shapes, Art art, int edition, Set<MapPainter.Layer> hidden, Color desk) {
        GameMap map() {
            return shapes.map();
        }

        /** Maps are told apart by identity, as comparing two large ones would take a frame's time. */
        boolean is(Scene other) {
            return map() == other.map() && isLike(other);
        }

        boolean isLike(Scene other) {
            return art == other.art
                    && edition == other.edition
                    && hidden.equals(other.hidden)
                    && desk.equals(other.desk);
        }

        public MapPainter painter() {
            return new MapPainter(shapes, art, hidden);
        }
    }

    /** @param transform from map units to the picture's pixels */
    record Sight(AffineTransform transform, int width, int height) {
        boolean shows(Rectangle2D onMap) {
            return new Rectangle(width, height)
                    .contains(transform.createTransformedShape(onMap).getBounds2D());
        }
    }

    private record Drawn(
            Scene scene, Sight sight, BufferedImage image, MapPainter painter, boolean overview, long millis) {}

    private final Runnable repaint;
    private final Executor worker = new ThreadPoolExecutor(
            0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> BackgroundWork.daemon("liege-map", work));
    private final Timer pause;
    private @Nullable CompletableFuture<Drawn> job;
    private @Nullable Drawn last;
    private @Nullable Drawn overview;
    private @Nullable MapPainter patched;
    private @Nullable Scene failed;
    private boolean sharp;

    public MapPicture(Runnable repaint) {
        this.repaint = repaint;
        pause = new Timer(OVERVIEW_PAUSE_MILLIS, event -> drawOverview());
        pause.setRepeats(false);
    }

    /** Whether what was last painted was the map as it was then, pixel for pixel. */
    public boolean isSharp() {
        return sharp;
    }

    /** The painter of what is on the screen, which knows where the names are. */
    Optional<MapPainter> painter() {
        return Optional.ofNullable(patched);
    }

    /** Paints a canvas. The picture has one pixel for each of the display's, however that is scaled. */
    public void paint(Graphics2D surface, Scene scene, FreeCamera viewport, Dimension canvas, boolean exact) {
        Graphics2D g = (Graphics2D) surface.create();
        double scale = g.getTransform().getScaleX();
        AffineTransform toPixels = AffineTransform.getScaleInstance(scale, scale);
        toPixels.concatenate(viewport.transform());
        g.scale(1 / scale, 1 / scale);
        paint(
                g,
                scene,
                new Sight(toPixels, (int) Math.ceil(canvas.width * scale), (int) Math.ceil(canvas.height * scale)),
                exact);
        g.dispose();
    }

    /** Paints on a surface whose units are the sight's pixels. With {@code exact}, it waits for the sharp picture. */
    void paint(Graphics2D g, Scene scene, Sight sight, boolean exact) {
        collect(exact ? Integer.MAX_VALUE : 0);
        if (job == null && !has(scene, sight) && (failed == null || !failed.is(scene))) {
            start(scene, sight, false);
            collect(
                    exact
                            ? Integer.MAX_VALUE
                            : last == null ? FIRST_WAIT_MILLIS : last.millis() < WAIT_MILLIS ? WAIT_MILLIS : 0);
        }
        sharp = has(scene, sight);
        if (last == null || !last.sight().equals(sight)) {
            g.setColor(scene.desk());
            g.fillRect(0, 0, sight.width(), sight.height());
            paintOverview(g, sight.transform());
        }
        if (last != null) {
            if (patched != null
                    && patched.shapes().map() != scene.map()
                    && last.scene().isLike(scene)) {
                patched = MapPatch.apply(last.image(), last.sight().transform(), patched, scene)
                        .orElse(patched);
            }
            place(g, last, sight.transform());
        }
        if (overview == null || !overview.scene().is(scene)) {
            pause.restart();
        }
    }

    /** Paints the whole map roughly, under a transform from map units. */
    void paintOverview(Graphics2D g, AffineTransform transform) {
        if (overview != null) {
            place(g, overview, transform);
        }
    }

    private static void place(Graphics2D g, Drawn drawn, AffineTransform onto) {
        AffineTransform from = drawn.sight().transform();
        double scale = onto.getScaleX() / from.getScaleX();
        g.drawImage(
                drawn.image(),
                new AffineTransform(
                        scale,
                        0,
                        0,
                        scale,
                        Math.rint(onto.getTranslateX() - from.getTranslateX() * scale),
                        Math.rint(onto.getTranslateY() - from.getTranslateY() * scale)),
                null);
    }

    private boolean has(Scene scene, Sight sight) {
        return last != null
                && last.scene().is(scene)
                && last.sight().equals(sight)
                && patched != null
                && patched.shapes().map() == scene.map();
    }

    private void drawOverview() {
        if (job == null
                && last != null
                && sharp
                && (overview == null || !overview.scene().is(last.scene()))) {
            Rectangle2D all = last.painter().shapes().bounds();
            double scale = OVERVIEW_SIDE / Math.max(all.getWidth(), all.getHeight());
            AffineTransform transform =
                    new AffineTransform(scale, 0, 0, scale, -all.getX() * scale, -all.getY() * scale);
            start(
                    last.scene(),
                    new Sight(transform, (int) Math.ceil(all.getWidth() * scale), (int)
                            Math.ceil(all.getHeight() * scale)),
                    true);
        }
    }

    private void start(Scene scene, Sight sight, boolean whole) {
        MapPainter known = last != null && last.scene().is(scene) ? last.painter() : null;
        failed = scene;
        job = CompletableFuture.supplyAsync(() -> draw(scene, sight, known, whole), worker);
        job.whenComplete((drawn, failure) -> repaint.run());
    }

    private static Drawn draw(Scene scene, Sight sight, @Nullable MapPainter known, boolean whole) {
        long start = System.nanoTime();
        MapPainter painter = known == null ? scene.painter() : known;
        BufferedImage image =
                new BufferedImage(Math.max(1, sight.width()), Math.max(1, sight.height()), BufferedImage.TYPE_INT_RGB);
        drawInto(image, new Rectangle(image.getWidth(), image.getHeight()), sight.transform(), painter, scene.desk());
        return new Drawn(scene, sight, image, painter, whole, (System.nanoTime() - start) / 1_000_000);
    }

    public static void drawInto(
            BufferedImage image, Rectangle part, AffineTransform transform, MapPainter painter, Color desk) {
        Graphics2D g = image.createGraphics();
        g.clip(part);
        g.setColor(desk);
        g.fill(part);
        g.transform(transform);
        painter.paint(g);
        g.dispose();
    }

    /** Takes the picture that is being drawn, if it is ready in time. A scene that fails is not tried again. */
    private void collect(int millis) {
        if (job == null || (millis == 0 && !job.isDone())) {
            return;
        }
        try {
            Drawn drawn = job.get(millis, TimeUnit.MILLISECONDS);
            job = null;
            failed = null;
            if (drawn.overview() || drawn.sight().shows(drawn.painter().shapes().bounds())) {
                overview = drawn;
            }
            if (!drawn.overview()) {
                last = drawn;
                patched = drawn.painter();
            }
        } catch (TimeoutException late) {
            return;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            job = null;
            throw new IllegalStateException("the map could not be drawn", e);
        }
    }
}
