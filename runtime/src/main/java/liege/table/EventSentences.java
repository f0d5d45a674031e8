package liege.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Layout;
import liege.model.Module;
import liege.model.RuleData;
import liege.model.Value;
import liege.model.ValueType;
import liege.text.Words;

/**
 * Words effects, events, modifiers and formulas, so that no card, form or rulebook can drift from what they do. An effect
 * has its layout's sentence, or else the shared packs', or else is its name and its values.
 */
public final class EventSentences {
    /** No card has room for more of a list, or for a longer text. */
    private static final int MOST_ITEMS = 40;

    private static final int LONGEST = 4000;
    private static final Pattern OWN_EFFECT = Pattern.compile("(?m)^effect +(\\w+?)_?\\b");
    private static final Pattern PART = Pattern.compile("\\[([^]]*)]");
    private static final Pattern BLANK = Pattern.compile("\\{(!?)([a-z-]+)(?:\\|([^}]*)|\\?([^:}]*):([^}]*))?}");
    private static final Set<String> EFFECTS = Set.of("then", "else", "instead");
    private static final Set<String> QUESTIONS = Set.of("that", "where", "when", "units");
    private static final Set<String> FLAGS = Set.of("optional", "secretly");

    /** These change how something is asked or called, and not what happens. */
    private static final Set<String> UNSPOKEN = Set.of("prompt", "reason");

    private final Map<String, String> names;
    private final Map<String, String> facts;
    private final Set<String> amounts;
    private final Set<String> ownEffects;
    private final Translation words;
    private final Map<String, String> sentences;
    private final StockSentences stock;

    /** @param words its language is also that of the wording */
    public EventSentences(Module module, Translation words) {
        this(
                names(module),
                facts(module),
                module.attributes().stream()
                        .filter(it -> !(it.type() instanceof ValueType.Flag))
                        .map(it -> it.id().replace('_', '-'))
                        .collect(Collectors.toSet()),
                module.rules().stream()
                        .flatMap(file -> OWN_EFFECT.matcher(file.text()).results())
                        .map(found -> found.group(1).replace('_', '-'))
                        .collect(Collectors.toSet()),
                words,
                Map.of());
    }

    private EventSentences(
            Map<String, String> names,
            Map<String, String> facts,
            Set<String> amounts,
            Set<String> ownEffects,
            Translation words,
            Map<String, String> sentences) {
        this.names = names;
        this.facts = facts;
        this.amounts = amounts;
        this.ownEffects = ownEffects;
        this.words = words;
        this.sentences = sentences;
        stock = StockSentences.in(words.language());
    }

    /** The same with a layout's own wording, by the effect's name. */
    EventSentences with(Map<String, String> own) {
        return new EventSentences(names, facts, amounts, ownEffects, words, own);
    }

    /** A sentence for each effect, on a line of its own. */
    public String of(Value effects) {
        return cut(entries(effects).map(this::sentence).collect(Collectors.joining("\n")));
    }

    /** When an event happens, and what it does. */
    public String event(RuleData.Event event) {
        Value answer = event.gives();
        Optional<String> rule = stock.find("gives " + event.on().text().replace('_', '-'));
        if (answer != null && rule.isPresent()) {
            String said = stock.fill(rule.get(), value(answer));
            return closed(Optional.ofNullable(event.when())
                    .map(when -> stock.say("gives when", said, condition(when)))
                    .orElse(said));
        }
        List<String> terms =
                new ArrayList<>(List.of(stock.say("event", hook(event.on().text()))));
        Optional.ofNullable(event.seats())
                .ifPresent(seats -> terms.add(stock.say("event for", part("seat", seats, true))));
        Stream.of("once", "optional")
                .filter(flag -> flag.equals("once") ? event.once() : event.optional())
                .forEach(flag -> terms.add(stock.say("event " + flag)));
        Optional.ofNullable(event.when()).ifPresent(when -> terms.add(stock.say("event when", condition(when))));
        Value gives = event.gives();
        return closed(String.join(", ", terms) + ": "
                + (gives == null ? clauses(event.effects()) : stock.say("event gives", value(gives))));
    }

    /** A hook as a moment, such as "the end of a year". */
    public String hook(String id) {
        return stock.find("hook " + id.replace('_', '-')).orElse("“" + spaced(id) + "”");
    }

    /** Whether a function with so many arguments reads better than as its name. */
    public boolean hasWordsFor(String function, int arguments) {
        return stock.find(function + "/" + arguments).isPresent();
    }

    /** A formula, or a plain value by the names of what it lists. */
    public String value(Value value) {
        if (value instanceof Value.Items list) {
            return list.items().isEmpty() ? stock.say("none") : joined(list.items().stream(), this::value, ", ");
        } else if (value instanceof Value.Entries named) {
            return listed(parts(named, false));
        }
        Value.Scalar scalar = (Value.Scalar) value;
        return cut(scalar.isFormula() ? formulas().of(scalar, false) : name(scalar.text()));
    }

    /** A formula that says yes or no, as a clause. */
    public String condition(Value value) {
        return value instanceof Value.Scalar scalar
                ? cut(
                        scalar.isFormula()
                                ? formulas().of(scalar, true)
                                : stock.find("?" + scalar.text()).orElseGet(() -> value(value)))
                : value(value);
    }

    /** Such as "Mountain −1 if the target's terrain is Mountain". */
    public String modifier(Value modifier) {
        if (!(modifier instanceof Value.Entries keys)) {
            return value(modifier).replaceFirst("^(?=\\d+$)", "+").replaceFirst("^-", "−");
        }
        String part = Stream.concat(
                        keys.get("name").map(this::value).stream(), keys.get("by").map(this::modifier).stream())
                .collect(Collectors.joining(": "));
        return keys.get("when")
                .map(when -> stock.say("modifier when", part, condition(when)))
                .orElse(part);
    }

    private FormulaWording formulas() {
        return new FormulaWording(
                stock, this::name, this::fact, id -> !amounts.contains(id.replace('_', '-')), Map.of());
    }

    /** An id of several words, such as "capital-of", is quoted, so that it is not read as part of the sentence. */
    private String fact(String id) {
        String name = facts.get(id.replace('_', '-'));
        String said = words.text(name == null ? spaced(id) : name);
        return name == null && said.equals(spaced(id)) && said.contains(" ") ? "“" + said + "”" : said;
    }

    private String name(String id) {
        return names.containsKey(id) ? words.text(names.getOrDefault(id, id)) : word(id);
    }

    /** A word that is no thing's id, such as a phase, even if something has the same one. */
    public String word(String word) {
        return words.texts().containsKey(word)
                ? words.text(word)
                : stock.find("id " + word).orElse(word);
    }

    private static Stream<Value.Entry> entries(Value effects) {
        if (effects instanceof Value.Scalar bare) {
            return Stream.of(new Value.Entry(bare.text(), new Value.Scalar("", bare.source()), bare.source()));
        }
        return (effects instanceof Value.Items list
                        ? list.items().stream().flatMap(EventSentences::entries)
                        : ((Value.Entries) effects).entries().stream())
                .limit(MOST_ITEMS);
    }

    private String sentence(Value.Entry effect) {
        String pattern = sentences.get(effect.key().replace('_', '-'));
        Optional<String> shared = pattern == null ? shared(effect) : Optional.empty();
        if (shared.isPresent()) {
            return closed(shared.get());
        }
        Map<String, String> parts = effect.value() instanceof Value.Entries named ? parts(named, false) : Map.of();
        String all = parts.isEmpty() ? part("", effect.value(), false) : listed(parts);
        if (pattern == null) {
            return closed(words.text(Words.sentence(spaced(effect.key()))) + (all.isEmpty() ? "" : ": " + all));
        }
        return cut(Layout.BLANK
                .matcher(cut(words.text(pattern)))
                .replaceAll(blank -> Matcher.quoteReplacement(parts.getOrDefault(
                        blank.group(2), parts.isEmpty() || blank.group(2).equals("value") ? all : ""))));
    }

    private static String closed(String clause) {
        return Words.sentence(clause) + (clause.matches("(?s).*([.…]|[.!?][”»])") ? "" : ".");
    }

    /** The effects within an effect, as one clause. */
    private String clauses(Value effects) {
        return entries(effects)
                .map(effect -> (sentences.containsKey(effect.key().replace('_', '-'))
                                ? Optional.<String>empty()
                                : shared(effect))
                        .map(clause -> clause.contains("; ")
                                        || (clause.contains(": ")
                                                && entries(effects).count() > 1)
                                ? "(" + clause + ")"
                                : clause)
                        .orElseGet(() -> sentence(effect).replaceFirst("\\.$", "")))
                .reduce((first, second) -> cut(stock.say("then", first, second)))
                .orElseGet(() -> stock.say("nothing"));
    }

    private Optional<String> shared(Value.Entry effect) {
        String id = effect.key().replace('_', '-');
        return stock.find("effect " + id)
                .filter(found -> !ownEffects.contains(id))
                .map(found -> {
                    String[] halves = found.split(": ", 2);
                    Value given = effect.value();
                    boolean named = given instanceof Value.Entries entries
                            && (!halves[0].equals("choices")
                                    || entries.get("choices").isPresent());
                    Value.Entries values = named
                            ? (Value.Entries) given
                            : new Value.Entries(
                                    List.of(new Value.Entry(halves[0], given, given.source())), given.source());
                    return filled(halves[1], parts(values, true));
                });
    }

    private String filled(String pattern, Map<String, String> parts) {
        String kept = PART.matcher(pattern)
                .replaceAll(part -> BLANK.matcher(part.group(1))
                                .results()
                                .allMatch(blank -> parts.containsKey(blank.group(2))
                                        == blank.group(1).isEmpty())
                        ? Matcher.quoteReplacement(part.group(1))
                        : "");
        Set<String> spoken = new HashSet<>(UNSPOKEN);
        BLANK.matcher(pattern).results().forEach(blank -> spoken.add(blank.group(2)));
        Map<String, String> rest = new LinkedHashMap<>(parts);
        rest.keySet().removeAll(spoken);
        return cut(StockSentences.contracted(
                        BLANK.matcher(kept).replaceAll(blank -> Matcher.quoteReplacement(blank(blank, parts))))
                + (rest.isEmpty() ? "" : " (" + listed(rest) + ")"));
    }

    private static String blank(MatchResult blank, Map<String, String> parts) {
        String key = blank.group(2);
        if (!blank.group(1).isEmpty() || FLAGS.contains(key)) {
            return "";
        } else if (blank.group(4) != null) {
            return blank.group(parts.getOrDefault(key, "1").matches("-?1") ? 4 : 5);
        }
        return parts.getOrDefault(key, Objects.requireNonNullElse(blank.group(3), "…"));
    }

    /** @param shared whether they are for one of the shared packs' sentences, which leave out what is empty or off */
    private Map<String, String> parts(Value.Entries named, boolean shared) {
        Map<String, String> parts = new LinkedHashMap<>();
        named.entries().stream()
                .limit(MOST_ITEMS)
                .filter(entry -> !shared || isGiven(entry))
                .forEach(entry -> parts.put(
                        shared ? entry.key().replace('_', '-') : entry.key(),
                        part(entry.key(), entry.value(), shared)));
        return parts;
    }

    private static boolean isGiven(Value.Entry entry) {
        Value value = entry.value();
        return value instanceof Value.Scalar scalar
                ? !scalar.text().isEmpty()
                        && !(FLAGS.contains(entry.key()) && scalar.text().matches("(?i)false|no|off"))
                : !(value instanceof Value.Items list ? list.items() : ((Value.Entries) value).entries()).isEmpty();
    }

    private String part(String key, Value value, boolean shared) {
        if (key.equals("modifiers")) {
            return value instanceof Value.Items list
                    ? joined(list.items().stream(), this::modifier, "; ")
                    : modifier(value);
        } else if (shared && EFFECTS.contains(key)) {
            return clauses(value);
        } else if (shared && key.equals("choices") && value instanceof Value.Entries choices) {
            return joined(
                    choices.entries().stream(),
                    choice -> words.text(choice.key()) + " (" + clauses(choice.value()) + ")",
                    " / ");
        } else if (value instanceof Value.Items list
                && list.items().stream().anyMatch(Value.Entries.class::isInstance)) {
            // A list that holds mappings is taken for effects within the effect.
            return of(list).replace('\n', ' ');
        } else if (shared && value instanceof Value.Scalar word && !word.isFormula()) {
            return switch (key) {
                case "until" -> hook(word.text());
                case "variable" -> words.text(facts.getOrDefault(word.text().replace('_', '-'), spaced(word.text())));
                case "seat", "of", "to", "side" ->
                    stock.find("word " + word.text())
                            .filter(found -> key.equals("side") || !names.containsKey(word.text()))
                            .orElseGet(() -> value(word));
                case "that", "where" -> condition(word);
                default -> value(word);
            };
        }
        return QUESTIONS.contains(key) && value instanceof Value.Scalar word && word.isFormula()
                ? condition(value)
                : value(value);
    }

    private String listed(Map<String, String> parts) {
        return joined(parts.entrySet().stream(), part -> name(spaced(part.getKey())) + " " + part.getValue(), "; ");
    }

    private static <T> String joined(Stream<T> items, Function<T, String> wording, String between) {
        return cut(items.limit(MOST_ITEMS).map(wording).collect(Collectors.joining(between)));
    }

    /** The names of all that an effect may name, by id. */
    private static Map<String, String> names(Module module) {
        Map<String, String> names = new HashMap<>();
        module.seats().forEach(it -> names.putIfAbsent(it.id(), it.name()));
        module.kinds().forEach(it -> names.putIfAbsent(it.id(), it.name()));
        module.spaces().forEach(it -> names.putIfAbsent(it.id(), it.name()));
        module.tracks().forEach(it -> names.putIfAbsent(it.id(), it.name()));
        module.maps().forEach(map -> map.regions().forEach(it -> names.putIfAbsent(it.id(), it.name())));
        module.lists().values().forEach(list -> list.forEach(it -> names.putIfAbsent(it.id(), it.name())));
        module.maps().forEach(map -> map.terrain().forEach(it -> names.putIfAbsent(it.id(), it.name())));
        module.maps().forEach(map -> map.connectionKinds().forEach(it -> names.putIfAbsent(it.id(), it.name())));
        module.maps().forEach(map -> map.boxes().forEach(it -> names.putIfAbsent(it.id(), it.name())));
        module.decks().forEach(it -> names.putIfAbsent(it.id(), it.name()));
        module.ruleData().tables().forEach(it -> names.putIfAbsent(it.id(), it.name()));
        return names;
    }

    private static Map<String, String> facts(Module module) {
        Map<String, String> facts = new HashMap<>();
        module.attributes().forEach(it -> facts.put(it.id().replace('_', '-'), it.name()));
        module.options().forEach(it -> facts.putIfAbsent(it.id().replace('_', '-'), it.name()));
        module.ruleData().variables().forEach(it -> facts.putIfAbsent(it.id().replace('_', '-'), it.name()));
        facts.entrySet().removeIf(fact -> fact.getKey().equals(fact.getValue()));
        return facts;
    }

    private static String spaced(String id) {
        return id.replace('-', ' ').replace('_', ' ');
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST));
    }
}
