package liege.player;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Map;
import javax.swing.JMenu;
import javax.swing.KeyStroke;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** A game that is refereed on this machine. */
final class LocalVenue implements Venue {
    private static final Words WORDS = Words.of(LocalVenue.class);

    private final GameWindow.Ready ready;
    private final Module module;
    private final LocalMatch match;
    private final SaveFiles saves;

    LocalVenue(GameWindow.Ready ready, Match.Seating seating, @Nullable Path file) {
        this.ready = ready;
        module = ready.game().module();
        match = new LocalMatch(ready.game(), seating);
        saves = new SaveFiles(match, module.id(), file);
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
        saves.serve(window);
        Menus.item(menu, "save", WORDS.say("Save"), KeyEvent.VK_S, () -> saves.save(() -> {}));
        Menus.item(menu, "save-as", WORDS.say("Save as…"), () -> saves.saveAs(() -> {}))
                .setAccelerator(KeyStroke.getKeyStroke(KeyEvent.VK_S, Theme.menuKey() | InputEvent.SHIFT_DOWN_MASK));
        Menus.item(
                menu,
                "save-position",
                WORDS.say("Save this position as a scenario…"),
                () -> new PositionSaving(window, match, files()).ask());
    }

    @Override
    public void leave(Runnable then) {
        saves.leave(then);
    }

    @Override
    public void close() {
        match.close();
    }
}
