package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import liege.model.Source;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Stmt;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;

/** Checks assignments. Lists are values, so changing one is assigning a changed copy to whatever held it. */
final class AssignmentChecker {
    private final FunctionScope body;

    AssignmentChecker(FunctionScope body) {
        this.body = body;
    }

    List<Step> assign(Stmt.Assign assign) {
        Expr value = assign.value();
        if (assign.operator().equals("=")) {
            return change(assign.target(), false, current -> body.values.value(value, current.type()), value.at());
        }
        return change(
                assign.target(),
                true,
                current -> new OperatorChecker(body)
                        .arithmetic(assign.operator(), current, body.values.value(value, current.type()), assign.at()),
                value.at());
    }

    /** Whether a call is one of the two that change the list before their dot. */
    static boolean changesList(Expr.Call call) {
        return call.dotted()
                && call.arguments().size() == 2
                && (call.name().equals("append") || call.name().equals("remove"));
    }

    List<Step> changeList(Expr.Call call) {
        Expr list = call.arguments().get(0);
        Expr item = call.arguments().get(1);
        warnOfCopy(list);
        return change(
                list,
                true,
                current -> {
                    if (current.type() instanceof Type.MapOf map && call.name().equals("remove")) {
                        return new MappingChecker(body, call.at()).without(current, map, item);
                    }
                    Type type = itemType(current, list.at());
                    TypedCode given = body.values.value(item, type);
                    Type common = TypeFit.known(type) ? type : given.type();
                    TypedCode value = new TypedCode(
                            body.values.convert(given, common, say("an item of this list"), item.at()), common);
                    Code changed = call.name().equals("append")
                            ? body.op("joined", call.at(), current, body.values.list(List.of(value), common, call.at()))
                            : body.op(common.isArray() ? "withoutArray" : "without", call.at(), current, value);
                    return new TypedCode(changed, new Type.ListOf(common));
                },
                item.at());
    }

    /** Takes the last item off a list, or the one at a position, and gives it. */
    TypedCode pop(Expr.Call call) {
        Source at = call.at();
        Expr list = call.arguments().get(0);
        List<Step> steps = new ArrayList<>();
        TypedCode[] taken = {TypedCode.ERROR};
        warnOfCopy(list);
        List<Step> changing = change(
                list,
                true,
                current -> {
                    Type type = itemType(current, list.at());
                    if (type == Basic.UNKNOWN) {
                        return body.unknown(at, say("what this list holds"));
                    }
                    TypedCode given = call.arguments().size() == 1
                            ? TypedCode.constant(-1, Type.INT)
                            : body.values.expect(call.arguments().get(1), Type.INT, say("a position in a list"));
                    TypedCode index = new TypedCode(body.hold(given, steps, at), Type.INT);
                    taken[0] = new TypedCode(
                            body.hold(
                                    new TypedCode(
                                            body.op(type.isArray() ? "arrayItem" : "item", at, current, index), type),
                                    steps,
                                    at),
                            type);
                    return new TypedCode(
                            new Code.Block(steps, body.op(Code.sized("popped", type), at, current, index)),
                            current.type());
                },
                at);
        return new TypedCode(new Code.Block(changing, taken[0].code()), taken[0].type());
    }

    private void warnOfCopy(Expr list) {
        if (list instanceof Expr.Name name
                && body.routine.parameters.contains(body.local(name.name()))
                && body.routine.result == Basic.UNKNOWN) {
            body.warn(
                    list.at(),
                    say(
                            "this changes only this function's copy of \"{0}\"; return the list if the caller needs it",
                            name.name()));
        }
    }

    private static Type itemType(TypedCode list, Source at) {
        if (!list.failed() && !(list.type() instanceof Type.ListOf)) {
            throw new RuleMistake(
                    at, say("this must be a list, but is {0}", list.type().describe()));
        }
        return list.type() instanceof Type.ListOf type ? type.item() : Basic.ERROR;
    }

    /** Gives a target the value that is worked out from its current one. */
    private List<Step> change(Expr target, boolean reads, UnaryOperator<TypedCode> update, Source at) {
        if (target instanceof Expr.Index index) {
            return changeItem(index, update, at);
        }
        NameResolver.Target place = body.members.target(target);
        if (place != null) {
            List<Step> steps = new ArrayList<>(place.steps());
            steps.add(place.write()
                    .apply(body.values.convert(
                            update.apply(place.current()), place.current().type(), say("the new value"), at)));
            return steps;
        }
        Expr.Name name = (Expr.Name) target;
        Local known = body.local(name.name());
        TypedCode value = update.apply(
                reads
                        ? body.values.value(name)
                        : new TypedCode(Code.FALSE, known == null ? Basic.UNKNOWN : known.type));
        Local local = body.assign(name.name(), value.type(), name.at());
        return List.of(new Step.Set(
                local, body.values.convert(value, local.type, say("\"{0}\", as it is elsewhere,", name.name()), at)));
    }

    private List<Step> changeItem(Expr.Index target, UnaryOperator<TypedCode> update, Source at) {
        warnOfCopy(target.list());
        return change(
                target.list(),
                true,
                current -> {
                    if (current.type() instanceof Type.MapOf map) {
                        return new MappingChecker(body, at).with(current, map, target.index(), update);
                    }
                    Type type = itemType(current, target.at());
                    List<Step> steps = new ArrayList<>();
                    TypedCode list = new TypedCode(body.hold(current, steps, at), current.type());
                    TypedCode index = new TypedCode(
                            body.hold(
                                    body.values.expect(target.index(), Type.INT, say("a position in a list")),
                                    steps,
                                    at),
                            Type.INT);
                    TypedCode given = update.apply(
                            new TypedCode(body.op(type.isArray() ? "arrayItem" : "item", at, list, index), type));
                    Type common = TypeFit.known(type) ? type : given.type();
                    TypedCode item = new TypedCode(
                            body.hold(
                                    new TypedCode(
                                            body.values.convert(given, common, say("an item of this list"), at),
                                            common),
                                    steps,
                                    at),
                            common);
                    return new TypedCode(
                            new Code.Block(
                                    steps,
                                    body.op(common.isArray() ? "withArrayItem" : "withItem", at, list, index, item)),
                            new Type.ListOf(common));
                },
                at);
    }
}
