package liege.player;

import java.awt.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import liege.library.Card;
import liege.library.KeptGames;
import liege.load.Home;

/**
 * A game as the library lists it.
 *
 * @param place the file or folder that holds it
 * @param module its module's id; empty if that cannot be told
 * @param standing where the game stands, in words
 */
record Pastime(Sort sort, Path place, String module, String title, Instant played, String standing, boolean over) {
    private static final Words WORDS = Words.of(Pastime.class);

    /** How a game is gone on with. */
    enum Sort {
        SAVED
    }

    /** The latest first. This reads the disk. */
    static List<Pastime> all(Home home) throws IOException {
        List<Pastime> all = new ArrayList<>();
        KeptGames.in(home).list().forEach(kept -> all.add(saved(kept)));
        all.sort(Comparator.comparing(Pastime::played).reversed());
        return all;
    }

    private static Pastime saved(KeptGames.Kept kept) {
        Card card = kept.card();
        if (card == null) {
            return new Pastime(
                    Sort.SAVED,
                    kept.file(),
                    "",
                    WORDS.say("Other files"),
                    kept.played(),
                    String.valueOf(kept.file().getFileName()),
                    true);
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
                card.over() && !unsent);
    }

    void open(Window near) {
        new Opening(near, false, () -> {}).open(place, null);
    }

    boolean isOpen() {
        return Opening.windowOf(place).isPresent();
    }
}
