package liege.sheet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import liege.model.IdPattern;

/**
 * Gives each row of spaces, pieces or cards its id. A row without one means the thing of that name, and where a name
 * repeats the rows meet the things in order, so importing a sheet twice changes nothing.
 */
final class RowIds {
    private final Sheet sheet;
    private final int idColumn;
    private final int nameColumn;
    private final ImportFindings findings;
    private final Map<Integer, String> ids = new TreeMap<>();
    private final Map<String, Integer> rowOf = new HashMap<>();

    RowIds(Sheet sheet, ColumnMatching matching, ImportFindings findings) {
        this.sheet = sheet;
        this.findings = findings;
        idColumn = matching.index(ColumnRole.ID);
        nameColumn = matching.index(ColumnRole.NAME);
    }

    /**
     * The ids by row number. A bad row has none.
     *
     * @param names the names of the things that the rows may change, by id
     * @param elsewhere where each of the other ids is, that no row may have
     */
    Map<Integer, String> assign(Map<String, String> names, Map<String, String> elsewhere) {
        List<Sheet.Row> unnamed = new ArrayList<>();
        for (Sheet.Row row : sheet.rows()) {
            String id = row.text(idColumn);
            if (id.isEmpty() && row.text(nameColumn).isEmpty()) {
                findings.fault(row, idColumn < 0 ? nameColumn : idColumn, "this row has neither an id nor a name");
            } else if (id.isEmpty()) {
                unnamed.add(row);
            } else if (!IdPattern.isId(id)) {
                findings.wrong(row, idColumn, "an id, which is up to 80 letters, digits, - and _");
            } else if (rowOf.containsKey(id)) {
                findings.fault(row, idColumn, "\"" + id + "\" is also the id of row " + rowOf.get(id));
            } else if (elsewhere.containsKey(id)) {
                findings.fault(row, idColumn, "\"" + id + "\" is already an id in " + elsewhere.get(id));
            } else {
                give(row, id);
            }
        }
        warnOfLostZeros(names.keySet());
        meet(unnamed, names, DelimitedText::tidy);
        meet(
                unnamed,
                names,
                name -> DelimitedText.tidy(name).toLowerCase(Locale.ROOT).replace(' ', '-'));
        Predicate<String> free = id -> !rowOf.containsKey(id)
                && !names.containsKey(id)
                && !elsewhere.containsKey(id)
                && !id.equals(Cells.NONE);
        // A town that is really called "Arcos 2" comes before the second Arcos.
        unnamed.removeIf(row ->
                Optional.of(stem(row)).filter(free).map(id -> give(row, id)).orElse(false));
        Map<String, Integer> numbers = new HashMap<>();
        for (Sheet.Row row : unnamed) {
            String stem = stem(row);
            String id = stem;
            while (!free.test(id)) {
                id = Slugs.numbered(stem, numbers.merge(stem, 2, (last, unused) -> last + 1));
            }
            give(row, id);
        }
        if (!unnamed.isEmpty()) {
            findings.notice("Where a name repeats, the id has a number: "
                    + ImportFindings.some(
                            unnamed.stream().map(row -> ids.get(row.number())).toList()) + ".");
        }
        return ids;
    }

    private void meet(List<Sheet.Row> unnamed, Map<String, String> names, UnaryOperator<String> key) {
        if (names.isEmpty()) {
            return;
        }
        Map<String, Deque<String>> waiting = new HashMap<>();
        names.forEach((id, name) -> {
            if (!unnamed.isEmpty() && !rowOf.containsKey(id)) {
                waiting.computeIfAbsent(key.apply(name), unused -> new ArrayDeque<>())
                        .add(id);
            }
        });
        unnamed.removeIf(row -> {
            Deque<String> namesakes = waiting.get(key.apply(row.text(nameColumn)));
            return namesakes != null && !namesakes.isEmpty() && give(row, namesakes.remove());
        });
    }

    private void warnOfLostZeros(Set<String> known) {
        sheet.rows().stream()
                .filter(row -> !known.contains(row.text(idColumn))
                        && row.text(idColumn).matches("\\d+"))
                .flatMap(row -> Stream.of("0", "00")
                        .map(zeros -> zeros + row.text(idColumn))
                        .filter(id -> known.contains(id) && !rowOf.containsKey(id))
                        .map(id -> "Row " + row.number() + " adds \"" + row.text(idColumn) + "\" beside \"" + id
                                + "\". If your spreadsheet dropped the zero, open the file with that column as text."))
                .findFirst()
                .ifPresent(findings::notice);
    }

    private String stem(Sheet.Row row) {
        String slug = Slugs.of(row.text(nameColumn));
        return slug.isEmpty() ? "item" : slug;
    }

    private boolean give(Sheet.Row row, String id) {
        rowOf.put(id, row.number());
        return ids.put(row.number(), id) == null;
    }
}
