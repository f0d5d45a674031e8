package liege.editor.start;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import liege.load.Templates;

/** Starter games for the tests of other packages. */
public final class StarterModules {
    private StarterModules() {}

    /** Writes the usual game, but for some answers. */
    public static Path write(Path folder, boolean empty, String... answers) throws IOException {
        StarterGame game = new StarterGame(
                StarterGame.usual().answers(), empty ? Set.of(StarterGame.Own.values()) : Set.of(), Locale.ENGLISH);
        for (String answer : answers) {
            game = game.with(GameAnswer.valueOf(answer));
        }
        Templates.create(game.files(), folder);
        return folder;
    }
}
