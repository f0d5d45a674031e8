package liege.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import liege.engine.Refusal;
import org.jspecify.annotations.Nullable;

/** What is at an invitation's address besides the game's page: how the game stands, the seat's page, and the save. */
final class SeatRoutes {
    private SeatRoutes() {}

    static @Nullable WebReply answer(HostedSite site, WebRequest request, GamePath path, @Nullable String seat)
            throws IOException {
        Path dir = Objects.requireNonNull(site.folder(path.id()));
        return switch (request.method() + " " + path.rest()) {
            case "GET seat" -> WebReply.resource("club/seat.html");
            case "GET api/status" -> {
                Optional<GameStatus> kept = GameStatus.in(dir);
                yield status(
                        kept.isPresent() ? kept.get() : site.game(path.id()).status(), request, seat);
            }
            case "GET api/link" -> {
                String link = Invitation.page(site.game(path.id()).described().invitation(path.token()));
                yield WebReply.json(Map.of("link", link, "qr", QrCode.address(link)));
            }
            case "POST api/save" -> seat == null ? null : save(site.game(path.id()), seat);
            default -> null;
        };
    }

    private static WebReply status(GameStatus status, WebRequest request, @Nullable String seat) {
        GameStatus.Names names = status.names(request.language());
        Map<String, @Nullable Object> reply = new LinkedHashMap<>();
        reply.put("title", names.title());
        reply.put("seats", names.seats());
        reply.put("seat", seat);
        reply.put("awaited", status.awaited().keySet());
        reply.put("ended", status.ended());
        return WebReply.json(reply);
    }

    private static WebReply save(HostedGame game, String seat) throws IOException {
        try {
            return WebReply.of("application/octet-stream", game.finalSave(seat));
        } catch (Refusal refusal) {
            return WebReply.refusal(409, refusal.reason());
        }
    }
}
