package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.design.DesignCheck;
import liege.load.Loaded;
import liege.model.Problem;
import liege.model.Source;
import liege.table.LookCheck;
import liege.yaml.ModuleFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Lists every problem in a module.")
@SuppressWarnings("NullAway.Init")
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MODULE", description = "The module to check.")
    Path module;

    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    @Option(names = "--language", paramLabel = "CODE", description = "The language of the problems: en or es.")
    String language = Locale.getDefault().toLanguageTag();

    @Override
    public Integer call() throws IOException {
        Locale usual = Locale.getDefault();
        List<Problem> problems;
        try {
            Locale.setDefault(Locale.forLanguageTag(language));
            problems = problems();
        } finally {
            Locale.setDefault(usual);
        }
        PrintWriter out = spec.commandLine().getOut();
        long errors = problems.stream().filter(Problem::isError).count();
        if (json) {
            out.println(JsonText.of(JsonText.object(
                    "problems", problems.stream().map(CheckCommand::json).toList())));
        } else {
            problems.forEach(out::println);
            spec.commandLine()
                    .getErr()
                    .println(
                            problems.isEmpty()
                                    ? "No problems."
                                    : ModuleSummary.count(errors, "error") + ", "
                                            + ModuleSummary.count(problems.size() - errors, "warning") + ".");
        }
        return errors > 0 ? 1 : 0;
    }

    private List<Problem> problems() throws IOException {
        try {
            Loaded loaded = Loaded.from(module);
            // A broken example does not stop play, so here it is a warning.
            return Stream.of(
                            loaded.problems().stream(),
                            DesignCheck.of(loaded).stream(),
                            new LookCheck().problems(loaded.module(), loaded.files()).stream(),
                            ModuleReader.examples(loaded.files()).problems().stream()
                                    .map(problem -> Problem.warning(problem.source(), problem.message())))
                    .flatMap(problems -> problems)
                    .distinct()
                    .sorted(Comparator.comparing(Problem::source))
                    .toList();
        } catch (IOException e) {
            if (!json) {
                throw e;
            }
            // A script that asked for JSON gets JSON, even of a module that does not open.
            spec.commandLine().getErr().println("liege: " + FailureMessages.message(e));
            return List.of(Problem.error(Source.of(ModuleFiles.MANIFEST), FailureMessages.message(e)));
        }
    }

    private static Object json(Problem problem) {
        Source at = problem.source();
        return JsonText.object(
                "severity", problem.severity().toString(),
                "file", at.file(),
                "line", at.line(),
                "column", at.column(),
                "message", problem.message());
    }
}
