package liege.sheet;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import liege.model.Attribute;
import liege.model.Point;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** A sheet whose columns are matched, and the reading of what every sort of row has: a name, flags and attributes. */
record MatchedRows(Sheet sheet, ColumnMatching matching, Cells cells, ImportFindings findings) {
    int index(ColumnRole role) {
        return matching.index(role);
    }

    void name(RowEntry entry, @Nullable String now) {
        int column = index(ColumnRole.NAME);
        String name = entry.row().text(column);
        if (column >= 0 && (now == null || !name.equals(DelimitedText.tidy(now)))) {
            entry.set("name", name.isEmpty() ? entry.subject() : name, now, entry.subject(), column);
        }
    }

    /** What a column of true and false says; an empty cell says false, and a missing column nothing. */
    Optional<Boolean> flag(Sheet.Row row, ColumnRole role) {
        int column = index(role);
        if (row.raw(column).isEmpty()) {
            return column < 0 ? Optional.empty() : Optional.of(false);
        }
        return read(Cells.FLAG, row, column).map(Boolean.class::cast);
    }

    /** A cell that is not empty, or nothing and a fault. */
    Optional<Object> read(ValueType type, Sheet.Row row, int column) {
        Optional<Object> value = cells.read(type, row, column);
        if (value.isEmpty() && !DelimitedText.isError(row.raw(column))) {
            findings.wrong(row, column, Cells.wanted(type));
        }
        return value;
    }

    /** Sets the attributes of the thing, or those of its fortress. */
    void attributes(RowEntry entry, Map<String, Object> now, boolean ofFortress) {
        List<SheetColumn> columns = matching.columns();
        for (int i = 0; i < columns.size(); i++) {
            Attribute attribute = columns.get(i).attribute();
            if (attribute != null
                    && columns.get(i).isOfFortress() == ofFortress
                    && columns.get(i).face() == null) {
                boolean had = !entry.isAdded() && !matching.fresh().contains(attribute);
                attribute(entry, attribute, had ? now.get(attribute.id()) : attribute.fallback(), i);
            }
        }
    }

    private void attribute(RowEntry entry, Attribute attribute, @Nullable Object now, int column) {
        Sheet.Row row = entry.row();
        // A cell as the export wrote it changes nothing, even where it cannot say all that the value holds.
        if (row.text(column).equals(DelimitedText.tidy(Cells.text(attribute, now)))) {
            return;
        }
        Object nothing = nothing(attribute);
        Object usual = Objects.requireNonNullElse(attribute.fallback(), nothing);
        Optional<Object> value = value(attribute, row, column, usual);
        List<String> keys = SheetColumn.of(attribute).isOfFortress()
                ? List.of("fortress", attribute.id())
                : List.of(attribute.id());
        value.ifPresent(each -> entry.set(keys, each, Objects.requireNonNullElse(now, nothing), usual, column));
    }

    /** How a thing says that it lacks an attribute. */
    static Object nothing(Attribute attribute) {
        return attribute.type() instanceof ValueType.Text ? "" : Cells.NONE;
    }

    /** A cell's value, or nothing and a fault. */
    Optional<Object> value(Attribute attribute, Sheet.Row row, int column, Object ifEmpty) {
        if (Cells.isBlank(attribute.type(), row, column)) {
            return Optional.of(ifEmpty);
        }
        return cells.isNone(attribute.type(), row, column)
                ? Optional.of(nothing(attribute))
                : read(attribute.type(), row, column);
    }

    /** Sets a key that holds points, if the sheet has a column for it. The function gives what to write for them. */
    void points(
            RowEntry entry,
            ColumnRole role,
            String key,
            List<Point> now,
            Function<List<List<Double>>, Object> written) {
        int column = index(role);
        Optional<List<Point>> points =
                column < 0 ? Optional.of(now) : FlowText.points(entry.row().text(column));
        if (points.isEmpty()) {
            findings.wrong(entry.row(), column, "a list of points, such as [10, 20], [30, 40]");
        } else if (!points.get().equals(now)) {
            entry.put(
                    List.of(key),
                    points.get().isEmpty() ? RowEntry.UNSAID : written.apply(FlowText.points(points.get())),
                    false,
                    column);
        }
    }
}
