package liege.cli;

import picocli.CommandLine.Option;

/** The arguments that say how many games to play, and how many at once. */
final class BatchOptions {
    private static final int MOST_THREADS = 1_024;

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
}
