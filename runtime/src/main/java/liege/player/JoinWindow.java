package liege.player;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import liege.engine.View;
import liege.host.Client;
import liege.host.ConnectionStatus;
import liege.host.Invitation;
import liege.library.JoinedGames;
import liege.load.UserFolders;
import liege.player.match.RemoteMatch;
import liege.player.online.OnlinePanel;
import liege.text.Words;
import liege.ui.Dialogs;
import liege.ui.FormWindows;
import liege.ui.Paragraph;
import liege.ui.UserSettings;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Takes an invitation and a name, shows the module arriving, and makes way for the game's window. */
public final class JoinWindow extends JFrame {
    /** The setting that holds what the user calls themselves. */
    static final String NAME = "player.name";

    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(JoinWindow.class);
    private static final int TEXT_WIDTH = 480;

    private final transient UserFolders home = UserFolders.usual();
    private final JTextField invitation = new JTextField(32);
    private final JTextField name = new JTextField(UserSettings.usual().get(NAME, ""));
    private final JProgressBar progress = new JProgressBar();
    private final Paragraph trouble = new Paragraph("trouble", "", TEXT_WIDTH);
    private final JButton join = Widgets.button("join", WORDS.say("Join"), this::join);

    /** The host's window, if the game is hosted by this program and so has its own place in the library. */
    private final transient @Nullable HostWindow atHome;

    private transient @Nullable RemoteMatch match;

    public JoinWindow(@Nullable HostWindow atHome) {
        super(WORDS.say("Join a game"));
        this.atHome = atHome;
        JPanel form = FormWindows.panel();
        form.add(Widgets.styled(new JLabel(getTitle()), "font: bold +10"), "span");
        form.add(
                new Paragraph(
                        "advice",
                        WORDS.say("Paste the invitation that the host sent you. The module comes with the game."),
                        TEXT_WIDTH),
                "span, growx, w " + TEXT_WIDTH);
        // A mailer may have broken the invitation in two, and only a line break says so.
        invitation.getDocument().putProperty("filterNewlines", false);
        invitation.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "https://…");
        FormWindows.row(form, "invitation", WORDS.say("Invitation"), invitation);
        FormWindows.row(form, "name", WORDS.say("Your name"), name);
        progress.getAccessibleContext().setAccessibleName(WORDS.say("Connecting…"));
        progress.setStringPainted(true);
        progress.setVisible(false);
        trouble.setVisible(false);
        form.add(progress, "span, growx");
        form.add(Widgets.styled(trouble, "foreground: $Liege.refusal"), "span, growx, w " + TEXT_WIDTH);
        FormWindows.frame(this, "joining", form, join);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                if (match != null) {
                    match.close();
                }
            }
        });
        pack();
        setLocationRelativeTo(null);
        setVisible(true);
    }

    public void join(String text) {
        invitation.setText(text);
        join();
    }

    private void join() {
        try {
            RemoteMatch trying = new RemoteMatch(
                    Invitation.parse(invitation.getText()),
                    home,
                    name.getText(),
                    Locale.getDefault().getLanguage());
            if (!name.getText().equals(UserSettings.usual().get(NAME, ""))) {
                UserSettings.usual().put(Map.of(NAME, name.getText()));
            }
            match = trying;
            report("");
            trying.watch(() -> follow(trying));
            trying.connect();
        } catch (IOException e) {
            report(Dialogs.cause(e) + ".");
        }
    }

    /** Shows what went wrong; with nothing, that joining is under way. */
    private void report(String problem) {
        trouble.say(problem);
        trouble.setVisible(!problem.isEmpty());
        progress.setVisible(problem.isEmpty());
        join.setEnabled(!problem.isEmpty());
        pack();
    }

    private void follow(RemoteMatch trying) {
        ConnectionStatus link = trying.link().orElse(null);
        Client.Arrival arrival = trying.arrival().orElse(null);
        View view = trying.view().orElse(null);
        progress.setIndeterminate(trying.percent() < 0);
        progress.setValue(trying.percent());
        progress.setString(
                trying.percent() < 0
                        ? WORDS.say("Connecting…")
                        : WORDS.say("Fetching the module: {0}%", trying.percent()));
        if (link != null && link.ended()) {
            report(OnlinePanel.explain(link, trying.invitation().host()));
        } else if (arrival != null && view != null) {
            GameWindow window = new GameWindow(new RemoteGameSource(trying, arrival, view.options(), atHome));
            match = null;
            window.begin();
            dispose();
            if (atHome == null) {
                remember(trying.invitation(), arrival, window);
            } else {
                atHome.seated(window);
            }
        }
    }

    private void remember(Invitation used, Client.Arrival arrival, GameWindow window) {
        JoinedGames.Ticket ticket = new JoinedGames.Ticket(
                used.toString(),
                used.host(),
                arrival.module().id(),
                arrival.module().title(),
                arrival.seat() == null ? "" : window.kit().names().seat(arrival.seat()));
        Runnable write = () -> {
            try {
                JoinedGames.in(home).remember(ticket);
            } catch (IOException e) {
                String reason = WORDS.say("Keep the invitation: the library cannot. {0}", Dialogs.cause(e));
                SwingUtilities.invokeLater(() -> window.sitting().refused(reason));
            }
        };
        new Thread(write, "keeper").start();
    }
}
