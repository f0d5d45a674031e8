package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import liege.engine.SaveFile;
import liege.library.InstalledModules;
import liege.load.UserFolders;
import liege.player.Player;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "play", description = "Opens a module or a saved game in the player.")
@SuppressWarnings("NullAway.Init")
final class PlayCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @ParentCommand
    Liege liege;

    @Parameters(paramLabel = "MODULE|SAVE", description = "A module for a new game, or a saved game to go on with.")
    Path source;

    @Override
    public Integer call() throws IOException {
        liege.screen().require();
        if (SaveFile.isSave(source)) {
            Player.resume(InstalledModules.in(UserFolders.usual()).resume(source), source);
        } else {
            Player.open(GameOptions.playable(source, spec.commandLine().getErr()));
        }
        return 0;
    }
}
