package liege.rules.check;

import liege.rules.type.Type;
import liege.rules.type.TypeFit;

/** A checked expression with its type. */
record TypedCode(Code code, Type type) {
    static final TypedCode ERROR = new TypedCode(Code.FALSE, Type.Basic.ERROR);

    static TypedCode constant(Object value, Type type) {
        return new TypedCode(new Code.Const(value), type);
    }

    static TypedCode truth(Code code) {
        return new TypedCode(code, Type.Basic.BOOL);
    }

    boolean failed() {
        return TypeFit.core(type) == Type.Basic.ERROR;
    }
}
