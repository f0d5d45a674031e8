package liege.rulebook;

import static liege.rulebook.MarkdownText.blocks;
import static liege.rulebook.MarkdownText.headed;
import static liege.rulebook.MarkdownText.literal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.engine.PackReference;
import liege.model.Audience;
import liege.model.Module;
import liege.model.RuleData;
import liege.model.Scenario;
import liege.model.Value;
import liege.rules.run.ValueCoding;
import liege.rules.type.Type;
import liege.table.Translation;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/** A module's rules as they are set, in one language, as Markdown. It can be had for a module with errors. */
public final class WrittenRules {
    /** The parts of the rules, in their order, as a designer's own book names them. */
    public static final List<String> PARTS = List.of(
            "pieces", "sequence", "movement", "combat", "supply", "economy", "events", "victory", "tables", "cards");

    /** More kinds than this are read on the counters and cards themselves. */
    private static final int MOST_KINDS = 40;

    /** A sequence's passages below this rank come before the outline of a turn. */
    private static final int OUTLINE_RANK = 15;

    /** The changes of later scenarios are only mentioned. */
    private static final int MOST_SCENARIOS = 12;

    private static final int MOST_MARKERS = 40;
    private static final int MARKERS_OF_A_VARIABLE = 8;
    private static final Pattern MARKER = Pattern.compile("(.*) \\((\\d{1,2}|spaces)( each)?\\)");

    /** Markers that a table needs for what the screen draws by itself. The count may be for each seat. */
    public record Marker(String name, int count, boolean perSeat) {}

    private final Module module;
    private final ValueWording wording;
    private final PackPassages passages;
    private final ModuleTables tables;
    private final PackReference reference;
    private final Translation words;

    /** The one whose changes are in the rules, if any. */
    private final @Nullable Scenario scenario;

    public WrittenRules(Module module, Translation words) {
        this(module, PackReference.of(module), words);
    }

    public WrittenRules(Module module, PackReference reference, Translation words) {
        this(module, reference, words, null);
    }

    private WrittenRules(Module module, PackReference reference, Translation words, @Nullable Scenario scenario) {
        this.module = module;
        this.reference = reference;
        this.words = words;
        this.scenario = scenario;
        wording = new ValueWording(module, words);
        passages = new PackPassages(new PacksAsSet(module, reference, wording.facts), wording);
        tables = new ModuleTables(module, wording);
    }

    /** The rules with one scenario's changes, and no word of the others. */
    public WrittenRules under(Scenario chosen) {
        return new WrittenRules(module.under(chosen), reference, words, chosen);
    }

    /** Whether no pack, event or table has anything to say. */
    public boolean isEmpty() {
        return passages.all.isEmpty()
                && module.ruleData().events().isEmpty()
                && module.ruleData().tables().isEmpty();
    }

    /** All the rules, under the module's title. */
    public String whole() {
        return headed(
                1,
                wording.markdown(module.title()),
                blocks(Stream.of(wording.markdown(module.description()), rules())));
    }

    /** The player's aid, under its title; or nothing, where there are no rules. */
    public String titledAid() {
        return headed(1, wording.say("{0}: player's aid", wording.markdown(module.title())), aid());
    }

    /** One of the {@link #PARTS} without its heading, or {@code rules}, {@code aid} or {@code table ID}. */
    public Optional<String> part(String name) {
        return switch (name) {
            case "rules" -> Optional.of(rules());
            case "aid" -> Optional.of(aid());
            default ->
                PARTS.contains(name)
                        ? Optional.of(body(name))
                        : module.ruleData().tables().stream()
                                .filter(table -> name.equals("table " + table.id()))
                                .findFirst()
                                .map(tables::results);
        };
    }

    /** The title of each part that has something to say, by the name that includes it. */
    public Map<String, String> parts() {
        Map<String, String> parts = new LinkedHashMap<>(Map.of("rules", wording.say("All the rules")));
        PARTS.stream().filter(part -> !body(part).isBlank()).forEach(part -> parts.put(part, title(part)));
        module.ruleData().tables().forEach(table -> parts.put("table " + table.id(), wording.translated(table.name())));
        parts.put("aid", wording.say("Player's aid"));
        return parts;
    }

    /** A book for the designer to add to: the headings, each with the line that includes its part. */
    public String skeleton() {
        Stream<String> parts = PARTS.stream()
                .filter(part -> !isTooLong(part) && !body(part).isBlank())
                .map(part -> headed(2, title(part), "{{" + part + "}}"));
        return blocks(Stream.concat(
                        Stream.of("# " + wording.markdown(module.title()), wording.markdown(module.description())),
                        parts))
                + "\n";
    }

    private String rules() {
        List<String> sections = new ArrayList<>();
        Map<String, String> bodies = new LinkedHashMap<>();
        PARTS.forEach(part -> bodies.put(title(part), isTooLong(part) ? brief(part) : body(part)));
        bodies.put(wording.say("Scenarios and options"), variants());
        bodies.forEach((title, body) -> {
            if (!body.isBlank()) {
                sections.add(headed(2, (sections.size() + 1) + ". " + title, body));
            }
        });
        return blocks(sections.stream());
    }

    private boolean isTooLong(String part) {
        return part.equals("pieces")
                ? module.rosters().stream()
                                .mapToInt(roster -> roster.kinds().size())
                                .sum()
                        > MOST_KINDS
                : part.equals("cards")
                        && module.decks().stream()
                                        .mapToInt(deck -> deck.cards().size())
                                        .sum()
                                > MOST_KINDS;
    }

    private String brief(String part) {
        return set(part, rank -> true, false);
    }

    /** It has no room for what scenarios change, so it is that of one: the main one, unless another was chosen. */
    private String aid() {
        if (scenario == null
                && module.scenarios().stream().anyMatch(each -> !each.packs().isEmpty())) {
            return under(module.scenarios().get(0)).aid();
        }
        String note = scenario == null || module.scenarios().size() == 1
                ? ""
                : wording.say("For the scenario: {0}.", wording.markdown(scenario.name()));
        Stream<String> parts = Stream.of("sequence", "movement", "combat", "supply", "economy", "victory")
                .map(part -> headed(
                        2,
                        title(part),
                        blocks(Stream.of(
                                part.equals("sequence") ? brief("outline") : "", set(part, rank -> true, true)))));
        return isEmpty()
                ? ""
                : blocks(Stream.of(Stream.of(note), parts, Stream.of(headed(2, title("tables"), body("tables"))))
                        .flatMap(some -> some));
    }

    private String title(String part) {
        return switch (part) {
            case "pieces" -> wording.say("Pieces");
            case "sequence" -> wording.say("Sequence of play");
            case "movement" -> wording.say("Movement");
            case "combat" -> wording.say("Combat");
            case "supply" -> wording.say("Holding the map");
            case "economy" -> wording.say("Raising forces");
            case "events" -> wording.say("Special rules");
            case "victory" -> wording.say("Victory");
            case "tables" -> wording.say("Tables");
            default -> wording.say("Cards");
        };
    }

    private String body(String part) {
        return blocks(
                switch (part) {
                    case "pieces" -> Stream.of(brief(part), tables.pieces());
                    case "sequence" ->
                        Stream.of(
                                set(part, rank -> rank < OUTLINE_RANK, false),
                                brief("outline"),
                                set(part, rank -> rank >= OUTLINE_RANK, false));
                    case "events" -> specialRules();
                    case "tables" -> allTables();
                    case "cards" -> Stream.of(brief(part), tables.cards());
                    default -> Stream.of(brief(part));
                });
    }

    private List<PackPassages.Filled> of(String part) {
        return passages.all.stream()
                .filter(each -> each.passage().place().part().equals(part))
                .toList();
    }

    private String set(String part, IntPredicate ranks, boolean aid) {
        return new PassageLayout(
                        of(part).stream()
                                .filter(each ->
                                        ranks.test(each.passage().place().rank()))
                                .toList(),
                        wording)
                .markdown(aid);
    }

    private Stream<String> allTables() {
        String ground = blocks(Stream.of(
                tables.chart("terrain", wording.say("Terrain"), of("terrain")),
                tables.chart("connection", wording.say("Connection"), of("connections"))));
        return Stream.concat(
                Stream.of(headed(3, wording.say("Terrain chart"), ground), brief("tables")),
                module.ruleData().tables().stream()
                        .map(table -> headed(3, wording.markdown(table.name()), tables.results(table))));
    }

    /** What only steers a bot or the screen is no rule for players. */
    private Stream<String> specialRules() {
        return Stream.of(
                        module.ruleData().variables().stream()
                                .filter(WrittenRules::isNamed)
                                .map(this::variable),
                        module.ruleData().events().stream()
                                .filter(event -> !event.on().text().matches("bot[-_].*|displayed|redealt"))
                                .filter(event -> !passages.quiet.contains(
                                        event.on().text().replace('_', '-')))
                                .map(event ->
                                        (event.name().isEmpty() ? "" : "**" + wording.markdown(event.name()) + ".** ")
                                                + literal(wording.sentences.event(event))),
                        Stream.of(
                                brief("events"),
                                passages.hasUnworded
                                        ? wording.say("This game has further rules, which are not worded here.")
                                        : ""))
                .flatMap(some -> some);
    }

    private static boolean isNamed(RuleData.GameVariable variable) {
        return !variable.name().isEmpty() && !variable.name().equals(variable.id());
    }

    private String variable(RuleData.GameVariable variable) {
        Value.Scalar of = variable.of();
        Value start = variable.fallback();
        String kept = of == null
                ? wording.say("Keep a record of this.")
                : wording.say("Keep a record of this for each {0}.", literal(wording.sentences.value(of)));
        return Stream.of(
                        "**" + wording.markdown(variable.name()) + ".**",
                        kept,
                        variable.type() instanceof Value.Scalar range
                                        && range.text().matches("-?\\d+\\.\\.-?\\d+")
                                ? wording.say(
                                        "It goes from {0} to {1}.",
                                        (Object[]) range.text().split("\\.\\.", -1))
                                : "",
                        start == null ? "" : wording.say("It starts as {0}.", literal(wording.sentences.value(start))),
                        variable.seenBy() == Audience.ALL ? "" : wording.say("It is a secret."))
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private String variants() {
        List<Scenario> all = scenario == null ? module.scenarios() : List.of(scenario);
        Set<String> usual = lines().collect(Collectors.toSet());
        Stream<String> scenarios = IntStream.range(0, all.size())
                .filter(i ->
                        module.scenarios().size() > 1 || !all.get(i).packs().isEmpty())
                .mapToObj(i -> scenario(all.get(i), usual, i < MOST_SCENARIOS));
        Stream<String> options = module.options().stream()
                .map(option -> item(
                        option.name(),
                        option.description(),
                        wording.say(
                                "These rules take this option as: {0}.",
                                option.fallback() instanceof Boolean on
                                        ? on ? wording.say("yes") : wording.say("no")
                                        : literal(wording.of(
                                                ValueCoding.written(option.fallback(), option.source()),
                                                Type.Basic.UNKNOWN,
                                                "")))));
        return Stream.concat(scenarios, options).collect(Collectors.joining("\n"));
    }

    /** The paragraphs and items of the packs' text, without their marks, and the rows of the tables. */
    private Stream<String> lines() {
        return Stream.concat(PARTS.stream(), Stream.of("outline"))
                .map(part -> part.equals("tables") ? body(part) : brief(part))
                .flatMap(String::lines)
                .map(line -> line.replaceFirst("^ *(- |\\d+\\. )", ""))
                .filter(line -> !line.isBlank() && !line.startsWith("#"));
    }

    /** With the rules that read otherwise in it. */
    private String scenario(Scenario one, Set<String> usual, boolean worded) {
        if (scenario != null || one.packs().isEmpty()) {
            return item(one.name(), one.description(), "");
        }
        List<String> changed = worded
                ? under(one).lines().filter(line -> !usual.contains(line)).toList()
                : List.of();
        if (changed.isEmpty() || changed.stream().anyMatch(line -> line.startsWith("|"))) {
            return item(one.name(), one.description(), wording.say("It changes some of these rules."));
        }
        return item(one.name(), one.description(), wording.say("Its rules differ in these:"))
                + changed.stream().map(line -> "\n  - " + line).collect(Collectors.joining());
    }

    private String item(String name, String description, String remark) {
        return ("- **" + Words.sentence(wording.markdown(name)) + ".** "
                        + (wording.markdown(description) + " " + remark).strip())
                .strip();
    }

    /** Those that the packs ask for, and some for each variable that spaces, connections or pieces have. */
    public List<Marker> markers() {
        Stream<Marker> packs = of("markers").stream().flatMap(each -> {
            Matcher marker = MARKER.matcher(each.passage().text().written());
            if (!marker.matches()) {
                return Stream.empty();
            }
            int count = marker.group(2).equals("spaces") ? module.spaces().size() : Integer.parseInt(marker.group(2));
            return Stream.of(new Marker(
                    each.text().replaceFirst(" \\(.*", ""), Math.min(MOST_MARKERS, count), marker.group(3) != null));
        });
        Stream<Marker> variables = module.ruleData().variables().stream()
                .filter(variable -> isNamed(variable)
                        && Optional.ofNullable(variable.of())
                                .filter(of -> of.text().matches("space|link|piece"))
                                .isPresent())
                .map(variable -> new Marker(wording.translated(variable.name()), MARKERS_OF_A_VARIABLE, false));
        return Stream.concat(packs, variables).distinct().toList();
    }
}
