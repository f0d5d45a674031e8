package liege.player.library;

import java.awt.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import liege.host.HostedDescription;
import liege.library.GameSummary;
import liege.library.HostedGames;
import liege.library.JoinedGames;
import liege.library.KeptGames;
import liege.load.UserFolders;
import liege.player.HostForm;
import liege.player.HostWindow;
import liege.player.JoinWindow;
import liege.player.SaveOpener;
import liege.text.Words;

/**
 * A game as the library lists it.
 *
 * @param place the file or folder that holds it
 * @param module its module's id; empty if that cannot be told
 * @param standing where the game stands, in words
 * @param invitation empty unless it was joined
 */
public record ListedGame(
        Sort sort,
        Path place,
        String module,
        String title,
        Instant played,
        String standing,
        boolean over,
        String invitation) {
    private static final Words WORDS = Words.of(ListedGame.class);

    /** How a game is gone on with. */
    enum Sort {
        SAVED,
        HOSTED,
        JOINED
    }

    /** The latest first. This reads the disk. */
    public static List<ListedGame> all(UserFolders home) throws IOException {
        List<ListedGame> all = new ArrayList<>();
        KeptGames.in(home).list().forEach(kept -> all.add(saved(kept)));
        HostedGames.in(home).list().forEach(dir -> all.add(hosted(dir)));
        JoinedGames.in(home).list().forEach(joined -> all.add(joined(joined)));
        all.sort(Comparator.comparing(ListedGame::played).reversed());
        return all;
    }

    private static ListedGame saved(KeptGames.Kept kept) {
        GameSummary card = kept.card();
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
        return new ListedGame(
                Sort.SAVED,
                kept.file(),
                card.module(),
                card.title(),
                kept.played(),
                WORDS.say("Version {0}", card.version()) + " · " + state,
                card.over() && !unsent,
                "");
    }

    private static ListedGame hosted(Path dir) {
        Instant played = HostedGames.played(dir);
        try {
            return HostedDescription.in(dir)
                    .map(game -> new ListedGame(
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

    private static ListedGame joined(JoinedGames.Joined joined) {
        JoinedGames.Ticket ticket = joined.ticket();
        String seat = ticket.seat().isEmpty() ? WORDS.say("Spectator") : ticket.seat();
        return new ListedGame(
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
    private static ListedGame unknown(Sort sort, Path place, Instant played) {
        return new ListedGame(
                sort, place, "", WORDS.say("Other files"), played, String.valueOf(place.getFileName()), true, "");
    }

    public void open(Window near) {
        switch (sort) {
            case SAVED -> new SaveOpener(near, false, () -> {}).open(place, null);
            case HOSTED -> HostWindow.of(place).ifPresentOrElse(Window::toFront, () -> HostForm.resume(near, place));
            case JOINED -> new JoinWindow(null).join(invitation);
        }
    }

    boolean isOpen() {
        return SaveOpener.windowOf(place).isPresent() || HostWindow.of(place).isPresent();
    }
}
