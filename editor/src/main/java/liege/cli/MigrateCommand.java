package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import liege.engine.Game;
import liege.engine.Migration;
import liege.engine.Refusal;
import liege.load.Resumed;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "migrate", description = "Moves a saved game to another version of its module.")
@SuppressWarnings("NullAway.Init")
final class MigrateCommand implements Callable<Integer> {
    private static final int MOST_LISTED = 20;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SAVE", description = "The game to move. It stays as it is.")
    Path save;

    @Option(names = "--to", required = true, paramLabel = "MODULE", description = "The version to move it to.")
    Path module;

    @Option(names = "--out", required = true, paramLabel = "FILE.game", description = "The new save to write.")
    Path out;

    @Option(names = "--partial", description = "If a decision no longer fits, keeps those before it.")
    boolean partial;

    @Override
    public Integer call() throws IOException, Refusal {
        if (Files.exists(out)) {
            throw new IOException(out + " exists already, so it was left alone; choose a new name");
        }
        PrintWriter report = spec.commandLine().getOut();
        Game old = Resumed.from(save).game();
        Migration moved =
                Migration.of(old, GameOptions.rulesOf(module, spec.commandLine().getErr()));
        if (moved.drift() != null) {
            report.println("Turns out otherwise: " + moved.drift());
        }
        moved.differences().stream().limit(MOST_LISTED).forEach(each -> report.println("Stands otherwise: " + each));
        if (moved.misfit() != null) {
            report.println("No longer fits: " + moved.misfit());
            if (!partial) {
                throw new IOException("nothing was written; --partial keeps the decisions before that one");
            }
        }
        moved.game().save(out);
        report.println("Moved " + moved.game().length() + " of " + ModuleSummary.count(old.length(), "decision")
                + " from version " + old.module().version() + " to "
                + moved.game().module().version() + ", in " + out
                + (moved.differences().isEmpty()
                        ? "."
                        : ", but the game does not stand as it did: "
                                + ModuleSummary.count(moved.differences().size(), "difference") + "."));
        return 0;
    }
}
