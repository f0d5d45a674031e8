package liege.vassal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.text.Markup;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.ImportTooLarge;
import liege.vassal.encoding.KeyCommand;
import liege.vassal.encoding.KeyIds;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Expressions;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Formula.Sort;
import liege.vassal.formula.Scope;

/** What the translation of every trait and button needs to know of the whole module. */
final class ModuleScript {
    static final String NO_SOUND = "its sound is missing, is picked by an expression, or is not a WAV, AU or AIFF file";

    private static final long MOST_WORK = 30_000_000;
    private static final Pattern SUFFIX = Pattern.compile("_(?:Name|Image|Facing|Degrees|result)\\b");

    final BuildElement root;
    final ImportAccount ledger;
    final KeyIds keys = new KeyIds();
    final List<BuildElement> maps;
    final BuildElement options;

    /** Whether any map or zone has a global property of its own. */
    final boolean hasLocalProperties;

    /** What a piece gets once an effect has put it on a map; empty if no map has a key for that. */
    final String arrived;

    private final Set<String> suffixes = new HashSet<>();
    private final Map<String, Formula> formats = new HashMap<>();
    private final Map<String, Formula> filters = new HashMap<>();
    private final ModuleImages files;
    private long work;

    ModuleScript(BuildElement root, ModuleImages files, ImportAccount ledger) {
        this.files = files;
        this.root = root;
        this.ledger = ledger;
        maps = root.all("Map", "PrivateMap", "PlayerHand", "WidgetMap");
        options = root.all("GlobalOptions").stream().findFirst().orElse(root);
        hasLocalProperties = maps.stream()
                .anyMatch(map -> !map.all("GlobalProperty", "ZoneProperty").isEmpty());
        arrived =
                maps.stream().anyMatch(map -> KeyCommand.of(map.get("moveKey")).isPresent()) ? KeyIds.ARRIVED : "";
        root.visit(element -> Stream.concat(Stream.of(element.text()), element.attributeValues())
                .forEach(text -> SUFFIX.matcher(text).results().forEach(found -> suffixes.add(found.group()))));
    }

    /** The effect that plays a sound, if the module has it in a form that Liege plays. */
    Optional<Object> sound(String name, boolean toAll) {
        return Optional.of(name)
                .filter(file -> file.matches("(?is).*\\.(wav|au|aiff?)"))
                .flatMap(file -> files.file(file, "sounds").or(() -> files.file("sounds/" + file, "sounds")))
                .map(path -> Feature.effect(
                        "sound", new YamlWriter().put("file", path).put("to-all", toAll, true)));
    }

    void spend(int effort) {
        work += effort;
        if (work > MOST_WORK) {
            throw new ImportTooLarge("its pieces have too many commands and expressions");
        }
    }

    /** Whether anything in the module may read the properties that end so, such as a layer's {@code _Name}. */
    boolean reads(String suffix) {
        return suffixes.contains(suffix);
    }

    /** A field of a trait, about its own piece. Prototypes bring the same ones again and again. */
    Formula format(String written) {
        spend(1);
        return formats.computeIfAbsent(written, unused -> Expressions.format(written, Scope.PIECE));
    }

    Formula filter(String written) {
        spend(1);
        return filters.computeIfAbsent(written, unused -> Expressions.filter(written, Scope.PIECE));
    }

    /** A line of VASSAL's chat as a line of the log. */
    static Formula line(Formula text) {
        String constant = text.constant();
        return constant != null
                ? Formula.text(Markup.line(constant.replaceFirst("^\\s*[|!?~`]", "")))
                : Formula.call(Sort.TEXT, "chat_line", text.asText());
    }

    /** A value's entry, for one that starts as a text. */
    static Object stored(String start, YamlWriter more) {
        Object written = EncodedValues.whole(start)
                .filter(number -> number.toString().equals(start))
                .<Object>map(number -> number)
                .orElse(EncodedValues.cut(start, 10_000));
        YamlWriter entry = new YamlWriter().put("start", written);
        more.map().forEach(entry::put);
        return more.isEmpty() && !start.startsWith("=") && !start.isEmpty() ? written : entry.map();
    }

    /** The keys for a property's {@code numeric,min,max,wrap}. */
    static YamlWriter bounds(int min, int max, boolean wrap) {
        return new YamlWriter().put("min", min).put("max", Math.max(min, max)).put("wrap", wrap, false);
    }

    /** Whether a piece is on one of the maps that pass a test. */
    Formula isOn(Predicate<BuildElement> test) {
        List<String> names =
                maps.stream().filter(test).map(ModuleScript::name).distinct().toList();
        return names.size() == maps.size()
                ? Formula.TRUE
                : Formula.name(Sort.TEXT, "piece.map_name").isAmong(names);
    }

    /** What the new module calls a map. */
    static String name(BuildElement map) {
        return EncodedValues.name(map.name(), "Map");
    }
}
