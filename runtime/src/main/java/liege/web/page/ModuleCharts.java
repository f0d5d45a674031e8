package liege.web.page;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import liege.model.Module;
import liege.model.ResultTable;
import liege.seat.DisplayNames;
import org.jspecify.annotations.Nullable;

/** A module's tables of results and its other charts, in one language. */
record ModuleCharts(List<Chart> charts) {
    /**
     * One chart.
     *
     * @param art the path of its picture
     * @param rows with the headings as the first row and column
     */
    record Chart(
            String id,
            String name,
            String text,
            @Nullable String art,
            boolean pdf,
            List<List<String>> rows,
            List<String> legend) {}

    static ModuleCharts of(Module module, DisplayNames names) {
        return new ModuleCharts(Stream.concat(
                        module.ruleData().tables().stream().map(table -> chart(table, names)),
                        module.table().charts().stream()
                                .map(chart -> new Chart(
                                        chart.id(),
                                        names.text(chart.name()),
                                        names.text(chart.text()),
                                        chart.art(),
                                        chart.pdf() != null,
                                        List.of(),
                                        List.of())))
                .toList());
    }

    private static Chart chart(ResultTable table, DisplayNames names) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        Stream.of(table.dice() + "d" + table.sides()),
                        table.columns().stream().map(names::text))
                .toList());
        table.rows()
                .forEach(row -> rows.add(
                        Stream.concat(Stream.of(row.id()), row.cells().stream()).toList()));
        return new Chart(
                table.id(),
                names.text(table.name()),
                names.text(table.description()),
                null,
                false,
                rows,
                table.legend().stream()
                        .filter(meaning -> !meaning.name().equals(meaning.id()))
                        .map(meaning -> meaning.id() + ": " + names.text(meaning.name()))
                        .toList());
    }
}
