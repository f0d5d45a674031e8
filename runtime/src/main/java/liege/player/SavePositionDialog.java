package liege.player;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JOptionPane;
import liege.engine.Game;
import liege.load.PositionExport;
import liege.player.match.LocalMatch;
import liege.text.Words;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.FileChooser;
import liege.yaml.ModuleFiles;

/** Asks for a name, and saves the game's position as a scenario of its module. */
record SavePositionDialog(GameWindow window, LocalMatch match, ModuleFiles files) {
    private static final Words WORDS = Words.of(SavePositionDialog.class);

    void ask() {
        String name = JOptionPane.showInputDialog(
                window,
                WORDS.say(
                        "What is the scenario called? It keeps the pieces, cards, tracks and variables, hidden ones too."),
                "Liege",
                JOptionPane.PLAIN_MESSAGE);
        if (name != null && !name.isBlank()) {
            module().ifPresent(module -> match.perform(
                    Game::position,
                    position -> BackgroundWork.await(
                            window,
                            WORDS.say("Saving the scenario…"),
                            () -> PositionExport.save(position, name.strip(), module),
                            file -> window.table().prompt().tell(WORDS.say("Saved as {0}.", file)),
                            failure -> Dialogs.complain(
                                    window, WORDS.say("The scenario was not saved.") + "\n" + Dialogs.cause(failure))),
                    failure -> Dialogs.complain(window, Dialogs.cause(failure))));
        }
    }

    /** A game that came from a save does not know where its module is. */
    private Optional<Path> module() {
        return files.origin()
                .filter(origin -> Files.isDirectory(origin) || origin.toString().endsWith(".liege"))
                .or(() -> new FileChooser()
                        .titled(WORDS.say("Choose the module that this game was made from"))
                        .filesAndFolders()
                        .open(window));
    }
}
