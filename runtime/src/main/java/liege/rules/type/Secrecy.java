package liege.rules.type;

/** What a call has to do with secrets, for the check's warning about locals that keep one. */
public enum Secrecy {
    NONE,
    /** It reads a secret variable. */
    SECRET,
    /** It reads a face, which is a secret if the piece comes from a hand or a pile. */
    FACE,
    /** It reads a face in a module that also hides pieces on the table, so it is a secret until the piece is shown. */
    ANY_FACE,
    /** It gives a hand or a pile. */
    HIDING_PLACE,
    /** It shows its first argument. */
    SHOWS,
    /** It puts its first argument in its second. */
    MOVES
}
