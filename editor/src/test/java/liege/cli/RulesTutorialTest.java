package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Result;
import liege.engine.Seed;
import liege.load.Loaded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesTutorialTest {
    /** A block of commands, or a file's path with its text in the block below. */
    private static final Pattern STEP =
            Pattern.compile("(?ms)^```sh\\n(.*?)^```|^`([\\w/.]+)`\\n\\n```\\w+\\n(.*?)^```");

    @Test
    void itsStepsMakeAGameThatIsWonBothWays(@TempDir Path folder) throws IOException, Refusal {
        Matcher step = STEP.matcher(Files.readString(CommandRun.ROOT.resolve("docs/rules-tutorial.md")));
        while (step.find()) {
            if (step.group(1) == null) {
                Files.createDirectories(folder.resolve(step.group(2)).getParent());
                Files.writeString(folder.resolve(step.group(2)), step.group(3));
                continue;
            }
            for (String command : step.group(1).lines().toList()) {
                CommandRun call = CommandRun.of(Stream.of(command.split(" "))
                        .skip(1)
                        .map(word -> word.startsWith("pincer") ? folder.resolve(word) : word)
                        .toArray());
                assertThat(call.status()).as(command + ": " + call).isZero();
            }
        }
        Loaded pincer = Loaded.from(folder.resolve("pincer"));
        assertThat(pincer.problems()).isEmpty();
        assertThat(folder.resolve("pincer.png")).isNotEmptyFile();
        assertThat(play(pincer, "a1 a6 b2 b6 d4 c6 c3")).isEqualTo(new Result(List.of("white"), "four in a row"));
        assertThat(play(pincer, "a1 a2 a3 b1 c1 b2 c3")).isEqualTo(new Result(List.of("white"), "three captures"));
    }

    private static Result play(Loaded module, String squares) throws Refusal {
        Game game = module.rules().orElseThrow().start(null, Map.of(), Seed.of(1));
        for (String square : squares.split(" ")) {
            game.apply(game.toAct().get(0), "place stone " + square);
        }
        return game.result();
    }
}
