package liege.sheet;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a column is for, with its header first and then the others that people give it, the likeliest first. */
public enum ColumnRole {
    ID("id"),
    NAME("name title nom nombre titulo titre titel nome naam nazwa название имя card-name unit-name piece-name"
            + " card piece unit space carta pieza unidad"),
    X("x"),
    Y("y"),
    TERRAIN("terrain terreno"),
    REGION("region"),
    FORTRESS("fortress fortaleza"),
    SHAPE("drawn-shape"),
    SIZE("drawn-size"),
    OUTLINE("outline"),
    LABEL("label-at"),
    FROM("from desde origen"),
    TO("to hasta destino"),
    KIND("kind"),
    ONE_WAY("one-way"),
    DIRECTION("direction"),
    VIA("via"),
    COUNT("count qty quantity copies number-of-copies no-of-copies cantidad copias ejemplares anzahl quantite"
            + " exemplaires quantita quantidade aantal количество"),
    ART("art image picture illustration imagen ilustracion arte"),
    LAYOUT("layout"),
    FACES("faces"),
    EVENT("event"),
    PLACE("place space location hex box lugar espacio casilla"),
    PIECE("piece unit card pieza unidad ficha carta name nombre id"),
    OWNER("owner seat side bando"),
    FACE("face cara"),
    POSE("pose"),
    ROLL("roll die dice die-roll d6 1d6 2d6 tirada dado"),
    RESULT(""),
    ATTRIBUTE(""),
    SKIPPED("");

    @SuppressWarnings("ImmutableEnumChecker") // made by List.of
    private final List<String> headers;

    ColumnRole(String headers) {
        this.headers = List.of(headers.split(" "));
    }

    /** Its header. */
    public String word() {
        return headers.get(0).isEmpty() ? name().toLowerCase(Locale.ROOT) : headers.get(0);
    }

    /** As slugs. */
    List<String> headers() {
        return headers;
    }

    /** Whether it says what a row is about. */
    boolean names() {
        return Set.of(ID, NAME, FROM, TO, PLACE, PIECE, ROLL).contains(this);
    }

    /** Whether most modules have no use for it, so that an export has it only where a cell is filled. */
    boolean isOptional() {
        return Set.of(SHAPE, SIZE, OUTLINE, LABEL, DIRECTION, VIA, ART, LAYOUT, FACES, EVENT, POSE)
                .contains(this);
    }
}
