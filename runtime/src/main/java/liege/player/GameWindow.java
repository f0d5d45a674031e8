package liege.player;

import static liege.ui.MenuItems.item;
import static liege.ui.MenuItems.menu;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import liege.engine.Game;
import liege.load.Loaded;
import liege.model.Module;
import liege.player.board.BoardView;
import liege.player.board.GameDisplay;
import liege.player.freetable.ChartsPanel;
import liege.player.freetable.NotesPanel;
import liege.player.match.Match;
import liege.player.match.SaveLocation;
import liege.player.screen.ScreenSeats;
import liege.player.screen.TablePane;
import liege.table.Art;
import liege.text.Words;
import liege.ui.AppIcon;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.LanguageChoice;
import liege.ui.Theme;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The window of one game, and its menus. */
final class GameWindow extends JFrame {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(GameWindow.class);

    private static final double ZOOM_STEP = 1.4;

    private final transient ScreenSeats sitting;
    private final transient GameSource venue;
    private final transient GameDisplay kit;
    private boolean replaced;

    /** A game that no other thread is using, with the options that it was started under. */
    record Ready(Game game, Map<String, Object> options) {
        Ready(Game game) {
            this(game, game.view(null).options());
        }
    }

    GameWindow(Ready ready, Match.Seating seating, @Nullable Path file) {
        this(new LocalGameSource(ready, seating, SaveLocation.only(file)));
    }

    GameWindow(GameSource venue) {
        this.venue = venue;
        Module module = venue.module();
        kit = GameDisplay.of(module, venue.files(), new Art(venue.files(), this::repaint), venue.options());
        sitting = new ScreenSeats(venue.match(), kit, this::newGame);
        setName("player");
        setIconImages(AppIcon.icons());
        setTitle(kit.names().text(module.title()) + " – Liege");
        add(sitting.table());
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
                leave();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                if (!replaced) {
                    venue.close();
                }
            }
        });
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        boolean large = module.maps().stream().anyMatch(map -> BoardView.isLarge(map) || map.width() > 2000);
        setSize(
                Math.min(
                        UIScale.scale((large ? 1680 : 1220)
                                + (getContentPane().getComponentCount() > 1 ? TablePane.ASIDE : 0)),
                        screen.width),
                Math.min(UIScale.scale(large ? 1080 : 920), screen.height));
        setMinimumSize(
                new Dimension(Math.min(UIScale.scale(760), screen.width), Math.min(UIScale.scale(520), screen.height)));
        setLocationRelativeTo(null);
    }

    void begin() {
        setVisible(true);
        venue.match().start(kit.names().translation().language(), sitting);
    }

    /** Begins, and starts the replay as soon as there is a game to replay. */
    void review() {
        AtomicBoolean started = new AtomicBoolean();
        sitting.watch(() -> {
            if (sitting.canReplay() && !started.getAndSet(true)) {
                SwingUtilities.invokeLater(sitting::startReplay);
            }
        });
        begin();
    }

    TablePane table() {
        return sitting.table();
    }

    ScreenSeats sitting() {
        return sitting;
    }

    GameSource venue() {
        return venue;
    }

    void setAside(JComponent panel) {
        JPanel aside =
                new JPanel(new MigLayout("insets 0, gap 0, fill", "[][" + TablePane.ASIDE + "!, fill]", "[fill]"));
        aside.add(new JSeparator(SwingConstants.VERTICAL));
        aside.add(panel, "h 0:0");
        add(aside, BorderLayout.EAST);
    }

    GameDisplay kit() {
        return kit;
    }

    private JMenu gameMenu() {
        JMenu menu = menu("game-menu", WORDS.say("Game"));
        item(menu, "new-game-item", WORDS.say("New game…"), KeyEvent.VK_N, this::newGame);
        item(menu, "open", WORDS.say("Open a saved game…"), KeyEvent.VK_O, this::open);
        item(menu, "join-item", WORDS.say("Join a game…"), () -> new JoinWindow(null));
        venue.furnish(this, menu);
        menu.addSeparator();
        item(menu, "close", WORDS.say("Close"), KeyEvent.VK_W, this::leave);
        return menu;
    }

    private void leave() {
        NotesPanel.writeAll(this);
        venue.leave(this::dispose);
    }

    private JMenu playMenu() {
        JMenu menu = menu("play-menu", WORDS.say("Play"));
        JMenuItem undo = item(menu, "undo-item", WORDS.say("Undo"), KeyEvent.VK_Z, sitting::undo);
        JMenuItem search =
                item(menu, "search", WORDS.say("Legal actions") + "…", KeyEvent.VK_K, table()::searchActions);
        JMenuItem hint = item(menu, "hint-item", WORDS.say("Hint"), KeyEvent.VK_I, sitting::hint);
        JMenuItem replay = item(menu, "replay-item", WORDS.say("Replay"), KeyEvent.VK_R, sitting::startReplay);
        menu.addSeparator();
        JMenuItem resign = item(menu, "resign", WORDS.say("Resign") + "…", sitting::resign);
        sitting.watch(() -> {
            undo.setEnabled(sitting.canUndo());
            search.setEnabled(sitting.canAct()
                    && table().view()
                            .filter(view -> view.table() == null || view.table().assisted())
                            .isPresent());
            hint.setEnabled(sitting.canHint());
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
        if (ChartsPanel.hasCharts(kit.module())) {
            item(menu, "charts-item", WORDS.say("Charts"), KeyEvent.VK_B, () -> ChartsPanel.open(this, kit));
        }
        menu.addSeparator();
        menu.add(Theme.darkChoice());
        menu.add(LanguageChoice.menu(WORDS.say("Language"), kit.module().languages(), this::reopen));
        return menu;
    }

    /** Goes on with the same game in a window that speaks the language now chosen. */
    private void reopen() {
        GameWindow next = new GameWindow(venue);
        replaced = true;
        next.setBounds(getBounds());
        next.setExtendedState(getExtendedState());
        next.begin();
        dispose();
    }

    private void newGame() {
        venue.leave(() -> BackgroundWork.await(
                this,
                WORDS.say("Setting up…"),
                () -> Loaded.from(venue.files()),
                loaded -> NewGameWindow.offer(this, loaded, null, false, venue.next(), this::dispose),
                failure -> Dialogs.complain(this, Dialogs.cause(failure))));
    }

    private void open() {
        venue.leave(() -> SaveFiles.chooseToOpen(this, null)
                .ifPresent(file -> new SaveOpener(this, true, this::dispose).open(file, null)));
    }
}
