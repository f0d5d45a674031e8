package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import liege.model.Source;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import org.objectweb.asm.Opcodes;

/** Turns a {@code for} into a plain loop over a counter. */
final class LoopLowering {
    private final FunctionScope body;

    LoopLowering(FunctionScope body) {
        this.body = body;
    }

    List<Step> each(Token variable, Expr subject, Supplier<List<Step>> inside) {
        Source at = variable.at();
        Local counter = body.temporary(Type.INT, at);
        if (!(subject instanceof Expr.Call call && counts(call))) {
            return through(
                    variable,
                    counter,
                    new MappingChecker(body, at).asList(body.values.value(subject)),
                    subject.at(),
                    inside);
        }
        List<TypedCode> ends = call.arguments().stream()
                .map(each -> body.values.expect(each, Type.INT, say("an end of a range")))
                .toList();
        List<Step> steps = new ArrayList<>();
        steps.add(new Step.Set(
                counter, ends.size() == 1 ? Code.FALSE : ends.get(0).code()));
        Code end = body.copy(ends.get(ends.size() - 1), steps, at);
        Code index = new Code.Load(counter, at);
        steps.add(new Step.Loop(
                round(variable, counter, end, new TypedCode(index, Type.INT), Code.op("successor", at, index), inside),
                at));
        return steps;
    }

    List<Step> each(Token variable, TypedCode list, Supplier<List<Step>> inside) {
        return through(variable, body.temporary(Type.INT, variable.at()), list, variable.at(), inside);
    }

    private List<Step> through(
            Token variable, Local counter, TypedCode list, Source listAt, Supplier<List<Step>> inside) {
        Source at = variable.at();
        List<Step> steps = new ArrayList<>();
        Type type = itemType(list, listAt);
        Code held = body.copy(list, steps, at);
        Code index = new Code.Load(counter, at);
        steps.add(new Step.Set(counter, Code.FALSE));
        List<Step> round = round(
                variable,
                counter,
                Code.op("length", at, held),
                new TypedCode(Code.op(type.isArray() ? "arrayAt" : "at", at, held, index), type),
                type.isArray() ? Code.op("afterArray", at, held, index) : Code.op("successor", at, index),
                inside);
        steps.add(new Step.Loop(round, at, false, type.isArray() ? null : counter));
        return steps;
    }

    private List<Step> round(
            Token variable, Local counter, Code end, TypedCode item, Code next, Supplier<List<Step>> inside) {
        Code index = new Code.Load(counter, variable.at());
        List<Step> loop = new ArrayList<>();
        loop.add(new Step.If(new Code.Compare(Opcodes.IF_ICMPGE, index, end), List.of(new Step.Break()), List.of()));
        loop.addAll(body.with(variable, item.type(), local -> {
            loop.addAll(List.of(new Step.Set(local, item.code()), new Step.Set(counter, next)));
            return inside.get();
        }));
        return loop;
    }

    /** A range is counted through without being made. */
    private boolean counts(Expr.Call call) {
        int count = call.arguments().size();
        return call.name().equals("range")
                && !call.dotted()
                && (count == 1 || count == 2)
                && !body.unit.functions.containsKey("range");
    }

    private Type itemType(TypedCode list, Source at) {
        if (list.type() instanceof Type.ListOf items) {
            return items.item() == Basic.UNKNOWN
                    ? body.unknown(at, say("what this list holds")).type()
                    : items.item();
        } else if (!list.failed()) {
            String hint = list.type() instanceof Type.Whole
                    ? say("; to count, write range(...)")
                    : list.type() == Basic.BOOL
                            ? say("; \"or\" and \"and\" give True or False, so write a if a else b")
                            : "";
            body.report(new RuleMistake(
                    at,
                    say(
                                    "\"for\" goes through a list, but this is {0}",
                                    list.type().describe())
                            + hint));
        }
        return Basic.ERROR;
    }
}
