package liege.vassal.encoding;

import java.util.Map;
import liege.yaml.Limits;
import org.jspecify.annotations.Nullable;

/**
 * One trait of one piece.
 *
 * @param fields its type, with the trait's id as field 0
 * @param origin the name of the prototype that gave it, or empty
 * @param site where it is written, which all the pieces that get it from a prototype share
 */
public record TraitUse(EncodedList fields, String type, String state, String origin, Site site) {
    /** A place where a trait is written. Two are the same only if they are one. */
    public static final class Site {
        public final String id;
        public final String where;

        Site(String id, String where) {
            this.id = id;
            this.where = where;
        }
    }

    public static TraitUse of(String type, String state, String origin, String where) {
        EncodedList fields = EncodedList.of(type, ';');
        return new TraitUse(fields, type, state, origin, new Site(EncodedValues.name(fields.text(0), "?"), where));
    }

    // Uses are keys in many maps, and their site tells them apart far sooner than their fields do.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TraitUse use && site.equals(use.site) && type.equals(use.type);
    }

    @Override
    public int hashCode() {
        return site.hashCode();
    }

    public String id() {
        return fields.text(0);
    }

    public boolean is(String... ids) {
        String own = id();
        for (String id : ids) {
            if (id.equals(own)) {
                return true;
            }
        }
        return false;
    }

    public String text(int field) {
        return fields.text(field);
    }

    public EncodedList states() {
        return EncodedList.of(state, ';');
    }

    /** The same with a prototype's parameters filled in. */
    public TraitUse given(Map<String, String> parameters) {
        String filled = type;
        for (Map.Entry<String, String> each : parameters.entrySet()) {
            if (filled.length() < Limits.MEGABYTE / Math.max(1, each.getValue().length())) {
                filled = filled.replace("$" + each.getKey() + "$", each.getValue());
            }
        }
        return filled.equals(type) ? this : new TraitUse(EncodedList.of(filled, ';'), filled, state, origin, site);
    }

    /** The same as if it came from where another does, and perhaps in that one's state. */
    public TraitUse like(TraitUse other, boolean inItsState) {
        return new TraitUse(fields, type, inItsState ? other.state : state, other.origin, site);
    }
}
