package liege.editor;

import static liege.editor.widget.EditorWords.say;

import java.awt.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import liege.load.VassalGame;
import liege.player.Player;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.vassal.ImportReport;

/** Saves a game of VASSAL's as one of ours, beside its file, and goes on with it. */
final class VassalGameOpener {
    private static final int MOST_LISTED = 8;

    private record Saved(Path file, List<ImportReport.Skipped> skipped) {}

    private VassalGameOpener() {}

    static void open(Window owner, Path file, Path module) {
        BackgroundWork.run(owner, say("Starting the game"), () -> convert(file, module), saved -> {
            if (!saved.skipped().isEmpty()) {
                Dialogs.tell(
                        owner,
                        say("Not carried over, or changed"),
                        saved.skipped().stream()
                                .limit(MOST_LISTED)
                                .map(each -> each.count() + " × " + each.title() + ": " + each.why())
                                .collect(Collectors.joining("\n")));
            }
            Player.resume(saved.file());
        });
    }

    private static Saved convert(Path file, Path module) throws IOException {
        VassalGame imported = VassalGame.from(file, module);
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        Path save = file.resolveSibling(stem + ".game");
        for (int i = 2; Files.exists(save); i++) {
            save = file.resolveSibling(stem + "-" + i + ".game");
        }
        imported.game().save(save);
        return new Saved(save, imported.skipped());
    }
}
