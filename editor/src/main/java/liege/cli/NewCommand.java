package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.Callable;
import liege.load.Templates;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "new", description = "Starts a module that already checks and plays.")
@SuppressWarnings("NullAway.Init")
final class NewCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A folder that is new or empty.")
    Path folder;

    @Option(
            names = "--template",
            paramLabel = "NAME",
            defaultValue = "grid",
            completionCandidates = TemplateNames.class,
            description = "One of ${COMPLETION-CANDIDATES}; ${DEFAULT-VALUE} by default.")
    String template;

    @Override
    public Integer call() throws IOException {
        if (!Templates.playable().contains(template)) {
            throw new ParameterException(
                    spec.commandLine(), FailureMessages.unknown("template", template, Templates.playable()));
        }
        Templates.create(template, folder);
        spec.commandLine().getOut().println("Made " + folder + ". Open it with liege edit or liege play.");
        return 0;
    }

    /** The templates, for the help. */
    static final class TemplateNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Templates.playable().iterator();
        }
    }
}
