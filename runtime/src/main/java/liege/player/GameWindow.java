package liege.player;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import liege.engine.Game;
import liege.load.Loaded;
import liege.model.Module;
import liege.table.Art;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** The window of one game, and its menus. */
final class GameWindow extends JFrame {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(GameWindow.class);
    private static final double ZOOM_STEP = 1.4;

    private final transient Sitting sitting;
    private final transient SaveFiles saves;
    private final transient ModuleFiles files;
    private final transient Kit kit;
    private final transient Ready ready;
    private final transient Match.Seating seating;

    /** A game that no other thread is using, with the options that it was started under. */
    record Ready(Game game, Map<String, Object> options) {
        Ready(Game game) {
            this(game, game.view(null).options());
        }
    }

    GameWindow(Ready ready, Match.Seating seating, @Nullable Path file) {
        Module module = ready.game().module();
        files = ready.game().files();
        Art art = new Art(files, this::repaint);
        kit = Kit.of(module, files, art, ready.options());
        this.ready = ready;
        this.seating = seating;
        sitting = new Sitting(ready.game(), seating, kit, this::newGame);
        saves = new SaveFiles(this, sitting, module.id(), file);
        setName("player");
        setIconImages(Emblem.icons());
        setTitle(kit.names().text(module.title()) + " – Liege");
        setContentPane(sitting.table());
        JMenuBar menus = new JMenuBar();
        menus.add(gameMenu());
        menus.add(playMenu());
        menus.add(table().menu());
        menus.add(viewMenu());
        if (kit.rulebook().exists()) {
            JMenu help = menu("rules-menu", WORDS.say("Rules"));
            item(
                            help,
                            "rulebook-item",
                            WORDS.say("Rulebook"),
                            KeyEvent.VK_UNDEFINED,
                            () -> kit.rulebook().open(this, ""))
                    .setAccelerator(KeyStroke.getKeyStroke("F1"));
            menus.add(help);
        }
        setJMenuBar(menus);
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                if (!sitting.table().notice().isVisible()) {
                    sitting.table().focusTable();
                }
            }

            @Override
            public void windowClosing(WindowEvent event) {
                saves.leave(GameWindow.this::dispose);
            }

            @Override
            public void windowClosed(WindowEvent event) {
                sitting.match().close();
            }
        });
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        boolean large = module.maps().stream().anyMatch(map -> BoardView.isLarge(map) || map.width() > 2000);
        setSize(
                Math.min(UIScale.scale(large ? 1680 : 1220), screen.width),
                Math.min(UIScale.scale(large ? 1080 : 920), screen.height));
        setMinimumSize(
                new Dimension(Math.min(UIScale.scale(760), screen.width), Math.min(UIScale.scale(520), screen.height)));
        setLocationRelativeTo(null);
    }

    void begin() {
        setVisible(true);
        sitting.match().start(kit.names().translation().language());
    }

    TablePane table() {
        return sitting.table();
    }

    private JMenu gameMenu() {
        JMenu menu = menu("game-menu", WORDS.say("Game"));
        item(menu, "new-game-item", WORDS.say("New game…"), KeyEvent.VK_N, this::newGame);
        item(menu, "open", WORDS.say("Open a saved game…"), KeyEvent.VK_O, this::open);
        item(menu, "save", WORDS.say("Save"), KeyEvent.VK_S, () -> saves.save(() -> {}));
        item(menu, "save-as", WORDS.say("Save as…"), KeyEvent.VK_S, () -> saves.saveAs(() -> {}))
                .setAccelerator(KeyStroke.getKeyStroke(KeyEvent.VK_S, Theme.menuKey() | InputEvent.SHIFT_DOWN_MASK));
        item(
                menu,
                "save-position",
                WORDS.say("Save this position as a scenario…"),
                KeyEvent.VK_UNDEFINED,
                () -> new PositionSaving(this, sitting, files).ask());
        menu.addSeparator();
        item(menu, "close", WORDS.say("Close"), KeyEvent.VK_W, () -> saves.leave(this::dispose));
        return menu;
    }

    private JMenu playMenu() {
        JMenu menu = menu("play-menu", WORDS.say("Play"));
        JMenuItem undo = item(menu, "undo-item", WORDS.say("Undo"), KeyEvent.VK_Z, sitting::undo);
        JMenuItem search =
                item(menu, "search", WORDS.say("Legal actions") + "…", KeyEvent.VK_K, table()::searchActions);
        JMenuItem replay = item(menu, "replay-item", WORDS.say("Replay"), KeyEvent.VK_R, sitting::startReplay);
        menu.addSeparator();
        JMenuItem resign = item(menu, "resign", WORDS.say("Resign") + "…", KeyEvent.VK_UNDEFINED, sitting::resign);
        sitting.watch(() -> {
            undo.setEnabled(sitting.canUndo());
            search.setEnabled(sitting.canAct()
                    && table().view()
                            .filter(view -> view.table() == null || view.table().assisted())
                            .isPresent());
            replay.setEnabled(sitting.canReplay());
            resign.setEnabled(sitting.canAct());
        });
        return menu;
    }

    private JMenu viewMenu() {
        JMenu menu = menu("view-menu", WORDS.say("View"));
        item(menu, "zoom-in", WORDS.say("Zoom in"), KeyEvent.VK_EQUALS, () -> table().zoom(ZOOM_STEP));
        // Many keyboards have a plus key where others have the equals sign.
        for (int plus : List.of(KeyEvent.VK_PLUS, KeyEvent.VK_ADD)) {
            getRootPane()
                    .registerKeyboardAction(
                            event -> table().zoom(ZOOM_STEP),
                            KeyStroke.getKeyStroke(plus, Theme.menuKey()),
                            JComponent.WHEN_IN_FOCUSED_WINDOW);
        }
        item(menu, "zoom-out", WORDS.say("Zoom out"), KeyEvent.VK_MINUS, () -> table().zoom(1 / ZOOM_STEP));
        item(menu, "zoom-fit", WORDS.say("Whole map"), KeyEvent.VK_0, () -> table().zoom(0));
        item(menu, "turn", WORDS.say("Turn the board"), KeyEvent.VK_T, sitting::turnBoard);
        JCheckBoxMenuItem follow = new JCheckBoxMenuItem(WORDS.say("Follow the action"), true);
        follow.setName("follow");
        follow.addActionListener(event -> table().setFollowing(follow.isSelected()));
        menu.add(follow);
        menu.addSeparator();
        menu.add(Theme.darkChoice());
        menu.add(Languages.menu(
                WORDS.say("Language"),
                kit.module().languages(),
                () -> sitting.match().handOver(this::reopen)));
        return menu;
    }

    /** Goes on with the same game in a window that speaks the language now chosen. */
    private void reopen() {
        GameWindow next = new GameWindow(ready, seating, saves.file());
        next.sitting.setUnsaved(sitting.isUnsaved());
        next.setBounds(getBounds());
        next.setExtendedState(getExtendedState());
        next.begin();
        dispose();
    }

    private void newGame() {
        saves.leave(() -> Dialogs.await(
                this,
                WORDS.say("Setting up…"),
                () -> Loaded.from(files),
                loaded -> NewGame.offer(this, loaded, this::dispose),
                failure -> Dialogs.complain(this, Dialogs.cause(failure))));
    }

    private void open() {
        saves.leave(() -> saves.chooseToOpen()
                .ifPresent(file ->
                        SaveFiles.read(this, file, resumed -> NewGame.offer(this, resumed, file, this::dispose))));
    }

    private static JMenu menu(String name, String text) {
        JMenu menu = new JMenu(text);
        menu.setName(name);
        menu.setMnemonic(text.charAt(0));
        return menu;
    }

    private static JMenuItem item(JMenu menu, String name, String text, int key, Runnable action) {
        JMenuItem item = new JMenuItem(text);
        item.setName(name);
        if (key != KeyEvent.VK_UNDEFINED) {
            item.setAccelerator(KeyStroke.getKeyStroke(key, Theme.menuKey()));
        }
        item.addActionListener(event -> action.run());
        return menu.add(item);
    }
}
