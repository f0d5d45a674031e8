package liege.sheet;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Module;
import liege.yaml.SafeWrite;

/** Writes tables in the format that a file's name asks for, without losing what somebody has kept in that file. */
public final class WorkbookWriter {
    private WorkbookWriter() {}

    /** Whether a file of that name can hold several tabs. */
    public static boolean takesTabs(Path file) {
        return endsIn(file, ".xlsx") || endsIn(file, ".ods");
    }

    private static boolean endsIn(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    /** Writes tables of a module. A text holds only one, in UTF-8, with tabs between its cells if it ends in {@code .tsv}. */
    public static void write(Module module, List<ExportedTab> tabs, Path file) throws IOException {
        if (Stream.of(".xls", ".xlsm", ".xlsb", ".numbers").anyMatch(ending -> endsIn(file, ending))) {
            throw new IOException(
                    "Liege does not write such a file as " + file + "; end its name in .xlsx, .ods or .csv");
        }
        if (Files.isRegularFile(file) && Files.size(file) > 0) {
            Optional<String> lost = wouldLose(module, tabs, file);
            if (lost.isPresent()) {
                throw new IOException(
                        file + " exists and " + lost.get() + ", so it was left alone; choose another name");
            }
        }
        if (endsIn(file, ".xlsx")) {
            SafeWrite.stream(file, out -> XlsxWriter.write(tabs, out));
        } else if (endsIn(file, ".ods")) {
            SafeWrite.stream(file, out -> OdsWriter.write(tabs, out));
        } else {
            String text = DelimitedText.text(tabs.get(0).rows(), endsIn(file, ".tsv") ? '\t' : ',');
            // Without a mark, Excel garbles letters beyond ASCII.
            String mark = text.chars().allMatch(c -> c < 0x80) ? "" : "\uFEFF";
            SafeWrite.file(file, (mark + text).getBytes(StandardCharsets.UTF_8));
        }
    }

    /** What a file has that no export of the module writes. */
    private static Optional<String> wouldLose(Module module, List<ExportedTab> tabs, Path file) {
        Set<String> known = Stream.concat(
                        tabs.stream().flatMap(tab -> tab.rows().get(0).stream()),
                        Stream.of(SheetKind.values())
                                .flatMap(kind -> SheetColumn.all(module, kind).stream())
                                .map(SheetColumn::header))
                .collect(Collectors.toSet());
        try {
            Workbook old = Workbook.read(file, null);
            for (Workbook.Tab tab : old.tabs()) {
                List<List<String>> rows = tab.rows();
                Sheet.Row first = new Sheet.Row(1, rows.isEmpty() ? List.of() : rows.get(0));
                // The headings of a table of results are its data, and its legend may be wider.
                boolean results = first.text(0).equals(ColumnRole.ROLL.word())
                        && tabs.stream()
                                .anyMatch(each -> each.rows().get(0).get(0).equals(first.text(0)));
                Optional<String> other = IntStream.range(
                                0,
                                results
                                        ? 0
                                        : rows.stream()
                                                .mapToInt(Sheet::reach)
                                                .max()
                                                .orElse(0))
                        .mapToObj(first::text)
                        .filter(header -> !known.contains(header))
                        .findFirst();
                if (tab instanceof CellTab cells && cells.hasFormulas()) {
                    return Optional.of("has formulas");
                } else if (old.hasTabs()
                        && !rows.isEmpty()
                        && tabs.stream().noneMatch(each -> each.name().equals(tab.name()))) {
                    return Optional.of("has another tab, \"" + tab.name() + "\"");
                } else if (other.isPresent()) {
                    boolean table = old.hasTabs() || endsIn(file, ".csv") || endsIn(file, ".tsv");
                    return Optional.of(
                            table ? "has a column of its own, \"" + other.get() + "\"" : "is not a CSV file");
                }
            }
            return Optional.empty();
        } catch (IOException unreadable) {
            return Optional.of("is not a table that Liege can read");
        }
    }
}
