package liege.vassal;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.YamlWriter;
import liege.yaml.Limits;
import liege.yaml.TextFile;

/** Reads a module's translations. VASSAL keys a text by its component and attribute, and Liege by the text itself. */
final class Translations {
    private static final Pattern FILE =
            Pattern.compile("(?:Module|Extension)[^/]*?_([a-z]{2,3})(?:_[A-Z0-9]{2,3})?\\.properties");
    private static final Pattern SIDE = Pattern.compile("(?s).*sides(\\d{1,2})");
    private static final String PIECE = "Piece.";
    private static final int LONGEST_KEY = 1000;
    private static final int MOST_LANGUAGES = 20;

    /** Longer names first, where one ends as another does. */
    private static final List<String> ATTRIBUTES = List.of(
            "mapName", "entryName", "chartName", "buttonText", "description", "tooltip", "title", "name", "text");

    private final BuildElement module;
    private final List<BuildElement> sides;

    /** By a component's name and an attribute. */
    private final Map<List<String>, String> originals = new HashMap<>();

    private Translations(BuildElement module) {
        this.module = module;
        sides = module.all("PlayerRoster").stream()
                .flatMap(roster -> roster.children("entry").stream())
                .toList();
        module.visit(element -> ATTRIBUTES.stream()
                .filter(element::has)
                .forEach(attribute ->
                        originals.putIfAbsent(List.of(element.name(), attribute), element.get(attribute))));
    }

    /** By language. The module's own words are taken to be English. */
    static Map<String, YamlWriter> read(BuildElement module, ModuleArchive archive, ImportAccount ledger)
            throws IOException {
        Map<String, YamlWriter> languages = new TreeMap<>();
        List<Matcher> files = archive.paths().stream()
                .map(FILE::matcher)
                .filter(file -> file.matches() && !file.group(1).equals("en"))
                .limit(MOST_LANGUAGES)
                .toList();
        if (files.isEmpty()) {
            return languages;
        }
        Translations known = new Translations(module);
        for (Matcher file : files) {
            Properties texts = new Properties();
            try {
                texts.load(new StringReader(TextFile.decode(archive.read(file.group(), Limits.TEXT_BYTES))
                        .text()));
            } catch (IllegalArgumentException e) {
                ledger.skip("translation", "its file is damaged", file.group());
                continue;
            }
            YamlWriter words = languages.computeIfAbsent(file.group(1), unused -> new YamlWriter());
            for (String key : new TreeSet<>(texts.stringPropertyNames())) {
                known.original(key)
                        .map(EncodedValues::name)
                        .filter(text -> !text.isEmpty())
                        .ifPresentOrElse(
                                text -> words.put(text, EncodedValues.name(texts.getProperty(key))),
                                () -> ledger.skip(
                                        "translated text",
                                        "what it translates was not carried over",
                                        file.group() + " > " + EncodedValues.name(key)));
            }
        }
        languages.values().removeIf(YamlWriter::isEmpty);
        module.all("Translation").stream()
                .filter(each -> languages.containsKey(each.get("locale").split(",", -1)[0]))
                .forEach(BuildElement::take);
        return languages;
    }

    private Optional<String> original(String key) {
        Matcher side = SIDE.matcher(key);
        if (key.length() > LONGEST_KEY) {
            return Optional.empty();
        } else if (key.startsWith(PIECE)) {
            return Optional.of(key.substring(PIECE.length()));
        } else if (side.matches()) {
            return sides.stream()
                    .skip(Integer.parseInt(side.group(1)))
                    .findFirst()
                    .map(BuildElement::text);
        }
        return ATTRIBUTES.stream().filter(key::endsWith).findFirst().flatMap(attribute -> {
            String path = key.substring(0, key.length() - attribute.length()).replaceFirst("\\.$", "");
            // The path joins names with dots, and a name may have dots of its own.
            return path.isEmpty()
                    ? Optional.of(module.get(attribute))
                    : Stream.iterate(
                                    path,
                                    rest -> !rest.isEmpty(),
                                    rest -> rest.contains(".") ? rest.substring(rest.indexOf('.') + 1) : "")
                            .flatMap(name ->
                                    Stream.ofNullable(originals.get(List.of(EncodedValues.name(name), attribute))))
                            .findFirst();
        });
    }
}
