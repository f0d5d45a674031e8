package liege.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import javax.swing.JLabel;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.host.Client;
import liege.host.ConnectionStatus;
import liege.host.Invitation;
import liege.lab.Bot;
import liege.library.ByFileStatus;
import liege.library.GameSummary;
import liege.library.InstalledModules;
import liege.library.KeptGames;
import liege.library.LibraryFolders;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.UserFolders;
import liege.player.Player;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TogetherScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @AfterEach
    void emptyTheLibrary() throws Exception {
        LibraryFolders.delete(InstalledModules.in(UserFolders.usual()).folder());
        LibraryFolders.delete(UserFolders.usual().data().resolve("hosted"));
    }

    private static Game played(Path module, int decisions) throws Exception {
        Game game = Loaded.from(module).rules().orElseThrow().start(null, Map.of(), Seed.of(3));
        Bot bot = Bot.simple(new Random(3));
        while (game.length() < decisions) {
            step(game, bot);
        }
        return game;
    }

    private static void step(Game game, Bot bot) throws Refusal {
        String seat = game.toAct().get(0);
        game.apply(seat, bot.choose(game, seat));
    }

    @Test
    void online() throws Exception {
        Player.resume(new Resumed(StrategoScreenshots.inPlay(), null), folder.resolve("stratego.game"));
        FrameFixture seats = editor.frame("new-game");
        GuiActionRunner.execute(() -> seats.comboBox("seat:blue").target().setSelectedItem("Somebody online"));
        seats.button("start").click();
        editor.frame("host-form").button("host").click();
        FrameFixture hosting = editor.frame("hosting");
        FrameFixture player = editor.frame("player");
        CountDownLatch joined = new CountDownLatch(1);
        Client.Listener listener = new Client.Listener() {
            @Override
            public void link(ConnectionStatus link) {
                joined.countDown();
            }
        };
        Invitation invitation =
                Invitation.parse(hosting.textBox("invitation:blue").text());
        try (Client blue = Client.join(invitation, UserFolders.in(folder), "", "en", listener)) {
            joined.await();
            blue.chat("That was the wrong piece. May I take it back?").get();
            blue.askUndo(1).get();
            editor.await(() -> player.textBox("undo-request").text().startsWith("Blue"));
            DocPictures.take(editor, player.target(), "online");
        }
    }

    @Test
    void library() throws Exception {
        InstalledModules modules = InstalledModules.in(UserFolders.usual());
        modules.install(modules.examine(ModuleCopies.STRATEGO));
        KeptGames games = KeptGames.in(UserFolders.usual());
        Game byFile = played(ModuleCopies.STRATEGO, 90);
        games.keep(
                byFile,
                GameSummary.of(
                        byFile,
                        List.of("blue"),
                        List.of("red"),
                        "",
                        new ByFileStatus(90, List.of(), List.of(), List.of())),
                null);
        Game local = played(ModuleCopies.STRATEGO, 96);
        games.keep(local, GameSummary.of(local, List.of("red"), List.of(), "", ByFileStatus.NONE), null);
        Workbench.start(ModuleCopies.STRATEGO.getParent());
        FrameFixture start = editor.frame("start");
        editor.await(() -> editor.robot
                        .finder()
                        .findAll(
                                start.target(),
                                part -> part instanceof JLabel label
                                        && String.valueOf(label.getName()).startsWith("picture-")
                                        && label.getIcon() != null)
                        .size()
                >= 2);
        DocPictures.take(editor, start.target(), "library");
    }
}
