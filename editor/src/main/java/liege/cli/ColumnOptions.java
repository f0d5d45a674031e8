package liege.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.model.Module;
import liege.sheet.Sheet;
import liege.sheet.SheetColumn;
import liege.sheet.SheetImport;
import liege.sheet.SheetTarget;
import liege.sheet.Slugs;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The option that sends a sheet's columns elsewhere than their headers say. */
@SuppressWarnings("NullAway.Init")
final class ColumnOptions {
    private static final Set<String> LEFT_OUT = Set.of("", "-", "skip", "none", "ignore");

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--column",
            paramLabel = "HEADER=TARGET",
            description = "Reads a column as if its header were TARGET; \"skip\" leaves it out.")
    Map<String, String> targets = new LinkedHashMap<>();

    /** A column that is sent to one of the module's own has to fit it. */
    SheetImport.Job job(Module module, Sheet sheet, SheetTarget target) {
        List<String> headers = new ArrayList<>(sheet.headers());
        Map<Integer, SheetColumn> chosen = new HashMap<>();
        targets.forEach((header, wanted) -> index(sheet, header)
                .ifPresent(i -> Stream.concat(
                                Stream.of(SheetColumn.SKIPPED).filter(unused -> LEFT_OUT.contains(wanted)),
                                SheetColumn.all(module, target.contents()).stream()
                                        .filter(column ->
                                                Slugs.of(column.header()).equals(Slugs.of(wanted))))
                        .findFirst()
                        .ifPresentOrElse(column -> chosen.put(i, column), () -> headers.set(i, wanted))));
        return new SheetImport.Job(sheet.headed(headers), target, chosen);
    }

    private static Optional<Integer> index(Sheet sheet, String header) {
        return Stream.of(
                        sheet.headers().indexOf(header),
                        sheet.headers().stream().map(Slugs::of).toList().indexOf(Slugs.of(header)))
                .filter(i -> i >= 0)
                .findFirst();
    }

    /** Refuses a header that none of the sheets has. */
    void check(Collection<Sheet> sheets) {
        for (String header : targets.keySet()) {
            if (sheets.stream().allMatch(sheet -> index(sheet, header).isEmpty())) {
                List<String> known = sheets.stream()
                        .flatMap(sheet -> sheet.headers().stream())
                        .distinct()
                        .toList();
                throw new ParameterException(spec.commandLine(), FailureMessages.unknown("column", header, known));
            }
        }
    }
}
