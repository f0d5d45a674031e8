package liege.vassal.formula;

import java.util.Optional;
import java.util.function.Function;

/**
 * What the names in an expression mean.
 *
 * @param plain gives a property that stands bare, or after GetProperty
 * @param quoted gives one that stands between dollar signs, which in a filter is the sender's
 * @param piece what formulas call the piece that is being looked at
 */
public record Scope(String piece, Function<Formula, Formula> plain, Function<String, Formula> quoted) {
    /** The piece in hand; for a button there is none, and the table answers. */
    public static final Scope PIECE =
            new Scope("piece", name -> Formula.value("piece", name), name -> Formula.value("piece", name));

    public static final Scope TABLE =
            of("piece", name -> Formula.call(Formula.Sort.VALUE, "table_value", name.asText()));

    public static Scope of(String piece, Function<Formula, Formula> values) {
        return new Scope(piece, values, name -> values.apply(Formula.text(name)));
    }

    /** The same, but for some names that mean something else. */
    public Scope with(Function<String, Optional<Formula>> special) {
        return new Scope(
                piece,
                name -> Optional.ofNullable(name.constant()).flatMap(special).orElseGet(() -> plain.apply(name)),
                name -> special.apply(name).orElseGet(() -> quoted.apply(name)));
    }

    /** For a filter that is tried on other pieces. */
    public Scope others() {
        String other = piece.equals("piece") ? "other" : piece + "_";
        return new Scope(other, name -> Formula.value(other, name), name -> plain.apply(Formula.text(name)));
    }

    Formula subject() {
        return Formula.name(Formula.Sort.OTHER, piece);
    }

    /** The piece's own property. */
    public Formula get(String name) {
        return plain.apply(Formula.text(name));
    }

    /** Those of some pieces that pass a test, which is written for {@link #others}. */
    public Formula matching(Formula pieces, Formula test) {
        Scope others = others();
        return test.equals(Formula.TRUE) ? pieces : Formula.each(others.subject(), others.piece, pieces, test);
    }
}
