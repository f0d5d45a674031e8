package liege.player.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import liege.engine.Decision;
import liege.library.InstalledModules;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.UserFolders;
import liege.player.HomesWindowTest;
import liege.player.Player;
import liege.ui.Quit;
import liege.ui.UserSettings;
import liege.yaml.ModuleFiles;
import liege.yaml.PackedWriter;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;

class LibraryWindowTest extends HomesWindowTest {
    private record Dropped(Path... files) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.javaFileListFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.isFlavorJavaFileListType();
        }

        @Override
        public Object getTransferData(DataFlavor flavor) {
            return Stream.of(files).map(Path::toFile).toList();
        }
    }

    private JFrame showLibrary() {
        JFrame frame = read(() -> {
            JFrame made = new JFrame();
            made.setName("start");
            made.add(new LibraryPanel(made, UserFolders.usual()));
            made.setSize(800, 500);
            made.setVisible(true);
            return made;
        });
        turnTo(next("start"));
        return frame;
    }

    @Test
    void droppedModulesAreInstalledAndAGameSavesItselfAndIsContinued() throws Exception {
        Path packed = folder.resolve("bids.liege");
        new PackedWriter(ModuleFiles.open(bids("1.10", 2))).write(packed);
        Dropped dropped = new Dropped(Files.writeString(folder.resolve("cut.liege"), "PK"), packed, bids("1.9", 3));
        JFrame start = showLibrary();
        GuiActionRunner.execute(
                () -> start.getTransferHandler().importData(new TransferHandler.TransferSupport(start, dropped)));
        assertThat(reply("OK")).startsWith("cut.liege was not installed.");
        until(
                "both versions",
                () -> shows("version:bids") && window.comboBox("version:bids").contents().length == 2);
        window.comboBox("version:bids").requireSelection("Version 1.10");

        press("new-game:bids");
        seat("blue: Person");
        turnTo(next("player"));
        press("action:bid 1");
        until("the game saves itself", () -> kept().size() == 1);
        assertThat(Resumed.from(kept().get(0).file()).game().decisions()).containsExactly(new Decision("red", "bid 1"));
        pick("close");
        until("the window closes without a question", () -> !window.target().isShowing());

        UserSettings.usual().put(Map.of("bot-strength", "EASY"));
        showLibrary();
        until("the game", () -> shows("standing:bids:0"));
        window.label("standing:bids:0").requireText("Version 1.10 · decision 1");
        press("continue-last");
        turnTo(next("player"));
        press("action:bid 0");
        untilPrompt("Blue: Bid");
        until("the same entry", () -> kept().get(0).card().length() == 2);
        assertThat(kept()).map(each -> each.card().bot()).containsExactly("NORMAL");
    }

    @Test
    void aGameThatCannotSaveItselfSaysSoAndAsksBeforeClosing() throws Exception {
        Files.writeString(Files.createDirectories(UserFolders.usual().data()).resolve("games"), "in the way");
        Player.open(Loaded.from(bids("1.0", 2)));
        seat();
        turnTo(next("player"));
        press("action:bid 1");
        until("the warning", () -> shows("refusal"));
        assertThat(window.label("refusal").text()).startsWith("The game could not save itself.");
        pick("close");
        assertThat(reply("Cancel")).isEqualTo("This game has not been saved.");
    }

    @Test
    void quittingAsksOnceAboutAGameThatIsNotSavedAndNeverAboutOneThatIsClosed() throws Exception {
        Player.tryOut(Loaded.from(bids("1.0", 2)), "main");
        seat();
        turnTo(next("player"));
        press("action:bid 1");
        until("the bid", () -> view().at() == 1);
        SwingUtilities.invokeLater(Quit::closeWindows);
        assertThat(reply("Discard it")).isEqualTo("This game has not been saved.");
        until("the window closes", () -> !window.target().isDisplayable());
        SwingUtilities.invokeLater(Quit::closeWindows);
        robot.waitForIdle();
        assertThat(Window.getWindows()).noneMatch(Window::isShowing);
    }

    @Test
    void movingToANewerVersionNamesTheMisfitAndKeepsTheOriginal() throws Exception {
        InstalledModules modules = InstalledModules.in(UserFolders.usual());
        modules.install(modules.examine(bids("2.0", 2)));
        Player.open(Loaded.from(bids("1.0", 3)));
        seat("blue: Person");
        FrameFixture old = next("player");
        turnTo(old);
        press("action:bid 1");
        until("the first bid", () -> view().at() == 1);
        press("action:bid 2");
        untilPrompt("Blue: Bid");
        pick("migrate");
        reply("Version 2.0");
        assertThat(reply("Go on from just before it"))
                .startsWith("Decision 2 of 2 no longer fits in version 2.0: “bid 2” by Red.");
        turnTo(next("player"));
        assertThat(view().actions()).hasSize(2);
        until("both games", () -> kept().size() == 2);
        assertThat(kept())
                .map(each -> List.of(each.card().version(), each.card().length()))
                .containsExactlyInAnyOrder(List.of("1.0", 2), List.of("2.0", 1));
    }
}
