package liege.rules.type;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that rules may use. Nothing else in the JVM can be named from rules. Values arrive as {@code
 * int} or {@code int[]}, followed by the machine if the method asks for it.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Builtin {
    /**
     * Its signatures. {@code step(space, direction?) -> space} is a function, {@code .owner(piece) -> seat} a property
     * and {@code =face(piece, face)} its assignment. None is refused except where a type ends in "?". {@code T} is any
     * type held in an int, and {@code A} any held in an array.
     */
    String[] value();

    /** Whether it changes the game or rolls, so that it may not run while options are listed. */
    boolean changes() default false;

    /** Whether the game is over after it. */
    boolean ends() default false;

    /** Whether its result tells of a piece's face, which may be hidden. */
    boolean secret() default false;

    /** Whether it shows or moves a piece. */
    Secrecy secrecy() default Secrecy.NONE;
}
