package liege.vassal;

import static liege.vassal.Feature.effect;
import static liege.vassal.formula.Formula.call;

import java.util.List;
import java.util.regex.Pattern;
import liege.vassal.encoding.TraitUse;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Expressions;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Formula.Sort;
import liege.vassal.formula.Scope;

/** Translates the trait that ties pieces to one another. */
record AttachmentTraits(PieceScript script) {
    private static final Formula PIECE = Formula.name(Sort.OTHER, "piece");

    void attachment(TraitUse use) {
        String name = use.text(1);
        Formula attached = call(Sort.OTHER, "attached", PIECE, Formula.text(name));
        boolean auto = use.fields().flag(21);
        script.value(
                "Attaches " + name,
                auto
                        ? use.fields().flag(20) ? "always, itself too" : "always"
                        : use.text(17).equals("follow")
                                ? "back"
                                : use.text(17).equals("attachAll") ? "to all" : "one way");
        script.worked(name + "_AttachCount", () -> call(Sort.NUMBER, "len", attached));
        Pattern quoted = Pattern.compile("(?<![\\p{L}\\p{N}_])" + Pattern.quote(name)
                + "_([\\p{L}\\p{N}_]+?)(?:_(\\d{1,4}))?(?![\\p{L}\\p{N}_])");
        script.piece.uses.stream()
                .flatMap(
                        each -> quoted.matcher(each.type() + " " + each.state()).results())
                .forEach(found -> script.worked(
                        found.group(),
                        () -> call(
                                Sort.VALUE,
                                "value_among",
                                attached,
                                Formula.text(found.group(2) == null ? "1" : found.group(2)),
                                Formula.text(found.group(1)))));
        if (auto) {
            return;
        }
        script.flaw(use.states().number(0, 0) > 0 ? "it starts with nothing attached" : "");
        String attach = script.command(use.text(3), use.text(4));
        String clearSome = script.command(use.text(14), use.text(15));
        String clear = script.command(use.text(5), use.text(6));
        script.handling(List.of(attach), () -> {
            if (use.text(19).equals("clear")) {
                script.before(attach, "detach", detach(use, attached));
            }
            Formula others = use.fields().flag(20) ? Formula.TRUE : Formula.name(Sort.TRUTH, "(other != piece)");
            Formula found = Scope.PIECE.matching(
                    new PieceFilter(Scope.PIECE, use.text(7), use.text(13))
                            .of(script.piece)
                            .matches(),
                    others.and(LogicTraits.near(use, 8, 9, 10)));
            script.before(
                    attach,
                    "attach",
                    effect(
                            "attach",
                            new YamlWriter()
                                    .put("name", Formula.text(name).written())
                                    .put("to", found.written())));
        });
        script.handling(
                List.of(clearSome),
                () -> script.before(
                        clearSome,
                        "detach",
                        detach(
                                use,
                                Scope.PIECE.matching(
                                        attached, Expressions.filter(use.text(16), Scope.PIECE.others())))));
        script.before(clear, "detach", detach(use, attached));
    }

    private static Object detach(TraitUse use, Formula pieces) {
        return effect(
                "detach",
                new YamlWriter()
                        .put("name", Formula.text(use.text(1)).written())
                        .put("these", pieces.written())
                        .put("both", use.text(18).equals("remove"), false));
    }
}
