package liege.sheet;

import java.util.Locale;

/** What a column is for. */
public enum ColumnRole {
    ID,
    NAME,
    X,
    Y,
    TERRAIN,
    REGION,
    FORTRESS,
    FROM,
    TO,
    KIND,
    ONE_WAY,
    COUNT,
    ATTRIBUTE,
    SKIPPED;

    /** Its header. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    boolean isHeadedBy(String header) {
        String folded = Slugs.of(header);
        return folded.equals(word()) || (this == COUNT && folded.equals("qty"));
    }
}
