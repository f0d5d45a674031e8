package liege.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.lab.study.Shard;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The arguments that say how many games to play, and how many at once. */
final class BatchOptions {
    private static final int MOST_THREADS = 1_024;
    private static final Pattern SHARD = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

    @Option(names = "--games", required = true, paramLabel = "N", description = "How many games to play.")
    int games;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many games to play at once; one a core by default.")
    int threads = Runtime.getRuntime().availableProcessors();

    void check(GameOptions choice) {
        choice.require(games >= 1, "--games must be at least 1");
        choice.require(threads >= 1 && threads <= MOST_THREADS, "--threads must be from 1 to " + MOST_THREADS);
    }

    /** Reads the value of {@code --shard}. */
    static Shard shard(@Nullable String shard, GameOptions choice) {
        if (shard == null) {
            return Shard.WHOLE;
        }
        Matcher parts = SHARD.matcher(shard.strip());
        int index = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
        choice.require(
                index >= 1 && index <= Integer.parseInt(parts.group(2)),
                "--shard is I/N, with I from 1 to N, as in 2/8; not \"" + shard + "\"");
        return new Shard(index, Integer.parseInt(parts.group(2)));
    }
}
