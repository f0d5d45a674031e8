package liege.editor.ruledata;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import liege.editor.document.LayeredFile;
import liege.editor.form.ValueCell;
import liege.model.ResultTable;
import liege.model.TableHeading;
import liege.yaml.Uneditable;

/** A table's cells as rulebooks print them: the first row holds the columns' headings, and the first column the rolls. */
final class ResultGrid {
    private static final int MOST_CELLS = 20_000;

    private final RuleEntry entry;
    private final List<List<String>> cells = new ArrayList<>();
    private final List<List<String>> before;
    private boolean guessesDice;

    ResultGrid(RuleEntry entry) {
        this.entry = entry;
        add("", entry.get("columns") == null ? List.of("") : Objects.requireNonNull(entry.get("columns")));
        int lowest = entry.get("dice") instanceof Integer dice ? dice : 1;
        if (entry.get("rows") instanceof List<?> rows) {
            rows.forEach(row -> add(String.valueOf(lowest + cells.size() - 1), row));
        }
        entry.entries("rows").forEach(this::add);
        before = cells.stream().map(List::copyOf).toList();
        grow(2, 2);
    }

    static Map<String, Object> fresh(String name) {
        Map<String, Object> table = new LinkedHashMap<>(Map.of("name", name));
        Map<String, Object> rows = new LinkedHashMap<>();
        for (int roll = 1; roll <= 6; roll++) {
            rows.put(String.valueOf(roll), List.of(roll / 5, roll / 3, roll / 2));
        }
        table.put("columns", List.of("1-2", "3-5", "6+"));
        table.put("rows", rows);
        return table;
    }

    private void add(String heading, Object row) {
        cells.add(new ArrayList<>(Stream.concat(
                        Stream.of(heading),
                        (row instanceof List<?> list ? list : List.of(row))
                                .stream().map(Object::toString))
                .toList()));
    }

    int height() {
        return cells.size();
    }

    int width() {
        return cells.get(0).size();
    }

    List<List<String>> cells() {
        return cells;
    }

    /** The results that are neither numbers nor dashes, which a legend must explain. */
    List<String> results() {
        return cells.stream()
                .skip(1)
                .flatMap(row -> row.stream().skip(1))
                .filter(cell ->
                        !cell.matches("[-–—•·]?") && ResultTable.number(cell).isEmpty())
                .distinct()
                .toList();
    }

    private void grow(int height, int width) {
        while (cells.size() < height) {
            cells.add(new ArrayList<>(List.of(nextRoll())));
        }
        int widest = Math.max(width, cells.stream().mapToInt(List::size).max().orElse(0));
        cells.forEach(row -> row.addAll(Collections.nCopies(widest - row.size(), "")));
    }

    private Stream<TableHeading.Range> rolls() {
        return cells.stream().skip(1).flatMap(row -> new TableHeading(row.get(0)).range().stream());
    }

    private String nextRoll() {
        return String.valueOf(rolls().mapToInt(range -> range.highest() > MOST_CELLS ? range.lowest() : range.highest())
                        .max()
                        .orElse(0)
                + 1);
    }

    void addRow() {
        grow(height() + 1, width());
    }

    void addColumn(int after) {
        cells.forEach(row -> row.add(after + 1, row == cells.get(0) ? say("New") : ""));
    }

    void removeRow(int row) {
        if (row < 1 || height() < 3) {
            throw new Uneditable(say("Select a cell of the row first. A table keeps at least one."));
        }
        cells.remove(row);
    }

    void removeColumn(int column) {
        if (column < 1 || width() < 3) {
            throw new Uneditable(say("Select a cell of the column first. A table keeps at least one."));
        }
        cells.forEach(row -> row.remove(column));
    }

    /** The table grows to take the block. */
    void paste(int top, int left, List<List<String>> block) {
        int wide = block.stream().mapToInt(List::size).max().orElse(0);
        if ((long) (top + block.size()) * (left + wide) > MOST_CELLS) {
            throw new Uneditable(say("A pasted table has at most {0} cells.", MOST_CELLS));
        }
        while (height() < top + block.size()) {
            cells.add(new ArrayList<>(List.of(String.valueOf(height()))));
        }
        grow(height(), left + wide);
        for (int row = 0; row < block.size(); row++) {
            for (int column = 0; column < block.get(row).size(); column++) {
                cells.get(top + row)
                        .set(left + column, block.get(row).get(column).strip());
            }
        }
    }

    /** Takes a whole table, with or without its row of headings. Titles above it and notes below it are left out. */
    void replace(List<List<String>> block) {
        List<List<String>> rows = block.stream()
                .filter(row -> row.stream().filter(cell -> !cell.isBlank()).count() > 1
                        || (row.size() > 1 && !row.get(0).isBlank() && isRoll(row)))
                .toList();
        if (rows.stream().noneMatch(ResultGrid::isRoll)) {
            throw new Uneditable(
                    say("Copy a whole table first: its headings along the top, and its rolls down the left."));
        }
        cells.clear();
        cells.add(new ArrayList<>(List.of("")));
        paste(isRoll(rows.get(0)) ? 1 : 0, 0, rows);
        guessesDice = true;
    }

    private static boolean isRoll(List<String> row) {
        return new TableHeading(row.get(0).strip()).range().isPresent();
    }

    private static List<Object> written(List<String> row) {
        return row.stream()
                .skip(1)
                .map(cell -> Objects.requireNonNull(ValueCell.plain(cell)))
                .toList();
    }

    /** Writes the rows that have changed, or all of them if the rolls have. */
    void write(LayeredFile file) {
        Map<String, Object> rows = new LinkedHashMap<>();
        for (List<String> row : cells.subList(1, height())) {
            if (!isRoll(row)) {
                throw new Uneditable(say("\"{0}\" is not a roll, such as 4, 2-3 or 7+.", row.get(0)));
            } else if (rows.put(row.get(0), written(row)) != null) {
                throw new Uneditable(say("Another row is for the roll {0}.", row.get(0)));
            }
        }
        List<Object> columns = written(cells.get(0));
        if (!columns.equals(written(before.get(0)))) {
            entry.put(file, "columns", columns.equals(List.of("")) ? null : columns);
        }
        List<String> old = List.copyOf(entry.entries("rows").keySet());
        if (old.equals(List.copyOf(rows.keySet()))) {
            cells.stream()
                    .skip(1)
                    .filter(row -> !before.contains(row))
                    .forEach(row -> file.own().set(entry.path("rows", row.get(0)), written(row)));
        } else if (old.stream().anyMatch(roll -> !rows.containsKey(roll) && file.baseHas(entry.path("rows", roll)))) {
            throw LayeredFile.inBase(say("This row"));
        } else {
            file.own().setIndented(entry.path("rows"), rows);
        }
        if (guessesDice) {
            TableHeading.dice(rolls().toList())
                    .filter(dice -> entry.get("dice") == null && entry.get("sides") == null)
                    .ifPresent(dice -> entry.put(file, "dice", dice));
        }
        if (!entry.entries("legend").isEmpty()) {
            completeLegend(file);
        }
    }

    /** Once a table has a legend, every result must be in it. An entry that says nothing goes with its last cell. */
    void completeLegend(LayeredFile file) {
        Map<String, Object> legend = entry.entries("legend");
        List<String> results = results();
        Map<String, Object> missing = new LinkedHashMap<>();
        results.stream()
                .filter(result -> !legend.containsKey(result))
                .forEach(result -> missing.put(result, Map.of("name", result)));
        if (legend.isEmpty()) {
            file.own().setIndented(entry.path("legend"), missing);
        } else {
            missing.forEach((result, meaning) -> file.own().set(entry.path("legend", result), meaning));
        }
        legend.forEach((result, meaning) -> {
            if (!results.contains(result) && meaning.equals(Map.of("name", result))) {
                file.own().remove(entry.path("legend", result));
            }
        });
    }
}
