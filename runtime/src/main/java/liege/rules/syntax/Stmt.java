package liege.rules.syntax;

import java.util.List;
import liege.model.RuleData;
import liege.model.Source;
import liege.model.Value;
import liege.rules.type.Token;
import liege.rules.type.TypeName;
import org.jspecify.annotations.Nullable;

/** A statement as it was written. */
public sealed interface Stmt {
    Source at();

    /** The operator is "=", or the sign before the "=". */
    record Assign(Expr target, String operator, Expr value, Source at) implements Stmt {}

    /** A local with its type written out. */
    record Declare(Token name, TypeName type, Expr value, Source at) implements Stmt {}

    record Perform(Expr.Call call, Source at) implements Stmt {}

    record If(Expr test, List<Stmt> yes, List<Stmt> no, Source at) implements Stmt {}

    record For(Token variable, Expr list, List<Stmt> body, Source at) implements Stmt {}

    record While(Expr test, List<Stmt> body, Source at) implements Stmt {}

    /** One of break, continue and pass. */
    record Jump(String word, Source at) implements Stmt {}

    record Return(@Nullable Expr value, Source at) implements Stmt {}

    record Log(Expr text, @Nullable Expr seat, Source at) implements Stmt {}

    record Choose(
            Expr seat,
            Expr prompt,
            List<Stmt> listing,
            @Nullable List<Stmt> otherwise,
            Source at) implements Stmt {}

    record Option(
            boolean convenience,
            String verb,
            List<Argument> arguments,
            @Nullable Expr note,
            @Nullable Expr condition,
            List<Stmt> body,
            Source at)
            implements Stmt {}

    /** A listed value, or with a type the name of an open one. */
    record Argument(Expr value, @Nullable TypeName open) {}

    record Explain(String verb, List<Argument> arguments, List<Stmt> body, Source at) implements Stmt {}

    record Refuse(Expr reason, Source at) implements Stmt {}

    /** A list of effects that YAML gives. */
    record Effects(Value list, Purpose purpose, Source at) implements Stmt {
        /** What is done with it, by the function that asks for that. */
        public enum Purpose {
            RUN("run"),
            /** Says whether none of them would do anything. */
            FUTILITY("futile"),
            /** Gives the first reason why they may not be run. */
            HINDRANCE("hindrance");

            private final String function;

            Purpose(String function) {
                this.function = function;
            }

            public String function() {
                return function;
            }
        }
    }

    /**
     * An event that YAML declares, as all that its function does; or, once chosen, what an optional one does.
     *
     * @param seat the hook's, if it has one
     */
    record Event(RuleData.Event event, @Nullable Expr seat, boolean chosen, Source at) implements Stmt {}

    /** Runs its block, and then puts the game back as it was. Locals keep what they were given. */
    record Trying(List<Stmt> body, Source at) implements Stmt {}

    record Together(Token variable, Expr list, List<Stmt> body, Source at) implements Stmt {}
}
