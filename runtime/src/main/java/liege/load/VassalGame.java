package liege.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.model.Problem;
import liege.vassal.ImportReport;
import liege.vassal.ImportedGame;
import liege.yaml.ModuleFiles;

/**
 * A game that was begun in VASSAL, ready to go on.
 *
 * @param skipped what was left out of its file
 */
public record VassalGame(Game game, List<ImportReport.Skipped> skipped) {
    /** Reads a saved game, or a log to its end, for the folder that its module was imported into or an add-on to that. */
    public static VassalGame from(Path file, Path module) throws IOException {
        ImportedGame imported = ImportedGame.read(file, ModuleFiles.open(module));
        Loaded loaded = Loaded.from(imported.files());
        try {
            Game game = loaded.rules()
                    .orElseThrow(() -> new IOException(
                            file + " does not fit " + module + " as that now is; import the .vmod again. "
                                    + loaded.problems().stream()
                                            .filter(Problem::isError)
                                            .map(Problem::toString)
                                            .findFirst()
                                            .orElse("")))
                    .start(imported.scenario(), Map.of(), Seed.random());
            String prefix = game.view(null).table() == null ? "" : "table ";
            if (!imported.notes().isEmpty() && !prefix.isEmpty()) {
                game.apply(game.module().seats().get(0).id(), prefix + "notes " + written(imported.notes()));
            }
            int sealed = 0;
            for (ImportedGame.Note note : prefix.isEmpty() ? List.<ImportedGame.Note>of() : imported.secrets()) {
                String title = note.title();
                game.apply(
                        note.seat(),
                        prefix
                                + (title == null
                                        ? "own-notes "
                                        : "seal " + written(title.substring(0, Math.min(100, title.length()))) + "\\n")
                                + written(note.text()));
                sealed += title == null ? 0 : 1;
                if (!note.hidden()) {
                    game.apply(note.seat(), prefix + "unseal " + sealed);
                }
            }
            return new VassalGame(game, imported.skipped());
        } catch (Refusal refusal) {
            throw new IOException(file + " cannot be imported: " + refusal.reason(), refusal);
        }
    }

    private static String written(String text) {
        return text.replace("\\", "\\\\").replace("\r", "").replace("\n", "\\n");
    }
}
