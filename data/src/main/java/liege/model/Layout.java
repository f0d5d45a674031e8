package liege.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a counter or a card is drawn from its attributes. Sizes are in map units, from the top left corner. */
public record Layout(String id, double width, double height, List<Element> elements, Source source) {
    /**
     * One thing drawn, over those before it. A paint is a colour, {@code owner} for the owning seat's colour,
     * {@code ink} for black or white, whichever shows on what lies beneath, or {@code {attribute}} for a colour
     * attribute or a list word that has a colour.
     */
    public sealed interface Element {
        Area area();

        /** It is drawn only where all of these hold. */
        List<Condition> when();
    }

    /** A rectangle, with corners of the given radius, or an ellipse. */
    public record Figure(
            boolean ellipse,
            Area area,
            double radius,
            @Nullable String fill,
            @Nullable String stroke,
            double strokeWidth,
            List<Condition> when)
            implements Element {}

    /**
     * Text that wraps and shrinks to fit its area. {@code {name}}, {@code {id}} and {@code {attribute}} are filled in,
     * and {@code {counted attribute}} gives each word of a list once, with how often it occurs.
     */
    public record Text(
            String text, Area area, double size, boolean bold, Align align, String fill, List<Condition> when)
            implements Element {}

    /** A picture, fitted into its area. Without art of its own it shows the face's. */
    public record Picture(@Nullable String art, Area area, List<Condition> when) implements Element {}

    /**
     * A standard military unit symbol: a frame, the sign of its arm inside, and the marks of its echelon above.
     *
     * @param arm one of {@link #ARMS}, or {@code {attribute}}; any other word leaves the frame empty
     * @param echelon one of {@link #ECHELONS}, or {@code {attribute}}; empty to give the frame the whole area
     */
    public record Unit(
            String arm,
            String echelon,
            Area area,
            @Nullable String fill,
            String stroke,
            double strokeWidth,
            List<Condition> when)
            implements Element {
        public static final List<String> ARMS = List.of(
                "infantry",
                "cavalry",
                "artillery",
                "horse-artillery",
                "armor",
                "mechanized",
                "motorized",
                "armored-cavalry",
                "self-propelled",
                "airborne",
                "mountain",
                "engineers",
                "anti-tank",
                "air-defense",
                "headquarters",
                "signals",
                "supply",
                "medical",
                "blank");
        public static final List<String> ECHELONS = List.of(
                "squad",
                "section",
                "platoon",
                "company",
                "battalion",
                "regiment",
                "brigade",
                "division",
                "corps",
                "army",
                "army-group");
    }

    /** An attribute of the face, or a game option, has the given value, compared as text. */
    public record Condition(boolean option, String id, String value) {}

    /** Where text sits in its area. */
    public enum Align {
        LEFT,
        CENTER,
        RIGHT
    }
}
