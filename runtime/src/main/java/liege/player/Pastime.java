package liege.player;

import java.awt.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import liege.host.Hosted;
import liege.library.Card;
import liege.library.HostedGames;
import liege.library.JoinedGames;
import liege.library.KeptGames;
import liege.load.Home;
import liege.text.Words;

/**
 * A game as the library lists it.
 *
 * @param place the file or folder that holds it
 * @param module its module's id; empty if that cannot be told
 * @param standing where the game stands, in words
 * @param invitation empty unless it was joined
 */
record Pastime(
        Sort sort,
        Path place,
        String module,
        String title,
        Instant played,
        String standing,
        boolean over,
        String invitation) {
    private static final Words WORDS = Words.of(Pastime.class);

    /** How a game is gone on with. */
    enum Sort {
        SAVED,
        HOSTED,
        JOINED
    }

    /** The latest first. This reads the disk. */
    static List<Pastime> all(Home home) throws IOException {
        List<Pastime> all = new ArrayList<>();
        KeptGames.in(home).list().forEach(kept -> all.add(saved(kept)));
        HostedGames.in(home).list().forEach(dir -> all.add(hosted(dir)));
        JoinedGames.in(home).list().forEach(joined -> all.add(joined(joined)));
        all.sort(Comparator.comparing(Pastime::played).reversed());
        return all;
    }

    private static Pastime saved(KeptGames.Kept kept) {
        Card card = kept.card();
        if (card == null) {
            return unknown(Sort.SAVED, kept.file(), kept.played());
        }
        boolean unsent = !card.absent().isEmpty() && card.post().hasUnsent(card.length());
        boolean waiting = Collections.disjoint(card.toAct(), card.people());
        String state = unsent && waiting
                ? WORDS.say("your turn is ready to send")
                : card.over()
                        ? WORDS.say("finished")
                        : card.absent().isEmpty()
                                ? WORDS.say("decision {0}", card.length())
                                : waiting
                                        ? WORDS.say("waiting for a file")
                                        : WORDS.say("by file, decision {0}", card.length());
        return new Pastime(
                Sort.SAVED,
                kept.file(),
                card.module(),
                card.title(),
                kept.played(),
                WORDS.say("Version {0}", card.version()) + " · " + state,
                card.over() && !unsent,
                "");
    }

    private static Pastime hosted(Path dir) {
        Instant played = HostedGames.played(dir);
        try {
            return Hosted.in(dir)
                    .map(game -> new Pastime(
                            Sort.HOSTED,
                            dir,
                            game.module(),
                            game.title(),
                            played,
                            WORDS.say("Version {0}", game.version()) + " · " + WORDS.say("hosted here"),
                            false,
                            ""))
                    .orElse(unknown(Sort.HOSTED, dir, played));
        } catch (IOException damaged) {
            return unknown(Sort.HOSTED, dir, played);
        }
    }

    private static Pastime joined(JoinedGames.Joined joined) {
        JoinedGames.Ticket ticket = joined.ticket();
        String seat = ticket.seat().isEmpty() ? WORDS.say("Spectator") : ticket.seat();
        return new Pastime(
                Sort.JOINED,
                joined.file(),
                ticket.module(),
                ticket.title(),
                joined.played(),
                seat + " · " + WORDS.say("online at {0}", ticket.host()),
                false,
                ticket.invitation());
    }

    /** Opening it says what is wrong with it, if anything is. */
    private static Pastime unknown(Sort sort, Path place, Instant played) {
        return new Pastime(
                sort, place, "", WORDS.say("Other files"), played, String.valueOf(place.getFileName()), true, "");
    }

    void open(Window near) {
        switch (sort) {
            case SAVED -> new Opening(near, false, () -> {}).open(place, null);
            case HOSTED -> HostWindow.of(place).ifPresentOrElse(Window::toFront, () -> HostForm.resume(near, place));
            case JOINED -> new Joining(null).join(invitation);
        }
    }

    boolean isOpen() {
        return Opening.windowOf(place).isPresent() || HostWindow.of(place).isPresent();
    }
}
