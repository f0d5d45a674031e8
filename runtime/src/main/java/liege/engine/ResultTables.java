package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import liege.model.ResultTable;
import liege.model.TableHeading;
import liege.model.Value;
import liege.rules.run.TextTemplates;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;
import org.jspecify.annotations.Nullable;

/** A module's tables by number, and the builtins that read them. Each different cell of each table is one result. */
final class ResultTables {
    /** What the cells with one text in one table mean. */
    record Outcome(int table, ResultTable.Meaning meaning) {}

    /** A table's headings as they can be read, null where they cannot; and its results, by row and then column. */
    private record Numbered(
            List<TableHeading.@Nullable Range> ranges,
            List<TableHeading.@Nullable Odds> odds,
            int[] rolls,
            int[][] cells) {}

    final List<ResultTable> all;
    final List<Outcome> results = new ArrayList<>();
    private final List<Numbered> numbered = new ArrayList<>();

    ResultTables(List<ResultTable> tables) {
        all = tables;
        tables.forEach(table -> numbered.add(number(table)));
    }

    private Numbered number(ResultTable table) {
        Map<String, Integer> known = new HashMap<>();
        table.legend().forEach(meaning -> known.put(meaning.id(), add(meaning)));
        Value.Items nothing = new Value.Items(List.of(), table.source());
        List<TableHeading> headings =
                table.columns().stream().map(TableHeading::new).toList();
        return new Numbered(
                headings.stream().map(each -> each.range().orElse(null)).toList(),
                headings.stream().map(each -> each.odds().orElse(null)).toList(),
                table.rows().stream().mapToInt(ResultTable.Row::lowest).toArray(),
                table.rows().stream()
                        .map(row -> row.cells().stream()
                                .mapToInt(cell -> known.computeIfAbsent(
                                        cell,
                                        text -> add(new ResultTable.Meaning(
                                                text,
                                                text.isEmpty() ? "–" : text,
                                                ResultTable.number(text).orElse(0),
                                                nothing,
                                                row.source()))))
                                .toArray())
                        .toArray(int[][]::new));
    }

    private int add(ResultTable.Meaning meaning) {
        results.add(new Outcome(numbered.size(), meaning));
        return results.size() - 1;
    }

    LineDetail.Cell find(int table, int column, int rolled) {
        ResultTable written = all.get(table);
        return new LineDetail.Cell(written.id(), within(column, written.columns()), row(numbered.get(table), rolled));
    }

    private static int row(Numbered table, int rolled) {
        int row = Arrays.binarySearch(table.rolls(), rolled);
        return row >= 0 ? row : Math.max(0, -row - 2);
    }

    private static int within(int column, List<?> columns) {
        return Math.max(0, Math.min(columns.size() - 1, column));
    }

    @Builtin("heading(table, int) -> text")
    static int[] heading(int table, int column, State state) {
        List<String> columns = state.catalog.tables.all.get(table).columns();
        String heading = columns.get(within(column, columns));
        state.spend(20 + heading.length());
        return TextTemplates.of(heading);
    }

    @Builtin("column_for(table, int) -> int")
    static int columnFor(int table, int number, State state) {
        List<TableHeading.@Nullable Range> ranges =
                state.catalog.tables.numbered.get(table).ranges();
        int found = -1;
        boolean any = false;
        for (int column = 0; column < ranges.size(); column++) {
            TableHeading.Range range = ranges.get(column);
            any |= range != null;
            found = range != null && range.lowest() <= number ? column : found;
        }
        return any
                ? state.catalog.tables.paid(found, table, state)
                : state.catalog.tables.unheaded(table, say("numbers, such as 6-8"));
    }

    @Builtin("column_for(table, int, int) -> int")
    static int columnForOdds(int table, int attack, int defense, State state) {
        List<TableHeading.@Nullable Odds> all =
                state.catalog.tables.numbered.get(table).odds();
        int found = -1;
        boolean any = false;
        for (int column = 0; column < all.size(); column++) {
            TableHeading.Odds odds = all.get(column);
            any |= odds != null;
            found = odds != null && odds.isAtMost(attack, defense) ? column : found;
        }
        return any
                ? state.catalog.tables.paid(found, table, state)
                : state.catalog.tables.unheaded(table, say("odds, such as 3:1"));
    }

    @Builtin(".by_odds(table) -> bool")
    static boolean byOdds(int table, State state) {
        return isHeaded(state.catalog.tables.numbered.get(table).odds(), state);
    }

    @Builtin(".by_numbers(table) -> bool")
    static boolean byNumbers(int table, State state) {
        return isHeaded(state.catalog.tables.numbered.get(table).ranges(), state);
    }

    private static boolean isHeaded(List<? extends @Nullable Object> headings, State state) {
        state.spend(headings.size());
        return headings.size() == 1 || headings.stream().anyMatch(heading -> heading != null);
    }

    private int paid(int column, int table, State state) {
        state.spend(all.get(table).columns().size());
        return column;
    }

    /** A table of one column needs no heading. */
    private int unheaded(int table, String wanted) {
        ResultTable written = all.get(table);
        if (written.columns().size() > 1) {
            throw new RuleFault(say(
                    "the columns of the table {0}, at {1}, must be headed by {2}",
                    written.id(), written.source(), wanted));
        }
        return 0;
    }

    @Builtin("cell(table, int, int) -> result")
    static int cell(int table, int column, int rolled, State state) {
        Numbered numbered = state.catalog.tables.numbered.get(table);
        return numbered.cells()[row(numbered, rolled)][within(column, numbered.ranges())];
    }

    @Builtin("results(table, int, int) -> [result]")
    static int[] results(int table, int column, int modifier, State state) {
        ResultTable written = state.catalog.tables.all.get(table);
        int count = (int) Math.pow(written.sides(), written.dice());
        state.spend(count * written.dice());
        return IntStream.range(0, count)
                .map(way -> {
                    long total = (long) modifier + written.dice();
                    for (int rest = way; rest > 0; rest /= written.sides()) {
                        total += rest % written.sides();
                    }
                    return cell(table, column, (int) Math.min(total, Integer.MAX_VALUE), state);
                })
                .toArray();
    }
}
