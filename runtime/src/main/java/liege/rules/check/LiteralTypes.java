package liege.rules.check;

import java.util.List;
import java.util.stream.Stream;
import liege.model.IdPattern;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Expr;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;

/** Decides what literals are when their surroundings do not say. */
final class LiteralTypes {
    private LiteralTypes() {}

    /**
     * The one type for all of these. Things in quotes are ids of the first type that has them all, or most of them, so
     * that a misspelt one is found; failing that they are words, or texts if they have spaces.
     */
    static Type guess(List<Expr> literals, Vocabulary vocabulary) {
        if (literals.stream().anyMatch(Expr.Items.class::isInstance)) {
            return new Type.ListOf(guess(
                    literals.stream()
                            .flatMap(each -> each instanceof Expr.Items list ? list.items().stream() : Stream.empty())
                            .toList(),
                    vocabulary));
        }
        List<String> texts = literals.stream()
                .flatMap(each -> each instanceof Expr.Quoted quoted ? Stream.of(quoted.text()) : Stream.empty())
                .toList();
        if (texts.isEmpty()) {
            return literals.isEmpty()
                    ? Basic.UNKNOWN
                    : literals.get(0) instanceof Expr.Whole
                            ? Type.INT
                            : literals.get(0) instanceof Expr.Truth ? Basic.BOOL : Basic.NONE;
        }
        Type best = texts.stream().allMatch(IdPattern::isWord) ? new Type.Word(texts, false) : Basic.TEXT;
        long most = texts.size() / 2;
        for (Type.Id type : vocabulary.namedTypes()) {
            long found = texts.stream()
                    .filter(text -> vocabulary.number(type, text) >= 0)
                    .count();
            if (found > most) {
                most = found;
                best = type;
            }
        }
        return best;
    }
}
