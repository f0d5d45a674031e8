package liege.vassal;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import liege.picture.JpegSegments;
import liege.picture.PictureLinks;
import liege.picture.PngChunks;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.ImportTooLarge;
import liege.vassal.encoding.UniqueIds;
import liege.yaml.Limits;

/** Finds a module's pictures by the names that it calls them, and measures them without decoding them. */
final class ModuleImages {
    private static final Pattern SVG = Pattern.compile("<svg\\s[^>]*+>");
    private static final Pattern VIEW_BOX =
            Pattern.compile("viewBox\\s*=\\s*[\"']\\s*[^\\s,]+[\\s,]+[^\\s,]+[\\s,]+([\\d.]+)[\\s,]+([\\d.]+)");
    private static final Map<String, Double> UNITS =
            Map.of("", 1.0, "px", 1.0, "pt", 4 / 3.0, "mm", 96 / 25.4, "cm", 96 / 2.54, "in", 96.0);
    private static final long MOST_PIXELS = 400_000_000;
    private static final int LONGEST_SIDE = 65_535;
    private static final long MOST_CONVERTED_PIXELS = 40_000_000;

    private final ModuleArchive archive;
    private final ImportAccount ledger;
    private final UniqueIds ids = new UniqueIds();
    private final Map<String, Optional<ModuleImage>> byName = new HashMap<>();
    private final Map<String, Optional<ModuleImage>> byEntry = new HashMap<>();
    private final Map<String, Double> pixels = new HashMap<>();
    private final Map<String, String> entries = new TreeMap<>();
    private final Map<String, String> paths = new HashMap<>();

    ModuleImages(ModuleArchive archive, ImportAccount ledger) {
        this.archive = archive;
        this.ledger = ledger;
    }

    boolean has(String name) {
        return archive.find("images/" + name).isPresent();
    }

    /** Nothing for an empty name; and nothing, with a warning, for a picture that is missing or cannot be read. */
    Optional<ModuleImage> find(String name) {
        if (name.isBlank()) {
            return Optional.empty();
        }
        return byName.computeIfAbsent(name, unused -> {
            Optional<String> entry = Stream.of("images/" + name, "images/" + name + ".gif", name.replaceFirst("^/", ""))
                    .flatMap(path -> archive.find(path).stream())
                    .findFirst();
            if (entry.isEmpty()) {
                ledger.skip(
                        "image", "it is missing from the module, so a placeholder stands in", EncodedValues.name(name));
            }
            return entry.flatMap(found -> byEntry.computeIfAbsent(found, this::measure));
        });
    }

    private Optional<ModuleImage> measure(String entry) {
        try {
            byte[] bytes = archive.read(entry, Limits.FILE_BYTES);
            ModuleImage found = entry.toLowerCase(Locale.ROOT).endsWith(".svg") ? drawing(bytes) : bitmap(bytes);
            if (Math.min(found.width(), found.height()) < 1
                    || Math.max(found.width(), found.height()) > LONGEST_SIDE
                    || found.width() * found.height() > MOST_PIXELS) {
                throw new IOException("no size");
            }
            String path = "art/" + ids.take(EncodedValues.stem(entry), "image") + "." + found.path();
            entries.put(path, entry);
            paths.put(entry, path);
            pixels.put(path, found.width() * found.height());
            return Optional.of(new ModuleImage(path, found.width(), found.height()));
        } catch (ImportTooLarge e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Image readers fail in all manner of ways on damaged files.
            ledger.skip(
                    "image",
                    "it cannot be read, so a placeholder stands in",
                    EncodedValues.name(entry.replaceFirst("^images/", "")));
            return Optional.empty();
        }
    }

    /** The size, with the file's proper ending for a path. */
    private static ModuleImage bitmap(byte[] bytes) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("not a picture");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                String format = reader.getFormatName().toLowerCase(Locale.ROOT).replace("jpeg", "jpg");
                ModuleImage image = new ModuleImage(
                        Set.of("jpg", "gif", "webp").contains(format) ? format : "png",
                        reader.getWidth(0),
                        reader.getHeight(0));
                if (format.equals("png") && !new PngChunks(bytes).isIntact()) {
                    throw new EOFException();
                }
                if (!image.path().equals(format)
                        && (image.width() * image.height() > MOST_CONVERTED_PIXELS || png(bytes).length == 0)) {
                    throw new IOException("cannot be converted");
                }
                return image;
            } finally {
                reader.dispose();
            }
        }
    }

    private static ModuleImage drawing(byte[] bytes) throws IOException {
        Matcher root = SVG.matcher(new String(bytes, 0, Math.min(bytes.length, 20_000), StandardCharsets.ISO_8859_1));
        if (!root.find()) {
            throw new IOException("not SVG");
        }
        Matcher box = VIEW_BOX.matcher(root.group());
        boolean boxed = box.find();
        return new ModuleImage(
                "svg",
                length(root.group(), "width").orElse(boxed ? Double.parseDouble(box.group(1)) : 0),
                length(root.group(), "height").orElse(boxed ? Double.parseDouble(box.group(2)) : 0));
    }

    private static Optional<Double> length(String tag, String name) {
        Matcher found = Pattern.compile("\\s" + name + "\\s*=\\s*[\"']([\\d.]+)(px|pt|mm|cm|in|)[\"']")
                .matcher(tag);
        return found.find()
                ? EncodedValues.decimal(found.group(1))
                        .map(number -> EncodedValues.round(number * UNITS.getOrDefault(found.group(2), 1.0)))
                : Optional.empty();
    }

    private static byte[] png(byte[] bytes) throws IOException {
        BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            if (image != null) {
                ImageIO.write(image, "png", stream);
            }
        }
        return out.toByteArray();
    }

    /** The path in the new module of a file that is carried over as it is, such as a PDF. */
    Optional<String> file(String name, String folder) {
        return archive.find(name)
                .filter(entry -> entry.matches("(?s).*\\.\\p{Alnum}{2,4}"))
                .map(entry -> paths.computeIfAbsent(entry, unused -> {
                    String path = folder + "/" + ids.take(EncodedValues.stem(entry), "file")
                            + entry.substring(entry.lastIndexOf('.')).toLowerCase(Locale.ROOT);
                    entries.put(path, entry);
                    archive.use(entry);
                    return path;
                }));
    }

    /** The entry that each path is made from. */
    Map<String, String> sources() {
        paths();
        return entries;
    }

    /** The paths of all that were found, and of the files that they link to. */
    Set<String> paths() {
        Deque<String> unread = new ArrayDeque<>(entries.values());
        while (!unread.isEmpty()) {
            for (String linked : links(unread.pop())) {
                if (!paths.containsKey(linked)) {
                    // Unlike a piece's own picture, it need have no size.
                    String ending = linked.substring(linked.lastIndexOf('.')).toLowerCase(Locale.ROOT);
                    String path = "art/" + ids.take(EncodedValues.stem(linked), "image") + ending;
                    entries.put(path, linked);
                    paths.put(linked, path);
                    unread.add(linked);
                }
            }
        }
        return entries.keySet();
    }

    private List<String> links(String entry) {
        try {
            return !PictureLinks.canLink(entry)
                    ? List.of()
                    : PictureLinks.targets(entry, archive.read(entry, Limits.FILE_BYTES)).stream()
                            .flatMap(target -> archive.find(target).stream())
                            .toList();
        } catch (IOException damaged) {
            return List.of();
        }
    }

    /** The file as it was, unless it has to become a PNG, links to others, or would be turned upright. */
    byte[] bytes(String path) throws IOException {
        String entry = Objects.requireNonNull(entries.get(path));
        byte[] bytes = archive.read(entry, Limits.FILE_BYTES);
        if (JpegSegments.isJpeg(bytes)) {
            // VASSAL pays no heed to how the camera was held.
            return new JpegSegments(bytes).withoutExif();
        } else if (!links(entry).isEmpty()) {
            return PictureLinks.relinked(
                    entry,
                    bytes,
                    link -> PictureLinks.target(entry, link)
                            .flatMap(archive::find)
                            .map(paths::get)
                            .map(moved -> moved.substring("art/".length()) + PictureLinks.fragment(link))
                            .orElse(link));
        }
        return pixels.containsKey(path) && path.endsWith(".png") && bytes[1] != 'P' ? png(bytes) : bytes;
    }
}
