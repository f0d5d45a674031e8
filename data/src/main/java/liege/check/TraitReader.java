package liege.check;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.check.DefinedIds.Sort;
import liege.model.Automation;
import liege.model.Deck;
import liege.model.Face;
import liege.model.Handling;
import liege.model.Handling.Slot;
import liege.model.Keys;
import liege.model.Kind;
import liege.model.Point;
import liege.model.Roster;
import liege.model.Source;
import liege.model.Trait;

/** Reads the free table's traits, with their states and commands. */
final class TraitReader {
    private final ReadContext context;
    private final DefinedIds names;
    private final ProblemList report;
    private final KindReader kinds;
    private final Map<String, List<? extends Kind>> rosters = new HashMap<>();
    private final Map<String, List<? extends Kind>> decks = new HashMap<>();
    private final Set<String> places;

    /** The checks of steps that need every trait to have been read. */
    private final List<Runnable> later = new ArrayList<>();

    private final Map<String, Set<String>> statesOfKind = new HashMap<>();

    private final Map<String, Trait> byId = new HashMap<>();

    TraitReader(ReadContext context, KindReader kinds, List<Roster> allRosters, List<Deck> allDecks) {
        this.context = context;
        this.names = context.names();
        this.report = context.report();
        this.kinds = kinds;
        allRosters.forEach(roster -> rosters.put(roster.id(), roster.kinds()));
        allDecks.forEach(deck -> decks.put(deck.id(), deck.cards()));
        places = names.places();
    }

    List<Trait> traits(List<Field> fields) {
        List<Trait> traits = fields.stream().map(this::trait).toList();
        traits.forEach(trait -> byId.put(trait.id(), trait));
        traits.forEach(trait -> trait.automation().includes().stream()
                .map(byId::get)
                .filter(Objects::nonNull)
                .flatMap(included -> included.states().stream())
                .forEach(state -> trait.kinds()
                        .forEach(kind -> statesOfKind
                                .computeIfAbsent(kind, unused -> new LinkedHashSet<>())
                                .add(state.id()))));
        later.forEach(Runnable::run);
        return traits;
    }

    private Trait trait(Field field) {
        List<String> members = members(field);
        List<Trait.State> states =
                field.get("states").children().stream().map(this::state).toList();
        List<Field> commands = field.get("commands").children();
        report.expand(
                (long) members.size()
                        * (1
                                + states.size()
                                + commands.size()
                                + Stream.of("values", "overlays", "bans", "reactions")
                                        .mapToInt(
                                                key -> field.get(key).entries().size())
                                        .sum()),
                field.source());
        members.forEach(kind -> states.forEach(state -> statesOfKind
                .computeIfAbsent(kind, unused -> new LinkedHashSet<>())
                .add(state.id())));

        List<Trait.Command> menu =
                commands.stream().map(command -> command(command, members)).toList();
        later.add(() -> checkIncluded(field, members));
        return new Trait(
                field.id(),
                field.name(),
                List.copyOf(members),
                field.get("fixed").flag(),
                field.get("stacks").flag(),
                field.get("layer").integer(),
                field.get("marks-moves").flag(),
                field.get("trail").flag(),
                states,
                menu,
                new AutomationReader(context).of(field, menu),
                field.source());
    }

    /** The kinds that an entry lists, by themselves or by their roster or deck. */
    List<String> members(Field field) {
        Set<String> members = new LinkedHashSet<>();
        for (Field item : field.get("pieces").allItems()) {
            item.written().filter(id -> isKind(id, item.valueSource())).ifPresent(members::add);
        }
        for (Sort sort : List.of(Sort.ROSTER, Sort.DECK)) {
            for (Field item : field.get(sort.word() + "s").allItems()) {
                names.resolve(sort, item)
                        .map(id -> (sort == Sort.DECK ? decks : rosters).get(id))
                        .ifPresent(set -> {
                            report.expand(set.size(), item.valueSource());
                            set.forEach(kind -> members.add(kind.id()));
                        });
            }
        }
        return new ArrayList<>(members);
    }

    private boolean isKind(String id, Source source) {
        boolean known = kinds.ids().contains(id);
        if (!known && !names.isDoubted(Sort.PIECE) && !names.isDoubted(Sort.CARD)) {
            report.error(source, say("no piece or card {0}", ProblemList.quote(id)) + report.suggest(id, kinds.ids()));
        }
        return known;
    }

    private Trait.State state(Field field) {
        List<Trait.Level> levels = levels(field.get("levels"));
        int min = field.get("min").integer();
        Field last = field.get("max");
        int max = last.isPresent() || levels.isEmpty() ? last.integer() : min + levels.size() - 1;
        Field first = field.get("start");
        int start = first.isPresent() ? first.integer() : min;
        if (max < min) {
            report.error(last.valueSource(), say("a state runs from \"min\" up to \"max\""));
        } else if (start < min || start > max) {
            report.error(first.valueSource(), say("this state runs from {0} to {1}", min, max));
        }
        max = Math.max(min, max);
        return new Trait.State(
                field.id(),
                field.name(),
                min,
                max,
                Math.max(min, Math.min(start, max)),
                field.get("wrap").flag(),
                field.get("shown").flag(),
                levels);
    }

    List<Trait.Level> levels(Field list) {
        return list.items().stream()
                .map(item -> new Trait.Level(
                        item.written().orElseGet(() -> item.get("name").text()),
                        context.art().resolve(item.get("art")),
                        item.get("size").point().orElse(null),
                        item.get("offset").point().orElse(new Point(0, 0))))
                .toList();
    }

    String key(Field field) {
        Optional<String> key = Keys.tidy(field.text());
        if (key.isEmpty() && !field.text().isBlank()) {
            report.error(
                    field.valueSource(),
                    say(
                            "{0} is not a key; write one such as F, ctrl F, shift F2 or delete",
                            ProblemList.quote(field.text())));
        }
        return key.orElse("");
    }

    private void checkIncluded(Field field, List<String> members) {
        for (Field item : field.get("includes").items()) {
            Trait included = byId.get(item.text());
            if (included == null && item.isPresent() && !names.isDoubted(Sort.TRAIT)) {
                report.error(
                        item.valueSource(),
                        say("no trait {0}", ProblemList.quote(item.text()))
                                + report.suggest(item.text(), byId.keySet()));
            } else if (included != null && !included.automation().includes().isEmpty()) {
                report.error(
                        item.valueSource(),
                        say("this trait includes others itself; list those here too, and take them out of it"));
            } else if (included != null) {
                Automation parts = included.automation();
                report.expand(
                        (long) Math.max(1, members.size())
                                * (1
                                        + included.states().size()
                                        + parts.values().size()
                                        + parts.overlays().size()
                                        + parts.reactions().size()),
                        item.valueSource());
            }
        }
    }

    /** One of the table's own, which has no piece to take steps with. */
    Trait.Command button(Field field) {
        return new Trait.Command(
                field.id(),
                field.name(),
                key(field.get("key")),
                List.of(),
                new AutomationReader(context).script(field, true),
                field.source());
    }

    /** One with nothing but steps has them checked here. The rules check any other. */
    private Trait.Command command(Field field, List<String> members) {
        boolean effects = field.get("do").items().stream()
                .anyMatch(item -> item.isPresent() && item.written().isEmpty());
        return new Trait.Command(
                field.id(),
                field.name(),
                key(field.get("key")),
                field.get("do").items().stream()
                        .filter(item -> item.isPresent() && !effects)
                        .flatMap(item -> step(item, members).stream())
                        .toList(),
                new AutomationReader(context).script(field, effects),
                field.source());
    }

    private Optional<Handling> step(Field item, List<String> members) {
        List<String> words = List.of(item.text().strip().split("\\s+", -1));
        Source source = item.valueSource();
        Handling.Verb verb = Handling.Verb.of(words.get(0)).orElse(null);
        if (verb == null) {
            List<String> verbs =
                    Stream.of(Handling.Verb.values()).map(Handling.Verb::word).toList();
            String hint = report.nearest(words.get(0), verbs);
            report.error(
                    source,
                    say("no step {0}", ProblemList.quote(words.get(0)))
                            + (hint.isEmpty() ? say("; the steps are {0}", String.join(", ", verbs)) : hint));
            return Optional.empty();
        }
        Optional<Handling> step = Handling.of(verb, words.subList(1, words.size()));
        if (step.isEmpty()) {
            boolean point = verb.slots().contains(Slot.POINT);
            report.error(
                    source,
                    say(
                            "write this step as \"{0}{1}\"{2}",
                            verb.word(),
                            verb.usage(),
                            point ? say(", with a point such as 120,340, and in quotation marks") : ""));
        }
        return step.filter(each -> namesWhatExists(each, members, source));
    }

    private boolean namesWhatExists(Handling step, List<String> members, Source source) {
        step.word(Slot.FACE)
                .ifPresent(face -> someHave(
                        "face",
                        face,
                        members.stream()
                                .flatMap(kind -> kinds.get(kind).kind().faces().stream())
                                .map(Face::id),
                        source));
        step.word(Slot.STATE)
                .filter(state -> !members.isEmpty())
                .ifPresent(state -> later.add(() -> someHave(
                        "state",
                        state,
                        members.stream().flatMap(kind -> statesOfKind.getOrDefault(kind, Set.of()).stream()),
                        source)));
        return step.word(Slot.KIND).map(id -> isKind(id, source)).orElse(true)
                && step.word(Slot.DECK)
                        .map(id -> names.check(Sort.DECK, id, source))
                        .orElse(true)
                && step.word(Slot.MAP)
                        .map(id -> names.check(Sort.MAP, id, source))
                        .orElse(true)
                && step.word(Slot.PLACE).map(id -> isPlace(id, source)).orElse(true);
    }

    private boolean isPlace(String id, Source source) {
        boolean known = places.contains(id) || id.equals("my.hand");
        if (!known && !names.isDoubted(Sort.SPACE) && !names.isDoubted(Sort.BOX)) {
            report.error(source, say("no space or box {0}", ProblemList.quote(id)) + report.suggest(id, places));
        }
        return known;
    }

    /** A step passes over the pieces that lack what it names, so only a step that suits none is suspect. */
    private void someHave(String noun, String id, Stream<String> owned, Source source) {
        Set<String> known = new LinkedHashSet<>();
        if (owned.noneMatch(each -> known.add(each) && each.equals(id)) && (!known.isEmpty() || noun.equals("state"))) {
            report.warning(
                    source,
                    say("none of these pieces has the {0} {1}", noun(noun), ProblemList.quote(id))
                            + report.suggest(id, known));
        }
    }
}
