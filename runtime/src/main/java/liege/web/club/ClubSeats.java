package liege.web.club;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import liege.host.Chat;
import liege.host.GameStatus;
import liege.host.HostedDescription;
import liege.host.QrCode;

/** Who holds the seats of a server's games. A seat's invitation is given out once, to whoever claims it. */
record ClubSeats(StoredGames games, OpenGames open, ClubLinks links) {
    GameStatus status(String game) throws IOException, ClubRefusal {
        Optional<GameStatus> kept = GameStatus.in(games.dir(game));
        return kept.isPresent() ? kept.get() : open.get(game).status();
    }

    /** A game as the holder of a key to its seats may see it. */
    ObjectNode describe(String game, String key, String language) throws IOException, ClubRefusal {
        GameSheet sheet = games.sheet(game);
        if (!sheet.admits(key)) {
            throw ClubRefusal.wrongKey();
        }
        GameStatus status = status(game);
        HostedDescription hosted = games.described(game);
        Map<String, String> people = hosted.tokens();
        ObjectNode reply = ClubJson.object()
                .put("id", game)
                .put("title", status.names(language).title())
                .put("version", hosted.version())
                .put("started", sheet.started)
                .put("ended", status.ended())
                .put("hints", hosted.hosting("").hints())
                .put("join", links.join(game, key))
                .put("watch", game + "/" + hosted.spectatorsToken() + "/");
        ArrayNode seats = reply.putArray("seats");
        status.names(language)
                .seats()
                .forEach((seat, name) -> seats.addObject()
                        .put("id", seat)
                        .put("name", name)
                        .put("bot", !people.containsKey(seat))
                        .put("holder", sheet.claimed.get(seat))
                        .put("awaited", status.awaited().containsKey(seat))
                        .put("free", people.containsKey(seat) && sheet.mayClaim(seat, key)));
        return reply;
    }

    ObjectNode claim(String game, String key, String seat, String typed) throws IOException, ClubRefusal {
        return games.change(game, sheet -> {
            String token = games.described(game).tokens().get(seat);
            if (token == null || !sheet.mayClaim(seat, key)) {
                throw new ClubRefusal(409, "that seat is not free");
            }
            sheet.claimed.put(seat, Chat.name(typed));
            sheet.passes.remove(seat);
            return ClubJson.object()
                    .put("invitation", links.invitation(game, token))
                    .put("path", game + "/" + token + "/");
        });
    }

    /**
     * Shuts out whoever holds a seat, and gives a link from which one person can claim it. So the next holder's
     * invitation is seen by nobody else.
     */
    ObjectNode release(String game, String seat) throws IOException, ClubRefusal {
        String pass = SecretKeys.fresh();
        games.change(game, sheet -> {
            HostedDescription hosted = games.described(game);
            if (!hosted.tokens().containsKey(seat)) {
                throw new ClubRefusal(404, "no person holds that seat");
            }
            sheet.claimed.remove(seat);
            sheet.mail.remove(seat);
            sheet.passes.put(seat, pass);
            return hosted.revoke(seat);
        });
        return shared(links.join(game, pass));
    }

    static ObjectNode shared(String link) throws IOException {
        return ClubJson.object().put("link", link).put("qr", QrCode.address(link));
    }

    /** For the keeper, who may hand out every invitation. */
    ObjectNode invitations(String game) throws IOException, ClubRefusal {
        HostedDescription hosted = games.described(game);
        ObjectNode reply = ClubJson.object();
        ObjectNode invitations = reply.putObject("invitations");
        reply.put("spectators", links.invitation(game, hosted.spectatorsToken()));
        ObjectNode pages = reply.putObject("pages");
        hosted.tokens().forEach((seat, token) -> {
            invitations.put(seat, links.invitation(game, token));
            pages.put(seat, links.page(game, token));
        });
        return reply;
    }
}
