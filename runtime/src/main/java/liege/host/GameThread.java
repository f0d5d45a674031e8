package liege.host;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import liege.engine.Decision;
import liege.engine.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The one thread on which a hosted game is touched. Invitations take turns at it, a request each, so a busy client
 * delays another seat by one request at most, and so do all the spectators together.
 */
final class GameThread {
    /** Comings and goings are announced together, so that they cannot be used to flood the others. */
    private static final int PRESENCE_MILLIS = 100;

    private final ScheduledExecutorService thread = Threads.single("host-game");
    private final Map<@Nullable String, Deque<Runnable>> queues = new HashMap<>();
    private final HostedRecord ledger;
    private final Journal journal;
    private final InvitationCheck doorman;
    private final ConnectedViewers audience;
    private final HostedRequests desk;
    private final HostedBots bots;
    private final Consumer<String> notices;
    private volatile Presence presence;
    private boolean announcing;

    /** A game as its folder has it. */
    record Stored(
            HostFolder folder,
            HostFolder.Parcel parcel,
            HostedRecord ledger,
            Journal journal,
            InvitationCheck doorman) {}

    GameThread(Stored stored, HostedModule module, HostSettings hosting, HostedGame.Shared shared) {
        ledger = stored.ledger();
        journal = stored.journal();
        doorman = stored.doorman();
        notices = shared.notices();
        audience = new ConnectedViewers(ledger.game(), hosting.bots().keySet());
        desk = new HostedRequests(
                stored,
                audience,
                hosting.bots().keySet(),
                this::record,
                (seat, language) -> shared.pages().feed(module, seat, language));
        bots = new HostedBots(ledger.game(), hosting, this::later, this::decide, notices);
        presence = audience.presence();
    }

    void open() {
        later(bots::wake);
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
        inTurn(line, () -> {
            if (line.isOpen()) {
                audience.enter(line);
                announceSoon();
            }
        });
    }

    void leave(HostConnection line) {
        inTurn(line, () -> {
            audience.leave(line);
            announceSoon();
        });
    }

    void hear(HostConnection line, String request) {
        inTurn(line, () -> {
            if (line.isOpen() && InvitationCheck.keeps(line, doorman.tokens())) {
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

    private synchronized void inTurn(HostConnection line, Runnable task) {
        Deque<Runnable> queue = queues.computeIfAbsent(line.seat(), seat -> new ArrayDeque<>());
        queue.addLast(task);
        if (queue.size() == 1) {
            serve(queue);
        }
    }

    /** A task stays in its queue while it runs, so that the queue is never served twice over. */
    private synchronized void serve(Deque<Runnable> queue) {
        Runnable task = queue.getFirst();
        thread.execute(() -> {
            try {
                guarded(task);
            } finally {
                served(queue);
            }
        });
    }

    private synchronized void served(Deque<Runnable> queue) {
        queue.removeFirst();
        if (!queue.isEmpty()) {
            serve(queue);
        }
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

    /** Nobody hears of an entry until it is on the disk. */
    private void record(JournalEntry entry) throws Refusal {
        try {
            ledger.enter(entry, journal);
        } catch (IOException failure) {
            notices.accept(String.valueOf(failure.getMessage()));
            throw new Refusal("the host cannot write to its disk, so nothing was changed");
        }
        if (entry.decision() != null || entry.rewind() != null) {
            audience.update();
            bots.wake();
        }
        if (entry.undo() != null) {
            audience.announce("undo", entry.undo());
        }
        if (entry.chat() != null) {
            audience.announce("chat", entry.chat());
        }
    }

    /** When this returns true, the game is no longer touched. */
    boolean shut() throws InterruptedException {
        bots.stop();
        thread.shutdown();
        return thread.awaitTermination(1, TimeUnit.MINUTES);
    }
}
