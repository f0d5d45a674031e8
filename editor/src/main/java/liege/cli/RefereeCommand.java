package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import liege.host.Referee;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "referee", description = "Referees games, reading and writing one JSON object a line.")
@SuppressWarnings("NullAway.Init")
final class RefereeCommand implements Callable<Integer> {
    private static final int LONGEST_LINE = 1 << 20;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MODULE", description = "The module to referee.")
    Path module;

    @Override
    public Integer call() throws IOException {
        Referee referee =
                new Referee(GameOptions.rulesOf(module, spec.commandLine().getErr()));
        PrintWriter out = spec.commandLine().getOut();
        InputLines in = new InputLines(System.in, LONGEST_LINE);
        for (String line = in.next(); line != null && !out.checkError(); line = in.next()) {
            out.print(
                    line.length() > LONGEST_LINE
                            ? referee.refusal("this line is longer than " + LONGEST_LINE + " characters")
                            : referee.answer(line));
            out.print('\n');
            out.flush();
        }
        return 0;
    }
}
