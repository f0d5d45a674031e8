package liege.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.lab.Bot;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.player.Player;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class StrategoScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @Test
    void editor() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.STRATEGO, folder));
        editor.click("c5");
        DocPictures.take(editor, editor.window.target(), "editor");
    }

    @Test
    void player() throws IOException, Refusal {
        Game game = inPlay();
        String mover = game.choices("red").get(game.choices("red").size() - 1).split(" ", -1)[1];
        Player.resume(new Resumed(game, null), folder.resolve("stratego.game"));
        editor.frame("new-game").button("start").click();
        FrameFixture player = editor.frame("player");
        editor.await(() -> Player.locate(player.target(), mover).isPresent());
        editor.robot.click(
                player.target(),
                EditorDriver.ask(() -> Player.locate(player.target(), mover).orElseThrow()));
        DocPictures.take(editor, player.target(), "player");
    }

    static Game inPlay() throws IOException, Refusal {
        Rules rules = Loaded.from(ModuleCopies.STRATEGO).rules().orElseThrow();
        Game game = middleGame(rules, 0);
        // An army that is set up at random often loses its flag at once.
        for (int seed = 1; game.result() != null; seed++) {
            game = middleGame(rules, seed);
        }
        return game;
    }

    private static Game middleGame(Rules rules, int seed) throws Refusal {
        Game game = rules.start(null, Map.of(), Seed.of(seed));
        for (String seat : List.of("red", "blue")) {
            game.apply(seat, "fill");
            game.apply(seat, "ready");
        }
        Bot bot = Bot.simple(new Random(seed));
        while (game.result() == null && (game.length() < 44 || !game.toAct().contains("red"))) {
            String seat = game.toAct().get(0);
            game.apply(seat, bot.choose(game, seat));
        }
        return game;
    }
}
