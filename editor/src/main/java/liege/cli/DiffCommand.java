package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import liege.diff.Difference;
import liege.diff.ModuleDiff;
import liege.yaml.ModuleFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "diff", description = "Says what changed from one module to another, in a designer's words.")
@SuppressWarnings("NullAway.Init")
final class DiffCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "MODULE", description = "The older module.")
    Path older;

    @Parameters(index = "1", paramLabel = "MODULE", description = "The newer one, or an add-on of the first.")
    Path newer;

    @Override
    public Integer call() throws IOException {
        List<Difference> differences = ModuleDiff.between(read(older), read(newer));
        differences.forEach(spec.commandLine().getOut()::println);
        if (differences.isEmpty()) {
            spec.commandLine().getErr().println("No differences.");
        }
        return 0;
    }

    private ModuleDiff.Version read(Path module) throws IOException {
        ModuleFiles files = ModuleFiles.open(module);
        return new ModuleDiff.Version(
                files, ErrorFreeModule.read(files, spec.commandLine().getErr()));
    }
}
