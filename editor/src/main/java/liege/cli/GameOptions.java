package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.load.Loaded;
import liege.model.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that say which game a command is about. */
@SuppressWarnings("NullAway.Init")
final class GameOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "MODULE", description = "The module to play.")
    Path module;

    @Option(names = "--scenario", paramLabel = "ID", description = "The scenario; the main one by default.")
    @Nullable
    String scenario;

    @Option(names = "--option", paramLabel = "KEY=VALUE", description = "Sets one of the module's options.")
    Map<String, String> options = new LinkedHashMap<>();

    /** The rules of a module that can be played. Otherwise its errors are listed, and the command fails. */
    static Rules rulesOf(Path module, PrintWriter err) throws IOException {
        return playable(module, err).rules().orElseThrow();
    }

    static Loaded playable(Path module, PrintWriter err) throws IOException {
        Loaded loaded = Loaded.from(module);
        if (loaded.rules().isEmpty()) {
            loaded.problems().stream().filter(Problem::isError).forEach(err::println);
            throw new IOException(module + " cannot be played until these errors are mended");
        }
        return loaded;
    }

    /** A scenario or an option that the module lacks makes a wrong call. */
    Rules rules() throws IOException {
        Rules rules = rulesOf(module, spec.commandLine().getErr());
        try {
            rules.require(scenario, options);
        } catch (Refusal refusal) {
            throw new ParameterException(spec.commandLine(), refusal.reason());
        }
        return rules;
    }

    void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }
}
