package liege.cli;

import static liege.cli.JsonText.object;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import liege.load.VassalGame;
import liege.model.Placement;
import liege.model.Problem;
import liege.vassal.ImportReport;
import liege.vassal.VassalImport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "vassal",
        description = "Converts a VASSAL module or a game of one, and reports what was not carried over.")
@SuppressWarnings("NullAway.Init")
final class ImportVassalCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The VASSAL module, or with --base a saved game or a log.")
    Path file;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR|FILE.game",
            description = "A new or empty folder for the module, or a new file for the game.")
    Path folder;

    @Option(
            names = "--extension",
            paramLabel = "FILE.vmdx",
            description = "An extension, which becomes an add-on. May be repeated.")
    List<Path> extensions = new ArrayList<>();

    @Option(
            names = "--base",
            paramLabel = "MODULE",
            description = "The folder that the game's module was imported into.")
    @Nullable
    Path base;

    @Option(names = "--json", description = "Prints the report as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        if (base != null) {
            return importGame(base);
        }
        ImportReport report = VassalImport.convert(file, extensions, folder, share -> {});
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

    private int importGame(Path module) throws IOException {
        if (!extensions.isEmpty()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--extension goes with a module, and --base with a game; import the module first");
        } else if (Files.exists(folder)) {
            throw new IOException(folder + " exists already, so it was left alone; choose another name");
        }
        VassalGame imported = VassalGame.from(file, module);
        imported.game().save(folder);
        int pieces =
                imported.game().module().scenario(imported.game().view(null).scenario()).orElseThrow().setup().stream()
                        .mapToInt(Placement::count)
                        .sum();
        ImportReport report = new ImportReport(
                imported.game().module().title(), Map.of("pieces", pieces), imported.skipped(), Map.of(), List.of());
        spec.commandLine()
                .getOut()
                .println(json ? JsonText.of(json(report)) : report.text() + "\nThe game is in " + folder + ".");
        return 0;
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
