package liege.yaml;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import liege.model.Accents;
import liege.model.IdPattern;

/** Finds a module's pictures and fonts by the names that people type in a spreadsheet's cell. An add-on's come first. */
public final class ArtIndex {
    public static final Pattern PICTURE = Pattern.compile("(?is).*\\.(png|jpe?g|gif|webp|svg)");
    public static final Pattern FONT = Pattern.compile("(?is).*\\.[to]tf");
    /** How a text names an icon. The closing colon is left for the next one, should this be none. */
    public static final Pattern ICON = Pattern.compile(":(" + IdPattern.RUN + "+)(?=:)");

    private static final Pattern BASES = Pattern.compile("^(" + ModuleFiles.BASE + ")+");
    private static final Pattern EXTENSION = Pattern.compile("\\.[^./]*$");
    private static final List<String> STYLES = List.of("", "-Bold", "-Italic", "-BoldItalic");

    private final Map<String, String> pictures = new HashMap<>();
    private final Map<String, String> fonts = new HashMap<>();

    public ArtIndex(Collection<String> paths) {
        paths.stream()
                .filter(PICTURE.asMatchPredicate().or(FONT.asMatchPredicate()))
                .sorted(Comparator.comparingInt(
                        path -> path.length() - own(path).length()))
                .forEach(path -> {
                    boolean font = FONT.matcher(path).matches();
                    (font ? fonts : pictures).putIfAbsent(key(own(path)), path);
                    if (!font) {
                        pictures.putIfAbsent(key(bare(own(path))), path);
                    }
                });
    }

    /** Whatever its letter case, and with or without {@code art/} and its extension. */
    public Optional<String> picture(String name) {
        return Optional.ofNullable(pictures.get(key(name)))
                .or(() -> Optional.ofNullable(pictures.get(key("art/" + name))));
    }

    public Optional<String> icon(String name) {
        return picture("art/icons/" + name);
    }

    public Optional<String> font(String name) {
        return Optional.ofNullable(fonts.get(key(name)));
    }

    /** The file of a font's family that has a style: 1 for bold, 2 for italics, 3 for both. */
    public Optional<String> font(String regular, int style) {
        return style == 0
                ? Optional.of(regular)
                : font(bare(own(regular)).replaceFirst("(?i)-regular$", "")
                        + STYLES.get(style)
                        + regular.substring(bare(regular).length()));
    }

    private static String own(String path) {
        return BASES.matcher(path).replaceFirst("");
    }

    private static String bare(String path) {
        return EXTENSION.matcher(path).replaceFirst("");
    }

    private static String key(String name) {
        return Accents.composed(name)
                .replace('\\', '/')
                .replaceFirst("^\\./", "")
                .toLowerCase(Locale.ROOT);
    }
}
