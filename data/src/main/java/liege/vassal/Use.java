package liege.vassal;

import java.util.Arrays;
import java.util.Map;
import liege.yaml.Limits;

/**
 * One trait of one piece.
 *
 * @param fields its type, with the trait's id as field 0
 * @param origin the name of the prototype that gave it, or empty
 * @param site where it is written, which all the pieces that get it from a prototype share
 */
record Use(Sequence fields, String type, String state, String origin, Site site) {
    /** A place where a trait is written. Two are the same only if they are one. */
    static final class Site {
        final String id;
        final String where;

        Site(String id, String where) {
            this.id = id;
            this.where = where;
        }
    }

    static Use of(String type, String state, String origin, String where) {
        Sequence fields = Sequence.of(type, ';');
        return new Use(fields, type, state, origin, new Site(Texts.name(fields.text(0), "?"), where));
    }

    String id() {
        return fields.text(0);
    }

    boolean is(String... ids) {
        return Arrays.asList(ids).contains(id());
    }

    String text(int field) {
        return fields.text(field);
    }

    Sequence states() {
        return Sequence.of(state, ';');
    }

    /** The same with a prototype's parameters filled in. */
    Use given(Map<String, String> parameters) {
        String filled = type;
        for (Map.Entry<String, String> each : parameters.entrySet()) {
            if (filled.length() < Limits.MEGABYTE / Math.max(1, each.getValue().length())) {
                filled = filled.replace("$" + each.getKey() + "$", each.getValue());
            }
        }
        return filled.equals(type) ? this : new Use(Sequence.of(filled, ';'), filled, state, origin, site);
    }
}
