package liege.editor.freetable;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import liege.editor.DocPictures;
import liege.editor.EditorDriver;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.engine.View;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.Templates;
import liege.player.Player;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FreeTableScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private Path module;

    @BeforeEach
    void start() throws IOException {
        module = folder.resolve("skirmish");
        Templates.create(Templates.FREE, module);
    }

    @Test
    void table() throws IOException, Refusal {
        Game game = Loaded.from(module).rules().orElseThrow().start(null, Map.of(), Seed.of(3));
        game.apply("red", "deal orders 3");
        game.apply("red", "send " + pieces(game, "0104") + " 0405");
        game.apply("red", "send " + pieces(game, "0206") + " 0506");
        game.apply("red", "hide " + pieces(game, "0203"));
        game.apply("red", "roll combat");
        game.apply("red", "command " + pieces(game, "0904") + " hit");
        Player.resume(new Resumed(game, null), folder.resolve("skirmish.game"));
        editor.frame("new-game").button("start").click();
        FrameFixture player = editor.frame("player");
        editor.await(() -> editor.shows(player.target(), "lift-curtain"));
        player.button("lift-curtain").click();
        editor.await(() -> !editor.shows(player.target(), "lift-curtain"));
        editor.robot.waitForIdle();
        editor.robot.click(
                player.target(),
                EditorDriver.ask(() -> Player.locate(player.target(), "0405").orElseThrow()));
        editor.await(() -> player.label("hint").target().getText().contains("2 selected"));
        DocPictures.take(editor, player.target(), "free-table");
    }

    @Test
    void commands() throws IOException {
        editor.open(module);
        editor.window.tree("tree").selectPath("Skirmish/Free table/Traits and commands");
        editor.settle();
        editor.window.table("commands").selectRows(2);
        editor.settle();
        DocPictures.take(editor, editor.window.target(), "commands");
    }

    private static String pieces(Game game, String space) {
        return game.view("red").places().stream()
                .filter(place -> place.id().equals(space))
                .flatMap(place -> place.pieces().stream())
                .map(View.Piece::handle)
                .collect(Collectors.joining(","));
    }
}
