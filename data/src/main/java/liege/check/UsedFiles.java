package liege.check;

import static liege.text.ProblemWords.say;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Accents;
import liege.picture.PictureLinks;
import liege.yaml.ArtIndex;
import liege.yaml.ModuleFiles;
import liege.yaml.Node;
import liege.yaml.TextFile;
import liege.yaml.YamlFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.text.StringEscapeUtils;

/**
 * The files that a module uses, with its licence and readme. Only these are packed, saved or sent to players, since a
 * designer's folder also holds drafts, saved games and keys.
 */
public final class UsedFiles {
    private static final String MEDIA = "(?i:png|jpe?g|gif|webp|svg|[ot]tf|ttc|woff2?|css|wav|au|aiff?|mp3|ogg|pdf)";
    private static final Pattern IS_MEDIA = Pattern.compile("(?s).*\\." + MEDIA);
    private static final Pattern ENDING = Pattern.compile("\\." + MEDIA + "(?![\\p{L}\\p{N}])");
    private static final Pattern LAYER = Pattern.compile("^(base/)*");
    private static final Pattern PAPERS = Pattern.compile(
            "(?i)((art|fonts)/(.*/)?)?([^/]*[-_ ])?(licen[cs]e|licencia|copying|notice|ofl|read-?me|l[eé]eme|credits|authors)"
                    + "([-_ .][^/]*(?=\\.(md|txt|pdf|html?)$)|-[a-z]+(-[\\d.]+)?)?(\\.(md|txt|pdf|html?))?");

    /** What may stand before a path within a longer text. */
    private static final String OPENERS = " \t\n\"'(<[{=:|,";

    private static final int LONGEST_PATH = 255;

    private static final Pattern VARYING_ART = Pattern.compile("art[\"']?\\s*:[^\\n{]{0,500}\\{");

    private final ArtIndex index;
    private final ModuleFiles files;
    private final Set<String> used = new HashSet<>();
    private final Deque<String> unread = new ArrayDeque<>();

    /** Pictures, fonts and sounds, by the path that names them in lower case. An add-on's and its base's share one. */
    private final Map<String, List<String>> media = new HashMap<>();

    /** Whether the pictures that pieces and cards choose through a layout have been taken, which needs a whole reading. */
    private boolean varied;

    private UsedFiles(ModuleFiles files, Collection<String> paths) {
        this.files = files;
        index = new ArtIndex(paths);
        for (String path : paths) {
            String own = withinLayer(path);
            if (isArt(path)) {
                media.computeIfAbsent(key(own), unused -> new ArrayList<>()).add(path);
            } else if (FileNames.isRead(own)) {
                use(path);
            } else if (PAPERS.matcher(own).matches()) {
                used.add(path);
            }
        }
        while (!unread.isEmpty() && !media.isEmpty()) {
            follow(unread.remove());
        }
    }

    /** The module without its other files. */
    public static ModuleFiles of(ModuleFiles files) {
        return files.only(new UsedFiles(files, files.paths()).used::contains);
    }

    /** Whether a file is a picture, a font or a sound, by its name. */
    public static boolean isArt(String path) {
        return IS_MEDIA.matcher(path).matches();
    }

    /** Which of some files that the module lacks it would use. */
    public static List<String> among(ModuleFiles files, Collection<String> lacking) {
        Set<String> used = new UsedFiles(
                        files,
                        Stream.concat(files.paths().stream(), lacking.stream()).toList())
                .used;
        return lacking.stream().filter(used::contains).sorted().toList();
    }

    /** Refuses to let a command's output replace a file of any module that it lies in. */
    public static void protect(Path out) throws IOException {
        Path file = Files.exists(out) ? out.toRealPath() : null;
        for (Path folder = file; file != null && folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(ModuleFiles.MANIFEST))
                    && of(ModuleFiles.open(folder))
                            .has(folder.relativize(file).toString().replace(File.separatorChar, '/'))) {
                throw new IOException(
                        say("{0} is a part of the module {1}, so it was left alone; choose another name", out, folder));
            }
        }
    }

    private static String withinLayer(String path) {
        return LAYER.matcher(path).replaceFirst("");
    }

    private static String key(String path) {
        return Accents.composed(path).replace('\\', '/').toLowerCase(Locale.ROOT);
    }

    private void use(String path) {
        if (ArtIndex.FONT.matcher(path).matches()) {
            IntStream.range(1, 4).forEach(style -> index.font(path, style).ifPresent(used::add));
        }
        if (used.add(path) && path.matches("(?is).*\\.(yaml|rules|md|svg|css)")) {
            unread.add(path);
        }
    }

    private void follow(String path) {
        String text;
        try {
            if (PictureLinks.canLink(path)) {
                PictureLinks.targets(withinLayer(path), files.read(path))
                        .forEach(linked -> take(withinLayer(linked), ""));
                return;
            }
            text = TextFile.decode(files.read(path)).text();
        } catch (IOException reportedByTheCheck) {
            return;
        }
        String folder = withinLayer(path).replaceFirst("[^/]*$", "");
        ArtIndex.ICON
                .matcher(text)
                .results()
                .forEach(icon -> index.icon(icon.group(1)).ifPresent(this::use));
        if (!varied
                && folder.startsWith(FileKind.LAYOUT.folder())
                && VARYING_ART.matcher(text).find()) {
            varied = true;
            LayoutArt.chosen(ModuleReader.read(files).module())
                    .forEach(name -> index.picture(name).ifPresent(this::use));
        }
        if (!path.endsWith(FileKind.MAP.extension())) {
            mentions(text, folder);
        } else if (ENDING.matcher(text).find() || text.indexOf('\\') >= 0) {
            values(YamlFile.parse(path, text).root());
        }
    }

    private void values(Node node) {
        if (node instanceof Node.Mapping mapping) {
            mapping.written().forEach(entry -> values(entry.value()));
        } else if (node instanceof Node.Sequence list) {
            list.items().forEach(this::values);
        } else if (node instanceof Node.Scalar scalar) {
            mentions(scalar.text(), "art/");
        }
    }

    /** A name may hold spaces, so each place where it could start is tried. It counts from the module's root or a folder. */
    private void mentions(String text, String folder) {
        Set<String> tried = new HashSet<>();
        Matcher ending = ENDING.matcher(text);
        for (int earliest = 0, previous = 0; ending.find(); earliest = previous, previous = ending.start()) {
            for (int start = ending.start(); start >= Math.max(earliest, ending.end() - LONGEST_PATH); start--) {
                if (start == 0 || OPENERS.indexOf(text.charAt(start - 1)) >= 0) {
                    String name = text.substring(start, ending.end());
                    if (tried.add(name)) {
                        take(name, folder);
                    }
                }
            }
        }
    }

    private void take(String name, String folder) {
        for (String spelt : List.of(name, unescaped(name))) {
            for (String path : List.of(spelt, folder + spelt)) {
                String plain = FilenameUtils.normalize(key(path).replace("\0", ""), true);
                Objects.requireNonNullElse(media.remove(plain), List.<String>of())
                        .forEach(this::use);
            }
        }
    }

    /** A link in a rulebook is an address, and may be escaped as in HTML. */
    private static String unescaped(String link) {
        try {
            return URLDecoder.decode(StringEscapeUtils.unescapeXml(link).replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notAnAddress) {
            return link;
        }
    }
}
