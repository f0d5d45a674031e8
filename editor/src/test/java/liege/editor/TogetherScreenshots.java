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
import liege.host.Invitation;
import liege.host.Link;
import liege.lab.Bot;
import liege.library.Card;
import liege.library.Folders;
import liege.library.InstalledModules;
import liege.library.KeptGames;
import liege.library.Post;
import liege.load.Home;
import liege.load.Loaded;
import liege.load.Resumed;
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
        Folders.delete(InstalledModules.in(Home.usual()).folder());
        Folders.delete(Home.usual().data().resolve("hosted"));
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
            public void link(Link link) {
                joined.countDown();
            }
        };
        Invitation invitation =
                Invitation.parse(hosting.textBox("invitation:blue").text());
        try (Client blue = Client.join(invitation, Home.in(folder), "", "en", listener)) {
            joined.await();
            blue.chat("That was the wrong piece. May I take it back?").get();
            blue.askUndo(1).get();
            editor.await(() -> player.textBox("undo-request").text().startsWith("Blue"));
            Pictures.take(editor, player.target(), "online");
        }
    }

    @Test
    void library() throws Exception {
        InstalledModules modules = InstalledModules.in(Home.usual());
        modules.install(modules.examine(Modules.STRATEGO));
        KeptGames games = KeptGames.in(Home.usual());
        Game byFile = played(Modules.STRATEGO, 90);
        games.keep(
                byFile, Card.of(byFile, List.of("blue"), List.of("red"), "", new Post(90, List.of(), List.of())), null);
        Game local = played(Modules.STRATEGO, 96);
        games.keep(local, Card.of(local, List.of("red"), List.of(), "", Post.NONE), null);
        Workbench.start(Modules.STRATEGO.getParent());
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
        Pictures.take(editor, start.target(), "library");
    }
}
