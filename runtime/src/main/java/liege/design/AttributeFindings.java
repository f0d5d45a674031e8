package liege.design;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.DesignSurvey;
import liege.engine.PackReference;
import liege.model.Attribute;
import liege.model.Attribute.Subject;
import liege.model.Card;
import liege.model.IdPattern;
import liege.model.Kind;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.PieceKind;
import liege.model.Problem;
import liege.model.Repair;
import liege.model.Source;
import liege.model.ValueType;
import liege.rules.check.DeclaredName;
import liege.rules.run.Vocabulary;
import liege.rules.type.Type;
import liege.text.Spelling;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** Sets the attributes that a module has against those that its rules, layouts and maps read. */
final class AttributeFindings {
    private static final Source MANIFEST = Source.of(ModuleFiles.MANIFEST);

    /** A blank, or a condition, in a layout. */
    private static final Pattern IN_LAYOUT =
            Pattern.compile("\\{[^{}:,\\n]*+}|\\b(when|unless):[^}\\n]*+(\\n +\\S++.*+)?");

    /** An attribute that a pack reads. */
    private record Wanted(String pack, DeclaredName declared) {
        String id() {
            return declared.id();
        }
    }

    private final Module module;
    private final Set<String> readByRules = new HashSet<>();
    private final Set<String> shown = new HashSet<>();
    private final List<Wanted> wanted = new ArrayList<>();
    private final Map<String, Set<String>> expected;

    AttributeFindings(Module module, ModuleFiles files, List<DesignSurvey> surveys) {
        this.module = module;
        expected = surveys.get(0).expected();
        surveys.forEach(survey -> readByRules.addAll(survey.usage().attributes()));
        PackReference.attributes(
                        module, surveys.get(0).packs().stream().map(PackUse::id).toList())
                .forEach((pack, declared) -> declared.forEach(each -> wanted.add(new Wanted(pack, each))));
        files.paths().stream()
                .filter(path -> path.matches("(?i)(base/)*(layouts|table)/.*\\.ya?ml"))
                .forEach(path -> {
                    String text = OnPurpose.text(files, path);
                    Stream<String> parts = path.contains("layouts/")
                            ? IN_LAYOUT.matcher(text).results().map(MatchResult::group)
                            : Stream.of(text);
                    parts.forEach(
                            part -> IdPattern.WORD.matcher(part).results().forEach(word -> shown.add(word.group())));
                });
        module.layouts()
                .forEach(layout -> layout.elements()
                        .forEach(element -> element.when().forEach(condition -> shown.add(condition.id()))));
        module.maps()
                .forEach(map -> map.style()
                        .spaces()
                        .forEach(style -> shown.addAll(style.when().keySet())));
    }

    private static String holder(Subject subject) {
        return switch (subject) {
            case SEATS -> "seat";
            case SPACES, FORTRESSES -> "space";
            case TERRAIN -> "terrain";
            case REGIONS -> "region";
            case CONNECTIONS -> "link";
            case PIECES, CARDS -> "piece";
        };
    }

    private static boolean isOf(Wanted one, Subject subject) {
        String holder = Objects.toString(one.declared().holder());
        return subject == Subject.CARDS ? holder.equals("card") : holder.equals(holder(subject));
    }

    private boolean rulesRead(Subject subject, String id) {
        return readByRules.contains(holder(subject) + "." + Vocabulary.name(id));
    }

    /** A card without a layout prints its texts as prose. One named like {@code event-2} is an import's stray column. */
    private boolean isShown(Attribute attribute) {
        return shown.contains(attribute.id())
                || (attribute.subject() == Subject.CARDS
                        && attribute.type() instanceof ValueType.Text
                        && !attribute.id().matches(".*-\\d+")
                        && module.kinds().stream()
                                .anyMatch(kind -> kind instanceof Card
                                        && kind.faces().get(0).layout() == null));
    }

    /** Whether a layout, a map's style or the free table uses a word. */
    boolean shows(String word) {
        return shown.contains(word);
    }

    Optional<Attribute> declared(Subject subject, String id) {
        return module.attributes(subject).stream()
                .filter(each -> Vocabulary.name(each.id()).equals(Vocabulary.name(id)))
                .findFirst();
    }

    List<Problem> unread() {
        List<Problem> found = new ArrayList<>();
        for (Attribute attribute : module.attributes()) {
            if (!rulesRead(attribute.subject(), attribute.id())) {
                misnamed(attribute).or(() -> idle(attribute)).ifPresent(found::add);
            }
        }
        return found;
    }

    private Optional<Problem> misnamed(Attribute attribute) {
        return wanted.stream()
                .filter(one -> rulesRead(attribute.subject(), one.id())
                        && (areAlike(attribute.id(), one.id()) || standsWhereExpected(attribute, one)))
                .flatMap(one -> rename(attribute, one)
                        .map(repair -> Problem.warning(
                                        attribute.source(),
                                        say(
                                                "no rule reads the attribute \"{0}\", and the pack {1} looks for \"{2}\"",
                                                attribute.id(), one.pack(), one.id()))
                                .mendedBy(List.of(repair)))
                        .stream())
                .findFirst();
    }

    /** Whether a pack misses an attribute that nothing has, and just the things that should have that have this one. */
    private boolean standsWhereExpected(Attribute attribute, Wanted one) {
        Set<String> kinds = expected.get(one.id());
        return kinds != null
                && declared(attribute.subject(), one.id())
                        .filter(each -> AttributeValues.areGiven(module, each))
                        .isEmpty()
                && (attribute.subject() != Subject.PIECES
                        || kinds.equals(module.kinds().stream()
                                .filter(kind -> kind instanceof PieceKind
                                        && !Objects.equals(kind.attributes().get(attribute.id()), attribute.fallback()))
                                .map(Kind::id)
                                .collect(Collectors.toSet())));
    }

    private static boolean areAlike(String given, String sought) {
        String plain = given.toLowerCase(Locale.ROOT).replace('_', '-');
        return Spelling.closest(plain, List.of(sought)).isPresent()
                || List.of(plain.split("-", -1)).contains(sought)
                || (plain.length() >= 3 && sought.startsWith(plain.split("-", -1)[0]) && !plain.startsWith("-"))
                || plain.startsWith(sought);
    }

    /** One that a pack declares for the designer to fill in is no flaw while it is empty. */
    private Optional<Problem> idle(Attribute attribute) {
        boolean offered = !AttributeValues.areGiven(module, attribute)
                && wanted.stream().anyMatch(one -> one.id().equals(attribute.id()) && isOf(one, attribute.subject()));
        if (offered || isShown(attribute)) {
            return Optional.empty();
        }
        Repair delete = new Repair(say("Delete \"{0}\"", attribute.id()), new Repair.MoveValues(attribute, null));
        return Optional.of(Problem.warning(
                        attribute.source(),
                        say("nothing reads the attribute \"{0}\": no rule, and no layout", attribute.id()))
                .mendedBy(Stream.concat(asFace(attribute).stream(), Stream.of(delete))
                        .toList()));
    }

    /** {@code reduced-strength} is meant as the strength of the face {@code reduced}. */
    private Optional<Repair> asFace(Attribute attribute) {
        String[] parts = attribute.id().split("-", 2);
        Optional<Attribute> real = parts.length < 2 || attribute.subject() != Subject.PIECES
                ? Optional.empty()
                : declared(Subject.PIECES, parts[1])
                        .filter(each ->
                                each.type().getClass() == attribute.type().getClass());
        List<Repair.Change> changes = new ArrayList<>(List.of(new Repair.MoveValues(attribute, null)));
        for (Kind kind : real.isEmpty() ? List.<Kind>of() : module.kinds()) {
            Object value = kind.attributes().get(attribute.id());
            if (value != null && !value.equals(attribute.fallback())) {
                if (kind.faces().size() == 1 && kind.faces().get(0).attributes().equals(kind.attributes())) {
                    String front = kind.faces().get(0).id();
                    changes.add(new Repair.Put(kind.source(), List.of("pieces", kind.id(), "faces", front), Map.of()));
                }
                changes.add(new Repair.Put(
                        kind.source(), List.of("pieces", kind.id(), "faces", parts[0], parts[1]), value));
            }
        }
        return changes.size() == 1
                ? Optional.empty()
                : Optional.of(new Repair(say("Make it the {0} of a face \"{1}\"", parts[1], parts[0]), changes));
    }

    /**
     * The ways to give the rules an attribute that they want, from those that no rule reads; the likeliest first.
     *
     * @param holds the value that one kind should have, if the flaw is that kind's
     */
    List<Repair> standIns(String id, @Nullable Kind of, List<Object> holds) {
        return module.attributes().stream()
                .filter(each -> !rulesRead(each.subject(), each.id()))
                .filter(each -> of == null
                        || (of.attributes().get(each.id()) != null
                                && (holds.isEmpty()
                                        || holds.contains(of.attributes().get(each.id())))))
                .filter(each -> of != null
                        || declared(each.subject(), id)
                                .filter(real -> AttributeValues.areGiven(module, real))
                                .isEmpty())
                .sorted(Comparator.comparing(each -> !areAlike(each.id(), id)))
                .flatMap(each -> wanted.stream()
                        .filter(one -> one.id().equals(id))
                        .flatMap(one -> rename(each, one).stream())
                        .limit(1))
                .limit(3)
                .toList();
    }

    /** There is none where the types differ, or some thing has a value for both. */
    private Optional<Repair> rename(Attribute from, Wanted one) {
        Optional<Attribute> to = declared(from.subject(), one.id());
        Set<Object> values = AttributeValues.of(module, from).collect(Collectors.toCollection(LinkedHashSet::new));
        boolean both = to.isPresent()
                && AttributeValues.things(module, from.subject())
                        .anyMatch(thing -> Stream.of(from, to.get())
                                .allMatch(each -> !Objects.equals(thing.get(each.id()), each.fallback())));
        if (!isOf(one, from.subject())
                || values.isEmpty()
                || both
                || !fits(from.type(), one.declared().type(), values)) {
            return Optional.empty();
        }
        String id = to.map(Attribute::id).orElse(one.id());
        List<Repair.Change> changes = new ArrayList<>(List.of(new Repair.MoveValues(from, id)));
        if (to.isPresent()) {
            changes.addAll(roomFor(to.get(), values));
            Stream.ofNullable(from.fallback())
                    .forEach(usual -> changes.add(declaration(from.subject(), id, "default", usual)));
        } else if (from.type() instanceof ValueType.Text) {
            changes.add(declaration(from.subject(), id, "type", List.copyOf(values)));
        }
        return Optional.of(new Repair(say("Use \"{0}\" as \"{1}\"", from.id(), id), changes));
    }

    private static boolean fits(ValueType given, Type sought, Set<Object> values) {
        if (given instanceof ValueType.ListOf list) {
            return sought instanceof Type.ListOf other
                    && !(list.item() instanceof ValueType.Text)
                    && fits(list.item(), other.item(), values);
        } else if (given instanceof ValueType.Reference reference) {
            return sought.equals(Vocabulary.type(reference.target()));
        } else if (sought instanceof Type.Word) {
            return given instanceof ValueType.Choice
                    || (given instanceof ValueType.Text
                            && values.stream().allMatch(each -> IdPattern.isId(each.toString())));
        }
        return given instanceof ValueType.Whole
                ? sought instanceof Type.Whole
                : given instanceof ValueType.Flag && sought == Type.Basic.BOOL;
    }

    /** What lets an attribute hold some values. */
    static List<Repair.Change> roomFor(Attribute attribute, Set<Object> values) {
        if (attribute.type() instanceof ValueType.Choice choice) {
            List<Object> extra = values.stream()
                    .filter(each -> !choice.words().contains(each.toString()))
                    .toList();
            String list = choice.list();
            if (list != null) {
                return extra.stream()
                        .<Repair.Change>map(
                                word -> new Repair.Put(MANIFEST, List.of("lists", list, word.toString()), Map.of()))
                        .toList();
            }
            List<Object> all =
                    Stream.concat(choice.words().stream(), extra.stream()).toList();
            return extra.isEmpty() ? List.of() : List.of(declaration(attribute.subject(), attribute.id(), "type", all));
        }
        boolean beyond = attribute.type() instanceof ValueType.Whole range
                && values.stream().anyMatch(each -> each instanceof Integer n && (n < range.min() || n > range.max()));
        return beyond ? List.of(declaration(attribute.subject(), attribute.id(), "type", "integer")) : List.of();
    }

    static Repair.Put declaration(Subject subject, String id, String key, Object value) {
        return new Repair.Put(MANIFEST, List.of("attributes", subject.name().toLowerCase(Locale.ROOT), id, key), value);
    }
}
