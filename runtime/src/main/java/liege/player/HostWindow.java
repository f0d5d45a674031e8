package liege.player;

import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.StringSelection;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import liege.host.Host;
import liege.host.HostSettings;
import liege.host.Invitation;
import liege.host.Presence;
import liege.library.HostedGames.Running;
import liege.model.Module;
import liege.model.Seat;
import liege.player.online.OnlinePanel;
import liege.seat.DisplayNames;
import liege.table.Colours;
import liege.text.Words;
import liege.ui.AppIcon;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.Paragraph;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A running host: each seat's invitation, to copy or revoke, and who has come. The game is served while it is open. */
public final class HostWindow extends JFrame {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(HostWindow.class);
    private static final int TEXT_WIDTH = 700;
    private static final int POLL_MILLIS = 500;
    private static final int MOST_NOTICES = 4;

    /** Stands for the spectators among the seats' ids, none of which can be spelt so. */
    private static final String SPECTATORS = "(spectators)";

    private final transient Module module;
    private final transient DisplayNames names;
    private final transient HostSettings hosting;
    private final transient Map<String, JLabel> states = new HashMap<>();
    private final transient List<Window> players = new ArrayList<>();
    private final transient Set<String> notices = new LinkedHashSet<>();
    private final JPanel form =
            new JPanel(new MigLayout("insets 20 24 18 24, gap 8, hidemode 3", "[][140!][grow, fill][][][]"));
    private final Paragraph trouble = new Paragraph("notices", "", TEXT_WIDTH);
    private final JLabel remark = Widgets.styled(new JLabel(" "), "foreground: $Liege.quiet");
    private final Timer poll = new Timer(POLL_MILLIS, event -> showPresence());
    private transient @Nullable Running running;
    private boolean unseen;

    HostWindow(Module module, HostSettings hosting) {
        this.module = module;
        this.hosting = hosting;
        names = new DisplayNames(module);
        setName("hosting");
        setTitle(WORDS.say("Hosting {0}", names.text(module.title())));
        setIconImages(AppIcon.icons());
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        trouble.setVisible(false);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                stop();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                poll.stop();
                players.forEach(Window::dispose);
                new Thread(HostWindow.this::closeHost, "hosting").start();
            }
        });
    }

    /** The window that hosts a folder's game. */
    public static Optional<HostWindow> of(Path dir) {
        return Stream.of(Window.getWindows())
                .filter(window -> window instanceof HostWindow && window.isShowing())
                .map(HostWindow.class::cast)
                .filter(window -> window.running != null && window.running.dir().equals(dir))
                .findFirst();
    }

    /** May be called on any thread. */
    void notice(String sentence) {
        SwingUtilities.invokeLater(() -> {
            notices.add(Words.sentence(sentence) + ".");
            notices.retainAll(notices.stream()
                    .skip(Math.max(0, notices.size() - MOST_NOTICES))
                    .toList());
            trouble.say(String.join("\n", notices));
            trouble.setVisible(true);
            if (isShowing()) {
                pack();
            }
        });
    }

    /** Shows the window, and opens a player's window for the first of the host's own seats. */
    void begin(Running now, List<String> own) {
        running = now;
        Map<String, String> invitations = new HashMap<>();
        try {
            invitations.putAll(host().pages());
            invitations.put(SPECTATORS, Invitation.page(host().spectators()));
        } catch (IOException e) {
            notice(String.valueOf(e.getMessage()));
        }
        form.add(Widgets.styled(new JLabel(getTitle()), "font: bold +10"), "span, wmax " + TEXT_WIDTH);
        String advice = WORDS.say(
                "Send each player their own invitation: whoever has it can play that seat. The game is served while this window is open, and the library resumes it with the same invitations.");
        if (hosting.listen().equals(HostSettings.LOOPBACK) && hosting.url() == null) {
            advice += " " + WORDS.say("These invitations work only on this computer.");
        }
        form.add(new Paragraph("advice", advice, TEXT_WIDTH), "span, growx, gapbottom 8, w " + TEXT_WIDTH);
        for (Seat seat : module.seats()) {
            JLabel label = Widgets.styled(new JLabel(names.seat(seat.id())), "iconTextGap: 8");
            label.setIcon(Widgets.disc(Colours.parse(seat.color())));
            row(seat.id(), label, invitations.get(seat.id()));
        }
        row(SPECTATORS, new JLabel(WORDS.say("Spectators")), invitations.get(SPECTATORS));
        form.add(Widgets.styled(trouble, "foreground: $Liege.refusal"), "span, growx, w " + TEXT_WIDTH);
        remark.setName("remark");
        form.add(remark, "span, split 3, growx, w 0:0, gaptop 10");
        form.add(Widgets.button("save-copy", WORDS.say("Save a copy…"), this::save));
        form.add(Widgets.button("stop", WORDS.say("Stop hosting"), this::stop));
        add(Widgets.scrolling(form));
        showPresence();
        poll.start();
        pack();
        setLocationRelativeTo(null);
        setVisible(true);
        own.stream().filter(invitations::containsKey).findFirst().ifPresent(seat -> {
            unseen = true;
            sit(seat);
        });
    }

    /** Takes charge of a window that plays here. The one that opens unasked must not hide the invitations. */
    void seated(GameWindow player) {
        players.add(player);
        if (unseen) {
            unseen = false;
            comeForward();
        }
    }

    void comeForward() {
        setState(NORMAL);
        toFront();
    }

    private void row(String seat, JLabel label, @Nullable String invitation) {
        JLabel state = Widgets.styled(new JLabel(), "foreground: $Liege.quiet");
        state.setName("presence:" + seat);
        states.put(seat, state);
        form.add(label, "wmax 180, gapright 8");
        form.add(state, invitation == null ? "wmin 0, wrap" : "wmin 0");
        if (invitation == null) {
            return;
        }
        JTextField field = new JTextField(invitation, 20);
        field.setName("invitation:" + seat);
        field.setEditable(false);
        field.setCaretPosition(0);
        label.setLabelFor(field);
        String whose = label.getText();
        form.add(field);
        form.add(Widgets.spoken(Widgets.button("copy:" + seat, WORDS.say("Copy"), () -> copy(whose, field)), whose));
        form.add(Widgets.spoken(
                Widgets.button("revoke:" + seat, WORDS.say("Revoke…"), () -> revoke(seat, whose, field)), whose));
        String verb = seat.equals(SPECTATORS) ? WORDS.say("Watch here") : WORDS.say("Play here");
        form.add(Widgets.spoken(Widgets.button("sit:" + seat, verb, () -> sit(seat)), whose), "growx, wrap");
    }

    private void showPresence() {
        Presence now = host().presence();
        states.forEach((seat, state) -> state.setText(now.seats().stream()
                .filter(sitter -> sitter.seat().equals(seat))
                .map(sitter -> OnlinePanel.named(OnlinePanel.whereabouts(sitter), sitter.name()))
                .findFirst()
                .orElse(WORDS.say("Watching: {0}", now.spectators()))));
    }

    private void copy(String whose, JTextField field) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(field.getText()), null);
            remark.setText(WORDS.say("Copied the invitation for {0}.", whose));
        } catch (IllegalStateException busy) {
            remark.setText(WORDS.say("Another program is using the clipboard. Try again."));
        }
    }

    private void revoke(String seat, String whose, JTextField field) {
        String question = WORDS.say("Replace the invitation for {0}? Whoever has the old one is shut out.", whose);
        if (Dialogs.confirm(this, question, WORDS.say("Revoke"))) {
            work(() -> host().revoke(seatOrNull(seat)), fresh -> {
                field.setText(Invitation.page(fresh));
                field.setCaretPosition(0);
                remark.setText(WORDS.say("There is a new invitation for {0}.", whose));
            });
        }
    }

    private void sit(String seat) {
        work(() -> host().local(seatOrNull(seat)), invitation -> new JoinWindow(this).join(invitation.toString()));
    }

    private void save() {
        SaveFiles.chooseToWrite(this, null, SaveFiles.fileName(module.id()))
                .ifPresent(file -> work(
                        () -> {
                            host().save(file);
                            return file;
                        },
                        written -> remark.setText(WORDS.say("Saved as {0}.", written))));
    }

    private <T> void work(Callable<T> work, Consumer<T> done) {
        BackgroundWork.await(
                this, WORDS.say("One moment…"), work, done, failure -> Dialogs.complain(this, Dialogs.cause(failure)));
    }

    private void stop() {
        String question = WORDS.say("Stop hosting? Nobody can play until you continue the game from the library.");
        if (Dialogs.confirm(this, question, WORDS.say("Stop hosting"))) {
            dispose();
        }
    }

    private void closeHost() {
        try {
            if (running != null) {
                host().close();
            }
        } catch (IOException e) {
            SwingUtilities.invokeLater(() -> Dialogs.complain(null, Dialogs.cause(e)));
        }
    }

    private Host host() {
        return Objects.requireNonNull(running).host();
    }

    private static @Nullable String seatOrNull(String seat) {
        return seat.equals(SPECTATORS) ? null : seat;
    }
}
