package liege.rules;

/** A checked expression with its type. */
record Typed(Code code, Type type) {
    static final Typed ERROR = new Typed(Code.FALSE, Type.Basic.ERROR);

    static Typed constant(Object value, Type type) {
        return new Typed(new Code.Const(value), type);
    }

    static Typed truth(Code code) {
        return new Typed(code, Type.Basic.BOOL);
    }

    boolean failed() {
        return Fit.core(type) == Type.Basic.ERROR;
    }
}
