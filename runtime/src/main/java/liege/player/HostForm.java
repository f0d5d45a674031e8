package liege.player;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import liege.engine.Game;
import liege.host.Host;
import liege.host.HostSettings;
import liege.host.HostedDescription;
import liege.host.HostedGame;
import liege.host.Tls;
import liege.lab.BotKind;
import liege.lab.BotStrength;
import liege.library.HostedGames;
import liege.library.HostedGames.Running;
import liege.library.KnownServer;
import liege.load.UserFolders;
import liege.model.Module;
import liege.seat.DisplayNames;
import liege.text.Words;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.FileChooser;
import liege.ui.FormWindows;
import liege.ui.Paragraph;
import liege.ui.UserSettings;
import liege.ui.Widgets;
import liege.web.club.ClubClient;
import liege.web.page.TablePages;
import org.jspecify.annotations.Nullable;

/** The choices before playing online: on which server, or else who can reach this computer, and with which certificate. */
public final class HostForm extends JFrame {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(HostForm.class);
    private static final int TEXT_WIDTH = 500;

    private final transient Module module;
    private final transient List<String> own;
    private final transient HostSettings first;
    private final String here = WORDS.say("Only this computer");
    private final String everywhere = WORDS.say("Every network that this computer is on");
    private final JComboBox<String> listen = new JComboBox<>(new String[] {here, everywhere});
    private final JTextField port = hinted(new JTextField(), WORDS.say("Any that is free"));
    private final JTextField url = hinted(new JTextField(), WORDS.say("This computer's own"));
    private final JTextField certificate = file(WORDS.say("None: the game is not encrypted"));
    private final JTextField key = file(WORDS.say("Only if it is in a file of its own"));
    private final JPasswordField password = new JPasswordField();
    private final JTextField name = new JTextField(UserSettings.usual().get(JoinWindow.NAME, ""));

    private final JTextField server = hinted(new JTextField(24), WORDS.say("The keeper's link, or the club's"));
    private final JCheckBox hints = new JCheckBox(WORDS.say("Any player may ask the bot what it would do"));
    private final JComboBox<String> where =
            new JComboBox<>(new String[] {WORDS.say("On a server"), WORDS.say("On this computer")});

    private interface Starter {
        Running start(HostSettings hosting, Consumer<String> notices) throws IOException;
    }

    /** @param movable false if the game is already hosted from this computer */
    private HostForm(
            Game game, boolean movable, List<String> own, HostSettings first, Starter starter, Runnable begun) {
        super(WORDS.say("Play online"));
        module = game.module();
        this.own = own;
        this.first = first;
        listen.setEditable(true);
        listen.setSelectedItem(Map.of(HostSettings.LOOPBACK, here, HostSettings.EVERYWHERE, everywhere)
                .getOrDefault(first.listen(), first.listen()));
        port.setText(first.port() == 0 ? "" : String.valueOf(first.port()));
        url.setText(first.url());
        if (first.tls() != null) {
            certificate.setText(first.tls().certificate().toString());
            key.setText(Objects.toString(first.tls().key(), ""));
        }
        JPanel form = FormWindows.panel();
        form.add(
                Widgets.styled(new JLabel(new DisplayNames(module).text(module.title())), "font: bold +10"),
                "span, wmax " + TEXT_WIDTH);
        FormWindows.row(form, "name", WORDS.say("Your name"), name);
        hints.setSelected(first.hints());
        if (!HostedGame.hasNoRules(game)) {
            FormWindows.row(form, "hints", WORDS.say("Hints"), hints);
        }
        if (movable) {
            FormWindows.row(form, "where", WORDS.say("Where"), where);
        }
        int serverRows = form.getComponentCount();
        note(
                form,
                WORDS.say(
                        "The server referees the game day and night, and nobody forwards a port. With the keeper's link, the module is put there as it is here."));
        FormWindows.row(form, "server", WORDS.say("The server's link"), server);
        int ownRows = form.getComponentCount();
        note(form, WORDS.say("This computer referees the game, and sends each player only what they may see."));
        FormWindows.row(form, "listen", WORDS.say("Listen on"), listen);
        FormWindows.row(form, "port", WORDS.say("Port"), port);
        FormWindows.row(form, "url", WORDS.say("Address in invitations"), url);
        note(
                form,
                WORDS.say(
                        "For players in other homes, listen on every network, have your router forward the port, and give your public address."));
        FormWindows.row(form, "certificate", WORDS.say("Certificate"), certificate);
        FormWindows.row(form, "key", WORDS.say("Private key"), key);
        FormWindows.row(form, "password", WORDS.say("Its password"), password);
        FormWindows.frame(this, "host-form", form, Widgets.button("host", WORDS.say("Start"), () -> {
            UserSettings.usual().put(Map.of(JoinWindow.NAME, name.getText()));
            if (movable && where.getSelectedIndex() == 0) {
                startOnServer(game, begun);
            } else {
                host(starter, begun);
            }
        }));
        where.addActionListener(event -> {
            for (int row = serverRows; row < form.getComponentCount(); row++) {
                form.getComponent(row).setVisible((row < ownRows) == (where.getSelectedIndex() == 0));
            }
            pack();
        });
        server.setText(KnownServer.in(UserFolders.usual()).link());
        server.setCaretPosition(0);
        where.setSelectedIndex(!movable || server.getText().isEmpty() ? 1 : 0);
        setLocationRelativeTo(null);
        setVisible(true);
    }

    /** Offers to host a game that no other thread is using. The window that it comes from waits meanwhile. */
    static void offer(
            Game game, List<String> own, List<String> bots, BotStrength strength, Window near, Runnable begun) {
        HostedGames games = HostedGames.in(UserFolders.usual());
        HostForm form = new HostForm(
                game,
                true,
                own,
                HostSettings.LOCAL
                        .seating(
                                bots.stream().collect(Collectors.toMap(seat -> seat, seat -> BotKind.SEARCH)),
                                SeatFields.PACE)
                        .thinking(strength),
                (hosting, notices) -> games.start(game.at(game.length()), own, hosting, notices, new TablePages()),
                begun);
        near.setEnabled(false);
        form.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                near.setEnabled(true);
            }
        });
    }

    /** Offers to host a folder's game again, as it last was. */
    public static void resume(@Nullable Window near, Path dir) {
        BackgroundWork.<Runnable>await(
                near,
                WORDS.say("Opening the saved game…"),
                () -> {
                    HostedDescription hosted = HostedDescription.in(dir)
                            .orElseThrow(() -> new IOException(WORDS.say(
                                    "The host's settings in {0} are lost; liege host can go on with the game.", dir)));
                    Game game = hosted.game();
                    List<String> own = HostedGames.own(dir);
                    return () -> new HostForm(
                            game,
                            false,
                            own,
                            hosted.hosting(""),
                            (hosting, notices) ->
                                    new Running(Host.resume(dir, hosting, notices, new TablePages()), dir),
                            () -> {});
                },
                Runnable::run,
                failure -> Dialogs.complain(near, Dialogs.cause(failure)));
    }

    private void startOnServer(Game game, Runnable begun) {
        String link = server.getText().strip();
        String called = name.getText();
        HostSettings hosting = first.hinting(hints.isSelected());
        BackgroundWork.await(
                this,
                WORDS.say("Setting up…"),
                () -> {
                    ClubClient client = ClubClient.of(link);
                    KnownServer.in(UserFolders.usual()).remember(link);
                    return ServerGameWindow.Started.on(client, game.at(game.length()), hosting, own, called);
                },
                started -> {
                    new ServerGameWindow(started);
                    dispose();
                    begun.run();
                },
                failure -> Dialogs.complain(
                        this, WORDS.say("The game cannot be started on that server.") + "\n" + Dialogs.cause(failure)));
    }

    private void host(Starter starter, Runnable begun) {
        HostSettings hosting;
        try {
            hosting = read();
        } catch (IOException | InvalidPathException e) {
            Dialogs.complain(this, Dialogs.cause(e));
            return;
        }
        HostWindow window = new HostWindow(module, hosting);
        BackgroundWork.await(
                this,
                WORDS.say("Setting up…"),
                () -> {
                    Running running = starter.start(hosting, window::notice);
                    if (Thread.interrupted()) {
                        running.host().close();
                        throw new InterruptedIOException();
                    }
                    return running;
                },
                running -> {
                    window.begin(running, own);
                    dispose();
                    begun.run();
                },
                failure -> Dialogs.complain(
                        this, WORDS.say("The game cannot be hosted.") + "\n" + Dialogs.cause(failure)));
    }

    private HostSettings read() throws IOException {
        String address = String.valueOf(listen.getEditor().getItem()).strip();
        String number = port.getText().strip();
        if (!number.matches("\\d{0,5}") || (!number.isEmpty() && Integer.parseInt(number) > 0xffff)) {
            throw new IOException(WORDS.say("A port is a number from 1 to 65535."));
        } else if (certificate.getText().isBlank() && !key.getText().isBlank()) {
            throw new IOException(WORDS.say("A private key needs its certificate."));
        }
        return first.hinting(hints.isSelected())
                .listening(
                        Map.of(
                                        here,
                                        HostSettings.LOOPBACK,
                                        "",
                                        HostSettings.LOOPBACK,
                                        everywhere,
                                        HostSettings.EVERYWHERE)
                                .getOrDefault(address, address),
                        number.isEmpty() ? 0 : Integer.parseInt(number))
                .reachedAt(url.getText().isBlank() ? null : url.getText().strip())
                .secured(
                        certificate.getText().isBlank()
                                ? null
                                : new Tls(
                                        Path.of(certificate.getText().strip()),
                                        key.getText().isBlank()
                                                ? null
                                                : Path.of(key.getText().strip()),
                                        new String(password.getPassword())));
    }

    private static void note(JPanel form, String text) {
        form.add(new Paragraph("note", text, TEXT_WIDTH), "span, growx, gapbottom 6, w " + TEXT_WIDTH);
    }

    private static JTextField hinted(JTextField field, String hint) {
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
        return field;
    }

    private JTextField file(String hint) {
        JTextField field = hinted(new JTextField(24), hint);
        field.putClientProperty(
                FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT,
                Widgets.tool(
                        "browse",
                        "…",
                        WORDS.say("Choose a file"),
                        () -> new FileChooser().open(this).ifPresent(file -> field.setText(file.toString()))));
        return field;
    }
}
