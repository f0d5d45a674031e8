package liege.sheet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** What an import has to tell. */
final class ImportFindings {
    private final Sheet sheet;
    private final List<ImportPlan.Fault> faults = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();

    ImportFindings(Sheet sheet) {
        this.sheet = sheet;
    }

    void fault(int row, int column, String message) {
        String place = row == 0 ? "" : "row " + row + (column < 0 ? "" : ", column " + sheet.label(column)) + ": ";
        faults.add(new ImportPlan.Fault(row, column, place + message));
    }

    void fault(Sheet.Row row, int column, String message) {
        fault(row.number(), column, message);
    }

    void wrong(Sheet.Row row, int column, String wanted) {
        fault(row, column, "\"" + row.text(column) + "\" is not " + wanted);
    }

    void notice(String sentence) {
        notices.add(sentence);
    }

    List<ImportPlan.Fault> faults() {
        return faults.stream()
                .sorted(Comparator.comparingInt(ImportPlan.Fault::row).thenComparingInt(ImportPlan.Fault::column))
                .toList();
    }

    List<String> notices() {
        return List.copyOf(notices);
    }

    /** The start of a list that may be long. */
    static String some(Collection<?> all) {
        String first = all.stream().limit(12).map(String::valueOf).collect(Collectors.joining(", "));
        return all.size() > 12 ? first + " and " + (all.size() - 12) + " more" : first;
    }
}
