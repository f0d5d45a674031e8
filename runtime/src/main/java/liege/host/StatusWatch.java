package liege.host;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.engine.Game;
import liege.engine.Tabletop;
import org.jspecify.annotations.Nullable;

/** Keeps a game's {@link GameStatus} up to date, on the game's thread. */
final class StatusWatch {
    private final Path dir;
    private final HostedRecord ledger;
    private final Set<String> bots;
    private final HostedGame.Shared shared;
    private final Map<String, GameStatus.Names> names;
    private final boolean free;
    private volatile GameStatus status;

    StatusWatch(Path dir, HostedRecord ledger, Set<String> bots, HostedGame.Shared shared) {
        this.dir = dir;
        this.ledger = ledger;
        this.bots = bots;
        this.shared = shared;
        names = GameStatus.names(ledger.game().module());
        free = HostedGame.hasNoRules(ledger.game());
        status = GameStatus.in(dir).orElse(new GameStatus(Map.of(), Map.of(), false, false));
    }

    GameStatus status() {
        return status;
    }

    /**
     * @param by the person who has just done something
     * @param asked those who have just been asked for their consent, which is news even in the middle of their turn
     */
    void update(@Nullable String by, List<String> asked) {
        Game game = ledger.game();
        Tabletop table = free ? game.view(null).table() : null;
        List<String> toMove =
                table == null ? game.toAct() : table.turnSeat() == null ? List.of() : List.of(table.turnSeat());
        List<String> seats = new ArrayList<>(toMove);
        seats.removeAll(bots);
        seats.addAll(ledger.askedToAgree());
        Map<String, Long> awaited = new LinkedHashMap<>();
        for (String seat : seats) {
            long moment = Instant.now().toEpochMilli();
            long since = asked.contains(seat) ? moment : status.awaited().getOrDefault(seat, moment);
            awaited.put(seat, seat.equals(by) ? GameStatus.SEEN : since);
        }
        GameStatus now =
                new GameStatus(names, awaited, toMove.stream().anyMatch(bots::contains), game.result() != null);
        if (!now.equals(status)) {
            status = now;
            try {
                now.write(dir);
            } catch (IOException e) {
                shared.notices().accept("cannot write in " + dir + ": " + e.getMessage());
            }
            shared.news().accept(dir, now);
        }
    }
}
