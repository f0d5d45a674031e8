package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import liege.check.Examples;
import liege.check.ModuleReader;
import liege.design.DesignCheck;
import liege.design.UnseenInPlay;
import liege.engine.Refusal;
import liege.lab.ExampleRunner;
import liege.load.Loaded;
import liege.model.Example;
import liege.model.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "test", description = "Plays a module's examples, and hunts for crashes, dead ends and leaks.")
@SuppressWarnings("NullAway.Init")
final class TestCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MODULE", description = "The module to test.")
    Path module;

    @Option(
            names = "--only",
            paramLabel = "WORDS",
            description = "Plays only the examples with these words in their file, rule or name, and does not hunt.")
    String only = "";

    @Mixin
    RandomPlayOptions hunting;

    @Override
    public Integer call() throws IOException, Refusal {
        hunting.check(spec.commandLine());
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        Loaded loaded = GameOptions.playable(module, err);
        Examples read = ModuleReader.examples(loaded.files());
        read.problems().forEach(out::println);
        long errors = read.problems().stream().filter(Problem::isError).count();
        List<Example> chosen = read.examples().stream().filter(this::isChosen).toList();
        if (chosen.isEmpty() && !read.examples().isEmpty() && errors == 0) {
            throw new ParameterException(
                    spec.commandLine(), "no example has \"" + only + "\" in its file, rule or name");
        }
        ExampleRunner runner = new ExampleRunner(loaded.rules().orElseThrow());
        int failed = 0;
        for (Example example : chosen) {
            List<Problem> failures = runner.run(example);
            failures.forEach(out::println);
            failed += failures.isEmpty() ? 0 : 1;
        }
        err.println(
                chosen.isEmpty() && errors == 0
                        ? "No examples. They go in examples/NAME.yaml."
                        : ModuleSummary.count(chosen.size(), "example") + ", " + failed + " failed"
                                + (errors == 0 ? "." : "; a file with an error was not played."));
        if (only.isEmpty()) {
            DesignCheck.of(loaded).forEach(out::println);
            UnseenInPlay.of(loaded, () -> hunting.effort > 0).forEach(out::println);
        }
        int found = only.isEmpty() ? hunting.hunt(loaded.rules().orElseThrow(), out, err) : 0;
        return failed + errors + found > 0 ? 1 : 0;
    }

    private boolean isChosen(Example example) {
        return (example.source().file() + " " + ExampleRunner.title(example))
                .toLowerCase(Locale.ROOT)
                .contains(only.toLowerCase(Locale.ROOT));
    }
}
