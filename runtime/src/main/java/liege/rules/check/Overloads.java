package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Source;
import liege.rules.run.Signature;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;
import org.jspecify.annotations.Nullable;

/** Picks the signature of a builtin that fits a call. */
final class Overloads {
    private final FunctionScope body;
    private final Expr.Call call;

    /** The arguments checked so far; literals wait until the signature is known. */
    private final Map<Integer, TypedCode> checked = new HashMap<>();

    Overloads(FunctionScope body, Expr.Call call) {
        this.body = body;
        this.call = call;
    }

    TypedCode choose(List<Signature> all) {
        List<Expr> arguments = call.arguments();
        List<Signature> candidates = all.stream()
                .filter(each -> each.parameters().size() == arguments.size())
                .toList();
        for (int i = 0; i < arguments.size(); i++) {
            int at = i;
            Expr argument = arguments.get(i);
            Set<Type> wanted =
                    candidates.stream().map(each -> each.parameters().get(at)).collect(Collectors.toSet());
            boolean binds = i == 0 && wanted.stream().anyMatch(Signature::generic);
            if (binds || !argument.takesItsTypeFromContext()) {
                Type only = wanted.size() == 1 ? wanted.iterator().next() : Basic.UNKNOWN;
                checked.put(i, body.values.value(argument, Signature.generic(only) ? Basic.UNKNOWN : only));
            }
            TypedCode first = checked.get(0);
            if (first != null && first.type() instanceof Type.MapOf) {
                return new MappingChecker(body, call.at())
                        .call(call.name(), first, arguments.subList(1, arguments.size()));
            }
        }
        if (checked.values().stream().anyMatch(TypedCode::failed) && candidates.size() > 1) {
            return TypedCode.ERROR;
        }
        List<Signature> fitting = candidates.stream().filter(this::fits).toList();
        List<Signature> near = fitting.isEmpty()
                ? candidates.stream()
                        .filter(each -> !Signature.generic(each.parameters().get(0)) || bound(each) != null)
                        .toList()
                : fitting;
        if (fitting.isEmpty() && near.size() != 1) {
            if (checked.values().stream().anyMatch(TypedCode::failed)) {
                return TypedCode.ERROR;
            }
            throw new RuleMistake(
                    call.at(),
                    call.name().startsWith("[")
                            ? say("only a list has items to pick with square brackets")
                            : say(
                                    "these arguments do not fit {0}",
                                    all.stream()
                                            .map(Signature::toString)
                                            .distinct()
                                            .collect(Collectors.joining(" " + say("or") + " "))));
        }
        return apply(near.stream().filter(this::knowsItsIds).findFirst().orElse(near.get(0)));
    }

    /** What T or A stands for: the first argument decides. */
    private @Nullable Type bound(Signature signature) {
        TypedCode first = checked.get(0);
        return first == null ? null : Signature.bind(signature.parameters().get(0), first.type());
    }

    private Type parameter(Signature signature, int index) {
        Type bound = bound(signature);
        return bound == null
                ? signature.parameters().get(index)
                : Signature.fill(signature.parameters().get(index), bound);
    }

    private boolean fits(Signature signature) {
        return IntStream.range(0, call.arguments().size()).allMatch(i -> {
            Type wanted = parameter(signature, i);
            TypedCode given = checked.get(i);
            if (given == null) {
                return (call.arguments().get(i) instanceof Expr.Items) == (wanted instanceof Type.ListOf);
            }
            return TypeFit.fits(given.type(), wanted)
                    || wanted == Basic.UNKNOWN
                    || (wanted == Basic.TEXT && given.type() instanceof Type.Word);
        });
    }

    private boolean knowsItsIds(Signature signature) {
        return IntStream.range(0, call.arguments().size())
                .allMatch(i -> !(call.arguments().get(i) instanceof Expr.Quoted quoted)
                        || !(parameter(signature, i) instanceof Type.Id id)
                        || body.checker.vocabulary.number(id, quoted.text()) >= 0);
    }

    private TypedCode apply(Signature signature) {
        Source at = call.at();
        Type bound = call.arguments().isEmpty() ? null : bound(signature);
        if (bound == Basic.UNKNOWN
                && (Signature.generic(signature.result()) || call.arguments().size() > 1)) {
            return body.unknown(at, say("what this list holds"));
        }
        List<TypedCode> arguments = new ArrayList<>();
        for (int i = 0; i < call.arguments().size(); i++) {
            Expr argument = call.arguments().get(i);
            Type wanted = parameter(signature, i);
            TypedCode given = checked.containsKey(i) ? checked.get(i) : body.values.value(argument, wanted);
            String what = call.name().startsWith("[")
                    ? say("a position in a list")
                    : say("argument {0} of {1}", i + 1, signature);
            TypedCode value = new TypedCode(body.values.convert(given, wanted, what, argument.at()), wanted);
            arguments.add(
                    signature.nullable().get(i)
                            ? value
                            : new TypedCode(CallChecker.present(value, argument.at()), wanted));
        }
        Code code = body.combine(arguments, at, codes -> new Code.Invoke(signature.target(), codes, at));
        if (signature.ends()) {
            return new TypedCode(new Code.Block(List.of(new Step.Do(code), new Step.Stop()), Code.FALSE), Basic.VOID);
        }
        return new TypedCode(code, bound == null ? signature.result() : Signature.fill(signature.result(), bound));
    }
}
