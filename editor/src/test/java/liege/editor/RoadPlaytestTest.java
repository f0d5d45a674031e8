package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.caciocavallosilano.cacio.ctc.junit.CacioTest;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.ListModel;
import liege.engine.View;
import liege.player.Player;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@CacioTest
class RoadPlaytestTest {
    private static final String POSITION = """
            setup: {palencia: fr-1}
            packs:
              card-driven: {order: [france], rounds: 1, hand-size: 0, free-points: 4}
            """;

    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private FrameFixture player;

    @Test
    void aRoadDrawnAcrossSpainIsMarchedAlongInTheGame() throws IOException {
        Path ulcera = Modules.copy(Modules.ROOT.resolve("samples/ulcera"), folder);
        Files.writeString(ulcera.resolve("scenarios/march.yaml"), POSITION);
        Modules.replace(ulcera.resolve("module.yaml"), "main-scenario: campaign", "main-scenario: march");
        editor.open(ulcera);
        editor.window.toggleButton("tool-connect").click();
        editor.drag(editor.space("palencia").at(), editor.space("malaga").at());
        assertThat(editor.diff()).containsExactly("+  - {between: [palencia, malaga]}");

        editor.key(KeyEvent.VK_F5);
        editor.frame("new-game").button("start").click();
        player = editor.frame("player");
        editor.await(() -> shows("lift-curtain") || shows("action:operate-without-card"));
        if (EditorDriver.ask(() -> shows("lift-curtain"))) {
            player.button("lift-curtain").click();
        }
        editor.await(() -> shows("action:operate-without-card"));
        player.button("action:operate-without-card").click();
        editor.await(() -> shows("action:done"));
        click("palencia");
        editor.await(() -> shows("action:halt"));
        click("malaga");
        ListModel<?> log = player.list("log").target().getModel();
        editor.await(() -> lines(log).anyMatch(line -> line.contains("Málaga")));
        assertThat(EditorDriver.ask(() -> lines(log).toList()))
                .anyMatch(line -> line.matches(".*Palencia \\w+ Málaga.*"));
    }

    private static Stream<String> lines(ListModel<?> log) {
        return IntStream.range(0, log.getSize()).mapToObj(i -> ((View.Line) log.getElementAt(i)).text());
    }

    private void click(String place) {
        editor.robot.click(
                player.target(),
                EditorDriver.ask(() -> Player.locate(player.target(), place).orElseThrow()));
    }

    private boolean shows(String name) {
        return !editor.robot
                .finder()
                .findAll(player.target(), part -> name.equals(part.getName()) && part.isShowing() && part.isEnabled())
                .isEmpty();
    }
}
