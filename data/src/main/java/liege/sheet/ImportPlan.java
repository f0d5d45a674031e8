package liege.sheet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What importing a sheet would do. Nothing has been written.
 *
 * @param texts the new text of each file that changes, by path; none if there is a fault
 * @param columns where each of the sheet's columns goes
 * @param rows what becomes of each of the sheet's rows, as far as that is known
 * @param notices sentences about what was declared, renamed or guessed
 * @param absent the ids of the roster's pieces or the deck's cards that have no row. The texts leave them as they are
 */
public record ImportPlan(
        Map<String, String> texts,
        List<SheetColumn> columns,
        List<Outcome> rows,
        List<String> notices,
        List<Fault> faults,
        List<String> absent) {
    /** What happens to the thing that a row describes. */
    public enum Effect {
        ADDED,
        CHANGED,
        SAME
    }

    /**
     * One row's fate.
     *
     * @param subject an id, or a connection's two
     * @param changed the columns in which it differs from the module
     */
    public record Outcome(int row, String subject, Effect effect, Set<Integer> changed) {}

    /**
     * A reason why nothing is imported.
     *
     * @param row as a spreadsheet numbers it, or 0 for none
     * @param column from 0, or -1 for none
     * @param message starts with the row and the column
     */
    public record Fault(int row, int column, String message) {}

    /** The texts of several that were planned together. */
    public static Map<String, String> texts(List<ImportPlan> plans) {
        Map<String, String> all = new TreeMap<>();
        plans.forEach(plan -> all.putAll(plan.texts));
        return all;
    }

    public long count(Effect effect) {
        return rows.stream().filter(row -> row.effect() == effect).count();
    }
}
