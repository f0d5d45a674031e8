package liege.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a counter or a card is drawn from its attributes. Sizes are in map units, from the top left corner.
 *
 * @param metric whether it was written in millimetres, and so has a true size on paper
 * @param sentences how {@code {event}} words each effect, by the effect's name
 */
public record Layout(
        String id,
        double width,
        double height,
        boolean metric,
        Map<String, String> sentences,
        List<Element> elements,
        Source source) {
    /** The map units in a millimetre. */
    public static final double MILLIMETRE = 96 / 25.4;
    /** The map units in a typographer's point. */
    public static final double POINT = 96 / 72.0;
    /** A blank to be filled in: whether it is counted, and its name. */
    public static final Pattern BLANK = Pattern.compile("\\{(counted )?([^{}\\s]+)}");

    /** One that no file holds. */
    public static Layout of(double width, double height, List<Element> elements) {
        return new Layout("", width, height, false, Map.of(), elements, Source.of(""));
    }

    public Layout with(List<Element> others) {
        return new Layout(id, width, height, metric, sentences, others, source);
    }

    /** What a blank or a condition of this name finds on a face: an attribute, or else its name, its id or the face's id. */
    public static @Nullable Object fact(String name, Kind kind, Face face) {
        return switch (name) {
            case "name" -> kind.name();
            case "id" -> kind.id();
            case "face" -> face.attributes().getOrDefault(name, face.id());
            default -> face.attributes().get(name);
        };
    }

    /**
     * One thing drawn, over those before it. A paint is a colour, {@code owner} for the owning seat's colour,
     * {@code ink} for black or white, whichever shows on what lies beneath, or {@code {attribute}} for a colour
     * attribute or a list word that has a colour.
     */
    public sealed interface Element {
        Area area();

        /** How far it is turned clockwise about its middle, in degrees. */
        double rotation();

        Element at(Area other);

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
            double rotation,
            List<Condition> when)
            implements Element {
        @Override
        public Figure at(Area other) {
            return new Figure(ellipse, other, radius, fill, stroke, strokeWidth, rotation, when);
        }
    }

    /**
     * Text that wraps and shrinks to fit its area. {@code {name}}, {@code {id}} and {@code {attribute}} are filled in,
     * and {@code {counted attribute}} gives each word of a list once, with how often it occurs.
     */
    public record Text(
            String text,
            Area area,
            double size,
            boolean bold,
            Align align,
            String fill,
            Style style,
            double rotation,
            List<Condition> when)
            implements Element {
        /** Centred, upright and always drawn. */
        public static Text plain(String text, Area area, double size, boolean bold, String fill) {
            return new Text(text, area, size, bold, Align.CENTER, fill, Style.PLAIN, 0, List.of());
        }

        @Override
        public Text at(Area other) {
            return new Text(text, other, size, bold, align, fill, style, rotation, when);
        }
    }

    /**
     * The rest of a text's looks.
     *
     * @param font the path of one of the module's files; null for the program's own
     * @param markup whether asterisks and colons in it mark bold, italics and icons
     * @param stroke the paint of an outline round the letters
     */
    public record Style(
            @Nullable String font,
            boolean italic,
            boolean markup,
            Level valign,
            @Nullable String stroke,
            double strokeWidth) {
        public static final Style PLAIN = new Style(null, false, false, Level.MIDDLE, null, 1);
    }

    /**
     * A picture, fitted into its area. Without art of its own it shows the face's.
     *
     * @param crop whether it fills the area instead
     */
    public record Picture(@Nullable String art, Area area, boolean crop, double rotation, List<Condition> when)
            implements Element {
        @Override
        public Picture at(Area other) {
            return new Picture(art, other, crop, rotation, when);
        }

        /** Whether each face chooses the file, through blanks in its name. */
        public boolean varies() {
            return art != null && BLANK.matcher(art).find();
        }

        /** The name with its blanks filled in; empty if the face leaves one of them empty. */
        public Optional<String> named(Kind kind, Face face) {
            Function<MatchResult, String> value = blank ->
                    Objects.toString(fact(blank.group(2), kind, face), "").strip();
            return Optional.ofNullable(art)
                    .filter(name -> BLANK.matcher(name).results().map(value).noneMatch(String::isEmpty))
                    .map(name -> BLANK.matcher(name).replaceAll(blank -> Matcher.quoteReplacement(value.apply(blank))));
        }
    }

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
            double rotation,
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

        @Override
        public Unit at(Area other) {
            return new Unit(arm, echelon, other, fill, stroke, strokeWidth, rotation, when);
        }
    }

    /** An attribute of the face, or a game option, has the given value, or if negated has not, compared as text. */
    public record Condition(boolean option, String id, String value, boolean negated) {}

    /** Where text sits in its area. */
    public enum Align {
        LEFT,
        CENTER,
        RIGHT
    }

    /** Likewise from top to bottom. */
    public enum Level {
        TOP,
        MIDDLE,
        BOTTOM
    }
}
