package liege.player;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.TreeSet;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JPanel;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.RecordedDecision;
import liege.engine.View;
import liege.library.ByFileStatus;
import liege.library.TurnComment;
import liege.library.TurnFile;
import liege.library.TurnMismatch;
import liege.model.Seat;
import liege.player.board.GameDisplay;
import liege.player.match.LocalMatch;
import liege.player.match.MatchState;
import liege.player.online.ChatPanel;
import liege.player.screen.TablePane;
import liege.seat.DisplayNames;
import liege.text.Words;
import liege.ui.Dialogs;
import liege.ui.MenuItems;
import liege.ui.Paragraph;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Play by file in one window: the comments, sending a turn and taking one in. */
final class PlayByFile {
    private static final Words WORDS = Words.of(PlayByFile.class);

    private final GameWindow window;
    private final LocalGameSource venue;
    private final LocalMatch match;
    private final DisplayNames names;
    private final List<String> own;
    private final Paragraph status = new Paragraph("post-status", " ", TablePane.ASIDE - 24);
    private final JButton send = Widgets.button("send-turn", WORDS.say("Send turn…"), this::send);
    private final ChatPanel comments =
            new ChatPanel(WORDS.say("Comments"), WORDS.say("Add a comment here"), this::comment);
    private @Nullable Path lastFile;

    PlayByFile(GameWindow window, LocalGameSource venue, JMenu menu) {
        this.window = window;
        this.venue = venue;
        match = venue.match();
        names = window.kit().names();
        own = venue.module().seats().stream()
                .map(Seat::id)
                .filter(seat -> !venue.seating().absent().contains(seat))
                .toList();
        menu.addSeparator();
        MenuItems.item(menu, "send-turn-item", WORDS.say("Send turn…"), KeyEvent.VK_E, this::send);
        MenuItems.item(menu, "open-turn-item", WORDS.say("Open a turn…"), this::choose);
        JPanel panel = new JPanel(new MigLayout("insets 10 12 12 12, gap 6 8, fillx, wrap", "[fill]"));
        panel.add(Widgets.styled(new JLabel(WORDS.say("Play by file")), "font: bold +1"));
        panel.add(status, "wmin 0, hmin 36");
        panel.add(send);
        panel.add(Widgets.button("open-turn", WORDS.say("Open a turn…"), this::choose));
        panel.add(comments, "gaptop 4, h 0:0, pushy, growy");
        window.setAside(panel);
        window.sitting().watch(this::refresh);
    }

    private void refresh() {
        MatchState now = window.sitting().moment().orElse(null);
        if (now == null) {
            return;
        }
        ByFileStatus post = match.post();
        int shown = window.sitting().replayed().orElse(now.length());
        comments.show(post.all().stream()
                .filter(comment -> comment.after() <= shown)
                .map(comment -> new ChatPanel.Line(names.seat(comment.seat()), comment.text()))
                .toList());
        View open = now.open();
        List<String> others =
                open.toAct().stream().filter(seat -> !own.contains(seat)).toList();
        boolean unsent = post.hasUnsent(now.length());
        boolean done = Collections.disjoint(open.toAct(), own);
        Widgets.styled(send, unsent && done ? GameDisplay.DECISION : "");
        if (window.sitting().replayed().isPresent()) {
            status.say(WORDS.say("Step through with Next, then return to the game."));
        } else if (unsent) {
            status.say(
                    done
                            ? WORDS.say("Your turn is ready to send.")
                            : WORDS.say("Send your turn when you have finished."));
        } else if (open.result() != null) {
            status.say(WORDS.say("The game is over."));
        } else {
            status.say(
                    done
                            ? WORDS.say("Waiting for a file from {0}.", names.seats(others))
                            : WORDS.say("Play, and then send your turn."));
        }
    }

    private void comment(String text) {
        String seat = window.sitting().viewer().orElse(match.people().get(0));
        match.post((game, post) -> post.saying(new TurnComment(game.length(), seat, text)), () -> {}, this::complain);
    }

    private void send() {
        comments.finish();
        int length = window.sitting().moment().map(MatchState::length).orElse(0);
        String name = SaveFiles.fileName(String.format(
                Locale.ROOT,
                "%s-%04d-%s",
                venue.module().id(),
                length,
                match.people().get(0)));
        SaveFiles.chooseToWrite(window, lastFile, name).ifPresent(file -> {
            lastFile = file;
            match.post(
                    (game, post) -> TurnFile.send(game, own, post, match.dice(), file),
                    () -> Dialogs.tell(
                            window,
                            WORDS.say(
                                            "Send this file to {0}, by e-mail or any other way:",
                                            names.seats(venue.seating().absent()))
                                    + "\n" + file),
                    this::complain);
        });
    }

    private void complain(Exception failure) {
        Dialogs.complain(window, Dialogs.cause(failure));
    }

    private void choose() {
        SaveFiles.chooseToOpen(window, lastFile).ifPresent(file -> {
            lastFile = file;
            SaveOpener.turn(window, file, turn -> receive(turn, file));
        });
    }

    /** Takes in a turn and offers it step by step, or says why it does not belong here. */
    void receive(TurnFile turn, Path file) {
        match.perform(
                game -> {
                    int from = game.length();
                    try {
                        match.setPost(turn.deliver(game, own, match.post(), match.dice()));
                    } catch (TurnMismatch parting) {
                        String why = new MismatchText(names, match.people(), game, turn).explain(parting);
                        return () -> refuse(turn, file, why, parting.why() != TurnMismatch.Cause.NOTHING_NEW);
                    }
                    NavigableSet<Integer> stops = stops(game, from, match.people(), match.post());
                    return (Runnable) () -> window.sitting().review(stops);
                },
                Runnable::run,
                this::complain);
    }

    private void refuse(TurnFile turn, Path file, String why, boolean mayOpenApart) {
        String message = WORDS.say("{0} does not continue your copy of the game.", file.getFileName()) + "\n" + why;
        if (!mayOpenApart) {
            Dialogs.complain(window, message);
        } else if (Dialogs.chooseAmong(window, message, WORDS.say("OK"), WORDS.say("Open it as a separate game"))
                == 1) {
            NewGameWindow.offer(window, turn, file, venue.keeping().apart(turn.first()), match.people(), () -> {});
        }
    }

    /** The stops of all that has happened since these people last decided. */
    static NavigableSet<Integer> news(Game game, List<String> people, ByFileStatus post) {
        List<Decision> decisions = game.decisions();
        int from = decisions.size();
        while (from > 0 && !people.contains(decisions.get(from - 1).seat())) {
            from--;
        }
        return stops(game, from, people, post);
    }

    /** Both ends of a stretch of the game, and each point in it at which these people see or read something new. */
    private static NavigableSet<Integer> stops(Game game, int from, List<String> people, ByFileStatus post) {
        Game copy = game.at(from);
        NavigableSet<Integer> stops = new TreeSet<>(List.of(copy.length(), game.length()));
        post.comments().stream()
                .map(TurnComment::after)
                .filter(after -> after > stops.first())
                .forEach(stops::add);
        String seat = people.size() == 1 ? people.get(0) : null;
        View last = copy.view(seat);
        for (RecordedDecision recorded : game.history().subList(copy.length(), game.length())) {
            TurnFile.make(copy, recorded);
            View now = copy.view(seat);
            if (!now.equals(last)) {
                stops.add(copy.length());
            }
            last = now;
        }
        return stops;
    }
}
