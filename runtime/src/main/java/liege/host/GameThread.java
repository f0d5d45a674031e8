package liege.host;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import liege.engine.Decision;
import liege.engine.Refusal;
import liege.lab.BotKind;

/**
 * The one thread on which a hosted game is touched. Invitations take turns at it, a request each, so a busy client
 * delays another seat by one request at most, and so do all the spectators together.
 */
final class GameThread {
    /** Comings and goings are announced together, so that they cannot be used to flood the others. */
    private static final int PRESENCE_MILLIS = 100;

    /** Standing answers could otherwise answer each other for ever. */
    static final int MOST_ANSWERS_IN_A_ROW = 100;

    private final ScheduledExecutorService thread = Threads.single("host-game");
    private final Threads.Turns turns = new Threads.Turns(this::later, 1);
    private final Map<String, BotKind> seated;

    /** Those bots, and the ones that stand in for people. */
    private final Map<String, BotKind> playing = new HashMap<>();

    private final StatusWatch watch;
    private final HostFolder folder;
    private final HostedRecord ledger;
    private final Journal journal;
    private final InvitationCheck doorman;
    private final ConnectedViewers audience;
    private final HostedRequests desk;
    private final HostedBots bots;
    private final Consumer<String> notices;
    private volatile Presence presence;
    private volatile boolean hasMoved;
    private boolean announcing;
    private int answersInARow;

    /** A game as its folder has it. */
    record Stored(
            HostFolder folder,
            HostFolder.Parcel parcel,
            HostedRecord ledger,
            Journal journal,
            InvitationCheck doorman) {}

    /** @param moved is told when the game has moved to another version, and this thread takes no more of it */
    GameThread(Stored stored, HostedModule module, HostSettings hosting, HostedGame.Shared shared, Runnable moved) {
        folder = stored.folder();
        ledger = stored.ledger();
        journal = stored.journal();
        doorman = stored.doorman();
        notices = shared.notices();
        seated = hosting.bots();
        seatBots();
        audience = new ConnectedViewers(ledger.game(), playing.keySet(), hosting.hints());
        SeatRequests arranging = new SeatRequests(stored, playing.keySet(), this::record, shared, (game, entries) -> {
            folder.move(ledger.game(), game, entries);
            hasMoved = true;
            later(moved);
        });
        bots = new HostedBots(ledger.game(), playing, hosting, this::later, this::decide, notices);
        desk = new HostedRequests(
                stored,
                audience,
                playing.keySet(),
                this::record,
                arranging,
                new HostedHints(ledger.game(), hosting.hints(), bots.thread(), this::later, shared),
                (seat, language) -> shared.pages().feed(module, seat, language));
        watch = new StatusWatch(folder.dir(), ledger, playing.keySet(), shared);
        presence = audience.presence();
    }

    private void seatBots() {
        playing.clear();
        for (String seat : HostedGame.seats(ledger.game())) {
            BotKind standIn = ledger.orders(seat).bot();
            if (standIn != null) {
                playing.put(seat, standIn);
            }
        }
        playing.putAll(seated);
    }

    void open() {
        watch.update(null, List.of());
        later(() -> goOn(JournalEntry.EMPTY));
    }

    private void later(Runnable task) {
        thread.execute(() -> guarded(task));
    }

    private void guarded(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException bug) {
            notices.accept("something went wrong in Liege: " + bug);
        }
    }

    void enter(HostConnection line) {
        turns.run(line.seat(), () -> {
            if (line.isOpen()) {
                audience.enter(line);
                announceSoon();
            }
        });
    }

    void leave(HostConnection line) {
        turns.run(line.seat(), () -> {
            audience.leave(line);
            announceSoon();
        });
    }

    void hear(HostConnection line, String request) {
        turns.run(line.seat(), () -> {
            if (line.isOpen() && !hasMoved && InvitationCheck.keeps(line, doorman.tokens())) {
                String reply = ProtocolJson.refusal("something went wrong in the host");
                try {
                    reply = desk.answer(line, request);
                } finally {
                    line.reply(request, reply);
                }
                announceSoon();
            }
        });
    }

    private void announceSoon() {
        if (!announcing) {
            announcing = true;
            thread.schedule(() -> guarded(this::announce), PRESENCE_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void announce() {
        announcing = false;
        Presence now = audience.presence();
        if (!now.equals(presence)) {
            audience.announce("presence", now);
            presence = now;
        }
    }

    Presence presence() {
        return presence;
    }

    private void decide(Decision decision) throws Refusal {
        record(new JournalEntry(null, null, decision, null, null, null));
    }

    private void record(JournalEntry entry) throws Refusal {
        enter(entry);
        if (entry.chat() == null) {
            answersInARow = entry.by() == null ? answersInARow : 0;
            goOn(entry);
        }
    }

    /** Nobody hears of an entry until it is on the disk. */
    private void enter(JournalEntry entry) throws Refusal {
        if (hasMoved) {
            throw new Refusal("the game has moved to another version");
        }
        try {
            ledger.enter(entry, journal);
        } catch (IOException failure) {
            notices.accept(String.valueOf(failure.getMessage()));
            throw new Refusal("the host cannot write to its disk, so nothing was changed");
        }
        if (entry.decision() != null || entry.rewind() != null) {
            audience.update();
        }
        if (entry.orders() != null) {
            seatBots();
        }
        if (entry.undo() != null) {
            audience.announce("undo", entry.undo());
        }
        if (entry.proposal() != null) {
            audience.announce("proposal", entry.proposal());
        }
        if (entry.chat() != null) {
            audience.announce("chat", entry.chat());
        }
    }

    /** Gives the standing answers that are due, and then leaves the game to the bots or to those who are awaited. */
    private void goOn(JournalEntry last) {
        try {
            for (Optional<Decision> due = ledger.standingAnswer();
                    due.isPresent() && answersInARow < MOST_ANSWERS_IN_A_ROW;
                    due = ledger.standingAnswer()) {
                answersInARow++;
                enter(new JournalEntry(null, null, due.get(), null, null, null));
            }
        } catch (Refusal leftToThePerson) {
            answersInARow = MOST_ANSWERS_IN_A_ROW;
        }
        bots.wake();
        Proposal made = last.proposal();
        watch.update(
                last.by(),
                made != null
                                && made.state() == Proposal.State.OPEN
                                && made.seat().equals(last.by())
                        ? made.waiting()
                        : List.of());
    }

    GameStatus status() {
        return watch.status();
    }

    boolean isThinking() {
        return bots.isThinking();
    }

    boolean hasMoved() {
        return hasMoved;
    }

    /** Waits for the game's thread. */
    byte[] finalSave(String seat) throws IOException, Refusal {
        try {
            return thread.submit(() -> disclose(seat)).get(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the host has stopped");
        } catch (ExecutionException | TimeoutException e) {
            if (e.getCause() instanceof Refusal refusal) {
                throw refusal;
            }
            throw new IOException("the game in " + folder.dir() + " cannot be saved: " + e, e);
        }
    }

    private byte[] disclose(String seat) throws IOException, Refusal {
        if (ledger.game().result() == null) {
            throw new Refusal("a save holds every secret, so there is none until the game has ended");
        } else if (!ledger.isDisclosed()) {
            enter(JournalEntry.disclosure(seat));
        }
        folder.keepLatest(ledger.game());
        return Files.readAllBytes(folder.dir().resolve(HostFolder.LATEST));
    }

    /** When this returns true, the game is no longer touched. */
    boolean shut() throws InterruptedException {
        bots.stop();
        thread.shutdown();
        return thread.awaitTermination(1, TimeUnit.MINUTES);
    }
}
