package liege.rules.check;

import java.util.List;
import liege.model.Source;
import liege.rules.run.JavaCall;
import liege.rules.type.Type;

/**
 * A checked expression. Only the first operand of anything may hold a call or a block, so the JVM's operand stack is
 * empty wherever a function can be suspended.
 */
public sealed interface Code {
    Const TRUE = new Const(1);
    Const FALSE = new Const(0);

    /** An Integer, an {@code int[]} or an {@code int[][]}. */
    record Const(Object value) implements Code {}

    record Load(Local local, Source at) implements Code {}

    record Invoke(JavaCall target, List<Code> arguments, Source at) implements Code {}

    record Call(Routine routine, List<Code> arguments, Source at) implements Code {}

    /** The test is one of the JVM's IF_ICMP opcodes. */
    record Compare(int test, Code left, Code right) implements Code {}

    record Branch(Code test, Code yes, Code no) implements Code {}

    record Block(List<Step> steps, Code result) implements Code {}

    /** A value that the designer says is no secret. */
    record Public(Code value) implements Code {}

    static Code not(Code test) {
        return new Branch(test, FALSE, TRUE);
    }

    static Code op(String name, Source at, Code... arguments) {
        return new Invoke(JavaCall.op(name), List.of(arguments), at);
    }

    static boolean isOp(String name, Object node) {
        return node instanceof Invoke invoke && invoke.target().equals(JavaCall.op(name));
    }

    /** A text that goes straight to the players. */
    static Code said(Code text) {
        return text instanceof Block block && block.result() instanceof Invoke last && isOp("collectText", last)
                ? new Block(block.steps(), new Invoke(JavaCall.op("collectSaid"), last.arguments(), last.at()))
                : text;
    }

    /** The name of the operation's twin for arrays, where the type is one. */
    static String sized(String name, Type type) {
        return type.isArray() ? name + "Array" : name;
    }
}
