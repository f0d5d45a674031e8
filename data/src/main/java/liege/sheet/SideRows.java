package liege.sheet;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Leaves out the rows that people keep beside a table: totals, and the notes beneath it. */
final class SideRows {
    private static final Pattern TOTAL = Pattern.compile(
            "(grand-|sub-?)?(total|totals|totales|totale|totaal|sum|suma|summe|somme|gesamt|итого|всего)"
                    + "(-(de-)?(cards|pieces|units|counters|cartas|piezas|unidades|fichas))?");
    private static final Pattern NOTE = Pattern.compile(
            "(?iu)(notes?|notas?|n\\.?b|source|fuente|todo|legend|leyenda|key|version|updated|comments?)\\.? ?:.*|(\\*|//|# ).*",
            Pattern.DOTALL);
    private static final Pattern SENTENCE = Pattern.compile("(?s).*: .*|(\\S+\\s+){2}.*\\.|(\\S+\\s+){6}.*");

    private SideRows() {}

    static Sheet without(Sheet sheet, SheetKind contents) {
        List<Integer> naming = IntStream.range(0, sheet.headers().size())
                .filter(i -> contents.rolesOf(List.of(sheet.headers().get(i))).stream()
                        .anyMatch(ColumnRole::names))
                .boxed()
                .toList();
        Set<Integer> totals = totals(sheet, naming);
        Set<Integer> notes = notes(sheet, totals);
        return less(less(sheet, totals, "adds up the others", "add up others"), notes, "is a note", "are notes");
    }

    private static Sheet less(Sheet sheet, Set<Integer> rows, String one, String many) {
        String listed = ImportFindings.some(rows);
        return rows.isEmpty()
                ? sheet
                : sheet.keeping(
                        sheet.rows().stream()
                                .filter(row -> !rows.contains(row.number()))
                                .toList(),
                        rows.size() == 1
                                ? "Row " + listed + " " + one + ", and was left out."
                                : "Rows " + listed + " " + many + ", and were left out.");
    }

    /** Those that are called "Total", or nothing, and add up a column: from the top, or since the last such row. */
    private static Set<Integer> totals(Sheet sheet, List<Integer> naming) {
        Predicate<Sheet.Row> called = row -> !naming.isEmpty()
                && (naming.stream().map(row::text).allMatch(cell -> cell.isEmpty() || isTotal(cell))
                        || (!naming.contains(Sheet.start(row.cells())) && isTotal(first(row))));
        Set<Integer> totals = new TreeSet<>();
        List<Sheet.Row> rows = sheet.rows();
        int last = IntStream.range(0, rows.size())
                .filter(i -> called.test(rows.get(i)))
                .max()
                .orElse(-1);
        if (last < 0) {
            return totals;
        }
        NumberFormats numbers = new NumberFormats(sheet, column -> true);
        Sums whole = new Sums(sheet.headers().size());
        Sums part = new Sums(sheet.headers().size());
        for (Sheet.Row row : rows.subList(0, last + 1)) {
            double[] values = IntStream.range(0, sheet.headers().size())
                    .mapToDouble(column -> numbers.number(row, column).orElse(0.0))
                    .toArray();
            if (called.test(row) && (whole.includes(values) || part.includes(values))) {
                totals.add(row.number());
                part = new Sums(values.length);
            } else {
                whole.add(values);
                part.add(values);
            }
        }
        return totals;
    }

    private static boolean isTotal(String cell) {
        return cell.length() < 30 && TOTAL.matcher(Slugs.of(cell)).matches();
    }

    /** The last rows, of one cell each, from the first that follows a total, says it is a note, or is a sentence set apart. */
    private static Set<Integer> notes(Sheet sheet, Set<Integer> totals) {
        List<Sheet.Row> rows = sheet.rows();
        int from = rows.size();
        while (from > 1
                && !totals.contains(rows.get(from - 1).number())
                && (Sheet.filled(rows.get(from - 1).cells()) == 1
                        || NOTE.matcher(first(rows.get(from - 1))).matches())) {
            from--;
        }
        // In a list of bare names, a name may be anything.
        boolean fuller = rows.stream().limit(from).allMatch(row -> Sheet.filled(row.cells()) > 1) && from > 0;
        for (; from < rows.size(); from++) {
            Sheet.Row row = rows.get(from);
            int before = rows.get(from - 1).number();
            boolean apart = row.number() > before + 1;
            if (totals.contains(before)
                    || (NOTE.matcher(first(row)).matches() && (apart || Sheet.filled(row.cells()) == 1))
                    || (fuller && apart && SENTENCE.matcher(first(row)).matches())) {
                break;
            }
        }
        return rows.stream().skip(from).map(Sheet.Row::number).collect(Collectors.toCollection(TreeSet::new));
    }

    private static String first(Sheet.Row row) {
        return row.text(Sheet.start(row.cells()));
    }

    /** The running sum of each column. */
    private static final class Sums {
        private final double[] sums;
        private final int[] terms;

        Sums(int width) {
            sums = new double[width];
            terms = new int[width];
        }

        void add(double[] values) {
            for (int i = 0; i < values.length; i++) {
                sums[i] += values[i];
                terms[i] += values[i] == 0 ? 0 : 1;
            }
        }

        boolean includes(double[] values) {
            return IntStream.range(0, values.length)
                    .anyMatch(i -> values[i] != 0 && terms[i] > 1 && Math.abs(values[i] - sums[i]) < 0.01);
        }
    }
}
