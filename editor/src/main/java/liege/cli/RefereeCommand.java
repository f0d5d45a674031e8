package liege.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import liege.host.Referee;
import org.jspecify.annotations.Nullable;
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
                new Referee(GameChoice.rulesOf(module, spec.commandLine().getErr()));
        PrintWriter out = spec.commandLine().getOut();
        Reader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = readLine(in); line != null && !out.checkError(); line = readLine(in)) {
            out.print(
                    line.length() > LONGEST_LINE
                            ? referee.refusal("this line is longer than " + LONGEST_LINE + " characters")
                            : referee.answer(line));
            out.print('\n');
            out.flush();
        }
        return 0;
    }

    /** Keeps no more of a line than shows that it is too long. */
    private static @Nullable String readLine(Reader in) throws IOException {
        StringBuilder line = new StringBuilder();
        int letter = in.read();
        for (; letter >= 0 && letter != '\n'; letter = in.read()) {
            if (line.length() <= LONGEST_LINE) {
                line.append((char) letter);
            }
        }
        return letter < 0 && line.isEmpty() ? null : line.toString();
    }
}
