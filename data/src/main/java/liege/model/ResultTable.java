package liege.model;

import java.util.List;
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

    /** A row, by its heading as written, with the lowest roll that leads to it. */
    public record Row(String id, int lowest, List<String> cells, Source source) {}

    /** What a result means, by the text of its cells. */
    public record Meaning(String id, String name, int number, Value.Items effects, Source source) {}
}
