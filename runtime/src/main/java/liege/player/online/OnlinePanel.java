package liege.player.online;

import java.awt.Window;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.engine.Tabletop;
import liege.engine.View;
import liege.host.Chat;
import liege.host.ConnectionStatus;
import liege.host.Presence;
import liege.player.board.GameDisplay;
import liege.player.match.RemoteMatch;
import liege.player.screen.TablePane;
import liege.seat.DisplayNames;
import liege.text.Words;
import liege.ui.Paragraph;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The panel of a hosted game: the connection, who is there and whose turn it is, any request to undo, and the chat. */
public final class OnlinePanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(OnlinePanel.class);

    private final transient RemoteMatch match;
    private final transient DisplayNames names;
    private final transient Map<String, JLabel> holders = new HashMap<>();
    private final transient Map<String, JLabel> states = new HashMap<>();
    private final Paragraph link = new Paragraph("link", " ", TablePane.ASIDE - 24);
    private final JButton again;
    private final JLabel spectators = Widgets.styled(new JLabel(), "foreground: $Liege.quiet");
    private final JLabel hints = Widgets.styled(new JLabel(WORDS.say("Hints are allowed")), "foreground: $Liege.quiet");
    private final UndoRequestPanel consent;
    private final ChatPanel chat = new ChatPanel(WORDS.say("Chat"), WORDS.say("Say something"), this::say);

    public OnlinePanel(GameDisplay kit, Window window, RemoteMatch match) {
        super(new MigLayout("insets 10 12 12 12, gap 6 2, fillx, wrap, hidemode 3", "[fill]"));
        this.match = match;
        names = kit.names();
        again = Widgets.button("join-again", WORDS.say("Join again"), match::connect);
        consent = new UndoRequestPanel(kit.names(), window, match);
        spectators.setName("spectators");
        hints.setName("hints-allowed");
        add(Widgets.styled(new JLabel(WORDS.say("Online")), "font: bold +1"));
        add(link, "wmin 0");
        add(again, "gaptop 4");
        kit.module().seats().forEach(seat -> {
            JLabel holder = Widgets.styled(new JLabel(), "iconTextGap: 8");
            JLabel state = Widgets.styled(new JLabel(" "), "foreground: $Liege.quiet");
            holder.setIcon(kit.token(seat.id()));
            holder.setName("holder:" + seat.id());
            state.setName("presence:" + seat.id());
            holders.put(seat.id(), holder);
            states.put(seat.id(), state);
            add(holder, "wmin 0, gaptop 6");
            add(state, "wmin 0, gapleft 25");
        });
        add(spectators, "gaptop 6");
        add(hints, "wmin 0, gaptop 6");
        add(consent, "wmin 0, gaptop 8");
        add(chat, "gaptop 10, h 0:0, pushy, growy");
    }

    /** Why a connection stands as it does, for people. */
    public static String explain(ConnectionStatus link, String host) {
        return switch (link.state()) {
            case CONNECTED -> WORDS.say("Connected to {0}", host);
            case RECONNECTING -> WORDS.say("The connection is lost. Trying again…");
            case UNREACHABLE ->
                WORDS.say("No game answers at {0}. Is its host running?", host) + " (" + link.detail() + ")";
            case REFUSED -> WORDS.say("The host does not know this invitation, or has revoked it. Ask for a new one.");
            case REPLACED -> WORDS.say("This seat has been joined from other windows.");
            case UNTRUSTED -> WORDS.say("The host's certificate cannot be trusted.") + " (" + link.detail() + ")";
            case FAULTY -> Words.sentence(link.detail());
        };
    }

    public void refresh() {
        ConnectionStatus now = match.link().orElse(null);
        boolean connected = now != null && now.state() == ConnectionStatus.State.CONNECTED;
        link.say(
                now == null
                        ? WORDS.say("Connecting…")
                        : explain(now, match.invitation().host()));
        Widgets.styled(link, connected || now == null ? "foreground: $Liege.quiet" : "foreground: $Liege.refusal");
        again.setVisible(now != null && now.ended() && now.state() != ConnectionStatus.State.REFUSED);
        match.presence().seats().forEach(sitter -> show(sitter, connected));
        spectators.setText(WORDS.say("Watching: {0}", match.presence().spectators()));
        spectators.setVisible(connected && match.presence().spectators() > 0);
        hints.setVisible(match.advises());
        consent.refresh();
        chat.show(match.chat().stream()
                .map(line -> new ChatPanel.Line(speaker(line), line.text()))
                .toList());
    }

    private void show(Presence.Sitter sitter, boolean known) {
        JLabel holder = holders.get(sitter.seat());
        JLabel state = states.get(sitter.seat());
        if (holder == null || state == null) {
            return;
        }
        boolean due = due().contains(sitter.seat());
        holder.setText(named(names.seat(sitter.seat()), sitter.name()));
        holder.setToolTipText(holder.getText());
        Widgets.styled(holder, due ? "iconTextGap: 8; font: bold" : "iconTextGap: 8");
        String where = match.people().contains(sitter.seat())
                ? WORDS.say("You")
                : known || sitter.bot() ? whereabouts(sitter) : WORDS.say("Unknown");
        state.setText(due ? where + " · " + WORDS.say("to play") : where);
    }

    public static String whereabouts(Presence.Sitter sitter) {
        return sitter.bot() ? WORDS.say("Bot") : sitter.connected() ? WORDS.say("Connected") : WORDS.say("Away");
    }

    /** The host vouches for the seat and not for the name, so the seat comes first. */
    private String speaker(Chat line) {
        return named(line.seat() == null ? WORDS.say("Spectator") : names.seat(line.seat()), line.name());
    }

    public static String named(String seat, String name) {
        return name.isBlank() ? seat : seat + " (" + name + ")";
    }

    /** On a table without rules everybody may act, and the turn marker says who should. */
    private List<String> due() {
        View view = match.view().orElse(null);
        Tabletop free = view == null ? null : view.table();
        if (view == null || view.result() != null) {
            return List.of();
        }
        return free == null || free.assisted()
                ? view.toAct()
                : free.turnSeat() == null ? List.of() : List.of(free.turnSeat());
    }

    /** What this window's player is wanted for; empty if nothing. */
    public String wanted() {
        return consent.awaitsAnswer()
                ? WORDS.say("A request to undo")
                : match.people().stream().anyMatch(due()::contains) ? WORDS.say("Your turn") : "";
    }

    private void say(String text) {
        match.ask(host -> host.chat(text), reason -> {
            chat.restore(text);
            match.refused(reason);
        });
    }
}
