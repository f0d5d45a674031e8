package liege.editor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JSplitPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import liege.editor.document.Document;
import liege.editor.document.DocumentChecker;
import liege.editor.document.DocumentFolder;
import liege.editor.exchange.PackForPlayers;
import liege.editor.exchange.PublishCommands;
import liege.editor.exchange.SheetCommands;
import liege.editor.form.Inspector;
import liege.editor.refactor.SafeDelete;
import liege.editor.refactor.UsagesPanel;
import liege.editor.session.EditorSession;
import liege.editor.session.RecoveryCopy;
import liege.editor.session.SavePrompts;
import liege.editor.widget.EditorIcon;
import liege.load.Loaded;
import liege.player.Player;
import liege.ui.AppIcon;
import liege.ui.BackgroundWork;
import liege.ui.MenuCommand;
import liege.ui.Theme;
import liege.ui.UserSettings;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;

/** The window of one open module. It puts the parts together; each part follows the {@link EditorSession} by itself. */
final class EditorWindow {
    private final JFrame frame = new JFrame();
    private final JLabel status = new JLabel(" ");
    private final EditorSession session;
    private final WindowOpener launcher;
    private final DocumentChecker checking;
    private final DocumentFolder disk;
    private final SavePrompts saving;
    private final PageHost pages;
    private final ProblemsPanel problems;
    private final MenuCommand save;
    private final MenuCommand unpack;

    EditorWindow(Document document, WindowOpener launcher) {
        this.launcher = launcher;
        session = new EditorSession(document, frame, SafeDelete::new);
        checking = new DocumentChecker(document);
        disk = new DocumentFolder(document, document.draft().disk().origin().orElseThrow());
        saving = new SavePrompts(frame, session, disk);
        pages = new PageHost(session);
        problems = new ProblemsPanel(session);
        save = new MenuCommand("save", say("Save"), () -> saving.save(() -> {}))
                .key(KeyEvent.VK_S, Theme.menuKey())
                .icon(EditorIcon.SAVE);
        unpack = new MenuCommand("unpack", say("Unpack…"), this::unpack);
    }

    JFrame frame() {
        return frame;
    }

    EditorSession session() {
        return session;
    }

    void show() {
        boolean packed = session.document().draft().isPacked();
        save.setEnabled(!packed);
        unpack.setEnabled(packed);
        WindowLayout layout = assemble();
        RecoveryCopy recovery = new RecoveryCopy(session.document());
        session.watch(this::refresh);
        frame.setName("editor");
        frame.setIconImages(AppIcon.icons());
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                close();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                checking.stop();
                disk.stop();
                recovery.stop();
                layout.remember();
            }
        });
        Widgets.place(frame, 1280, 860);
        frame.setMinimumSize(UIScale.scale(new Dimension(760, 480)));
        layout.restore();
        session.tellWatchers();
        frame.setVisible(true);
        pages.focus();
        checking.start();
        if (!packed) {
            disk.watch(session::reloadArt);
            recovery.start(session);
        }
    }

    private WindowLayout assemble() {
        ModuleTree tree = new ModuleTree(session);
        Inspector inspector = new Inspector(session, "inspector", PageHost::form);
        session.watch(inspector::refresh);
        int menuKey = Theme.menuKey();
        HistoryPanel history = new HistoryPanel(session);
        UsagesPanel usages = new UsagesPanel(session);
        RefactorCommands things = new RefactorCommands(session, pages, usages);
        tree.offer(things.commands());
        pages.offer(things.commands().stream()
                .filter(command -> !command.id().equals("delete-file"))
                .toList());
        List<MenuCommand> panes = List.of(
                history.command(),
                new MenuCommand("to-tree", say("Go to the tree"), tree::requestFocusInWindow)
                        .key(KeyEvent.VK_1, menuKey),
                new MenuCommand("to-page", say("Go to the page"), pages::focus).key(KeyEvent.VK_2, menuKey),
                new MenuCommand("to-inspector", say("Go to the inspector"), inspector::focus)
                        .key(KeyEvent.VK_3, menuKey),
                new MenuCommand("to-problems", say("Go to the problems"), problems::focus).key(KeyEvent.VK_4, menuKey));
        MenuCommand play = new MenuCommand("play", say("Play"), () -> play(Player::tryOut))
                .key(KeyEvent.VK_F5, 0)
                .icon(EditorIcon.PLAY);
        MenuCommand online = new MenuCommand("play-online", say("Playtest online…"), () -> play(Player::tryOutOnline));
        MenuCommand next = new MenuCommand("next-problem", say("Next problem"), problems::next).key(KeyEvent.VK_F8, 0);
        EditorMenus menus =
                new EditorMenus(session, pages, fileMenu(launcher, unpack), save, panes, play, online, next, things);

        JPanel middle = new JPanel(new BorderLayout());
        middle.add(new Banner(session, unpack, menus.text()), BorderLayout.NORTH);
        middle.add(pages);

        middle.setMinimumSize(UIScale.scale(new Dimension(300, 200)));
        // A page with a wide tool bar would otherwise squeeze the tree out when the theme changes.
        middle.setPreferredSize(middle.getMinimumSize());
        JPanel left = new JPanel(new BorderLayout());
        left.add(Widgets.scrollingBothWays(tree));
        left.add(history, BorderLayout.SOUTH);
        left.setPreferredSize(UIScale.scale(new Dimension(240, 200)));
        JScrollPane right = Widgets.scrollingBothWays(inspector);
        right.setMinimumSize(UIScale.scale(new Dimension(240, 200)));
        status.setName("status");
        status.setBorder(BorderFactory.createEmptyBorder(UIScale.scale(5), UIScale.scale(10), UIScale.scale(5), 0));
        frame.setJMenuBar(menus.bar());
        frame.add(ruled(menus.tools(), BorderLayout.SOUTH), BorderLayout.NORTH);
        JPanel body = new JPanel(new BorderLayout());
        body.add(split(left, split(middle, right, 1), 0));
        JPanel below = new JPanel(new BorderLayout());
        below.add(usages, BorderLayout.NORTH);
        below.add(ruled(problems, BorderLayout.NORTH));
        body.add(below, BorderLayout.SOUTH);
        frame.add(body);
        frame.add(ruled(status, BorderLayout.NORTH), BorderLayout.SOUTH);
        return new WindowLayout(UserSettings.usual(), frame, session, left, right, history);
    }

    private static JSplitPane split(JComponent left, JComponent right, double leftShare) {
        JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, left, right);
        split.setResizeWeight(leftShare);
        // F8 is the next problem, not the divider's.
        split.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(KeyStroke.getKeyStroke("F8"), "none");
        return split;
    }

    private static JPanel ruled(JComponent content, String side) {
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(content);
        panel.add(new JSeparator(), side);
        return panel;
    }

    private void refresh() {
        boolean changed = session.document().isChanged();
        frame.setTitle((changed ? "• " : "")
                + say(
                        "{0} – Liege editor",
                        session.words().text(session.module().title())));
        frame.getRootPane().putClientProperty("Window.documentModified", changed);
        status.setText(session.status().isEmpty() ? " " : session.status());
        status.setIcon(session.isRefusing() ? EditorIcon.ERROR : null);
        status.putClientProperty(
                FlatClientProperties.STYLE,
                session.isRefusing() ? "foreground: $Liege.refusal" : "foreground: $Liege.quiet");
    }

    private void play(BiConsumer<Loaded, String> player) {
        session.finishTyping();
        Document document = session.document();
        long revision = document.revision();
        ModuleFiles files = document.draft().files();
        BackgroundWork.run(frame, say("Starting the game"), () -> Loaded.from(files), loaded -> {
            if (loaded.rules().isPresent()) {
                player.accept(loaded, session.scenario());
            } else {
                document.accept(revision, loaded.module(), loaded.problems(), true);
                session.refuse(say("The module cannot be played until its errors are mended. They are listed above."));
                SwingUtilities.invokeLater(problems::focus);
            }
        });
    }

    private void unpack() {
        launcher.unpack(frame, session.document().draft().disk(), frame::dispose);
    }

    private void close() {
        saving.beforeClosing(frame::dispose);
    }

    private List<List<MenuCommand>> fileMenu(WindowOpener launcher, MenuCommand unpack) {
        List<MenuCommand> opening = new ArrayList<>(launcher.commands(frame));
        opening.add(1, NewAddOnDialog.command(session, launcher));
        opening.add(new MenuCommand("start", say("Library and samples"), launcher::start));
        List<MenuCommand> transfers = new ArrayList<>(new SheetCommands(session).commands());
        transfers.add(0, launcher.importing(frame));
        List<MenuCommand> publishing = new ArrayList<>(PublishCommands.commands(session));
        publishing.add(0, PackForPlayers.command(session));
        return List.of(
                opening,
                List.of(save, ChangesDialog.command(session), unpack),
                transfers,
                publishing,
                List.of(new MenuCommand("close", say("Close"), this::close).key(KeyEvent.VK_W, Theme.menuKey())));
    }
}
