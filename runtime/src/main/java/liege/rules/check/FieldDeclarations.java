package liege.rules.check;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import liege.model.Audience;
import liege.model.Problem;
import liege.model.Source;
import liege.model.Value;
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
    private final SettingReader settings;
    private final List<VariableStorage.Request> requests = new ArrayList<>();

    FieldDeclarations(Checker checker) {
        this.checker = checker;
        this.vocabulary = checker.vocabulary;
        settings = new SettingReader(checker);
    }

    void declare(Value.Entries presets) {
        if (checker.units.stream()
                        .mapToInt(unit -> unit.declared(Declaration.Field.class).size())
                        .sum()
                > MOST_FIELDS) {
            throw new RuleMistake(
                    Source.of("module.yaml"),
                    say("the rules declare more than {0} variables, settings and attributes", MOST_FIELDS));
        }
        for (RulesUnit unit : checker.units) {
            Set<String> seen = new HashSet<>();
            for (Declaration.Field field : unit.declared(Declaration.Field.class)) {
                if (seen.add(key(field))) {
                    declare(unit, field);
                } else {
                    checker.problems.add(Problem.error(field.at(), say("\"{0}\" is declared twice", key(field))));
                }
            }
            settings.refuseUnknownSettings(unit);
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
            if (field.keyword().equals("setting")) {
                unit.settings.put(key(field), settings.setting(unit, field, holder, type));
                return;
            }
            Expr written = field.value();
            Object fallback = written == null ? null : checker.values.read(ValueCoding.written(written), type);
            if (field.keyword().equals("var")) {
                variable(unit, field, holder, type, fallback);
            } else {
                attribute(unit, field, type, fallback);
            }
        } catch (RuleMistake mistake) {
            checker.problems.add(mistake.problem());
            unit.constants.put(key(field), TypedCode.ERROR);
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
            throw new RuleMistake(
                    written.at(), say("{0} cannot have a {1} of its own", type.describe(), field.keyword()));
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
                    field.at(), say("say what this holds, as in \"{0} {1}: int\"", field.keyword(), key(field)));
        }
        return type;
    }

    private void variable(
            RulesUnit unit, Declaration.Field field, Type.@Nullable Id holder, Type type, @Nullable Object initial) {
        if (field.seenBy() == Audience.OWNER && !Type.SEAT.equals(holder) && !Type.PIECE.equals(holder)) {
            throw new RuleMistake(field.at(), say("only a seat's or a piece's variable has an owner to be seen by"));
        }
        requests.add(new VariableStorage.Request(
                unit.name, holder, field.name(), type, field.seenBy(), initial == null ? type.blank() : initial));
    }

    private void attribute(RulesUnit unit, Declaration.Field field, Type type, @Nullable Object fallback) {
        if (field.holder() == null) {
            throw new RuleMistake(
                    field.at(), say("say whose attribute it is, as in \"attribute piece.{0}\"", field.name()));
        }
        Vocabulary.Column actual = vocabulary.attributes.get(key(field));
        String reads = say(
                "{0} reads the attribute \"{1}\" of each {2} as {3}",
                unit.title(),
                field.name().replace('_', '-'),
                noun(key(field).substring(0, key(field).indexOf('.'))),
                type.describe());
        if (actual == null && fallback != null) {
            unit.constants.put(key(field), TypedCode.constant(fallback, type));
        } else if (actual == null) {
            throw new RuleMistake(
                    unit.blame(field.at()), say("{0}; declare it under attributes in module.yaml", reads));
        } else if (!TypeFit.fits(actual.type(), type)) {
            throw new RuleMistake(
                    unit.blame(field.at()),
                    say("{0}, but it is declared as {1}", reads, actual.type().describe()));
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
                        say("the rules have no variable \"{0}\" that a scenario can set", entry.key())
                                + Spelling.suggest(
                                        name,
                                        settable.stream().map(Variable::name).toList())));
        Type.Id holder = variable.holder();
        BiConsumer<Integer, Object> keep =
                (thing, value) -> checker.storage.presets.add(new VariableStorage.Preset(variable, thing, value));
        if (holder == null) {
            keep.accept(0, settings.read(entry.value(), variable.type()));
        } else {
            settings.each(entry.value(), holder, variable.type(), keep);
        }
    }
}
