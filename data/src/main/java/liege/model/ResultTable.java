package liege.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A table that dice are rolled on.
 *
 * @param columns their headings; at least one, which is empty in a table that has no others
 * @param rows from the lowest roll to the highest, with no gaps; at least one, and each has a cell for each column
 */
public record ResultTable(
        String id,
        String name,
        String description,
        int dice,
        int sides,
        List<String> columns,
        List<Row> rows,
        List<Meaning> legend,
        Source source) {

    /** The number in a cell that holds nothing else. */
    public static Optional<Integer> number(String cell) {
        return Optional.of(cell.replaceAll("[−–]", "-"))
                .filter(plain -> plain.matches("[-+]?\\d{1,9}"))
                .map(Integer::valueOf);
    }

    /** How likely each result of a column is, from 0 to 1, in the order of the rows. Those that cannot come are left out. */
    public Map<String, Double> chances(int column, int modifier) {
        double[] totals = {1};
        for (int die = 0; die < dice; die++) {
            double[] next = new double[totals.length + sides - 1];
            for (int total = 0; total < totals.length; total++) {
                for (int face = 0; face < sides; face++) {
                    next[total + face] += totals[total] / sides;
                }
            }
            totals = next;
        }
        Map<String, Double> chances = new LinkedHashMap<>();
        int row = 0;
        for (int above = 0; above < totals.length; above++) {
            while (row + 1 < rows.size() && rows.get(row + 1).lowest() <= dice + above + modifier) {
                row++;
            }
            chances.merge(rows.get(row).cells().get(column), totals[above], Double::sum);
        }
        return chances;
    }

    /** A row, by its heading as written, with the lowest roll that leads to it. */
    public record Row(String id, int lowest, List<String> cells, Source source) {}

    /** What a result means, by the text of its cells. */
    public record Meaning(String id, String name, int number, Value.Items effects, Source source) {}
}
