package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import liege.model.ResultTable;
import liege.model.TableHeading;
import liege.yaml.Node;

/** Reads a table that dice are rolled on. One with errors still has a cell for every roll and column. */
final class ResultTableReader {
    private static final int MOST_THROWS = 50_000;

    private record WrittenRow(String heading, TableHeading.Range rolls, Field cells) {}

    private final Field table;
    private final ProblemList report;
    private final Map<String, ResultTable.Meaning> legend = new LinkedHashMap<>();
    private final Set<String> used = new HashSet<>();
    private boolean whole = true;

    ResultTableReader(Field table, ProblemList report) {
        this.table = table;
        this.report = report;
    }

    ResultTable table() {
        int dice = table.get("dice").integer();
        int sides = table.get("sides").integer();
        if (Math.pow(sides, dice) > MOST_THROWS) {
            report.error(
                    table.get("dice").valueSource(),
                    say("these dice can fall in more than {0} ways, which is over the limit", MOST_THROWS));
        }
        table.get("legend").children().forEach(entry -> legend.put(entry.id(), meaning(entry)));
        List<String> columns = columns();
        List<WrittenRow> written = rows(dice);
        checkRolls(written, dice, dice * sides);
        List<ResultTable.Row> rows = new ArrayList<>();
        for (WrittenRow row : written) {
            List<String> cells = cells(row, columns.size());
            if (cells.size() == columns.size()) {
                rows.add(new ResultTable.Row(
                        row.heading(), row.rolls().lowest(), cells, row.cells().source()));
            }
        }
        if (rows.isEmpty()) {
            whole = false;
            rows.add(new ResultTable.Row("", dice, Collections.nCopies(columns.size(), ""), table.source()));
        }
        legend.values().stream()
                .filter(meaning -> whole
                        && !used.contains(meaning.id())
                        && !table.get("legend").node().orElseThrow().span().alias())
                .forEach(meaning -> report.warning(
                        meaning.source(), say("no cell of this table is {0}", ProblemList.quote(meaning.id()))));
        return new ResultTable(
                table.id(),
                table.name(),
                table.get("description").text(),
                dice,
                sides,
                columns,
                List.copyOf(rows),
                List.copyOf(legend.values()),
                table.source());
    }

    private static ResultTable.Meaning meaning(Field entry) {
        Field number = entry.get("number");
        return new ResultTable.Meaning(
                entry.id(),
                entry.written().filter(name -> !name.isBlank()).orElseGet(entry::name),
                number.isPresent()
                        ? number.integer()
                        : ResultTable.number(entry.id()).orElse(0),
                RawValues.items(entry.get("do")),
                entry.source());
    }

    private List<String> columns() {
        List<Field> written = table.get("columns").items();
        List<Field> numbered = written.stream()
                .filter(each -> heading(each).range().isPresent()
                        || heading(each).odds().isPresent())
                .toList();
        int asNumbers = inOrder(numbered, TableHeading::range, (left, right) -> left.highest() < right.lowest());
        int asOdds =
                inOrder(numbered, TableHeading::odds, (left, right) -> !right.isAtMost(left.attack(), left.defense()));
        if (Math.max(asNumbers, asOdds) < numbered.size()) {
            Field stray = numbered.get(Math.max(asNumbers, asOdds));
            report.error(
                    stray.source(),
                    say(
                            "{0} is out of order; columns go from the lowest number, or the worst odds, to the highest",
                            ProblemList.quote(stray.text())));
        }
        written.stream()
                .filter(each -> !numbered.isEmpty() && each.text().matches("(?s)\\d.*"))
                .filter(each ->
                        heading(each).range().isEmpty() && heading(each).odds().isEmpty())
                .forEach(each -> report.error(
                        each.source(),
                        say(
                                "{0} is neither a number, such as 4, 6-8 or 16+, nor odds, such as 3:1",
                                ProblemList.quote(each.text()))));
        return written.isEmpty()
                ? List.of("")
                : written.stream().map(Field::text).toList();
    }

    private static TableHeading heading(Field field) {
        return new TableHeading(field.text());
    }

    /** How many of the headings, from the first, can be read in one way and then rise. */
    private static <T> int inOrder(
            List<Field> headings, Function<TableHeading, Optional<T>> reading, BiPredicate<T, T> rises) {
        Optional<T> left = Optional.empty();
        for (int i = 0; i < headings.size(); i++) {
            Optional<T> right = reading.apply(heading(headings.get(i)));
            if (right.isEmpty() || (left.isPresent() && !rises.test(left.get(), right.get()))) {
                return i;
            }
            left = right;
        }
        return headings.size();
    }

    /** A plain list of rows starts at the lowest throw. */
    private List<WrittenRow> rows(int lowest) {
        Field all = table.get("rows");
        whole = !all.isDamaged() && !all.hasBadKey();
        List<WrittenRow> rows = new ArrayList<>();
        if (all.node().orElse(null) instanceof Node.Sequence) {
            for (Field row : all.items()) {
                int roll = lowest + rows.size();
                rows.add(new WrittenRow("" + roll, new TableHeading.Range(roll, roll), row));
            }
            return rows;
        }
        for (Field row : all.children()) {
            Optional<TableHeading.Range> rolls = new TableHeading(row.id()).range();
            rolls.ifPresent(range -> rows.add(new WrittenRow(row.id(), range, row)));
            if (rolls.isEmpty()) {
                whole = false;
                report.error(
                        row.source(),
                        say(
                                "a row is headed by its rolls, such as 4, 2-3, 7+ or \"0 or less\", and not by {0}",
                                ProblemList.quote(row.id())));
            }
        }
        rows.sort(Comparator.comparingInt(row -> row.rolls().lowest()));
        return rows;
    }

    private void checkRolls(List<WrittenRow> rows, int lowest, int highest) {
        if (!whole || table.get("dice").isDamaged() || table.get("sides").isDamaged()) {
            return;
        }
        long next =
                rows.isEmpty() ? lowest : Math.min(lowest, rows.get(0).rolls().lowest());
        for (WrittenRow row : rows) {
            if (row.rolls().lowest() != next) {
                report.error(
                        row.cells().source(),
                        row.rolls().lowest() > next
                                ? say("there is no row for a roll of {0}", next)
                                : say(
                                        "the row {0} has a roll that another row has too",
                                        ProblemList.quote(row.heading())));
            }
            next = Math.max(next, row.rolls().highest() + 1L);
        }
        if (next <= highest) {
            report.error(
                    table.get("rows").source(),
                    say(
                            "there is no row for a roll of {0}; this table's \"dice\" and \"sides\" give {1} to {2}",
                            next, lowest, highest));
        }
    }

    private List<String> cells(WrittenRow row, int columns) {
        List<Field> cells = row.cells().items();
        if (cells.size() != columns) {
            whole = false;
            if (!row.cells().isDamaged() && !table.get("columns").isDamaged()) {
                report.error(
                        row.cells().source(),
                        say(
                                "this row needs a cell for each column, which makes {0}, but it has {1}",
                                columns, cells.size()));
            }
        }
        for (Field cell : cells) {
            String text = cell.text();
            boolean plain = text.matches("[-–—•·]?") || ResultTable.number(text).isPresent();
            used.add(text);
            if (!plain && !legend.isEmpty() && !legend.containsKey(text)) {
                whole = false;
                report.error(
                        cell.source(),
                        say("the legend has no {0}", ProblemList.quote(text)) + report.suggest(text, legend.keySet()));
            } else if (!plain
                    && text.matches("(?s)\\d.*")
                    && !table.get("legend").isPresent()) {
                report.warning(
                        cell.source(),
                        say(
                                "{0} is not a whole number, so it counts as 0; say what it means under \"legend\"",
                                ProblemList.quote(text)));
            }
        }
        return cells.stream().map(Field::text).toList();
    }
}
