package liege.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.player.Player;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class UlceraScreenshots {
    /** How Bessières comes to meet Cuesta. */
    private static final List<String> MARCH = List.of(
            "spain operate-without-card",
            "spain done",
            "france operations",
            "france activate bessieres",
            "france march palencia",
            "france march rioseco",
            "spain intercept cuesta");

    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @Test
    void battle(@TempDir Path folder) throws IOException, Refusal {
        Game game = Loaded.from(ModuleCopies.ROOT.resolve("samples/ulcera"))
                .rules()
                .orElseThrow()
                .start(null, Map.of(), Seed.of(3));
        for (String step : MARCH) {
            String[] words = step.split(" ", 2);
            game.apply(
                    words[0],
                    game.choices(words[0]).stream()
                            .filter(choice -> choice.startsWith(words[1]))
                            .findFirst()
                            .orElseThrow(() -> new AssertionError(step + ": " + game.toAct()
                                    + game.choices(game.toAct().get(0)))));
        }
        while (game.choices("france").stream().noneMatch(choice -> choice.startsWith("lead"))) {
            String seat = game.toAct().get(0);
            game.apply(seat, game.choices(seat).get(0));
        }
        Player.resume(new Resumed(game, null), folder.resolve("ulcera.game"));
        editor.frame("new-game").button("start").click();
        FrameFixture player = editor.frame("player");
        editor.await(() -> Player.locate(player.target(), "rioseco").isPresent());
        DocPictures.take(editor, player.target(), "ulcera");
    }
}
