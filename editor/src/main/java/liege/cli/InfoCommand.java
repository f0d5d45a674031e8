package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "info", description = "Describes a module as it is loaded.")
@SuppressWarnings("NullAway.Init")
final class InfoCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MODULE", description = "The module to describe.")
    Path module;

    @Option(names = "--json", description = "Prints JSON, with every space, connection, piece and card.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        Reading reading = ModuleReader.read(ModuleFiles.open(module));
        if (reading.hasErrors()) {
            reading.problems().stream()
                    .filter(Problem::isError)
                    .forEach(spec.commandLine().getErr()::println);
            return 1;
        }
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(JsonText.of(ModuleJson.of(reading.module())));
        } else {
            ModuleSummary.of(reading.module()).forEach(out::println);
        }
        return 0;
    }
}
