package liege.rules.syntax;

import java.util.List;
import java.util.stream.Stream;
import liege.model.Source;
import liege.model.Value;
import liege.rules.type.Token;
import org.jspecify.annotations.Nullable;

/** An expression as it was written. */
public sealed interface Expr {
    Source at();

    record Whole(int value, Source at) implements Expr {}

    record Truth(boolean value, Source at) implements Expr {}

    record Nothing(Source at) implements Expr {}

    /** Something in quotes: an id, a word or a text, as its surroundings decide. */
    record Quoted(String text, Source at) implements Expr {}

    /** A text with values in braces. There is one more part than there are values. */
    record Template(List<String> parts, List<String> holes, List<Expr> values, Source at) implements Expr {}

    /** A text that cites a rule, by its number or by a topic that the module gives a number. */
    record Cited(Expr text, String topic, Source at) implements Expr {}

    record Name(String name, Source at) implements Expr {}

    record Member(Expr holder, String name, Source at) implements Expr {}

    record Index(Expr list, Expr index, Source at) implements Expr {}

    /** A call; {@code a.f(b)} is {@code f(a, b)} with the dotted mark. */
    record Call(String name, List<Expr> arguments, boolean dotted, Source at) implements Expr {}

    record Not(Expr operand, Source at) implements Expr {}

    record Binary(String operator, Expr left, Expr right, Source at) implements Expr {}

    record Either(Expr test, Expr yes, Expr no, Source at) implements Expr {}

    record Items(List<Expr> items, Source at) implements Expr {}

    /** There is a value for each key. */
    record Mapping(List<Expr> keys, List<Expr> values, Source at) implements Expr {}

    record Comprehension(Expr item, List<Clause> clauses, Source at) implements Expr {}

    /** What YAML gives: a plain value, a formula, or a list of modifiers or effects, as the type wanted decides. */
    record Written(Value value) implements Expr {
        @Override
        public Source at() {
            return value.source();
        }
    }

    /** A {@code for} of a comprehension, or with no variable an {@code if}. */
    record Clause(@Nullable Token variable, Expr subject) {}

    /** The expressions that it is made of. */
    default List<Expr> operands() {
        if (this instanceof Template template) {
            return template.values();
        } else if (this instanceof Cited cited) {
            return List.of(cited.text());
        } else if (this instanceof Member member) {
            return List.of(member.holder());
        } else if (this instanceof Index index) {
            return List.of(index.list(), index.index());
        } else if (this instanceof Call call) {
            return call.arguments();
        } else if (this instanceof Not not) {
            return List.of(not.operand());
        } else if (this instanceof Binary binary) {
            return List.of(binary.left(), binary.right());
        } else if (this instanceof Either either) {
            return List.of(either.test(), either.yes(), either.no());
        } else if (this instanceof Mapping mapping) {
            return Stream.concat(mapping.keys().stream(), mapping.values().stream())
                    .toList();
        } else if (this instanceof Comprehension each) {
            return Stream.concat(Stream.of(each.item()), each.clauses().stream().map(Clause::subject))
                    .toList();
        }
        return this instanceof Items items ? items.items() : List.of();
    }

    /** Whether its type depends on what is expected of it, so that its neighbours are best checked first. */
    default boolean takesItsTypeFromContext() {
        return this instanceof Quoted
                || this instanceof Nothing
                || this instanceof Written
                || (this instanceof Items list && list.items().stream().allMatch(Expr::takesItsTypeFromContext));
    }
}
