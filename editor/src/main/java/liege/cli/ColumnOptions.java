package liege.cli;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import liege.sheet.Sheet;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The option that sends a sheet's columns elsewhere than their headers say. */
@SuppressWarnings("NullAway.Init")
final class ColumnOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--column",
            paramLabel = "HEADER=TARGET",
            description = "Reads a column as if its header were TARGET; \"skip\" leaves it out.")
    Map<String, String> targets = new LinkedHashMap<>();

    /** Refuses a header that none of the sheets has. */
    void check(Collection<Sheet> sheets) {
        for (String header : targets.keySet()) {
            if (sheets.stream().allMatch(sheet -> sheet.column(header).isEmpty())) {
                List<String> known = sheets.stream()
                        .flatMap(sheet -> sheet.headers().stream())
                        .distinct()
                        .toList();
                throw new ParameterException(spec.commandLine(), FailureMessages.unknown("column", header, known));
            }
        }
    }
}
