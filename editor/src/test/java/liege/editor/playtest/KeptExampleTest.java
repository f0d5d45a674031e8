package liege.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.yaml.ModuleFiles;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class KeptExampleTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @Test
    void aPositionAmongRollsAndDealsIsKeptAndFailsOnceARuleChanges(@TempDir Path folder) throws IOException, Refusal {
        Path module = ModuleCopies.copy(ModuleCopies.CARD_DRIVEN, folder);
        Loaded loaded = Loaded.from(module);
        Game game = loaded.rules().orElseThrow().start(null, Map.of(), Seed.of(7));
        Random random = new Random(1);
        while (game.length() < 120 && !game.toAct().isEmpty()) {
            String seat = game.toAct().get(0);
            game.apply(
                    seat,
                    game.choices(seat).get(random.nextInt(game.choices(seat).size())));
        }
        String text = new KeptExample(game, 7).text(loaded.files(), "examples/kept.yaml");
        assertThat(text).contains("seed: 7", "places:");

        Files.writeString(module.resolve("examples/kept.yaml"), text);
        assertThat(ExampleCheck.of(ModuleFiles.open(module), "examples/kept").failures())
                .isEmpty();
        ModuleCopies.replace(module.resolve("module.yaml"), "rounds: 4", "rounds: 1");
        assertThat(ExampleCheck.of(ModuleFiles.open(module), "examples/kept").failures())
                .isNotEmpty();
    }

    @Test
    void oneClickKeepsTheTestGamesPosition(@TempDir Path folder) throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.CARD_DRIVEN.resolveSibling("grid"), folder));
        editor.key(KeyEvent.VK_F5, InputEvent.SHIFT_MASK);
        FrameFixture game = editor.frame("test-game");
        for (String button : new String[] {"test-bot", "test-keep"}) {
            editor.await(() -> editor.shows(game.target(), button));
            game.button(button).click();
        }
        editor.await(() -> editor.session().document().draft().files().has("examples/kept-1.yaml"));
        assertThat(editor.diff().toString()).contains("at decision 1", "steps:");
    }
}
