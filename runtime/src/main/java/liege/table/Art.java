package liege.table;

import static liege.text.ProblemWords.say;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import liege.model.Area;
import liege.picture.SvgXml;
import liege.yaml.ArtIndex;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** A module's images, decoded when first drawn. One that is missing or damaged is drawn as a crossed-out frame. */
public final class Art {
    /** At four bytes each, a third of the heap. A window has half, since people zoom in on their maps. */
    private static final long MOST_PIXELS = Runtime.getRuntime().maxMemory() / 12;

    /** How many of a large bitmap's pixels are kept. */
    enum Detail {
        /** Only enough to tell whether it can be read. */
        LITTLE,
        USUAL,
        /** All, if that takes less than about half the heap. */
        WHOLE
    }

    private final ModuleFiles files;
    private final AtomicReference<@Nullable ArtIndex> index = new AtomicReference<>();
    private final ModuleFonts fonts;
    private final @Nullable Runnable whenDecoded;
    private final Map<String, CompletableFuture<Picture>> pictures = new ConcurrentHashMap<>();
    private final AtomicInteger decoded = new AtomicInteger();
    private final SpriteCache sprites = new SpriteCache();
    private final BitmapBudget allowance;

    /** Art that is decoded by the first call to draw it, for pictures made away from a window. */
    public Art(ModuleFiles files) {
        this(files, null, MOST_PIXELS);
    }

    /**
     * Art for a window. An image is left out until another thread has decoded it.
     *
     * @param whenDecoded called on that thread; a component's {@code repaint} will do
     */
    public Art(ModuleFiles files, Runnable whenDecoded) {
        this(files, whenDecoded, MOST_PIXELS * 3 / 2);
    }

    Art(ModuleFiles files, @Nullable Runnable whenDecoded, long mostPixels) {
        this.files = files;

        fonts = new ModuleFonts(files, this::index);
        this.whenDecoded = whenDecoded;
        allowance = new BitmapBudget(mostPixels);
    }

    /** Draws an image as large as fits in the middle of the area. */
    public void fit(Graphics2D g, String path, Rectangle2D area) {
        ready(g, path, area)
                .ifPresent(picture -> draw(g, path, picture, Surfaces.fitted(picture.width(), picture.height(), area)));
    }

    /** Fills the area with the middle of an image. */
    void cover(Graphics2D surface, String path, Rectangle2D area) {
        ready(surface, path, area).ifPresent(picture -> {
            double scale = Math.max(area.getWidth() / picture.width(), area.getHeight() / picture.height());
            Rectangle2D whole = new Rectangle2D.Double();
            whole.setFrameFromCenter(
                    area.getCenterX(),
                    area.getCenterY(),
                    area.getCenterX() + picture.width() * scale / 2,
                    area.getCenterY() + picture.height() * scale / 2);
            Graphics2D g = (Graphics2D) surface.create();
            g.clip(area);
            draw(g, path, picture, picture instanceof Picture.Unreadable ? area : whole);
            g.dispose();
        });
    }

    /** Made when first needed, which in most modules is never. */
    ArtIndex index() {
        return Objects.requireNonNull(index.updateAndGet(known -> known == null ? new ArtIndex(files.paths()) : known));
    }

    ModuleFonts fonts() {
        return fonts;
    }

    /** Draws an image over the whole area. */
    public void stretch(Graphics2D g, String path, Rectangle2D area) {
        ready(g, path, area).ifPresent(picture -> draw(g, path, picture, area));
    }

    /** Why an image cannot be shown, if it cannot. This waits for it to be decoded. */
    public Optional<String> problem(String path) {
        return picture(path).join() instanceof Picture.Unreadable bad ? Optional.of(bad.reason()) : Optional.empty();
    }

    /** Why each image that could not be drawn so far could not, by its path. */
    public Map<String, String> problems() {
        Map<String, String> problems = new TreeMap<>(fonts.problems());
        pictures.forEach((path, picture) -> {
            if (picture.isDone() && picture.join() instanceof Picture.Unreadable bad) {
                problems.put(path, bad.reason());
            }
        });
        return problems;
    }

    /** Whether an image is known by now to be missing or damaged. */
    boolean isMissing(String path) {
        return ready(path).orElse(null) instanceof Picture.Unreadable;
    }

    /** The size of an image in its own pixels, unless it cannot be read. This waits too. */
    public Optional<Area> size(String path) {
        Picture picture = picture(path).join();
        return picture instanceof Picture.Unreadable
                ? Optional.empty()
                : Optional.of(new Area(0, 0, picture.width(), picture.height()));
    }

    /** Changes whenever an image that was left out becomes ready, so that kept drawings can be told from fresh ones. */
    public int edition() {
        return decoded.get();
    }

    /** Forgets the decoded bitmaps if together they have more than so many pixels. They are read again when needed. */
    public void keepWithin(long pixels) {
        if (allowance.pixels() > pixels) {
            pictures.clear();
            allowance.clear();
        }
    }

    private void draw(Graphics2D g, String path, Picture picture, Rectangle2D area) {
        if (picture instanceof Picture.Unreadable bad) {
            PrintSurface.of(g).ifPresent(press -> press.cannotShow(path, bad.reason()));
        }
        if (picture instanceof SvgPicture) {
            sprites.draw(g, path, area, inside -> picture.draw(inside, area));
        } else {
            Graphics2D smooth = Surfaces.smooth(g);
            picture.draw(smooth, area);
            smooth.dispose();
        }
    }

    /** An image that has given up detail to others gets it back when it is drawn larger. */
    private Optional<Picture> ready(Graphics2D g, String path, Rectangle2D area) {
        if (allowance.lacks(path, area.getWidth() * Surfaces.scale(g), whenDecoded == null)) {
            start(path, new CompletableFuture<>());
        }
        return ready(path);
    }

    private Optional<Picture> ready(String path) {
        CompletableFuture<Picture> picture = picture(path);
        return picture.isDone() ? Optional.of(picture.join()) : Optional.empty();
    }

    private CompletableFuture<Picture> picture(String path) {
        CompletableFuture<Picture> fresh = new CompletableFuture<>();
        CompletableFuture<Picture> known = pictures.putIfAbsent(path, fresh);
        if (known == null) {
            start(path, fresh);
        }
        return known == null ? fresh : known;
    }

    private void start(String path, CompletableFuture<Picture> result) {
        Runnable tell = whenDecoded;
        if (tell == null) {
            take(path, result);
        } else {
            CompletableFuture.runAsync(() -> {
                take(path, result);
                decoded.incrementAndGet();
                tell.run();
            });
        }
    }

    /** One at a time, since a large image needs several times its final memory on the way. */
    private synchronized void take(String path, CompletableFuture<Picture> result) {
        Picture picture = new Picture.Unreadable(say("it is damaged"));
        try {
            picture = decode(files, path, whenDecoded == null ? Detail.USUAL : Detail.WHOLE, flaw -> {});
        } finally {
            result.complete(picture);
        }
        pictures.put(path, result);
        if (picture instanceof BitmapPicture bitmap) {
            allowance.admit(
                    path, bitmap, (other, smaller) -> pictures.put(other, CompletableFuture.completedFuture(smaller)));
        }
    }

    /** The pixels of all the bitmaps that it holds. */
    long pixels() {
        return allowance.pixels();
    }

    /** @param flaws hears why a picture that can be shown may not look as it does in a browser */
    static Picture decode(ModuleFiles files, String path, Detail detail, Consumer<String> flaws) {
        try {
            if (!files.has(path)) {
                return new Picture.Unreadable(say("there is no such file"));
            }
            return SvgXml.isSvg(path)
                    ? SvgPicture.read(files, path, flaws)
                    : BitmapPicture.read(files.read(path), detail, flaws);
        } catch (IOException e) {
            return new Picture.Unreadable(Objects.toString(e.getMessage(), say("it is cut short")));
        } catch (RuntimeException | StackOverflowError e) {
            return new Picture.Unreadable(say("it is damaged"));
        } catch (OutOfMemoryError e) {
            return new Picture.Unreadable(say("it is too large for the memory at hand"));
        }
    }
}
