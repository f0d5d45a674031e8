package liege.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Module;
import liege.model.ResultTable;
import liege.model.TableHeading;
import org.jspecify.annotations.Nullable;

/**
 * A table that dice are rolled on, laid out as rulebooks print it: the rolls down the side and the results beside them. Its
 * legend and its settings follow in blocks of their own.
 */
final class ResultTableRows {
    private static final String RESULT = "result";
    private static final List<String> LEGEND = List.of("legend", "name", "number", "do");
    private static final List<String> SETTINGS = List.of("name", "description", "dice", "sides");
    private static final Pattern EXPLAINED = Pattern.compile("(?s)(\\S+) ?[=:] (.+)");

    private final Sheet sheet;
    private final String id;
    private final @Nullable ResultTable old;
    private final TargetFile file;
    private final ImportFindings findings;
    private final int left;
    private final List<String> columns;
    private final Map<String, List<String>> before = new HashMap<>();
    private final Map<String, List<String>> meant = new HashMap<>();
    private final boolean full;
    private final Map<String, List<String>> grid = new LinkedHashMap<>();
    private final Map<String, Object> settings = new LinkedHashMap<>();
    private final Map<String, Object> legend = new LinkedHashMap<>();

    ResultTableRows(Module module, SheetTarget target, Sheet sheet, TargetFile file, ImportFindings findings) {
        this.sheet = sheet;
        this.file = file;
        this.findings = findings;
        id = target.id();
        old = target.table(module).orElse(null);
        if (old != null) {
            old.rows().forEach(row -> before.put(row.id(), row.cells()));
            old.legend().forEach(meaning -> meant.put(meaning.id(), cells(meaning)));
        }
        full = sheet.rows().stream().anyMatch(row -> row.cells().containsAll(LEGEND));
        left = sheet.rows().stream()
                .mapToInt(row -> Sheet.start(row.cells()))
                .min()
                .orElse(0);
        List<String> headers = sheet.headers().stream()
                .limit(Sheet.reach(sheet.headers()))
                .skip(left + 1L)
                .toList();
        boolean single = headers.size() == 1
                && headers.get(0).equalsIgnoreCase(RESULT)
                && (old == null || old.columns().get(0).isEmpty());
        columns = headers.isEmpty() || single ? List.of("") : headers;
    }

    /** The rows of an export. */
    static List<List<String>> of(ResultTable table) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(headed(
                ColumnRole.ROLL.word(), table.columns().equals(List.of("")) ? List.of(RESULT) : table.columns()));
        table.rows().forEach(row -> rows.add(headed(row.id(), row.cells())));
        if (!table.legend().isEmpty()) {
            rows.addAll(List.of(List.of(""), LEGEND));
            table.legend().forEach(meaning -> rows.add(headed(meaning.id(), cells(meaning))));
        }
        rows.addAll(List.of(List.of(""), List.of("setting", "value")));
        SETTINGS.forEach(key -> rows.add(List.of(key, setting(table, key))));
        return rows;
    }

    private static List<String> headed(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }

    private static List<String> cells(ResultTable.Meaning meaning) {
        boolean usual = meaning.number() == ResultTable.number(meaning.id()).orElse(0);
        return List.of(
                meaning.name(), usual ? "" : String.valueOf(meaning.number()), FlowText.effects(meaning.effects()));
    }

    private static String setting(ResultTable table, String key) {
        return switch (key) {
            case "name" -> table.name();
            case "description" -> table.description();
            default -> String.valueOf(key.equals("dice") ? table.dice() : table.sides());
        };
    }

    List<RowEntry> entries() {
        List<RowEntry> entries = new ArrayList<>();
        Set<String> results = new HashSet<>();
        String block = "";
        for (Sheet.Row row : sheet.rows()) {
            String first = row.text(left);
            String word = first.toLowerCase(Locale.ROOT);
            Matcher explained = EXPLAINED.matcher(first);
            if (word.matches("(legend|leyenda|settings?):?")) {
                block = word.substring(0, 1);
            } else if (block.equals("s")) {
                entries.add(setting(row, word));
            } else if (block.isEmpty() && new TableHeading(first).range().isPresent()) {
                List<String> cells = IntStream.rangeClosed(left + 1, left + columns.size())
                        .mapToObj(row::text)
                        .toList();
                results.addAll(cells);
                entries.add(rolls(row, first, cells));
            } else if (explained.matches() && Sheet.filled(row.cells()) == 1 && results.contains(explained.group(1))) {
                entries.add(meaning(row, explained.group(1), explained.group(2)));
            } else if (block.equals("l") || results.contains(first)) {
                entries.add(meaning(row, first, row.text(left + 1)));
            } else if (Sheet.filled(row.cells()) > 1) {
                findings.wrong(row, left, "a roll, such as 4, 2-3 or 7+");
            } else {
                findings.notice("Row " + row.number() + " is a note, and was left out.");
            }
        }
        if (grid.isEmpty()) {
            findings.fault(
                    sheet.headerRow(),
                    -1,
                    "a table needs a row for each roll, which starts with it, such as 4, 2-3 or 7+");
        } else if (old == null && !settings.containsKey("dice") && !settings.containsKey("sides")) {
            guessDice();
        }
        write();
        return entries;
    }

    private RowEntry rolls(Sheet.Row row, String heading, List<String> cells) {
        if (grid.put(heading, cells) != null) {
            findings.fault(row, left, "another row is for the same roll");
        } else if (Sheet.reach(row.cells()) > left + 1 + columns.size()) {
            findings.fault(row, left + 1 + columns.size(), "this column has no heading");
        }
        List<String> now = now(heading);
        RowEntry entry = new RowEntry(row, heading, now.isEmpty());
        for (int i = 0; i < cells.size(); i++) {
            entry.set(heading, cells.get(i), i < now.size() ? now.get(i) : null, null, left + 1 + i);
        }
        return entry;
    }

    private List<String> now(String heading) {
        return before.getOrDefault(heading, List.of());
    }

    private RowEntry setting(Sheet.Row row, String key) {
        RowEntry entry = new RowEntry(row, key, false);
        String value = row.text(left + 1);
        if (!SETTINGS.contains(key)) {
            findings.wrong(row, left, "one of " + String.join(", ", SETTINGS));
        } else if (!value.equals(old == null ? "" : DelimitedText.tidy(setting(old, key)))) {
            settings.put(key, value.isEmpty() ? RowEntry.UNSAID : FlowText.scalar(value));
            entry.put(List.of(key), value, false, left + 1);
        }
        return entry;
    }

    private RowEntry meaning(Sheet.Row row, String result, String name) {
        Optional<List<String>> now = Optional.ofNullable(meant.get(result));
        // A legend that only explains its results leaves what they do.
        List<String> rest = full
                ? List.of(row.text(left + 2), row.text(left + 3))
                : now.orElse(List.of("", "", "")).subList(1, 3);
        RowEntry entry = new RowEntry(row, result, now.isEmpty());
        if (!now.equals(Optional.of(headed(name, rest)))) {
            Map<String, Object> values = new LinkedHashMap<>(Map.of("name", name));
            values.put("number", FlowText.scalar(rest.get(0)));
            FlowText.effects(rest.get(1))
                    .ifPresentOrElse(
                            effects -> values.put("do", effects),
                            () -> findings.wrong(row, left + 3, "a list of effects, one to a line"));
            values.values().removeAll(List.of("", List.of()));
            values.remove("name", result);
            legend.put(result, values);
            entry.put(List.of(result), name, false, left + 1);
        }
        return entry;
    }

    private void guessDice() {
        List<TableHeading.Range> ranges = grid.keySet().stream()
                .flatMap(each -> new TableHeading(each).range().stream())
                .toList();
        int dice = TableHeading.dice(ranges).orElse(1);
        if (dice > 1) {
            settings.put("dice", dice);
        }
        findings.notice("The table is rolled with " + (dice == 1 ? "one six-sided die" : dice + " six-sided dice")
                + ". If that is wrong, change its \"dice\" or \"sides\".");
    }

    private void write() {
        Map<String, Object> rows = new LinkedHashMap<>();
        grid.forEach((heading, cells) ->
                rows.put(heading, cells.stream().map(FlowText::scalar).toList()));
        List<String> changed = grid.keySet().stream()
                .filter(heading -> !now(heading).equals(grid.get(heading)))
                .toList();
        boolean sameRolls = old != null
                && changed.stream().noneMatch(heading -> now(heading).isEmpty())
                && grid.size() == old.rows().size();
        if (!columns.equals(old == null ? List.of("") : old.columns())) {
            settings.put(
                    "columns",
                    columns.equals(List.of(""))
                            ? RowEntry.UNSAID
                            : columns.stream().map(FlowText::scalar).toList());
        }
        if (sameRolls && changed.isEmpty() && settings.isEmpty() && legend.isEmpty()) {
            return;
        }
        file.edit(yaml -> {
            if (!yaml.has(List.of("tables", id))) {
                yaml.setIndented(List.of("tables", id), Map.of("name", old == null ? id : old.name()));
            }
            settings.forEach((key, value) -> {
                if (value.equals(RowEntry.UNSAID)) {
                    yaml.remove(List.of("tables", id, key));
                } else {
                    yaml.set(List.of("tables", id, key), value);
                }
            });
            if (sameRolls && yaml.get(List.of("tables", id, "rows")) instanceof Map) {
                changed.forEach(heading ->
                        yaml.set(List.of("tables", id, "rows", heading), Objects.requireNonNull(rows.get(heading))));
            } else if (!sameRolls || !changed.isEmpty()) {
                yaml.setIndented(List.of("tables", id, "rows"), rows);
            }
            if (!legend.isEmpty() && !yaml.has(List.of("tables", id, "legend"))) {
                yaml.setIndented(List.of("tables", id, "legend"), legend);
            } else {
                legend.forEach((result, values) -> yaml.set(List.of("tables", id, "legend", result), values));
            }
        });
    }
}
