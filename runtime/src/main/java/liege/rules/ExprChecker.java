package liege.rules;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Source;
import liege.model.Spelling;
import liege.rules.Type.Basic;

/** Checks expressions. A mistake is reported where it is made, and the expression then fits anywhere. */
final class ExprChecker {
    static final String INSIDE_A_LIST = "inside a list or a text; put its result in a variable first";

    private final Body body;

    ExprChecker(Body body) {
        this.body = body;
    }

    Typed value(Expr expr) {
        return value(expr, Basic.UNKNOWN);
    }

    /** The hint is the type that is hoped for, which decides what a literal is. */
    Typed value(Expr expr, Type hint) {
        try {
            Typed typed = check(expr, hint);
            if (typed.type() == Basic.VOID && expr instanceof Expr.Call call) {
                throw new Mistake(expr.at(), call.name() + "() has no result to use");
            }
            return typed;
        } catch (Mistake mistake) {
            body.report(mistake);
            return Typed.ERROR;
        }
    }

    Typed expect(Expr expr, Type wanted, String what) {
        return new Typed(convert(value(expr, wanted), wanted, what, expr.at()), wanted);
    }

    Code test(Expr expr) {
        return Operators.truth(value(expr), expr.at());
    }

    Code convert(Typed value, Type wanted, String what, Source at) {
        if (wanted == Basic.TEXT && value.type() instanceof Type.Word) {
            return text(List.of("", ""), List.of("{}"), List.of(value), at).code();
        } else if (wanted != Basic.UNKNOWN && !Fit.fits(value.type(), wanted)) {
            body.report(new Mistake(
                    at,
                    what + " must be " + wanted.describe() + ", but this is "
                            + value.type().describe() + hint(value.type(), wanted)));
        } else if (value.type() == Basic.NONE && wanted.isArray()) {
            return new Code.Block(List.of(new Step.Do(value.code())), new Code.Const(wanted.blank()));
        }
        return value.code();
    }

    /** Help with the commonest mismatches. */
    String hint(Type given, Type wanted) {
        if (Fit.core(given) instanceof Type.Word word && Fit.core(wanted) instanceof Type.Id id && !word.closed()) {
            return word.words().stream()
                    .filter(each -> body.checker.vocabulary.number(id, each) < 0)
                    .findFirst()
                    .map(each -> ": there is no " + id.name() + " \"" + each + "\""
                            + Spelling.suggest(each, body.checker.vocabulary.ids(id)))
                    .orElse("");
        } else if (given.equals(Type.PIECE)
                && wanted instanceof Type.Id id
                && List.of("space", "kind", "seat").contains(id.name())) {
            return "; did you mean its ." + (id.equals(Type.SEAT) ? "owner" : id.name()) + "?";
        }
        return wanted == Basic.TEXT ? "; put it in a text, as in \"{name}\"" : "";
    }

    private Typed check(Expr expr, Type hint) {
        body.checker.count();
        if (expr instanceof Expr.Whole whole) {
            return Typed.constant(whole.value(), Type.INT);
        } else if (expr instanceof Expr.Truth truth) {
            return Typed.truth(truth.value() ? Code.TRUE : Code.FALSE);
        } else if (expr instanceof Expr.Nothing) {
            Type type = hint.allowsNone() ? hint : Basic.NONE;
            return Typed.constant(type.blank(), type);
        } else if (expr instanceof Expr.Quoted quoted) {
            return quoted(quoted, hint);
        } else if (expr instanceof Expr.Template template) {
            return text(
                    template.parts(),
                    template.holes(),
                    template.values().stream().map(this::value).toList(),
                    template.at());
        } else if (expr instanceof Expr.Cited cited) {
            Typed text = expect(cited.text(), Basic.TEXT, "this");
            String number = body.unit.script.use() == null ? cited.topic() : body.unit.citations.get(cited.topic());
            return number == null
                    ? text
                    : text(List.of("", " (§" + number + ")"), List.of("{}"), List.of(text), cited.at());
        } else if (expr instanceof Expr.Name name) {
            return body.members.name(name);
        } else if (expr instanceof Expr.Member member) {
            return body.members.member(member);
        } else if (expr instanceof Expr.Index index) {
            return body.calls.call(new Expr.Call("[]", List.of(index.list(), index.index()), false, index.at()));
        } else if (expr instanceof Expr.Call call) {
            return body.calls.valueOf(call);
        } else if (expr instanceof Expr.Not not) {
            return Typed.truth(Code.not(test(not.operand())));
        } else if (expr instanceof Expr.Binary binary) {
            return new Operators(body).binary(binary, hint);
        } else if (expr instanceof Expr.Either either) {
            Code test = test(either.test());
            List<Typed> both = alike(List.of(either.yes(), either.no()), hint);
            return new Typed(
                    new Code.Branch(test, both.get(0).code(), both.get(1).code()),
                    both.get(0).type());
        }
        Type itemHint = hint instanceof Type.ListOf list ? list.item() : Basic.UNKNOWN;
        return expr instanceof Expr.Items items
                ? list(alike(items.items(), itemHint), itemHint, items.at())
                : comprehension((Expr.Comprehension) expr, itemHint);
    }

    private Typed quoted(Expr.Quoted quoted, Type hint) {
        if (hint == Basic.ERROR) {
            return Typed.ERROR;
        }
        boolean told =
                hint instanceof Type.Id || (hint instanceof Type.Word word && word.closed()) || hint == Basic.TEXT;
        Type type = told ? hint : Literals.guess(List.of(quoted), body.checker.vocabulary);
        if (!told && hint instanceof Type.Word && type != Basic.TEXT) {
            type = new Type.Word(List.of(quoted.text()), false);
        } else if (type.equals(Type.EFFECTS)) {
            throw new Mistake(quoted.at(), "effects are written in YAML, not in quotes");
        }
        return Typed.constant(body.checker.values.read(Values.written(quoted), type), type);
    }

    /** Checks values that must have one type, and gives them all that type. */
    List<Typed> alike(List<Expr> exprs, Type hint) {
        Typed[] typed = new Typed[exprs.size()];
        Type common = Basic.UNKNOWN;
        for (boolean literals : new boolean[] {false, true}) {
            Type wanted = Fit.known(common) || common == Basic.ERROR ? common : hint;
            if (literals && !Fit.known(wanted) && wanted != Basic.ERROR) {
                wanted = Literals.guess(
                        exprs.stream().filter(Expr::takesItsTypeFromContext).toList(), body.checker.vocabulary);
            }
            for (int i = 0; i < typed.length; i++) {
                if (exprs.get(i).takesItsTypeFromContext() == literals) {
                    typed[i] = value(exprs.get(i), wanted);
                    Type joined = Fit.join(common, typed[i].type());
                    if (joined == null) {
                        throw new Mistake(
                                exprs.get(i).at(),
                                "this is " + typed[i].type().describe() + ", which does not go with "
                                        + common.describe()
                                        + (typed[i].type() == Basic.NONE
                                                ? ""
                                                : hint(typed[i].type(), common) + hint(common, typed[i].type())));
                    }
                    common = joined;
                }
            }
        }
        Type all = common;
        return IntStream.range(0, typed.length)
                .mapToObj(i ->
                        new Typed(convert(typed[i], all, "this", exprs.get(i).at()), all))
                .toList();
    }

    Typed list(List<Typed> items, Type itemHint, Source at) {
        Type type = new Type.ListOf(items.isEmpty() ? itemHint : items.get(0).type());
        if (items.stream().allMatch(item -> item.code() instanceof Code.Const)) {
            return Typed.constant(
                    Lists.pack(items.stream()
                            .map(item -> ((Code.Const) item.code()).value())
                            .toList()),
                    type);
        }
        return new Typed(gather(items.stream().map(item -> add(item, at)).toList(), "collect", at), type);
    }

    private Typed comprehension(Expr.Comprehension comprehension, Type itemHint) {
        Type[] item = {Basic.ERROR};
        List<Step> steps = clauses(comprehension.clauses(), () -> {
            Typed each = value(comprehension.item(), itemHint);
            item[0] = each.type();
            return List.of(add(each, comprehension.at()));
        });
        return new Typed(gather(steps, "collect", comprehension.at()), new Type.ListOf(item[0]));
    }

    private List<Step> clauses(List<Expr.Clause> clauses, Supplier<List<Step>> innermost) {
        if (clauses.isEmpty()) {
            return innermost.get();
        }
        Expr.Clause first = clauses.get(0);
        Supplier<List<Step>> rest = () -> clauses(clauses.subList(1, clauses.size()), innermost);
        Token variable = first.variable();
        return variable == null
                ? List.of(new Step.If(test(first.subject()), rest.get(), List.of()))
                : body.loops.each(variable, first.subject(), rest);
    }

    private Typed text(List<String> parts, List<String> written, List<Typed> holes, Source at) {
        int number = body.checker.texts.add(new Texts.Template(
                parts, written, holes.stream().map(Typed::type).toList()));
        List<Step> steps = Stream.concat(Stream.of(Typed.constant(number, Type.INT)), holes.stream())
                .map(each -> add(each, at))
                .toList();
        return new Typed(gather(steps, "collectText", at), Basic.TEXT);
    }

    private static Step add(Typed item, Source at) {
        return new Step.Do(Code.op(Code.sized("add", item.type()), at, item.code()));
    }

    /** The machine's scratch stack is not part of the state, so nothing may wait while it is in use. */
    private Code gather(List<Step> adding, String finish, Source at) {
        Local mark = body.temporary(Type.INT, at);
        return new Code.Block(
                List.of(new Step.Set(mark, Code.op("mark", at)), new Step.Quiet(INSIDE_A_LIST, false, adding)),
                Code.op(finish, at, new Code.Load(mark, at)));
    }
}
