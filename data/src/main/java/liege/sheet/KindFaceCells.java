package liege.sheet;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Accents;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Module;
import liege.model.ValueType;
import liege.yaml.ModuleFiles;
import liege.yaml.Node;
import org.jspecify.annotations.Nullable;

/** Imports what a piece or card looks like: its art, its layout, its faces and what each face has of its own. */
final class KindFaceCells {
    private static final String FACES = "faces";

    private final MatchedRows rows;
    private final TargetFile file;
    private final SheetKind contents;
    private final List<SheetColumn> columns;
    private final List<Integer> ofFaces;
    private final List<SheetColumn> possible;
    private final NameLookup layouts = new NameLookup();

    /** The module's files, by their paths and names in lower case. */
    private final Map<String, String> pictures = new HashMap<>();

    KindFaceCells(Module module, ModuleFiles files, SheetKind contents, MatchedRows rows, TargetFile file) {
        this.rows = rows;
        this.file = file;
        this.contents = contents;
        columns = rows.matching().columns();
        ofFaces = IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).face() != null)
                .boxed()
                .toList();
        possible = SheetColumn.all(module, contents).stream()
                .filter(each -> each.suitsFaces() && each.face() == null)
                .toList();
        module.layouts().forEach(layout -> layouts.add(layout.id(), layout.id()));
        files.paths().stream()
                .map(FaceColumns::path)
                .map(Accents::composed)
                .forEach(path -> pictures.put(path.toLowerCase(Locale.ROOT), path));
    }

    /** The faces that a cell lists. */
    static List<String> ids(String cell) {
        return Stream.of(cell.split("[,;\n]"))
                .map(String::strip)
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
    }

    void set(RowEntry entry, @Nullable Kind old) {
        for (ColumnRole role : List.of(ColumnRole.ART, ColumnRole.LAYOUT)) {
            look(entry, old, SheetColumn.of(role));
        }
        if (ofFaces.isEmpty() && rows.index(ColumnRole.FACES) < 0) {
            return;
        }
        List<String> had = old == null || !FaceColumns.hasFaces(old)
                ? List.of()
                : old.faces().stream().map(Face::id).toList();
        List<String> wanted = wanted(entry.row(), had);
        if (old != null && wanted.equals(had)) {
            ofFaces.forEach(i -> change(entry, old, i));
        } else if (!wanted.equals(had)) {
            Map<String, Object> all = new LinkedHashMap<>();
            wanted.forEach(face -> all.put(face, whole(entry, old, face)));
            int column = rows.index(ColumnRole.FACES) >= 0 ? rows.index(ColumnRole.FACES) : ofFaces.get(0);
            entry.put(List.of(FACES), all.isEmpty() ? RowEntry.UNSAID : all, false, column);
        }
    }

    private void look(RowEntry entry, @Nullable Kind old, SheetColumn plain) {
        int column = columns.indexOf(plain);
        if (column < 0) {
            return;
        }
        Object usual = usual(plain);
        Object now = old == null ? usual : own(old, plain);
        cell(entry.row(), column, usual).filter(value -> !value.equals(now)).ifPresent(value -> {
            entry.put(List.of(plain.key()), value, value.equals(usual), column);
            String first = old == null ? "" : old.faces().get(0).id();
            if (file.find(contents.section(), entry.subject(), FACES, first, plain.key())
                            .isPresent()
                    && !columns.contains(plain.on(first))) {
                entry.put(List.of(FACES, first, plain.key()), RowEntry.UNSAID, false, column);
            }
        });
    }

    /** What a piece has if it says nothing. */
    private Object usual(SheetColumn column) {
        if (column.role() == ColumnRole.LAYOUT
                && file.findInAny("layout").orElse(null) instanceof Node.Scalar layout
                && !layout.isAbsent()) {
            return layout.text();
        }
        return written(
                column, column.attribute() == null ? null : column.attribute().fallback());
    }

    private static Object own(Kind kind, SheetColumn column) {
        return written(column, FaceColumns.value(kind, column));
    }

    private static Object written(SheetColumn column, @Nullable Object value) {
        if (column.attribute() != null) {
            return Objects.requireNonNullElse(value, MatchedRows.nothing(column.attribute()));
        }
        return value == null ? RowEntry.UNSAID : FaceColumns.path(value);
    }

    /** The piece's own value once the row is imported. */
    private Object ownAfter(RowEntry entry, @Nullable Kind old, SheetColumn column) {
        boolean fresh = old == null || rows.matching().fresh().contains(column.attribute());
        return entry.noted(column.key()).orElseGet(() -> old == null || fresh ? usual(column) : own(old, column));
    }

    private Optional<Object> cell(Sheet.Row row, int index, Object ifEmpty) {
        SheetColumn column = columns.get(index);
        String text = row.text(index);
        if (column.attribute() != null) {
            boolean noText = text.equals(Cells.NONE) && column.attribute().type() instanceof ValueType.Text;
            return noText ? Optional.of("") : rows.value(column.attribute(), row, index, ifEmpty);
        } else if (text.isEmpty()) {
            return Optional.of(ifEmpty);
        } else if (column.role() == ColumnRole.ART) {
            String path = text.replace('\\', '/').replaceFirst("^\\./", "");
            String lower = path.toLowerCase(Locale.ROOT);
            return Optional.of(pictures.getOrDefault(lower, pictures.getOrDefault("art/" + lower, path)));
        }
        Optional<String> layout = layouts.only(text);
        if (layout.isEmpty()) {
            rows.findings().wrong(row, index, "a layout of the module");
        }
        return layout.map(Object.class::cast);
    }

    /** Those that the row lists, or else that the piece has, and any other for which the row has a value. */
    private List<String> wanted(Sheet.Row row, List<String> had) {
        int listed = rows.index(ColumnRole.FACES);
        Set<String> faces = new LinkedHashSet<>(listed < 0 ? had : ids(row.text(listed)));
        for (int i : ofFaces) {
            SheetColumn column = columns.get(i);
            String face = Objects.requireNonNull(column.face());
            if (!Cells.isBlank(
                    column.attribute() == null ? Cells.FLAG : column.attribute().type(), row, i)) {
                if (faces.isEmpty() && !new FaceColumns.Split(face, "").isFirst()) {
                    faces.add(face.equals("reduced") ? "full" : FaceColumns.FRONT);
                }
                faces.add(face);
            }
        }
        return List.copyOf(faces);
    }

    /** A face that says nothing follows its piece, so it needs a value only where it would then be wrong. */
    private void change(RowEntry entry, Kind old, int index) {
        SheetColumn column = columns.get(index);
        FaceColumns.face(old, column.face()).ifPresent(face -> {
            Object piece = ownAfter(entry, old, column);
            boolean says = file.findInAny(contents.section(), old.id(), FACES, face.id(), column.key())
                    .isPresent();
            boolean pieceChanges = entry.noted(column.key()).isPresent();
            Object after = says || !pieceChanges ? written(column, FaceColumns.value(face, column)) : piece;
            if (pieceChanges || !entry.row().text(index).equals(DelimitedText.tidy(FaceColumns.text(old, column)))) {
                cell(entry.row(), index, piece)
                        .filter(value -> !value.equals(after))
                        .ifPresent(value ->
                                entry.put(List.of(FACES, face.id(), column.key()), value, value.equals(piece), index));
            }
        });
    }

    /** All that a face has of its own: what the row says, and what it had where the sheet has no column. */
    private Map<String, Object> whole(RowEntry entry, @Nullable Kind old, String id) {
        Map<String, Object> values = new LinkedHashMap<>();
        Face had = old == null ? null : FaceColumns.face(old, id).orElse(null);
        for (SheetColumn column : possible) {
            if (old != null
                    && had != null
                    && !written(column, FaceColumns.value(had, column)).equals(own(old, column))) {
                values.put(column.key(), written(column, FaceColumns.value(had, column)));
            }
        }
        for (int i : ofFaces) {
            SheetColumn column = columns.get(i);
            if (id.equals(column.face())) {
                Object piece = ownAfter(entry, old, column);
                values.remove(column.key());
                cell(entry.row(), i, piece)
                        .filter(value -> !value.equals(piece))
                        .ifPresent(value -> values.put(column.key(), value));
            }
        }
        values.values().removeIf(RowEntry.UNSAID::equals);
        return values;
    }
}
