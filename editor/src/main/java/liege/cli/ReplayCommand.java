package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.player.Player;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "replay", description = "Opens one game of a simulation in the player.")
@SuppressWarnings("NullAway.Init")
final class ReplayCommand implements Callable<Integer> {
    @ParentCommand
    Liege liege;

    @Mixin
    BotOptions choice;

    @Option(names = "--game", required = true, paramLabel = "N", description = "The game's number, from 1.")
    int number;

    @Option(names = "--out", paramLabel = "FILE.game", description = "Saves the game instead, and needs no display.")
    @Nullable
    Path out;

    @Override
    public Integer call() throws IOException, Refusal, InterruptedException {
        choice.game.require(number >= 1, "--game counts from 1");
        if (out == null && !liege.screen().claim()) {
            throw new IOException(DisplayCheck.MISSING + "; --out FILE.game saves the game instead");
        }
        Game game = choice.trial().replay(number);
        if (out == null) {
            Player.review(game);
        } else {
            game.save(out);
        }
        return 0;
    }
}
