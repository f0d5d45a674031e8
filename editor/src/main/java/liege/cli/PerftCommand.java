package liege.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.lab.Perft;
import liege.yaml.Limits;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "perft", description = "Counts the sequences of decisions at each depth.")
@SuppressWarnings("NullAway.Init")
final class PerftCommand implements Callable<Integer> {
    private static final int DEEPEST = 10_000;

    @Mixin
    GameOptions choice;

    @Option(names = "--depth", required = true, paramLabel = "N", description = "The greatest depth to count.")
    int depth;

    @Option(names = "--after", paramLabel = "FILE", description = "Decisions to make first, one SEAT ACTION a line.")
    @Nullable
    Path after;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes the rolls and shuffles; 0 by default.")
    long seed;

    @Override
    public Integer call() throws IOException, Refusal {
        choice.require(depth >= 1 && depth <= DEEPEST, "--depth must be from 1 to " + DEEPEST);
        Game game = choice.rules().start(choice.scenario, choice.options, Seed.of(seed));
        if (after != null) {
            play(game, after);
        }
        long[] counts = Perft.count(game.playout(), depth);
        for (int level = 0; level < depth; level++) {
            choice.spec.commandLine().getOut().println((level + 1) + " " + counts[level]);
        }
        return 0;
    }

    private static void play(Game game, Path file) throws IOException, Refusal {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, not a file of decisions");
        }
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(Limits.TEXT_BYTES + 1);
        }
        if (bytes.length > Limits.TEXT_BYTES) {
            throw new IOException(file + " is over the limit of " + Limits.TEXT_BYTES / Limits.MEGABYTE + " MB");
        }
        List<String> lines = TextFile.decode(bytes).text().lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            Decision decision = Decision.parse(lines.get(line));
            try {
                if (decision.action().equals(Decision.RESIGN)) {
                    game.resign(decision.seat());
                } else if (!decision.seat().isEmpty() && !decision.seat().startsWith("#")) {
                    game.apply(decision.seat(), decision.action());
                }
            } catch (Refusal refusal) {
                throw new Refusal(file + ":" + (line + 1) + ": " + refusal.reason());
            }
        }
    }
}
