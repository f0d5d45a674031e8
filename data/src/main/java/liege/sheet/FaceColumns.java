package liege.sheet;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.Face;
import liege.model.Kind;
import org.jspecify.annotations.Nullable;

/** The columns that hold what one face of a piece or card has of its own, such as {@code reduced strength}. */
final class FaceColumns {
    /** What the one face of a piece is called where the module names none. */
    static final String FRONT = "front";

    private static final Set<String> FIRST = Set.of("full", FRONT, "completa", "completo", "anverso");
    private static final Set<String> SECOND =
            Set.of("reduced", "back", "flipped", "reverse", "reducida", "reducido", "reverso");

    /** A header taken apart. The rest is a slug. */
    record Split(String face, String rest) {
        boolean isFirst() {
            return FIRST.contains(face);
        }
    }

    /** By their slugs. */
    private final Map<String, String> faces = new HashMap<>();

    FaceColumns(Stream<String> known) {
        Stream.concat(known, Stream.concat(FIRST.stream(), SECOND.stream()))
                .forEach(face -> faces.putIfAbsent(Slugs.of(face), face));
    }

    static boolean isUsualFace(String word) {
        return FIRST.contains(Slugs.of(word)) || SECOND.contains(Slugs.of(word));
    }

    /** Reads "reduced strength" or "Strength (reduced)", if the rest is something that a piece has. */
    Optional<Split> split(String header, Predicate<String> known) {
        String slug = Slugs.of(header);
        for (int at = slug.indexOf('-'); at >= 0; at = slug.indexOf('-', at + 1)) {
            String left = slug.substring(0, at);
            String right = slug.substring(at + 1);
            if (faces.containsKey(left) && known.test(right)) {
                return Optional.of(new Split(faces.get(left), right));
            } else if (faces.containsKey(right) && known.test(left)) {
                return Optional.of(new Split(faces.get(right), left));
            }
        }
        return Optional.empty();
    }

    /** The columns that these pieces or cards need besides the plain ones. */
    static List<SheetColumn> used(List<Kind> kinds, List<SheetColumn> plain) {
        List<SheetColumn> possible =
                plain.stream().filter(SheetColumn::suitsFaces).toList();
        Map<String, Set<Integer>> used = new LinkedHashMap<>();
        for (Kind kind : kinds.stream().filter(FaceColumns::hasFaces).toList()) {
            for (int i = 0; i < possible.size(); i++) {
                Object own = value(kind, possible.get(i));
                for (Face face : kind.faces()) {
                    if (!Objects.equals(value(face, possible.get(i)), own)) {
                        used.computeIfAbsent(face.id(), unused -> new TreeSet<>())
                                .add(i);
                    }
                }
            }
        }
        return used.entrySet().stream()
                .flatMap(face ->
                        face.getValue().stream().map(i -> possible.get(i).on(face.getKey())))
                .toList();
    }

    static boolean hasFaces(Kind kind) {
        Face first = kind.faces().get(0);
        return kind.faces().size() > 1
                || !first.id().equals(FRONT)
                || !first.attributes().equals(kind.attributes());
    }

    static Optional<Face> face(Kind kind, @Nullable String id) {
        return kind.faces().stream().filter(face -> face.id().equals(id)).findFirst();
    }

    static @Nullable Object value(Face face, SheetColumn column) {
        return switch (column.role()) {
            case ART -> face.art();
            case LAYOUT -> face.layout();
            default -> face.attributes().get(column.key());
        };
    }

    /** The piece's own. Its art and layout are those of its first face, unless another face has none. */
    static @Nullable Object value(Kind kind, SheetColumn column) {
        if (column.attribute() != null) {
            return kind.attributes().get(column.key());
        }
        return kind.faces().stream().allMatch(face -> value(face, column) != null)
                ? value(kind.faces().get(0), column)
                : null;
    }

    /** The cell for the piece, or for a face, which is empty where that is like its piece. */
    static String text(Kind kind, SheetColumn column) {
        Object own = value(kind, column);
        Attribute attribute = column.attribute();
        if (column.face() == null) {
            return attribute == null ? path(own) : Cells.text(attribute, own);
        }
        Face face = face(kind, column.face()).orElse(null);
        Object value = face == null ? own : value(face, column);
        String text = attribute == null ? path(value) : Cells.text(attribute, value);
        return Objects.equals(value, own) ? "" : text.isEmpty() ? Cells.NONE : text;
    }

    /** An add-on names its base's art as the base does. */
    static String path(@Nullable Object art) {
        return Objects.toString(art, "").replaceFirst("^(base/)+", "");
    }
}
