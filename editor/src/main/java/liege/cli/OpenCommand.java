package liege.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import liege.editor.Workbench;
import liege.player.Player;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** What a double click does. Nobody may be reading its output, so what is wrong inside a file is told in a window. */
@Command(
        name = "open",
        description = "Installs modules in the library, and goes on with saved games. "
                + "For .liege and .game files, the word open may be left out.")
@SuppressWarnings("NullAway.Init")
final class OpenCommand implements Callable<Integer> {
    @ParentCommand
    Liege liege;

    @Parameters(paramLabel = "MODULE|SAVE", arity = "1..*", description = "A module, an add-on, a save or a turn.")
    List<Path> files;

    /** Whether an argument in a command's place is a file to open. */
    static boolean takes(String argument) {
        return argument.matches("(?is)[^-].*\\.(liege|game)");
    }

    @Override
    public Integer call() throws IOException {
        for (Path file : files) {
            if (!Files.exists(file)) {
                throw new NoSuchFileException(file.toString());
            }
        }
        liege.screen().require();
        if (files.stream().allMatch(file -> file.toString().endsWith(".game"))) {
            files.forEach(Player::resume);
        } else {
            Workbench.start(Liege.samples(), files);
        }
        return 0;
    }
}
