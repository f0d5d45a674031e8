package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Problem;
import liege.model.Source;
import liege.rules.run.JavaCall;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Declaration.Role;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Stmt;
import liege.rules.syntax.Stmt.Effects.Purpose;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;
import org.jspecify.annotations.Nullable;

/**
 * The checking of one function. It is read again and again until the types of its locals and its result stop changing,
 * so that {@code best = None} can learn its type from a later line. Only the last reading's problems count.
 */
final class FunctionScope {
    private static final int MOST_READINGS = 12;

    final Checker checker;
    final RulesUnit unit;
    final Routine routine;
    final Declaration.Function function;
    final ExprChecker values = new ExprChecker(this);
    final NameResolver members = new NameResolver(this);
    final CallChecker calls = new CallChecker(this);
    final LoopLowering loops = new LoopLowering(this);

    private final boolean resultDeclared;
    private final Map<String, Local> named = new HashMap<>();
    private final Map<Source, Local> scopedByPlace = new HashMap<>();
    private final Deque<Local> scoped = new ArrayDeque<>();
    private final Set<Local> fixed = new HashSet<>();
    private final List<Problem> problems = new ArrayList<>();
    private int temporaries;
    private boolean changed;
    private boolean patient = true;
    private boolean postponed;
    private boolean addsUp;

    FunctionScope(
            Checker checker, RulesUnit unit, Routine routine, @Nullable Type result, Declaration.Function function) {
        this.function = function;
        this.checker = checker;
        this.unit = unit;
        this.routine = routine;
        resultDeclared = result != null;
        routine.result = result == null ? Basic.UNKNOWN : result;
        routine.parameters.forEach(parameter -> named.put(parameter.name, parameter));
        fixed.addAll(routine.parameters);
    }

    /**
     * Checks a formula or a list of effects as a function of its names.
     *
     * @param gives the formula's type, or none for effects
     * @param result the routine's, which differs where effects are asked about and not run
     */
    static Routine formula(
            Checker checker,
            RulesUnit unit,
            List<Type.Name> names,
            Type gives,
            Expr source,
            Purpose purpose,
            Type result) {
        Source at = source.at();
        Routine routine = new Routine(gives == Basic.VOID ? "effects" : "formula", at);
        names.forEach(name -> routine.parameters.add(routine.local(name.name(), name.name(), name.type(), at)));
        Stmt only;
        if (gives != Basic.VOID) {
            only = new Stmt.Return(source, at);
        } else if (source instanceof Expr.Written written) {
            only = new Stmt.Effects(written.value(), purpose, at);
        } else if (source instanceof Expr.Call call) {
            only = purpose == Purpose.RUN ? new Stmt.Perform(call, at) : new Stmt.Jump("pass", at);
        } else {
            checker.problems.add(Problem.error(at, say("this must be a set of effects, or a call to make later")));
            only = new Stmt.Jump("pass", at);
        }
        Declaration.Function function =
                new Declaration.Function(Role.FORMULA, routine.name, List.of(), null, null, List.of(only), false, at);
        new FunctionScope(checker, unit, routine, result, function).check();
        return routine;
    }

    boolean isFormula() {
        return function.role() == Role.FORMULA || function.body().stream().anyMatch(Stmt.Event.class::isInstance);
    }

    void check() {
        routine.unsettled = !resultDeclared;
        addsUp = function.role() == Role.ON;
        for (int reading = 1; reading == 1 || changed; reading++) {
            changed = false;
            postponed = false;
            temporaries = 0;
            problems.clear();
            List<Step> steps =
                    new ArrayList<>(new StmtChecker(this, StmtChecker.Place.FUNCTION).block(function.body()));
            steps.add(bareReturn(null));
            String pure = function.role() == Role.CONSTANT
                    ? say("in a constant")
                    : isFormula() && routine.result != Basic.VOID ? say("in a formula") : "";
            routine.body = pure.isEmpty() ? steps : List.of(new Step.Quiet(pure, true, steps));
            if (!changed && postponed) {
                patient = false;
                changed = true;
            }
            if (changed && reading == MOST_READINGS) {
                report(new RuleMistake(
                        function.at(),
                        say(
                                "the types in {0}() cannot be worked out; write them, as in \"best: piece = None\"",
                                function.name())));
                break;
            }
        }
        reportBaseless();
        routine.unsettled = false;
        routine.result = routine.result == Basic.UNKNOWN ? Basic.VOID : routine.result;
        checker.problems.addAll(problems);
    }

    /** A local that is only ever worked out from itself has no type, and no other mistake to show for it. */
    private void reportBaseless() {
        boolean excused =
                Stream.concat(problems.stream(), checker.problems.stream()).anyMatch(Problem::isError)
                        || routine.parameters.stream().anyMatch(local -> !TypeFit.known(local.type));
        named.values().stream()
                .filter(local -> !excused && (TypeFit.core(local.type) == Basic.ERROR || local.type == Basic.UNKNOWN))
                .sorted(Comparator.comparing(local -> local.at))
                .forEach(local -> report(new RuleMistake(local.at, Liveness.unset(local))));
    }

    /** A return without a value, or with no place the function's end. It gives False, None or an empty list. */
    Step bareReturn(@Nullable Source at) {
        Type result = routine.result;
        if (result == Basic.UNKNOWN || result == Basic.VOID) {
            return new Step.Return(null);
        } else if (!(result instanceof Type.Whole) || addsUp) {
            return new Step.Return(new Code.Const(TypeFit.plain(result).blank()));
        } else if (at != null) {
            throw new RuleMistake(at, say("{0}() must return a number here, as it does elsewhere", routine.name));
        }
        // Reading a local that is never set lets the liveness check tell whether the end can be reached.
        return new Step.Return(new Code.Load(temporary(result, routine.at), routine.at));
    }

    Step returning(Expr value) {
        if (routine.result == Basic.VOID) {
            throw new RuleMistake(value.at(), say("{0}() has no result, so nothing can be returned", routine.name));
        }
        String what = isFormula() ? say("this formula") : say("what {0}() returns", routine.name);
        if (routine.result instanceof Type.Formula) {
            return new Step.Return(values.expect(value, routine.result, what).code());
        }
        TypedCode typed = isFormula() && routine.result == Basic.BOOL && !(value instanceof Expr.Written)
                ? TypedCode.truth(values.test(value))
                : values.value(value, routine.result);
        Type joined = resultDeclared ? null : TypeFit.join(routine.result, TypeFit.plain(typed.type()));
        if (joined != null && !joined.equals(routine.result)) {
            routine.result = joined;
            changed = true;
        }
        return new Step.Return(values.convert(typed, routine.result, what, value.at()));
    }

    void report(RuleMistake mistake) {
        problems.add(mistake.problem());
        checker.endIfHopeless(problems);
    }

    void warn(Source at, String message) {
        problems.add(Problem.warning(at, message));
    }

    /** Says that a type is needed and not known, unless an earlier mistake may be why. */
    TypedCode unknown(Source at, String what) {
        if (problems.stream().noneMatch(Problem::isError)) {
            report(new RuleMistake(
                    at,
                    say(
                            "cannot tell {0}; write its type where it is first set, as in \"best: piece = None\" or \"path: [space] = []\"",
                            what)));
        }
        return TypedCode.ERROR;
    }

    /** Whether a call should be put off until a later reading, which may know its arguments' types. */
    boolean postpone() {
        postponed |= patient;
        return patient;
    }

    @Nullable
    Local local(String name) {
        return scoped.stream()
                .filter(local -> local.name.equals(name))
                .findFirst()
                .orElse(named.get(name));
    }

    /** The variable of the nearest enclosing loop. */
    @Nullable
    Local innermost() {
        return scoped.peek();
    }

    List<String> localNames() {
        return Stream.concat(
                        scoped.stream().map(local -> local.name),
                        named.keySet().stream().sorted())
                .toList();
    }

    /** The local of that name, made if need be, after taking in the type of a value that it is given. */
    Local assign(String name, Type given, Source at) {
        Local local = local(name);
        if (local == null) {
            local = routine.local(name, name, Basic.UNKNOWN, at);
            named.put(name, local);
            changed = true;
        }
        Type type = given instanceof Type.Word ? given : TypeFit.plain(given);
        Type joined = TypeFit.join(local.type, type);
        boolean settled = (fixed.contains(local) || scoped.contains(local)) && TypeFit.known(local.type);
        if (joined != null && !settled && !joined.equals(local.type)) {
            local.type = joined;
            changed = true;
        }
        return local;
    }

    Local declare(Token name, Type type) {
        Local local = assign(name.text(), type, name.at());
        if (fixed.add(local) && !scoped.contains(local)) {
            local.type = type;
            changed = true;
        } else if (!TypeFit.fits(type, local.type)) {
            throw new RuleMistake(name.at(), say("\"{0}\" is already {1}", name.text(), local.type.describe()));
        }
        return local;
    }

    /** Runs a check with a name that exists only inside it, as a loop's does. */
    <T> T with(Token name, Type type, Function<Local, T> inside) {
        Local local = scopedByPlace.computeIfAbsent(
                name.at(),
                at -> routine.local(name.text(), name.text() + " at " + at.line() + ":" + at.column(), type, at));
        local.type = type;
        scoped.push(local);
        try {
            return inside.apply(local);
        } finally {
            scoped.pop();
        }
    }

    Local temporary(Type type, Source at) {
        return routine.local("", "#" + temporaries++, type, at);
    }

    /** Puts a value in a temporary, unless it is simple enough to repeat. */
    Code hold(TypedCode value, List<Step> steps, Source at) {
        return value.code() instanceof Code.Load ? value.code() : copy(value, steps, at);
    }

    /** Puts a value in a temporary, where assignments to the local that it came from cannot reach it. */
    Code copy(TypedCode value, List<Step> steps, Source at) {
        if (value.code() instanceof Code.Const) {
            return value.code();
        }
        Local held = temporary(value.type(), at);
        steps.add(new Step.Set(held, value.code()));
        return new Code.Load(held, at);
    }

    /** Combines operands, holding them in temporaries if that is needed to keep {@link Code}'s promise. */
    Code combine(List<TypedCode> operands, Source at, Function<List<Code>, Code> operation) {
        List<Code> codes = operands.stream().map(TypedCode::code).toList();
        if (codes.size() < 2
                || CodeWalk.find(codes.subList(1, codes.size()), Code.class).stream()
                        .noneMatch(code -> code instanceof Code.Call || code instanceof Code.Block)) {
            return operation.apply(codes);
        }
        List<Step> steps = new ArrayList<>();
        List<Code> held = new ArrayList<>();
        Set<Local> changing = CodeWalk.find(codes, Step.Set.class).stream()
                .map(Step.Set::local)
                .collect(Collectors.toSet());
        operands.forEach(operand -> held.add(
                operand.code() instanceof Code.Load load && changing.contains(load.local())
                        ? copy(operand, steps, at)
                        : hold(operand, steps, at)));
        return new Code.Block(steps, operation.apply(held));
    }

    Code op(String name, Source at, TypedCode... operands) {
        return combine(List.of(operands), at, codes -> new Code.Invoke(JavaCall.op(name), codes, at));
    }
}
