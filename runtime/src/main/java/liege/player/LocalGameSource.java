package liege.player;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Map;
import javax.swing.JMenu;
import javax.swing.KeyStroke;
import liege.engine.Game;
import liege.library.ByFileStatus;
import liege.library.TurnFile;
import liege.load.Resumed;
import liege.model.Module;
import liege.player.match.Autosaver;
import liege.player.match.LocalMatch;
import liege.player.match.Match;
import liege.player.match.SaveLocation;
import liege.text.Words;
import liege.ui.Dialogs;
import liege.ui.MenuItems;
import liege.ui.Theme;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** A game that is refereed on this machine. */
final class LocalGameSource implements GameSource {
    private static final Words WORDS = Words.of(LocalGameSource.class);

    private final GameWindow.Ready ready;
    private final Module module;
    private final LocalMatch match;
    private final SaveFiles saves;
    private final Match.Seating seating;
    private final SaveLocation first;
    private final Autosaver keeper;
    private @Nullable GameWindow window;
    private @Nullable PlayByFile correspondence;

    LocalGameSource(GameWindow.Ready ready, Match.Seating seating, SaveLocation keeping) {
        this.ready = ready;
        this.seating = seating;
        first = keeping;
        module = ready.game().module();
        keeper = new Autosaver(keeping, seating, this::notKept);
        match = new LocalMatch(ready.game(), seating, keeping, keeper);
        saves = new SaveFiles(match, module.id(), keeping.file());
    }

    Match.Seating seating() {
        return seating;
    }

    /** Where the game is kept by now. */
    SaveLocation keeping() {
        return new SaveLocation(saves.file(), first.library(), keeper.entry(), match.post());
    }

    void receive(TurnFile turn, Path file) {
        if (correspondence != null) {
            correspondence.receive(turn, file);
        }
    }

    private void notKept(Exception failure) {
        if (window != null) {
            window.table().prompt().refuse(WORDS.say("The game could not save itself. {0}", Dialogs.cause(failure)));
        }
    }

    @Override
    public Module module() {
        return module;
    }

    @Override
    public ModuleFiles files() {
        return ready.game().files();
    }

    @Override
    public Map<String, Object> options() {
        return ready.options();
    }

    @Override
    public LocalMatch match() {
        return match;
    }

    @Override
    public void furnish(GameWindow window, JMenu menu) {
        this.window = window;
        saves.serve(window);
        menu.addSeparator();
        MenuItems.item(menu, "save", WORDS.say("Save"), KeyEvent.VK_S, () -> saves.save(() -> {}));
        MenuItems.item(menu, "save-as", WORDS.say("Save as…"), () -> saves.saveAs(() -> {}))
                .setAccelerator(KeyStroke.getKeyStroke(KeyEvent.VK_S, Theme.menuKey() | InputEvent.SHIFT_DOWN_MASK));
        MenuItems.item(
                menu,
                "save-position",
                WORDS.say("Save this position as a scenario…"),
                () -> new SavePositionDialog(window, match, files()).ask());
        menu.addSeparator();
        MenuItems.item(menu, "change-seats", WORDS.say("Change seats, or invite players…"), () -> changeSeats(window));
        MenuItems.item(
                menu, "migrate", WORDS.say("Move to another version…"), () -> new VersionMove(window, this).ask());
        if (!seating.absent().isEmpty() && !seating.people().isEmpty()) {
            correspondence = new PlayByFile(window, this, menu);
        }
    }

    private void changeSeats(GameWindow near) {
        match.perform(
                game -> new Resumed(game.at(game.length()), null),
                copy -> keeper.flush(held -> NewGameWindow.offer(near, copy, keeping(), seating, near::dispose)),
                failure -> Dialogs.complain(near, Dialogs.cause(failure)));
    }

    @Override
    public void leave(Runnable then) {
        // Behind any decision that is still on its way.
        match.perform(
                Game::length,
                length -> keeper.flush(held -> saves.leave(held, then)),
                failure -> saves.leave(false, then));
    }

    @Override
    public SaveLocation next() {
        return first.apart(ByFileStatus.NONE);
    }

    @Override
    public void close() {
        match.close();
    }
}
