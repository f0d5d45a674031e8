package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import liege.model.Module;
import liege.model.Scenario;
import liege.publish.Edition;
import liege.publish.PrintScale;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options of the commands that publish a module: which one, in what language and under which scenario. */
@SuppressWarnings("NullAway.Init")
class ModuleVersionOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Parameters(paramLabel = "MODULE", description = "The module to publish.")
    Path module;

    @Option(
            names = "--language",
            paramLabel = "CODE",
            description = "One of the module's languages; its first by default.")
    @Nullable
    String language;

    @Option(names = "--scenario", paramLabel = "ID", description = "The scenario whose changes and set-up are used.")
    @Nullable
    String scenario;

    Edition edition(PrintScale scale) throws IOException {
        ModuleFiles files = ModuleFiles.open(module);
        Module read = ErrorFreeModule.read(files, spec.commandLine().getErr());
        known("language", language, read.languages());
        known("scenario", scenario, read.scenarios().stream().map(Scenario::id).toList());
        Scenario chosen = scenario == null ? null : read.scenario(scenario).orElseThrow();
        return new Edition(read, files, language, chosen, scale);
    }

    private void known(String noun, @Nullable String id, List<String> known) {
        if (id != null && !known.contains(id)) {
            throw new ParameterException(spec.commandLine(), FailureMessages.unknown(noun, id, known));
        }
    }

    void tellWarnings(Edition edition) {
        edition.warnings().forEach(warning -> spec.commandLine().getErr().println("warning: " + warning));
    }
}
