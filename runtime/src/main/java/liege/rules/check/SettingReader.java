package liege.rules.check;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.say;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import liege.model.PackUse;
import liege.model.Problem;
import liege.model.Value;
import liege.model.ValueType;
import liege.rules.run.ValueCoding;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Reads what the YAML gives for packs' settings, over the defaults that the packs give themselves and each other. */
final class SettingReader {
    private final Checker checker;
    private final Vocabulary vocabulary;

    SettingReader(Checker checker) {
        this.checker = checker;
        this.vocabulary = checker.vocabulary;
    }

    PackSetting setting(RulesUnit unit, Declaration.Field field, Type.@Nullable Id holder, Type type) {
        PackUse use = unit.script.use();
        if (use == null) {
            throw new RuleMistake(
                    field.at(),
                    say(
                            "only a pack has settings; list this file's name under packs in module.yaml, or use an option"));
        }
        PackSetting setting = new PackSetting(checker, field, holder, type);
        Expr fallback = field.value();
        if (fallback != null) {
            fallBack(setting, unit, fallback);
        }
        for (RulesUnit other : checker.units) {
            other.declared(Declaration.Default.class).stream()
                    .filter(each -> each.pack().equals(Vocabulary.name(unit.name))
                            && each.name().equals(field.name()))
                    .forEach(each -> fallBack(setting, other, each.value()));
        }
        Value.Entry entry = use.settings().entries().stream()
                .filter(each -> Vocabulary.name(each.key()).equals(field.name()))
                .findFirst()
                .orElse(null);
        setting.entry = entry;
        if (entry != null) {
            give(setting, entry.value());
        }
        int unset = IntStream.range(0, setting.rest == null ? setting.plain.size() : 0)
                .filter(thing -> setting.plain.get(thing) == null && !setting.formulas.containsKey(thing))
                .findFirst()
                .orElse(-1);
        if (unset >= 0) {
            throw new RuleMistake(
                    entry == null ? use.source() : entry.value().source(),
                    say(
                                    "{0} needs the setting \"{1}\", {2}",
                                    unit.title(), field.name().replace('_', '-'), type.describe())
                            + (holder == null
                                    ? ""
                                    : say(
                                            ", for the {0} {1}",
                                            noun(holder.name()),
                                            vocabulary.ids(holder).get(unset))));
        }
        return setting;
    }

    private void fallBack(PackSetting setting, RulesUnit unit, Expr value) {
        Value literal = isLiteral(value) ? ValueCoding.written(value) : null;
        boolean plain = literal != null && (setting.type == Basic.TEXT || WrittenValues.isPlain(literal, setting.type));
        Collections.fill(setting.plain, literal != null && plain ? checker.values.read(literal, setting.type) : null);
        setting.rest = plain ? null : new PackSetting.Given(unit, literal == null ? value : new Expr.Written(literal));
    }

    private static boolean isLiteral(Expr value) {
        return value instanceof Expr.Items list
                ? list.items().stream().allMatch(SettingReader::isLiteral)
                : value instanceof Expr.Whole || value instanceof Expr.Truth || value.takesItsTypeFromContext();
    }

    private void give(PackSetting setting, Value given) {
        Type.Id holder = setting.holder;
        if (holder != null && given instanceof Value.Entries entries && chosenOption(given) == null) {
            for (Value.Entry entry : entries.entries()) {
                int thing = thing(entry, holder);
                Object plain = isPlain(entry.value(), setting) ? read(entry.value(), setting.type) : null;
                setting.plain.set(thing, plain);
                if (plain == null) {
                    setting.formulas.put(thing, formula(entry.value()));
                }
            }
        } else {
            Object plain = isPlain(given, setting) ? read(given, setting.type) : null;
            Collections.fill(setting.plain, plain);
            setting.rest = plain == null ? formula(given) : null;
        }
    }

    private static boolean isPlain(Value value, PackSetting setting) {
        boolean template = setting.type == Basic.TEXT && !setting.names.isEmpty();
        return chosenOption(value) != null || (!template && WrittenValues.isPlain(value, setting.type));
    }

    private PackSetting.Given formula(Value value) {
        return new PackSetting.Given(checker.ownUnit(), new Expr.Written(value));
    }

    private int thing(Value.Entry entry, Type.Id holder) {
        return (Integer) checker.values.read(new Value.Scalar(entry.key(), entry.source()), holder);
    }

    /** Reads a value for each thing that a mapping names, or one value for them all. */
    void each(Value given, Type.Id holder, Type type, BiConsumer<Integer, Object> keep) {
        if (given instanceof Value.Entries entries && chosenOption(given) == null) {
            for (Value.Entry entry : entries.entries()) {
                keep.accept(thing(entry, holder), read(entry.value(), type));
            }
        } else {
            Object value = read(given, type);
            IntStream.range(0, vocabulary.count(holder)).forEach(thing -> keep.accept(thing, value));
        }
    }

    private static Value.@Nullable Scalar chosenOption(Value value) {
        return value instanceof Value.Entries entries
                        && entries.entries().size() == 1
                        && entries.get("option").orElse(null) instanceof Value.Scalar id
                ? id
                : null;
    }

    /** A value, or {@code {option: id}} for what the players chose, in which case every choice must fit. */
    Object read(Value given, Type type) {
        Value.Scalar id = chosenOption(given);
        if (id == null) {
            return checker.values.read(given, type);
        }
        Vocabulary.Chosen chosen = vocabulary.options.get(Vocabulary.name(id.text()));
        if (chosen == null) {
            List<String> known = vocabulary.options.values().stream()
                    .map(each -> each.option().id())
                    .toList();
            throw new RuleMistake(
                    id.source(), say("no option \"{0}\"{1}", id.text(), Spelling.suggest(id.text(), known)));
        }
        ValueType range = chosen.option().type();
        List<?> possible = range instanceof ValueType.Choice choice
                ? choice.words()
                : range instanceof ValueType.Whole whole ? List.of(whole.min(), whole.max()) : List.of();
        try {
            possible.forEach(each -> checker.values.read(ValueCoding.written(each, id.source()), type));
            return checker.values.read(ValueCoding.written(chosen.value(), id.source()), type);
        } catch (RuleMistake mistake) {
            throw new RuleMistake(
                    id.source(),
                    say("the option {0} has a value that does not fit here: {1}", id.text(), mistake.getMessage()));
        }
    }

    void refuseUnknownSettings(RulesUnit unit) {
        PackUse use = unit.script.use();
        List<String> known = unit.declared(Declaration.Field.class).stream()
                .filter(field -> field.keyword().equals("setting"))
                .map(field -> field.name().replace('_', '-'))
                .toList();
        for (Declaration.Default other : unit.declared(Declaration.Default.class)) {
            checker.units.stream()
                    .filter(pack -> Vocabulary.name(pack.name).equals(other.pack()))
                    .filter(pack -> pack.script.shared() || !unit.script.shared())
                    .filter(pack -> pack.declared(Declaration.Field.class).stream()
                            .noneMatch(field -> field.name().equals(other.name())))
                    .forEach(pack -> checker.problems.add(
                            Problem.error(other.at(), say("{0} has no setting \"{1}\"", pack.title(), other.name()))));
        }
        for (Value.Entry entry :
                use == null ? List.<Value.Entry>of() : use.settings().entries()) {
            if (entry.key().equals("cite")) {
                checker.attempt(() -> citations(unit, entry.value()));
            } else if (!known.contains(entry.key().replace('_', '-'))) {
                String hint = EffectCalls.hint(entry, known);
                checker.problems.add(Problem.error(
                        entry.source(),
                        say(
                                "{0} has no setting \"{1}\"{2}",
                                unit.title(),
                                entry.key(),
                                hint.isEmpty() && !known.isEmpty()
                                        ? say("; its settings are {0}", String.join(", ", known))
                                        : hint)));
            }
        }
    }

    /** A pack and those that it includes, however far down. */
    private Set<RulesUnit> withIncluded(RulesUnit unit, Set<RulesUnit> found) {
        if (found.add(unit)) {
            for (Declaration.OtherPack other : unit.declared(Declaration.OtherPack.class)) {
                checker.units.stream()
                        .filter(each -> other.link() == Declaration.Link.INCLUDES && each.name.equals(other.name()))
                        .forEach(each -> withIncluded(each, found));
            }
        }
        return found;
    }

    /**
     * Every pack has the setting "cite", which gives its topics their numbers in the module's rulebook. They also serve
     * the packs that it includes, where those have none of their own.
     */
    private void citations(RulesUnit unit, Value given) {
        Set<RulesUnit> packs = withIncluded(unit, new HashSet<>());
        Set<String> topics = new TreeSet<>();
        packs.stream()
                .flatMap(pack -> pack.script.files().stream())
                .forEach(file -> Pattern.compile("[\"'] +under +[\"']([\\w-]+)")
                        .matcher(file.text())
                        .results()
                        .forEach(match -> topics.add(match.group(1))));
        String wanted = say(
                "cite gives a rule's number to each of the topics of {0}: {1}",
                unit.title(), String.join(", ", topics));
        if (!(given instanceof Value.Entries entries)) {
            throw new RuleMistake(given.source(), wanted);
        }
        for (Value.Entry entry : entries.entries()) {
            if (!topics.contains(entry.key()) || !(entry.value() instanceof Value.Scalar number)) {
                throw new RuleMistake(entry.source(), wanted);
            }
            packs.forEach(pack -> pack.citations.putIfAbsent(entry.key(), number.text()));
            unit.citations.put(entry.key(), number.text());
        }
    }
}
