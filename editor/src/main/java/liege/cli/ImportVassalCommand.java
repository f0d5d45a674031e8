package liege.cli;

import static liege.cli.JsonText.object;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import liege.model.Problem;
import liege.vassal.ImportReport;
import liege.vassal.VassalImport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "vassal", description = "Converts a VASSAL module, and reports what was not carried over.")
@SuppressWarnings("NullAway.Init")
final class ImportVassalCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE.vmod", description = "The VASSAL module.")
    Path file;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "A new or empty folder for the module.")
    Path folder;

    @Option(names = "--json", description = "Prints the report as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        ImportReport report = VassalImport.convert(file, folder, share -> {});
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        if (json) {
            out.println(JsonText.of(json(report)));
        } else {
            out.println(report.text());
            out.println("The module is in " + folder + ". Its " + ImportReport.FILE + " lists every place.");
        }
        report.skipped().stream()
                .filter(each -> each.what().equals("image"))
                .forEach(each -> err.println("warning: placeholders stand in for " + each.count()
                        + " missing or unreadable images: " + each.where()));
        report.problems().forEach(err::println);
        return report.problems().stream().anyMatch(Problem::isError) ? 1 : 0;
    }

    private static Object json(ImportReport report) {
        Map<String, Object> traits = new TreeMap<>();
        report.traits()
                .forEach((id, share) -> traits.put(
                        id,
                        object(
                                "uses",
                                share.uses(),
                                "whole",
                                share.whole(),
                                "inPart",
                                share.inPart(),
                                "idle",
                                share.idle())));
        return object(
                "imported", report.imported(),
                "skipped",
                        report.skipped().stream()
                                .map(each -> object(
                                        "what",
                                        each.what(),
                                        "count",
                                        each.count(),
                                        "where",
                                        each.where(),
                                        "why",
                                        each.why()))
                                .toList(),
                "traits", traits);
    }
}
