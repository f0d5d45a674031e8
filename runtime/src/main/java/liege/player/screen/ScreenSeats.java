package liege.player.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import liege.engine.Result;
import liege.engine.Tabletop;
import liege.engine.View;
import liege.model.Seat;
import liege.player.board.GameDisplay;
import liege.player.board.RevealPanel;
import liege.player.match.Match;
import liege.player.match.MatchState;
import liege.player.panel.ActingSeatChoice;
import liege.player.panel.ChancesDialog;
import liege.player.panel.ReplayBar;
import liege.seat.BotHint;
import liege.seat.RecentEvents;
import liege.text.Words;
import liege.ui.Dialogs;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The people at one screen: whose view shows, when the curtain falls, and the replay. It lives on the event thread. */
public final class ScreenSeats implements Match.Listener {
    private static final Words WORDS = Words.of(ScreenSeats.class);

    private final GameDisplay kit;
    private final List<String> people;
    private final Match match;
    private final TablePane table;
    private final ReplayBar replay;
    private final JButton undo;
    private final JButton hint;
    private final JButton showHand;
    private final ActingSeatChoice seatChoice;
    private final Runnable newGame;
    private final List<Runnable> watchers = new ArrayList<>();
    private @Nullable MatchState moment;
    private @Nullable String viewer;
    private @Nullable String awaited;
    private @Nullable View replayed;
    private boolean secrets;
    /** Whether the people have said who has the screen, as they may on the free table. */
    private boolean chosen;

    /** Whether the viewer is deciding in front of the others, with its secrets put away. */
    private boolean discreet;

    private @Nullable View shown;
    private boolean turned;
    private boolean thinking;

    public ScreenSeats(Match match, GameDisplay kit, Runnable newGame) {
        this.kit = kit;
        people = match.people();
        this.match = match;
        undo = Widgets.button("undo", WORDS.say("Undo"), this::undo);
        undo.setEnabled(false);
        hint = Widgets.button("ask-hint", WORDS.say("Hint"), this::hint);
        hint.setToolTipText(WORDS.say("What the bot would do, knowing only what you know"));
        hint.setVisible(false);
        replay = new ReplayBar(this::replayTo, this::leaveReplay);
        showHand = Widgets.button(
                "show-secrets",
                WORDS.say("Show my cards"),
                () -> Optional.ofNullable(viewer).ifPresent(this::admit));
        showHand.setToolTipText(WORDS.say("Nothing secret is showing. Everybody else, look away now."));
        showHand.setVisible(false);
        JPanel buttons = new JPanel(new MigLayout("insets 0, gap 6, hidemode 3"));
        seatChoice = new ActingSeatChoice(kit, people, seat -> choose(seat.orElse(null)));
        buttons.add(seatChoice);
        buttons.add(showHand);
        buttons.add(hint);
        buttons.add(undo);
        List<String> persons = kit.module().seats().stream()
                .map(Seat::id)
                .filter(seat -> !match.isBot(seat))
                .toList();
        table = new TablePane(kit, persons, buttons, replay, this::act);
        this.newGame = newGame;
        if (!people.isEmpty()) {
            face(people.get(0));
        }
        viewer = people.size() == 1 ? people.get(0) : null;
    }

    public TablePane table() {
        return table;
    }

    /** Runs something whenever what can be done may have changed. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
        watcher.run();
    }

    public Optional<String> viewer() {
        return Optional.ofNullable(viewer);
    }

    /** After how many decisions the replay stands, while it shows. */
    public OptionalInt replayed() {
        return replay.isVisible() ? OptionalInt.of(replay.position()) : OptionalInt.empty();
    }

    public Optional<MatchState> moment() {
        return Optional.ofNullable(moment);
    }

    public boolean canUndo() {
        return moment != null && moment.undo() != null && !replay.isVisible();
    }

    public boolean canAct() {
        return viewer != null && moment != null && moment.open().result() == null && !replay.isVisible();
    }

    /** Not in front of the others, since advice tells of the cards that it rests on. */
    public boolean canHint() {
        return match.advises() && canAct() && !discreet && !thinking && shown != null && BotHint.isPossible(shown);
    }

    public void hint() {
        View asked = shown;
        if (viewer != null && asked != null && canHint()) {
            thinking = true;
            table.prompt().refuse("");
            table.prompt().advise(WORDS.say("Thinking…"));
            refresh();
            match.advise(viewer, kit.names(), given -> {
                thinking = false;
                if (asked.equals(shown) && canAct()) {
                    table.advise(given);
                }
                refresh();
            });
        }
    }

    public boolean canReplay() {
        return moment != null && moment.length() > 0 && !replay.isVisible();
    }

    @Override
    public void changed(MatchState now) {
        MatchState before = moment;
        moment = now;
        thinking = false;
        secrets = secrets || (people.size() > 1 && now.hasSecrets());
        if (replay.isVisible()) {
            replay.grow(now.length());
            refresh();
        } else {
            show(before, now);
        }
    }

    @Override
    public void refused(String reason) {
        table.prompt().refuse(reason);
        if (thinking) {
            thinking = false;
            table.prompt().advise("");
            refresh();
        }
    }

    /** Takes back the last decision that a person made. A bot always consents; other people are asked. */
    public void undo() {
        MatchState.Undo last = moment == null ? null : moment.undo();
        if (last == null) {
            return;
        }
        List<String> others =
                people.stream().filter(seat -> !seat.equals(last.seat())).toList();
        String obstacle = last.obstacle();
        if (obstacle == null || others.isEmpty()) {
            match.undo(last, obstacle != null);
            return;
        }
        String question = WORDS.say(
                "{0} can take back their last decision only if {1} agrees.",
                kit.names().seat(last.seat()), kit.names().seats(others));
        if (Dialogs.confirm(table, question + "\n" + Words.sentence(obstacle) + ".", WORDS.say("Agree"))) {
            match.undo(last, true);
        }
    }

    public void resign() {
        String seat = viewer;
        if (seat != null
                && Dialogs.confirm(
                        table,
                        WORDS.say("Give up the game for {0}?", kit.names().seat(seat)),
                        WORDS.say("Resign"))) {
            match.resign(seat);
        }
    }

    public void turnBoard() {
        turned = !turned;
        table.turn(turned);
    }

    public void startReplay() {
        if (moment != null) {
            table.notice().takeDown();
            replayed = null;
            replay.open(moment.length());
            replayTo(moment.length());
            refresh();
        }
    }

    /** Offers a stretch of the game step by step, from its start, unless it is empty. */
    public void review(NavigableSet<Integer> stops) {
        if (stops.size() > 1) {
            table.notice().takeDown();
            replayed = null;
            replay.open(stops);
            replayTo(stops.first());
            refresh();
        }
    }

    private void replayTo(int decisions) {
        match.replay(decisions, discreet ? null : viewer, past -> {
            if (replay.isVisible()) {
                View still = withoutActions(past);
                table.show(replayed, still, true);
                replayed = still;
                int length = moment == null ? decisions : moment.length();
                table.prompt().say(null, WORDS.say("Replay: decision {0} of {1}", decisions, length));
                refresh();
            }
        });
    }

    private void leaveReplay() {
        replay.setVisible(false);
        if (moment != null) {
            show(null, moment);
            table.focusTable();
        }
    }

    private void act(String action) {
        if (viewer != null) {
            match.act(viewer, action);
        }
    }

    /** Behind the curtain is a spectator's view, so both people can look at the last move and at any fight. */
    private void show(@Nullable MatchState before, MatchState now) {
        List<String> due = now.open().toAct().stream().filter(people::contains).toList();
        followTheTable(before, now);
        if (chosen) {
            discreet = false;
        } else if (due.isEmpty()) {
            awaited = null;
        } else if (viewer == null || discreet || !due.contains(viewer)) {
            String seat = viewer != null && due.contains(viewer) ? viewer : due.get(0);
            discreet = secrets && now.discreet().containsKey(seat);
            awaited = secrets && !discreet ? seat : null;
            viewer = awaited == null ? seat : null;
        }
        View view = discreet ? now.discreet().getOrDefault(String.valueOf(viewer), now.open()) : now.view(viewer);
        View earlier = before == null
                ? null
                : !discreet
                        ? before.view(viewer)
                        : shown != null && Objects.equals(shown.seat(), view.seat()) ? shown : null;
        shown = view;
        Optional<JComponent> reveal = Optional.ofNullable(earlier)
                .flatMap(was -> RecentEvents.reveal(was, view))
                .map(line -> new RevealPanel(kit, line, view));
        Result result = view.result();
        table.show(earlier, view, awaited == null && result == null);
        if (result != null) {
            gameOver(result, reveal);
        } else if (awaited != null) {
            curtain(awaited, reveal);
        } else {
            table.notice().takeDown();
            prompt(view);
        }
        refresh();
    }

    /** A choice of seat lasts until the rules turn to others. The turn marker passes the screen on, unless nobody has it. */
    private void followTheTable(@Nullable MatchState before, MatchState now) {
        Tabletop free = now.open().table();
        Tabletop was = before == null ? null : before.open().table();
        chosen &= free != null
                && (before == null || before.open().toAct().equals(now.open().toAct()));
        String turn = free == null || free.assisted() ? null : free.turnSeat();
        boolean watching = chosen && viewer == null && awaited == null;
        if (turn != null
                && people.contains(turn)
                && !watching
                && (was == null ? !chosen : !turn.equals(was.turnSeat()))) {
            pass(turn);
        }
    }

    private void choose(@Nullable String seat) {
        pass(seat);
        if (moment != null) {
            show(null, moment);
        }
    }

    /** Gives the screen to a seat, behind the curtain if there are secrets; with null, to spectators. */
    private void pass(@Nullable String seat) {
        chosen = true;
        if (seat == null || !seat.equals(viewer)) {
            awaited = secrets ? seat : null;
            viewer = secrets ? null : seat;
            Optional.ofNullable(viewer).ifPresent(this::face);
        }
    }

    private void prompt(View view) {
        String seat = view.seat();
        if (view.table() != null && !view.table().assisted()) {
            table.prompt()
                    .say(
                            seat,
                            seat == null
                                    ? WORDS.say("Watching")
                                    : WORDS.say(
                                            "{0}: the table is free",
                                            kit.names().seat(seat)));
        } else if (seat != null && view.toAct().contains(seat)) {
            String what = view.prompt() == null ? WORDS.say("Your turn") : view.prompt();
            table.prompt().say(seat, kit.names().seat(seat) + ": " + what);
        } else {
            String waiting = WORDS.say("Waiting for {0}…", kit.names().seats(view.toAct()));
            table.prompt().say(view.toAct().stream().findFirst().orElse(null), waiting);
        }
    }

    private void curtain(String seat, Optional<JComponent> reveal) {
        String name = kit.names().seat(seat);
        String title = WORDS.say("Pass the screen to {0}", name);
        table.prompt().say(seat, title);
        JButton lift = Widgets.button("lift-curtain", WORDS.say("I am {0}: show my side", name), () -> admit(seat));
        JLabel heading = new JLabel(title, kit.token(seat), SwingConstants.CENTER);
        JLabel advice = new JLabel(WORDS.say("Nothing secret is showing. Everybody else, look away now."));
        List<JComponent> details =
                Stream.concat(reveal.stream(), Stream.of(advice)).toList();
        table.notice().post("curtain", true, heading, details, List.of(lift));
    }

    /** Shows a seat all that it may see. */
    private void admit(String seat) {
        viewer = seat;
        awaited = null;
        discreet = false;
        face(seat);
        if (moment != null) {
            show(null, moment);
        }
        table.focusTable();
    }

    private void showChances() {
        match.chances(new ChancesDialog(
                SwingUtilities.getWindowAncestor(replay), kit.module().seats(), kit.names(), decisions -> {
                    startReplay();
                    replay.goTo(decisions);
                })::open);
    }

    private void gameOver(Result result, Optional<JComponent> reveal) {
        List<String> winners = result.winners();
        String names = kit.names().seats(winners);
        String title = winners.isEmpty()
                ? WORDS.say("A draw")
                : winners.size() == 1 ? WORDS.say("{0} wins", names) : WORDS.say("{0} win", names);
        String reason = Words.sentence(result.reason());
        table.prompt().say(winners.stream().findFirst().orElse(null), title + ". " + reason);
        List<JButton> buttons = new ArrayList<>(List.of(
                Widgets.button("see-table", WORDS.say("See the table"), table.notice()::takeDown),
                Widgets.button("see-replay", WORDS.say("Replay"), this::startReplay),
                Widgets.button("play-again", WORDS.say("New game…"), newGame)));
        if (match.hasChances() && moment != null && moment.open().table() == null) {
            buttons.add(2, Widgets.button("see-chances", WORDS.say("Turning points"), this::showChances));
        }
        List<JComponent> details =
                Stream.concat(Stream.of(new JLabel(reason)), reveal.stream()).toList();
        table.notice().post("game-over", false, new JLabel(title), details, buttons);
    }

    private void face(String seat) {
        turned = kit.names().findSeat(seat).map(Seat::turned).orElse(false);
        table.turn(turned);
    }

    private void refresh() {
        undo.setEnabled(canUndo());
        hint.setEnabled(canHint());
        hint.setVisible(match.advises()
                && !people.isEmpty()
                && shown != null
                && (shown.table() == null || shown.table().assisted()));
        seatChoice.show(
                awaited != null ? awaited : viewer,
                moment != null && moment.open().table() != null && !replay.isVisible());
        showHand.setVisible(discreet && canAct() && shown != null && shown.seat() != null);
        watchers.forEach(Runnable::run);
    }

    private static View withoutActions(View view) {
        return new View(
                view.seat(),
                view.scenario(),
                view.options(),
                view.at(),
                view.toAct(),
                null,
                List.of(),
                view.places(),
                view.tracks(),
                view.variables(),
                view.log(),
                view.result(),
                view.display(),
                view.table());
    }
}
