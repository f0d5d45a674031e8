package liege.load;

import java.io.IOException;
import java.nio.file.Path;
import liege.engine.Game;
import liege.engine.Rules;
import liege.engine.SaveFile;
import liege.model.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A saved game, open again.
 *
 * @param notice what the players should be told, if it had to be opened from its snapshot
 */
public record Resumed(Game game, @Nullable String notice) {
    public static Resumed from(Path save) throws IOException {
        SaveFile file = SaveFile.read(save);
        Loaded loaded = Loaded.from(file.module(), file.packs());
        Rules rules = loaded.rules()
                .orElseThrow(() -> new IOException(save + " is damaged: its module has an error, "
                        + loaded.problems().stream()
                                .filter(Problem::isError)
                                .findFirst()
                                .orElseThrow()));
        SaveFile.Opened opened = file.resume(rules);
        return new Resumed(opened.game(), opened.notice());
    }
}
