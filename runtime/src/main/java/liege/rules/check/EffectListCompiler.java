package liege.rules.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.ValueCoding;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Declaration.Role;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Compiles lists of effects written in YAML, such as cards' events. Rules hold such a list by its number. */
public final class EffectListCompiler {
    private final Checker checker;
    private final List<Value> lists = new ArrayList<>();

    /** What {@code run(effects)} calls. */
    final Routine runner = new Routine("run", Source.of("module.yaml"));

    EffectListCompiler(Checker checker) {
        this.checker = checker;
        runner.parameters.add(runner.local("", "effects", Type.EFFECTS, runner.at));
    }

    /** Numbers a list, to be compiled once the rules have been; an empty one is None. */
    int later(Value list) {
        if (list instanceof Value.Items items
                ? items.items().isEmpty()
                : list instanceof Value.Scalar scalar && scalar.text().isEmpty()) {
            return -1;
        }
        lists.add(list);
        return lists.size() - 1;
    }

    public boolean anyPending() {
        return !lists.isEmpty();
    }

    void declareEvents() {
        List<@Nullable Object> events = new ArrayList<>();
        checker.vocabulary.events.forEach(event -> events.add(later(event)));
        checker.vocabulary.fact(Type.PIECE, "event", new Vocabulary.Column(Type.EFFECTS, "kind", events));
    }

    public void finish() {
        List<Step> cases = new ArrayList<>();
        Code which = new Code.Load(runner.parameters.get(0), runner.at);
        for (int number = 0; number < lists.size(); number++) {
            Value list = lists.get(number);
            Routine routine = new Routine("effects", list.source());
            List<Step> steps = new ArrayList<>();
            for (Value effect : list instanceof Value.Items items ? items.items() : List.of(list)) {
                steps.addAll(checker.coverage.mark(effect.source()));
                checker.attempt(() -> steps.add(new Step.Do(call(effect))));
            }
            routine.body = steps;
            List<Step> run =
                    List.of(new Step.Do(new Code.Call(routine, List.of(), list.source())), new Step.Return(null));
            cases.add(new Step.If(new Code.Compare(Opcodes.IF_ICMPEQ, which, new Code.Const(number)), run, List.of()));
        }
        runner.body = cases;
    }

    /** An effect is its name, or its name with its one value, or its name with a mapping of its values. */
    private Code call(Value effect) {
        Value.Entry entry;
        if (effect instanceof Value.Scalar scalar) {
            entry = new Value.Entry(scalar.text(), new Value.Entries(List.of(), scalar.source()), scalar.source());
        } else if (effect instanceof Value.Entries entries && entries.entries().size() == 1) {
            entry = entries.entries().get(0);
        } else {
            throw new RuleMistake(
                    effect.source(), "each effect is one item of the list, such as \"- score: {points: 2}\"");
        }
        List<RoutineInstances.Found> offered = checker.routines
                .published()
                .filter(found -> found.function().role() == Role.EFFECT)
                .toList();
        RoutineInstances.Found found = offered.stream()
                .filter(each -> each.function().name().equals(Vocabulary.name(entry.key())))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new RuleMistake(
                        entry.source(),
                        "the rules offer no effect \"" + entry.key() + "\""
                                + Spelling.suggest(
                                        entry.key(),
                                        offered.stream()
                                                .map(each ->
                                                        each.function().name().replace('_', '-'))
                                                .toList())));
        List<Type> types = checker.routines.declaredTypes(found.function(), true);
        List<Code> arguments = arguments(entry, found.function().parameters(), types);
        return new Code.Call(
                checker.routines.instance(found.unit(), found.function(), types, entry.source()),
                arguments,
                entry.source());
    }

    private List<Code> arguments(Value.Entry effect, List<Declaration.Parameter> parameters, List<Type> types) {
        List<String> names = parameters.stream()
                .map(parameter -> parameter.name().text().replace('_', '-'))
                .toList();
        Map<String, Value> given = new HashMap<>();
        if (effect.value() instanceof Value.Entries entries) {
            for (Value.Entry entry : entries.entries()) {
                if (!names.contains(entry.key().replace('_', '-'))) {
                    throw new RuleMistake(
                            entry.source(),
                            "the effect " + effect.key() + " has no \"" + entry.key() + "\""
                                    + Spelling.suggest(entry.key(), names));
                }
                given.put(entry.key().replace('_', '-'), entry.value());
            }
        } else if (!(effect.value() instanceof Value.Scalar scalar
                && scalar.text().isEmpty())) {
            if (names.isEmpty()) {
                throw new RuleMistake(effect.value().source(), "the effect " + effect.key() + " takes no value");
            }
            given.put(names.get(0), effect.value());
        }
        List<Code> arguments = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            Expr fallback = parameters.get(i).fallback();
            Value value = given.getOrDefault(names.get(i), fallback == null ? null : ValueCoding.written(fallback));
            if (value == null) {
                throw new RuleMistake(
                        effect.source(),
                        "the effect " + effect.key() + " needs \"" + names.get(i) + "\", "
                                + types.get(i).describe());
            }
            arguments.add(new Code.Const(checker.values.read(value, types.get(i))));
        }
        return arguments;
    }
}
