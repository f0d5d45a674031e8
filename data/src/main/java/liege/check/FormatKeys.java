package liege.check;

import java.util.Optional;
import liege.model.Attribute;

/** What a program that writes modules needs to know of the format's own words. */
public final class FormatKeys {
    private FormatKeys() {}

    /** Whether things of this sort have a key of that name, so that no attribute can. */
    public static boolean isReserved(Attribute.Subject subject, String id) {
        return AttributeReader.isReserved(subject, id);
    }

    /** The colour that a text names, as the model holds it. */
    public static Optional<String> color(String text) {
        return Scalars.color(text);
    }
}
