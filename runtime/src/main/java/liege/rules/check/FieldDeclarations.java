package liege.rules.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import liege.model.Audience;
import liege.model.PackUse;
import liege.model.Problem;
import liege.model.Source;
import liege.model.Value;
import liege.model.ValueType;
import liege.rules.run.ValueCoding;
import liege.rules.run.VariableStorage;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.rules.type.TypeName;
import liege.rules.type.Variable;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Declares the units' variables, settings and attributes, and reads what the YAML gives for them. */
final class FieldDeclarations {
    private static final int MOST_FIELDS = 1_000;

    private final Checker checker;
    private final Vocabulary vocabulary;
    private final List<VariableStorage.Request> requests = new ArrayList<>();

    FieldDeclarations(Checker checker) {
        this.checker = checker;
        this.vocabulary = checker.vocabulary;
    }

    void declare(Value.Entries presets) {
        if (checker.units.stream()
                        .mapToInt(unit -> unit.declared(Declaration.Field.class).size())
                        .sum()
                > MOST_FIELDS) {
            throw new RuleMistake(
                    Source.of("module.yaml"),
                    "the rules declare more than " + MOST_FIELDS + " variables, settings and attributes");
        }
        for (RulesUnit unit : checker.units) {
            Set<String> seen = new HashSet<>();
            for (Declaration.Field field : unit.declared(Declaration.Field.class)) {
                if (seen.add(key(field))) {
                    declare(unit, field);
                } else {
                    checker.problems.add(Problem.error(field.at(), "\"" + key(field) + "\" is declared twice"));
                }
            }
            refuseUnknownSettings(unit);
        }
        checker.storage.allot(requests, vocabulary);
        for (Variable variable : checker.storage.variables) {
            Type.Id holder = variable.holder();
            checker.units.stream()
                    .filter(unit -> unit.name.equals(variable.pack()))
                    .forEach(unit -> unit.variables.put(
                            (holder == null ? "" : holder.name() + ".") + variable.name(), variable));
        }
        presets.entries().forEach(entry -> checker.attempt(() -> preset(entry)));
    }

    private static String key(Declaration.Field field) {
        Token holder = field.holder();
        return holder == null ? field.name() : Type.named(holder.text()).spelt() + "." + field.name();
    }

    private void declare(RulesUnit unit, Declaration.Field field) {
        try {
            Type.Id holder = holder(field);
            Type type = type(field);
            Expr written = field.value();
            Object fallback = written == null ? null : checker.values.read(ValueCoding.written(written), type);
            switch (field.keyword()) {
                case "var" -> variable(unit, field, holder, type, fallback);
                case "setting" -> setting(unit, field, holder, type, fallback);
                default -> attribute(unit, field, type, fallback);
            }
        } catch (RuleMistake mistake) {
            checker.problems.add(mistake.problem());
            unit.settings.put(key(field), TypedCode.ERROR);
        }
    }

    private Type.@Nullable Id holder(Declaration.Field field) {
        Token written = field.holder();
        if (written == null) {
            return null;
        }
        Type type = vocabulary.type(written.text(), written.at());
        if (!(type instanceof Type.Id id)
                || (field.keyword().equals("setting")
                        && !vocabulary.namedTypes().contains(id))) {
            throw new RuleMistake(written.at(), type.describe() + " cannot have a " + field.keyword() + " of its own");
        }
        return id;
    }

    private Type type(Declaration.Field field) {
        TypeName written = field.type();
        Expr value = field.value();
        if (written != null) {
            return vocabulary.type(written);
        }
        Type type = value == null ? Type.Basic.UNKNOWN : TypeFit.plain(LiteralTypes.guess(List.of(value), vocabulary));
        if (!TypeFit.known(type)) {
            throw new RuleMistake(
                    field.at(), "say what this holds, as in \"" + field.keyword() + " " + key(field) + ": int\"");
        }
        return type;
    }

    private void variable(
            RulesUnit unit, Declaration.Field field, Type.@Nullable Id holder, Type type, @Nullable Object initial) {
        if (field.seenBy() == Audience.OWNER && !Type.SEAT.equals(holder) && !Type.PIECE.equals(holder)) {
            throw new RuleMistake(field.at(), "only a seat's or a piece's variable has an owner to be seen by");
        }
        requests.add(new VariableStorage.Request(
                unit.name, holder, field.name(), type, field.seenBy(), initial == null ? type.blank() : initial));
    }

    private void setting(
            RulesUnit unit, Declaration.Field field, Type.@Nullable Id holder, Type type, @Nullable Object fallback) {
        PackUse use = unit.script.use();
        if (use == null) {
            throw new RuleMistake(
                    field.at(),
                    "only a pack has settings; list this file's name under packs in module.yaml, or use an option");
        }
        Value given = use.settings().entries().stream()
                .filter(entry -> Vocabulary.name(entry.key()).equals(field.name()))
                .map(Value.Entry::value)
                .findFirst()
                .orElse(null);
        String wanted =
                unit.title() + " needs the setting \"" + field.name().replace('_', '-') + "\", " + type.describe();
        if (holder == null) {
            Object value = given == null ? fallback : read(given, type);
            if (value == null) {
                throw new RuleMistake(use.source(), wanted);
            }
            unit.settings.put(key(field), TypedCode.constant(value, type));
            return;
        }
        List<@Nullable Object> values = new ArrayList<>(Collections.nCopies(vocabulary.count(holder), fallback));
        if (given != null) {
            each(given, holder, type, values::set);
        }
        if (values.contains(null)) {
            throw new RuleMistake(
                    given == null ? use.source() : given.source(),
                    wanted + ", for the " + holder.name() + " "
                            + vocabulary.ids(holder).get(values.indexOf(null)));
        }
        unit.columns.put(key(field), new Vocabulary.Column(type, null, values));
    }

    /** Reads a value for each thing that a mapping names, or one value for them all. */
    private void each(Value given, Type.Id holder, Type type, BiConsumer<Integer, Object> keep) {
        if (given instanceof Value.Entries entries && chosenOption(given) == null) {
            for (Value.Entry entry : entries.entries()) {
                keep.accept(
                        (Integer) checker.values.read(new Value.Scalar(entry.key(), entry.source()), holder),
                        read(entry.value(), type));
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
    private Object read(Value given, Type type) {
        Value.Scalar id = chosenOption(given);
        if (id == null) {
            return checker.values.read(given, type);
        }
        Vocabulary.Chosen chosen = vocabulary.options.get(Vocabulary.name(id.text()));
        if (chosen == null) {
            List<String> known = vocabulary.options.values().stream()
                    .map(each -> each.option().id())
                    .toList();
            throw new RuleMistake(id.source(), "no option \"" + id.text() + "\"" + Spelling.suggest(id.text(), known));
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
                    "the option " + id.text() + " has a value that does not fit here: " + mistake.getMessage());
        }
    }

    private void refuseUnknownSettings(RulesUnit unit) {
        PackUse use = unit.script.use();
        List<String> known = unit.declared(Declaration.Field.class).stream()
                .filter(field -> field.keyword().equals("setting"))
                .map(field -> field.name().replace('_', '-'))
                .toList();
        for (Value.Entry entry :
                use == null ? List.<Value.Entry>of() : use.settings().entries()) {
            if (entry.key().equals("cite")) {
                checker.attempt(() -> citations(unit, entry.value()));
            } else if (!known.contains(entry.key().replace('_', '-'))) {
                String hint = Spelling.suggest(entry.key(), known);
                checker.problems.add(Problem.error(
                        entry.source(),
                        unit.title() + " has no setting \"" + entry.key() + "\""
                                + (hint.isEmpty() && !known.isEmpty()
                                        ? "; its settings are " + String.join(", ", known)
                                        : hint)));
            }
        }
    }

    /** Every pack has the setting "cite", which gives its topics their numbers in the module's rulebook. */
    private static void citations(RulesUnit unit, Value given) {
        Set<String> topics = new TreeSet<>();
        unit.script
                .files()
                .forEach(file -> Pattern.compile("[\"'] +under +[\"']([\\w-]+)")
                        .matcher(file.text())
                        .results()
                        .forEach(match -> topics.add(match.group(1))));
        String wanted = "cite gives a rule's number to each of the topics of " + unit.title() + ": "
                + String.join(", ", topics);
        if (!(given instanceof Value.Entries entries)) {
            throw new RuleMistake(given.source(), wanted);
        }
        for (Value.Entry entry : entries.entries()) {
            if (!topics.contains(entry.key()) || !(entry.value() instanceof Value.Scalar number)) {
                throw new RuleMistake(entry.source(), wanted);
            }
            unit.citations.put(entry.key(), number.text());
        }
    }

    private void attribute(RulesUnit unit, Declaration.Field field, Type type, @Nullable Object fallback) {
        if (field.holder() == null) {
            throw new RuleMistake(
                    field.at(), "say whose attribute it is, as in \"attribute piece." + field.name() + "\"");
        }
        Vocabulary.Column actual = vocabulary.attributes.get(key(field));
        String reads = unit.title() + " reads the attribute \"" + field.name().replace('_', '-') + "\" of each "
                + key(field).substring(0, key(field).indexOf('.')) + " as " + type.describe();
        if (actual == null && fallback != null) {
            unit.settings.put(key(field), TypedCode.constant(fallback, type));
        } else if (actual == null) {
            throw new RuleMistake(unit.blame(field.at()), reads + "; declare it under attributes in module.yaml");
        } else if (!TypeFit.fits(actual.type(), type)) {
            throw new RuleMistake(
                    unit.blame(field.at()),
                    reads + ", but it is declared as " + actual.type().describe());
        } else {
            List<@Nullable Object> values =
                    new ArrayList<>(actual.values().get().toList());
            values.replaceAll(value -> value == null ? fallback : value);
            unit.columns.put(key(field), new Vocabulary.Column(type, actual.row(), values));
        }
    }

    /** The module's own variable of that name wins over a pack's, which can be named as {@code pack.name}. */
    private void preset(Value.Entry entry) {
        List<Variable> settable = checker.storage.variables.stream()
                .filter(variable ->
                        variable.holder() == null || vocabulary.namedTypes().contains(variable.holder()))
                .toList();
        String name = Vocabulary.name(entry.key());
        Variable variable = settable.stream()
                .filter(each ->
                        name.equals(each.name()) || name.equals(Vocabulary.name(each.pack()) + "." + each.name()))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new RuleMistake(
                        entry.source(),
                        "the rules have no variable \"" + entry.key() + "\" that a scenario can set"
                                + Spelling.suggest(
                                        name,
                                        settable.stream().map(Variable::name).toList())));
        Type.Id holder = variable.holder();
        BiConsumer<Integer, Object> keep =
                (thing, value) -> checker.storage.presets.add(new VariableStorage.Preset(variable, thing, value));
        if (holder == null) {
            keep.accept(0, read(entry.value(), variable.type()));
        } else {
            each(entry.value(), holder, variable.type(), keep);
        }
    }
}
