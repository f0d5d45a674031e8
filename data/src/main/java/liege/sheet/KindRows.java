package liege.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import liege.model.Card;
import liege.model.Kind;
import liege.model.Module;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** Imports pieces or cards. */
record KindRows(List<Kind> existing, MatchedRows rows, TargetFile file, KindFaceCells faces) {
    private static final ValueType COUNT = new ValueType.Whole(0, 10_000);

    static Map<Integer, String> ids(Module module, SheetTarget target, RowIds ids) {
        Map<String, String> names = new LinkedHashMap<>();
        target.kinds(module).forEach(kind -> names.put(kind.id(), kind.name()));
        return ids.assign(
                names,
                module.kinds().stream()
                        .filter(kind -> !names.containsKey(kind.id()))
                        .collect(
                                Collectors.toMap(Kind::id, kind -> kind.source().file())));
    }

    List<RowEntry> entries(Map<Integer, String> ids) {
        Map<String, Kind> kinds = existing.stream().collect(Collectors.toMap(Kind::id, kind -> kind));
        List<RowEntry> entries = new ArrayList<>();
        for (Sheet.Row row : rows.sheet().rows()) {
            String id = ids.get(row.number());
            if (id != null) {
                entries.add(entry(row, id, kinds.get(id)));
            }
        }
        entries.forEach(file::put);
        return entries;
    }

    private RowEntry entry(Sheet.Row row, String id, @Nullable Kind old) {
        RowEntry entry = new RowEntry(row, id, old == null);
        rows.name(entry, old == null ? null : old.name());
        int column = rows.index(ColumnRole.COUNT);
        if (column >= 0) {
            Optional<Object> count = row.raw(column).isEmpty() ? Optional.of(1) : rows.read(COUNT, row, column);
            count.ifPresent(each -> entry.set("count", each, old == null ? null : old.count(), 1, column));
        }
        rows.attributes(entry, old == null ? Map.of() : old.attributes(), false);
        faces.set(entry, old);
        event(entry, old instanceof Card card ? FlowText.effects(card.event()) : "");
        return entry;
    }

    private void event(RowEntry entry, String now) {
        int column = rows.index(ColumnRole.EVENT);
        String cell = entry.row().text(column);
        if (column >= 0 && !cell.equals(now)) {
            FlowText.effects(cell)
                    .ifPresentOrElse(
                            effects -> entry.set(
                                    "event", effects, FlowText.effects(now).orElse(null), List.of(), column),
                            () -> rows.findings()
                                    .wrong(
                                            entry.row(),
                                            column,
                                            "a list of effects, one to a line, such as \"draw: 2\""));
        }
    }
}
