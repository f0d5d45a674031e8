package liege.web.club;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import liege.host.GameStatus;
import liege.host.RateLimit;
import liege.text.Words;
import liege.web.club.GameSheet.Subscription;
import org.jspecify.annotations.Nullable;

/** E-mail to those who have asked for it and confirmed their address. No mail holds a word that a player typed. */
final class TurnMail {
    static final int MOST_CONFIRMATIONS = 3;

    private static final Words WORDS = Words.of(TurnMail.class);
    private static final double HOUR = 3_600;
    private static final int CONFIRMATIONS_AN_HOUR = 60;
    private static final int MOST_NOTES = 24;

    private final @Nullable Smtp smtp;
    private final StoredGames games;
    private final ClubLinks links;
    private final RateLimit confirmations = new RateLimit(CONFIRMATIONS_AN_HOUR, CONFIRMATIONS_AN_HOUR / HOUR);
    private final Map<String, RateLimit> limits = new ConcurrentHashMap<>();

    TurnMail(@Nullable Smtp smtp, StoredGames games, ClubLinks links) {
        this.smtp = smtp;
        this.games = games;
        this.links = links;
    }

    /** How it stands for the holder of an invitation. */
    ObjectNode describe(String game, String seat, String token) throws IOException, ClubRefusal {
        Subscription wish = games.sheet(game).mail.get(seat);
        ObjectNode reply = ClubJson.object().put("offered", smtp != null);
        return wish == null || !wish.token().equals(token)
                ? reply
                : reply.put("address", wish.address()).put("confirmed", wish.confirmed());
    }

    /** Sends a note that asks for confirmation, and holds no invitation. An empty address stops the seat's mail. */
    void ask(String game, String seat, String token, String address, String language, GameStatus status)
            throws IOException, ClubRefusal {
        if (address.isEmpty()) {
            games.change(game, sheet -> sheet.mail.remove(seat) != null);
            return;
        } else if (smtp == null) {
            throw new ClubRefusal(409, "this server sends no mail");
        } else if (!Smtp.isAddress(address)) {
            throw new ClubRefusal(400, "that is not an e-mail address");
        } else if (!allows("seat " + game + seat, MOST_CONFIRMATIONS)
                || !confirmations.take()
                || !allows("address " + address.toLowerCase(Locale.ROOT), 2 * MOST_CONFIRMATIONS)) {
            throw new ClubRefusal(429, "too many confirmations have been sent; try again in an hour");
        }
        Subscription wish =
                new Subscription(address, language.equals("es") ? "es" : "en", SecretKeys.fresh(), token, false);
        Locale locale = Locale.forLanguageTag(wish.language());
        String title = status.names(wish.language()).title();
        games.change(game, sheet -> sheet.mail.put(seat, wish) == null);
        try {
            smtp.send(
                    address,
                    WORDS.sayIn(locale, "Confirm your address for {0}", title),
                    String.join(
                            "\n\n",
                            WORDS.sayIn(
                                    locale,
                                    "Somebody asked for a note to this address whenever a game of {0} waits for them. If it was you, confirm it here:",
                                    title),
                            links.mail("confirm", game, wish.key()),
                            WORDS.sayIn(locale, "If it was not, do nothing, and no note will come.")),
                    Map.of());
        } catch (IOException failure) {
            games.change(game, sheet -> sheet.mail.remove(seat, wish));
            throw failure;
        }
    }

    /** So many at once, and then one an hour. */
    private boolean allows(String whom, int most) {
        return limits.computeIfAbsent(whom, unknown -> new RateLimit(most, 1 / HOUR))
                .take();
    }

    /** Confirms the wish that a key belongs to, or drops it. */
    void answer(String game, String key, boolean wanted) throws IOException, ClubRefusal {
        games.change(game, sheet -> {
            Map.Entry<String, Subscription> found = sheet.mail.entrySet().stream()
                    .filter(each -> SecretKeys.opens(key, each.getValue().key()))
                    .findFirst()
                    .orElseThrow(ClubRefusal::wrongKey);
            Subscription wish = found.getValue();
            if (wanted) {
                found.setValue(new Subscription(wish.address(), wish.language(), wish.key(), wish.token(), true));
            } else {
                sheet.mail.remove(found.getKey());
            }
            return wanted;
        });
    }

    /** Says whether a note went. */
    boolean tell(String game, String seat, GameSheet sheet, GameStatus status) throws IOException, ClubRefusal {
        Subscription wish = sheet.mail.get(seat);
        if (smtp == null
                || wish == null
                || !wish.confirmed()
                || !wish.token().equals(games.described(game).tokens().get(seat))
                || !allows("notes " + game + seat, MOST_NOTES)) {
            return false;
        }
        Locale locale = Locale.forLanguageTag(wish.language());
        GameStatus.Names names = status.names(wish.language());
        smtp.send(
                wish.address(),
                WORDS.sayIn(locale, "Your move in {0}", names.title()),
                String.join(
                        "\n\n",
                        WORDS.sayIn(
                                locale,
                                "{0} is waiting for {1}.",
                                names.title(),
                                names.seats().getOrDefault(seat, seat)),
                        links.page(game, wish.token()),
                        WORDS.sayIn(
                                locale,
                                "Whoever has that link can play your seat, so do not forward this note. To stop these notes:"),
                        links.mail("stop", game, wish.key())),
                Map.of(
                        "List-Unsubscribe",
                        "<" + links.root() + "api/games/" + game + "/stop?key=" + wish.key() + ">",
                        "List-Unsubscribe-Post",
                        "List-Unsubscribe=One-Click"));
        return true;
    }
}
