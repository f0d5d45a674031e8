package liege.table.svg;

import static liege.text.ProblemWords.say;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.RenderableResource;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.parser.resources.impl.ImageResource;
import com.github.weisj.jsvg.parser.resources.impl.SVGResource;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import liege.picture.PictureLinks;
import liege.picture.SvgXml;
import liege.yaml.ModuleFiles;

/** An SVG image, ready to draw, with the pictures that it embeds and links to. */
public final class SvgDrawing {
    private static final Pattern EFFECTS = Pattern.compile("filter|mask|pattern|[gG]radient|image|blend");
    private static final Pattern MARKUP = Pattern.compile("(\\xef\\xbb\\xbf)?\\s*+<|\\x1f\\x8b|\\xff\\xfe|\\xfe\\xff");
    private static final DocumentLimits LIMITS = new DocumentLimits(SvgXml.DEEPEST, 15, 200_000);
    private static final int DEEPEST_PICTURE = 8;

    /** Held here so that its level lasts. The library would print a stack trace for each faulty file. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("com.github.weisj.jsvg");

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    /** Decodes a bitmap, within the limits on those. */
    public interface Bitmaps {
        BufferedImage read(byte[] file) throws IOException;
    }

    private final SvgSources sources;
    private final Bitmaps bitmaps;
    private final SvgCost cost;

    /** The library is given each inner picture by a short link, which stands for its path or its data. */
    private final Map<String, String> links = new HashMap<>();

    private final Map<String, RenderableResource> pictures = new HashMap<>();
    private final SVGDocument document;
    private boolean flat;

    private SvgDrawing(String path, SvgSources sources, Bitmaps bitmaps) throws IOException {
        this.sources = sources;
        this.bitmaps = bitmaps;
        cost = new SvgCost(sources.budget());
        document = load(path, sources.files().read(path), "", 0);
    }

    /**
     * @param mostPixels of all the bitmaps inside it
     * @param flaws hears why it will not look as it does in a browser
     */
    public static SvgDrawing read(
            ModuleFiles files, String path, Bitmaps bitmaps, long mostPixels, Consumer<String> flaws)
            throws IOException {
        try {
            return new SvgDrawing(path, new SvgSources(files, new SvgBudget(mostPixels), flaws), bitmaps);
        } catch (UncheckedIOException pastALimit) {
            throw pastALimit.getCause();
        }
    }

    public SVGDocument document() {
        return document;
    }

    /** Whether it is only shapes in plain colours, which any surface can take as they are. */
    public boolean isFlat() {
        return flat;
    }

    private SVGDocument load(String path, byte[] bytes, String link, int depth) throws IOException {
        SvgFile file = new SvgFile(path, bytes, sources);
        Map<SvgNode, String> origins = BorrowedParts.bringInto(file, sources);
        SvgRewrites.apply(file.root, sources.budget(), sources.flaws());
        file.root.walk(node -> {
            SvgGaps.name(node, sources.flaws());
            node.children.removeIf(
                    child -> child.tag.equals("image") && !take(child, origins.getOrDefault(child, path), depth + 1));
        });
        cost.check(file.root, link);
        StringBuilder xml = new StringBuilder();
        file.root.write(xml);
        flat = !EFFECTS.matcher(xml).find();
        LoaderContext closed = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .resourceLoader((owner, address) -> platform -> Optional.ofNullable(pictures.get(address.toString())))
                .documentLimits(LIMITS)
                .build();
        SVGDocument loaded = new SVGLoader()
                .load(new ByteArrayInputStream(xml.toString().getBytes(StandardCharsets.UTF_8)), null, closed);
        if (loaded == null || !(loaded.size().width > 0 && loaded.size().height > 0)) {
            throw new IOException(say("it is not a well-formed SVG image"));
        }
        return loaded;
    }

    /** Reads the picture of an {@code image} element, and tells whether there is one. */
    private boolean take(SvgNode image, String from, int depth) {
        String written = image.get("href");
        boolean embedded = written.startsWith("data:");
        String source = embedded || written.isEmpty()
                ? written
                : sources.find(from, written).orElse("");
        String link = links.get(source);
        if (link == null && !source.isEmpty()) {
            link = "data:," + links.size();
            links.put(source, link);
            try {
                byte[] bytes = embedded ? data(source) : sources.read(source);
                pictures.put(link, picture(embedded ? from : source, bytes, link, depth));
            } catch (IOException | IllegalArgumentException e) {
                sources.flaws()
                        .accept(SvgGaps.unshown(embedded ? say("a picture inside it") : SvgGaps.quoted(source), e));
            }
        }
        image.attributes.put("href", link == null ? "" : link);
        return pictures.containsKey(link);
    }

    private RenderableResource picture(String path, byte[] bytes, String link, int depth) throws IOException {
        if (depth > DEEPEST_PICTURE) {
            throw SvgBudget.tooMuch();
        }
        String start = new String(bytes, 0, Math.min(bytes.length, 1_000), StandardCharsets.ISO_8859_1);
        if (MARKUP.matcher(start).lookingAt()) {
            return new SVGResource(load(path, bytes, link, depth));
        }
        BufferedImage bitmap = bitmaps.read(bytes);
        sources.budget().pixels((long) bitmap.getWidth() * bitmap.getHeight());
        return new ImageResource(bitmap);
    }

    private static byte[] data(String address) {
        int comma = address.indexOf(',') + 1;
        String data = PictureLinks.decoded(address.substring(comma));
        return address.substring(0, comma).endsWith(";base64,")
                ? Base64.getMimeDecoder().decode(data)
                : data.getBytes(StandardCharsets.UTF_8);
    }
}
