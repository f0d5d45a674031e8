package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.model.Audience;
import liege.model.RuleData;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Declaration.Role;
import liege.rules.syntax.Expr;
import liege.rules.syntax.FormulaParser;
import liege.rules.syntax.Stmt;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Adds the variables and events that YAML declares to the module's own rules, as if they were written there. */
final class YamlDeclarations {
    private final Checker checker;
    private final RulesUnit own;

    /** By the names that YAML calls them. */
    private final Map<String, Declaration.Function> hooks = new LinkedHashMap<>();

    YamlDeclarations(Checker checker) {
        this.checker = checker;
        own = checker.ownUnit();
        checker.routines
                .published()
                .map(RoutineInstances.Found::function)
                .filter(function -> function.role() == Role.HOOK)
                .forEach(hook -> hooks.put(hook.name().replace('_', '-'), hook));
    }

    void declare() {
        checker.vocabulary.ruleData.variables().forEach(variable -> checker.attempt(() -> variable(variable)));
        checker.vocabulary.ruleData.events().forEach(event -> checker.attempt(() -> event(event)));
        RoutineInstances.Found lasting = checker.routines.effects().get("lasting");
        Set<String> ended = new HashSet<>();
        if (lasting != null && lasting.unit().isGeneral()) {
            checker.vocabulary.deadlines.forEach(
                    until -> checker.attempt(() -> deadline(until, lasting.unit(), ended)));
        }
    }

    private void variable(RuleData.GameVariable variable) {
        String name = Vocabulary.name(variable.id());
        if (!FormulaParser.isName(name)) {
            throw new RuleMistake(
                    variable.source(),
                    say(
                            "a formula could not name \"{0}\"; start with a letter, and avoid the language's own words",
                            variable.id()));
        }
        Value.Scalar of = variable.of();
        Value fallback = variable.fallback();
        own.declarations.add(new Declaration.Field(
                "var",
                of == null ? null : new Token(Token.Sort.NAME, of.text(), of.source()),
                name,
                List.of(),
                FormulaParser.type(variable.type()),
                fallback == null ? null : new Expr.Written(fallback),
                variable.seenBy(),
                variable.source()));
    }

    private Declaration.Function hook(Value.Scalar name) {
        Declaration.Function hook = hooks.get(name.text().replace('_', '-'));
        if (hook == null) {
            String hint = Spelling.suggest(name.text(), hooks.keySet());
            throw new RuleMistake(
                    name.source(),
                    say(
                            "none of the packs in use has a hook \"{0}\"{1}",
                            name.text(),
                            hint.isEmpty() ? say("; they have {0}", String.join(", ", hooks.keySet())) : hint));
        }
        return hook;
    }

    private void event(RuleData.Event event) {
        Declaration.Function hook = hook(event.on());
        Source at = event.source();
        Value gives = event.gives();
        if (gives == null && hook.result() != null) {
            throw new RuleMistake(
                    at,
                    say(
                            "the hook {0} asks for {1}, so write \"gives\" in place of \"do\"",
                            event.on().text(),
                            checker.vocabulary.type(hook.result()).describe()));
        } else if (gives != null && hook.result() == null) {
            throw new RuleMistake(
                    gives.source(),
                    say(
                            "the hook {0} asks nothing, so write \"do\" and a list of effects",
                            event.on().text()));
        } else if (gives != null && (event.once() || event.optional() || event.seats() != null)) {
            throw new RuleMistake(at, say("an event that gives an answer has no \"once\", \"optional\" or \"for\""));
        } else if (event.optional() && event.seats() != null) {
            throw new RuleMistake(at, say("an optional event is offered to the hook's own seat, so it has no \"for\""));
        }
        if (event.once()) {
            own.declarations.add(new Declaration.Field(
                    "var",
                    null,
                    EventChecker.flag(event),
                    List.of(),
                    null,
                    new Expr.Truth(false, at),
                    Audience.ALL,
                    at));
        }
        own.declarations.add(filler(hook, new Stmt.Event(event, seat(hook, at), false, at)));
    }

    /** The hook's first seat, or else the owner of its first piece. */
    private @Nullable Expr seat(Declaration.Function hook, Source at) {
        List<Type> types = checker.routines.declaredTypes(hook, true);
        int first = types.indexOf(types.contains(Type.SEAT) ? Type.SEAT : Type.PIECE);
        if (first < 0) {
            return null;
        }
        Expr name = new Expr.Name(hook.parameters().get(first).name().text(), at);
        return types.contains(Type.SEAT) ? name : new Expr.Member(name, "owner", at);
    }

    /** Time is counted before all else that fills the hook, and what is over ends after it. */
    private void deadline(Value.Scalar until, RulesUnit general, Set<String> ended) {
        Declaration.Function hook = hook(until);
        Source at = until.source();
        if (hook.result() != null) {
            throw new RuleMistake(
                    at, say("the hook {0} asks a question, so it is no time for something to end", until.text()));
        } else if (ended.add(until.text())) {
            Expr word = new Expr.Quoted(until.text(), at);
            Expr seat = seat(hook, at);
            general.declarations.add(filler(
                    hook,
                    new Stmt.Perform(
                            RulesUnit.general("_count_down", at, word, seat == null ? new Expr.Nothing(at) : seat),
                            at)));
            own.declarations.add(filler(hook, new Stmt.Perform(RulesUnit.general("_expire", at, word), at)));
        }
    }

    private static Declaration.Function filler(Declaration.Function hook, Stmt only) {
        List<Declaration.Parameter> parameters = hook.parameters().stream()
                .map(each -> new Declaration.Parameter(
                        new Token(Token.Sort.NAME, each.name().text(), only.at()), null, null))
                .toList();
        return new Declaration.Function(Role.ON, hook.name(), parameters, null, null, List.of(only), false, only.at());
    }
}
