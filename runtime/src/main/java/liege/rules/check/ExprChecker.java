package liege.rules.check;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.say;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Source;
import liege.rules.run.ListOps;
import liege.rules.run.Signature;
import liege.rules.run.TextTemplates;
import liege.rules.run.ValueCoding;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;
import liege.text.Spelling;

/** Checks expressions. A mistake is reported where it is made, and the expression then fits anywhere. */
final class ExprChecker {

    private final FunctionScope body;

    ExprChecker(FunctionScope body) {
        this.body = body;
    }

    TypedCode value(Expr expr) {
        return value(expr, Basic.UNKNOWN);
    }

    /** The hint is the type that is hoped for, which decides what a literal is. */
    TypedCode value(Expr expr, Type hint) {
        try {
            TypedCode typed = check(expr, hint);
            if (typed.type() == Basic.VOID && expr instanceof Expr.Call call) {
                throw new RuleMistake(expr.at(), say("{0}() has no result to use", call.name()));
            }
            return typed;
        } catch (RuleMistake mistake) {
            body.report(mistake);
            return TypedCode.ERROR;
        }
    }

    TypedCode expect(Expr expr, Type wanted, String what) {
        if (wanted instanceof Type.Formula formula) {
            return new TypedCode(convert(body.checker.held.hold(body, expr, formula), wanted, what, expr.at()), wanted);
        }
        return new TypedCode(convert(value(expr, wanted), wanted, what, expr.at()), wanted);
    }

    /** A call of a builtin that has one signature, whatever the module's own functions are called. */
    TypedCode builtin(String name, Source at, TypedCode... arguments) {
        Signature signature = Objects.requireNonNull(body.checker.vocabulary.builtins.get(name))
                .get(0);
        return new TypedCode(
                body.combine(List.of(arguments), at, codes -> new Code.Invoke(signature.target(), codes, at)),
                signature.result());
    }

    Code test(Expr expr) {
        return OperatorChecker.truth(value(expr), expr.at());
    }

    Code convert(TypedCode value, Type wanted, String what, Source at) {
        if (wanted == Basic.TEXT && value.type() instanceof Type.Word) {
            return text(List.of("", ""), List.of("{}"), List.of(value), at).code();
        } else if (wanted != Basic.UNKNOWN && !TypeFit.fits(value.type(), wanted)) {
            body.report(new RuleMistake(
                    at,
                    say(
                                    "{0} must be {1}, but this is {2}",
                                    what, wanted.describe(), value.type().describe())
                            + hint(value.type(), wanted)));
        } else if (value.type() == Basic.NONE && wanted.isArray()) {
            return new Code.Block(List.of(new Step.Do(value.code())), new Code.Const(wanted.blank()));
        }
        return value.code();
    }

    /** Help with the commonest mismatches. */
    String hint(Type given, Type wanted) {
        if (TypeFit.core(given) instanceof Type.Word word
                && TypeFit.core(wanted) instanceof Type.Id id
                && !word.closed()) {
            return word.words().stream()
                    .filter(each -> body.checker.vocabulary.number(id, each) < 0)
                    .findFirst()
                    .map(each -> say(
                            ": there is no {0} \"{1}\"{2}",
                            noun(id.name()), each, Spelling.suggest(each, body.checker.vocabulary.ids(id))))
                    .orElse("");
        } else if (given.equals(Type.PIECE)
                && wanted instanceof Type.Id id
                && List.of("space", "kind", "seat").contains(id.name())) {
            return say("; did you mean its .{0}?", id.equals(Type.SEAT) ? "owner" : id.name());
        }
        return wanted == Basic.TEXT ? say("; put it in a text, as in \"{name}\"") : "";
    }

    private TypedCode check(Expr expr, Type hint) {
        body.checker.count();
        if (expr instanceof Expr.Whole whole) {
            return TypedCode.constant(whole.value(), Type.INT);
        } else if (expr instanceof Expr.Truth truth) {
            return TypedCode.truth(truth.value() ? Code.TRUE : Code.FALSE);
        } else if (expr instanceof Expr.Nothing) {
            Type type = hint.allowsNone() ? hint : Basic.NONE;
            return TypedCode.constant(type.blank(), type);
        } else if (expr instanceof Expr.Written written) {
            return new WrittenValues(body).value(written.value(), hint);
        } else if (expr instanceof Expr.Quoted quoted) {
            return quoted(quoted, hint);
        } else if (expr instanceof Expr.Template template) {
            return text(
                    template.parts(),
                    template.holes(),
                    template.values().stream().map(this::value).toList(),
                    template.at());
        } else if (expr instanceof Expr.Cited cited) {
            TypedCode text = expect(cited.text(), Basic.TEXT, say("this"));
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
        } else if (expr instanceof Expr.Mapping mapping) {
            return new MappingChecker(body, mapping.at()).literal(mapping, hint);
        } else if (expr instanceof Expr.Not not) {
            return TypedCode.truth(Code.not(test(not.operand())));
        } else if (expr instanceof Expr.Binary binary) {
            return new OperatorChecker(body).binary(binary, hint);
        } else if (expr instanceof Expr.Either either) {
            Code test = test(either.test());
            List<TypedCode> both = alike(List.of(either.yes(), either.no()), hint);
            return new TypedCode(
                    new Code.Branch(test, both.get(0).code(), both.get(1).code()),
                    both.get(0).type());
        }
        Type itemHint = hint instanceof Type.ListOf list ? list.item() : Basic.UNKNOWN;
        return expr instanceof Expr.Items items
                ? list(alike(items.items(), itemHint), itemHint, items.at())
                : comprehension((Expr.Comprehension) expr, itemHint);
    }

    private TypedCode quoted(Expr.Quoted quoted, Type hint) {
        if (hint == Basic.ERROR) {
            return TypedCode.ERROR;
        }
        boolean told =
                hint instanceof Type.Id || (hint instanceof Type.Word word && word.closed()) || hint == Basic.TEXT;
        Type type = told ? hint : LiteralTypes.guess(List.of(quoted), body.checker.vocabulary);
        if (!told && hint instanceof Type.Word && type != Basic.TEXT) {
            type = new Type.Word(List.of(quoted.text()), false);
        } else if (type.equals(Type.EFFECTS)) {
            throw new RuleMistake(quoted.at(), say("effects are written in YAML, not in quotes"));
        }
        return TypedCode.constant(body.checker.values.read(ValueCoding.written(quoted), type), type);
    }

    /** Checks values that must have one type, and gives them all that type. */
    List<TypedCode> alike(List<Expr> exprs, Type hint) {
        TypedCode[] typed = new TypedCode[exprs.size()];
        Type common = Basic.UNKNOWN;
        for (boolean literals : new boolean[] {false, true}) {
            Type wanted = TypeFit.known(common) || common == Basic.ERROR ? common : hint;
            if (literals && !TypeFit.known(wanted) && wanted != Basic.ERROR) {
                wanted = LiteralTypes.guess(
                        exprs.stream().filter(Expr::takesItsTypeFromContext).toList(), body.checker.vocabulary);
            }
            for (int i = 0; i < typed.length; i++) {
                if (exprs.get(i).takesItsTypeFromContext() == literals) {
                    typed[i] = value(exprs.get(i), wanted);
                    Type joined = TypeFit.join(common, typed[i].type());
                    if (joined == null) {
                        throw new RuleMistake(
                                exprs.get(i).at(),
                                say(
                                                "this is {0}, which does not go with {1}",
                                                typed[i].type().describe(), common.describe())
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
                .mapToObj(i -> new TypedCode(
                        convert(typed[i], all, say("this"), exprs.get(i).at()), all))
                .toList();
    }

    TypedCode list(List<TypedCode> items, Type itemHint, Source at) {
        Type type = new Type.ListOf(items.isEmpty() ? itemHint : items.get(0).type());
        if (items.stream().allMatch(item -> item.code() instanceof Code.Const)) {
            return TypedCode.constant(
                    ListOps.pack(items.stream()
                            .map(item -> ((Code.Const) item.code()).value())
                            .toList()),
                    type);
        } else if (items.size() == 1 && !items.get(0).type().isArray()) {
            return new TypedCode(Code.op("boxed", at, items.get(0).code()), type);
        }
        return new TypedCode(gather(items.stream().map(item -> add(item, at)).toList(), "collect", at), type);
    }

    private TypedCode comprehension(Expr.Comprehension comprehension, Type itemHint) {
        Type[] item = {Basic.ERROR};
        List<Step> steps = clauses(comprehension.clauses(), () -> {
            TypedCode each = value(comprehension.item(), itemHint);
            item[0] = each.type();
            return List.of(add(each, comprehension.at()));
        });
        return new TypedCode(gather(steps, "collect", comprehension.at()), new Type.ListOf(item[0]));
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

    private TypedCode text(List<String> parts, List<String> written, List<TypedCode> holes, Source at) {
        int number = body.checker.texts.add(new TextTemplates.Template(
                parts, written, holes.stream().map(TypedCode::type).toList()));
        List<Step> steps = Stream.concat(Stream.of(TypedCode.constant(number, Type.INT)), holes.stream())
                .map(each -> add(each, at))
                .toList();
        return new TypedCode(gather(steps, "collectText", at), Basic.TEXT);
    }

    private static Step add(TypedCode item, Source at) {
        return new Step.Do(Code.op(Code.sized("add", item.type()), at, item.code()));
    }

    /** The machine's scratch stack is not part of the state, so nothing may wait while it is in use. */
    private Code gather(List<Step> adding, String finish, Source at) {
        Local mark = body.temporary(Type.INT, at);
        return new Code.Block(
                List.of(
                        new Step.Set(mark, Code.op("mark", at)),
                        new Step.Quiet(
                                say("inside a list or a text; put its result in a variable first"), false, adding)),
                Code.op(finish, at, new Code.Load(mark, at)));
    }
}
