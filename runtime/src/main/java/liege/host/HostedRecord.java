package liege.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.RecordedDecision;
import liege.engine.Refusal;
import org.jspecify.annotations.Nullable;

/** All that a hosted game must not lose. It changes only by entries, the same way in play and on resuming. */
final class HostedRecord {
    private static final int CHAT_KEPT = 200;
    private static final int KEYS_KEPT = 256;

    private final Game game;
    private final Deque<Chat> chat = new ArrayDeque<>();
    private final Map<@Nullable String, Deque<String>> keys = new HashMap<>();
    private final Map<String, SeatOrders> orders = new TreeMap<>();
    private @Nullable UndoRequest undo;
    private @Nullable Proposal proposal;
    private boolean disclosed;
    private boolean rewound;

    /** Replays a journal on the game that it started from. */
    HostedRecord(Game start, Path journal, List<Journal.Numbered> entries) throws IOException {
        game = start;
        for (Journal.Numbered each : entries) {
            try {
                Decision decision = each.entry().decision();
                if (decision != null) {
                    game.replay(new RecordedDecision(
                            decision, Objects.requireNonNullElse(each.entry().chance(), RecordedDecision.FORMER)));
                }
            } catch (Refusal refusal) {
                throw new IOException(
                        journal + ":" + each.line() + ": this decision no longer fits the game ("
                                + refusal.reason() + "). Use the release of Liege that started it, or host "
                                + HostFolder.LATEST + " in another folder",
                        refusal);
            }
            note(each.entry());
        }
    }

    /** For reading only. */
    Game game() {
        return game;
    }

    List<Chat> chat() {
        return List.copyOf(chat);
    }

    int nextChat() {
        return chat.isEmpty() ? 1 : chat.getLast().number() + 1;
    }

    /** The latest request, open or not. */
    @Nullable
    UndoRequest undo() {
        return undo;
    }

    /** Likewise. */
    @Nullable
    Proposal proposal() {
        return proposal;
    }

    /** The seats whose consent to an undo or a proposal is awaited. */
    List<String> askedToAgree() {
        List<String> seats = new ArrayList<>();
        if (undo != null && undo.state() == UndoRequest.State.OPEN) {
            seats.addAll(undo.waiting());
        }
        if (proposal != null && proposal.state() == Proposal.State.OPEN && game.result() == null) {
            seats.addAll(proposal.waiting());
        }
        return seats;
    }

    SeatOrders orders(String seat) {
        return orders.getOrDefault(seat, SeatOrders.none(seat));
    }

    /** A decision that has just been taken back is left to its seat, or it could never be changed. */
    Optional<Decision> standingAnswer() {
        return orders.values().stream()
                .filter(each -> !rewound)
                .flatMap(each -> each.due(game).map(action -> new Decision(each.seat(), action)).stream())
                .findFirst();
    }

    /** Whether a seat has been given the save. */
    boolean isDisclosed() {
        return disclosed;
    }

    /** Entries that would give another journal this one's chat and orders. */
    List<JournalEntry> besideTheGame() {
        return Stream.concat(
                        chat.stream().map(line -> new JournalEntry(null, null, null, null, null, line)),
                        orders.values().stream().map(JournalEntry.EMPTY::with))
                .toList();
    }

    boolean hasDone(@Nullable String seat, @Nullable String once) {
        Deque<String> done = keys.get(seat);
        return once != null && done != null && done.contains(once);
    }

    /** Either the entry takes effect and is on the disk, or nothing has changed. */
    void enter(JournalEntry entry, Journal journal) throws Refusal, IOException {
        int length = game.length();
        decide(entry.decision());
        try {
            journal.append(entry.decision() == null ? entry : entry.withChance(game.lastChance()));
        } catch (IOException failure) {
            game.rewind(length);
            throw failure;
        }
        note(entry);
    }

    private void decide(@Nullable Decision decision) throws Refusal {
        if (decision != null && decision.action().equals(Decision.RESIGN)) {
            game.resign(decision.seat());
        } else if (decision != null && decision.action().equals(Decision.END)) {
            game.abandon(decision.seat());
        } else if (decision != null) {
            game.apply(decision.seat(), decision.action());
        }
    }

    private void note(JournalEntry entry) {
        if (entry.rewind() != null) {
            game.rewind(entry.rewind());
        }
        if (entry.undo() != null) {
            undo = entry.undo();
        }
        if (entry.decision() != null) {
            orders.replaceAll((seat, given) -> given.standing(game));
        }
        if (entry.orders() != null) {
            orders.put(entry.orders().seat(), entry.orders());
        }
        if (entry.proposal() != null) {
            proposal = entry.proposal();
        }
        disclosed |= entry.disclosed() != null;
        rewound = entry.rewind() != null || (rewound && entry.decision() == null && entry.orders() == null);
        if (entry.chat() != null) {
            keep(chat, entry.chat(), CHAT_KEPT);
        }
        if (entry.once() != null) {
            keep(keys.computeIfAbsent(entry.by(), seat -> new ArrayDeque<>()), entry.once(), KEYS_KEPT);
        }
    }

    private static <T> void keep(Deque<T> latest, T item, int most) {
        latest.addLast(item);
        if (latest.size() > most) {
            latest.removeFirst();
        }
    }
}
