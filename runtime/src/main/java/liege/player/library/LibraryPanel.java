package liege.player.library;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import liege.engine.SaveFile;
import liege.library.InstalledModule;
import liege.library.InstalledModules;
import liege.library.LibraryFolders;
import liege.load.Loaded;
import liege.load.UserFolders;
import liege.player.JoinWindow;
import liege.player.ModuleInstaller;
import liege.player.NewGameWindow;
import liege.player.SaveFiles;
import liege.player.SaveOpener;
import liege.text.Words;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The library as the start window shows it. It takes files that are dropped anywhere on that window. */
public final class LibraryPanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(LibraryPanel.class);

    private final JFrame window;
    private final transient UserFolders home;
    private final transient InstalledModules modules;
    private final JPanel cards = new JPanel(new MigLayout("insets 0, gap 10, fillx, wrap", "[fill]"));
    private final JLabel remark = Widgets.styled(new JLabel(" "), "foreground: $Liege.quiet");
    private final JButton latest = Widgets.button("continue-last", "", this::continueLast);
    private final transient Executor reader = new ThreadPoolExecutor(
            0, 1, 200, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), task -> new Thread(task, "library"));
    private transient Contents shown = new Contents(List.of(), List.of());

    private record Contents(List<InstalledModule> modules, List<ListedGame> games) {}

    public LibraryPanel(JFrame window, UserFolders home) {
        super(new MigLayout("insets 0, gap 8, fillx, hidemode 3", "[grow][][][]"));
        this.window = window;
        this.home = home;
        modules = InstalledModules.in(home);
        setName("library");
        setOpaque(false);
        cards.setOpaque(false);
        latest.setVisible(false);
        remark.setName("library-remark");
        remark.setText(
                WORDS.say("Drop a .liege file or an add-on here to install it. Your games save themselves here."));
        JLabel heading = new JLabel(WORDS.say("Library"));
        heading.putClientProperty("FlatLaf.styleClass", "h2");
        add(heading);
        add(latest, "cell 1 0, w 0::260");
        add(Widgets.button("join-game", WORDS.say("Join a game…"), () -> new JoinWindow(null)), "cell 2 0");
        add(
                Widgets.button(
                        "install",
                        WORDS.say("Install a module…"),
                        () -> ModuleInstaller.choose(window).ifPresent(file -> take(List.of(file)))),
                "cell 3 0, wrap");
        add(remark, "span, wmin 0");
        add(cards, "span, growx, wmin 0");
        window.setTransferHandler(new Drops());
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowActivated(WindowEvent event) {
                refresh();
            }
        });
        refresh();
    }

    /** Installs each module among some files, and opens each saved game, one after another. */
    public void take(List<Path> files) {
        if (files.isEmpty()) {
            return;
        }
        Path file = files.get(0);
        List<Path> rest = files.subList(1, files.size());
        BackgroundWork.await(
                window,
                WORDS.say("Looking at the file…"),
                () -> file.toString().endsWith(SaveFiles.fileName("")) || SaveFile.isSave(file),
                isSave -> {
                    if (isSave) {
                        new SaveOpener(window, false, () -> {}).open(file, null);
                        take(rest);
                        return;
                    }
                    new ModuleInstaller(window, modules).install(file, module -> {
                        module.ifPresent(done -> remark.setText(
                                WORDS.say("{0}, version {1}, is installed.", done.title(), done.version())));
                        refresh();
                        take(rest);
                    });
                },
                this::complain);
    }

    private void refresh() {
        reader.execute(() -> {
            try {
                Contents now = new Contents(modules.list(), ListedGame.all(home));
                SwingUtilities.invokeLater(() -> show(now));
            } catch (IOException e) {
                SwingUtilities.invokeLater(
                        () -> remark.setText(WORDS.say("The library cannot be read. {0}", Dialogs.cause(e))));
            }
        });
    }

    /** The modules that were last played come first. */
    private void show(Contents now) {
        if (now.equals(shown)) {
            return;
        }
        shown = now;
        cards.removeAll();
        Stream.concat(
                        now.games().stream().map(ListedGame::module),
                        now.modules().stream().map(InstalledModule::id))
                .distinct()
                .forEach(id -> cards.add(
                        new LibraryCard(
                                this,
                                id,
                                now.modules().stream()
                                        .filter(each -> each.id().equals(id))
                                        .toList(),
                                now.games().stream()
                                        .filter(each -> each.module().equals(id))
                                        .toList()),
                        "wmin 0"));
        ListedGame last = last();
        latest.setVisible(last != null);
        latest.setText(last == null ? "" : WORDS.say("Continue {0}", last.title()));
        window.getRootPane().setDefaultButton(last == null ? null : latest);
        revalidate();
        repaint();
    }

    private @Nullable ListedGame last() {
        return shown.games().stream().filter(game -> !game.over()).findFirst().orElse(null);
    }

    private void continueLast() {
        ListedGame last = last();
        if (last != null) {
            open(last);
        }
    }

    void open(ListedGame game) {
        game.open(window);
    }

    void play(InstalledModule module) {
        BackgroundWork.await(
                window,
                WORDS.say("Setting up…"),
                () -> Loaded.from(module.file()),
                loaded -> NewGameWindow.offer(null, loaded, () -> {}),
                this::complain);
    }

    void uninstall(InstalledModule module) {
        erase(
                module.file(),
                WORDS.say(
                        "Remove version {0} of {1}? Its games can still be played, perhaps without some of their pictures.",
                        module.version(), module.title()),
                WORDS.say("Remove"));
    }

    void delete(ListedGame game) {
        if (game.isOpen()) {
            Dialogs.complain(window, WORDS.say("This game is open. Close its window first."));
        } else {
            erase(
                    game.place(),
                    (game.sort() == ListedGame.Sort.JOINED
                                    ? WORDS.say("Forget this invitation? The game stays with its host.")
                                    : WORDS.say("Delete this game for good?"))
                            + "\n" + game.title() + " · " + game.standing(),
                    WORDS.say("Delete"));
        }
    }

    private void erase(Path place, String question, String yes) {
        if (Dialogs.confirm(window, question, yes)) {
            BackgroundWork.await(
                    window,
                    WORDS.say("Deleting…"),
                    () -> {
                        LibraryFolders.delete(place);
                        return place;
                    },
                    gone -> refresh(),
                    this::complain);
        }
    }

    private void complain(Throwable failure) {
        Dialogs.complain(window, Dialogs.cause(failure));
    }

    private final class Drops extends TransferHandler {
        private static final long serialVersionUID = 1L;

        @Override
        public boolean canImport(TransferSupport drop) {
            if (drop.isDrop()) {
                // A file manager would take a move as leave to delete the original.
                if ((drop.getSourceDropActions() & COPY) == 0) {
                    return false;
                }
                drop.setDropAction(COPY);
            }
            return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
        }

        @Override
        public boolean importData(TransferSupport drop) {
            try {
                List<Path> files = ((List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor))
                        .stream().map(file -> ((File) file).toPath()).toList();
                SwingUtilities.invokeLater(() -> take(files));
                return true;
            } catch (UnsupportedFlavorException | IOException | InvalidPathException e) {
                SwingUtilities.invokeLater(() -> complain(e));
                return false;
            }
        }
    }
}
