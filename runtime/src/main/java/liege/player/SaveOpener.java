package liege.player;

import java.awt.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import liege.library.ByFileStatus;
import liege.library.GameSummary;
import liege.library.InstalledModules;
import liege.library.KeptGames;
import liege.library.KeptGames.Kept;
import liege.library.TurnFile;
import liege.load.Resumed;
import liege.load.UserFolders;
import liege.player.match.SaveLocation;
import liege.text.Words;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import org.jspecify.annotations.Nullable;

/**
 * Does the natural thing with a save: goes on with a game of the library, delivers a turn, or asks who takes each seat.
 *
 * @param replacing whether the window {@code near} makes way for the game, and so must stand still meanwhile
 */
public record SaveOpener(@Nullable Window near, boolean replacing, KeptGames library, Runnable begun) {
    private static final Words WORDS = Words.of(SaveOpener.class);

    public SaveOpener(@Nullable Window near, boolean replacing, Runnable begun) {
        this(near, replacing, KeptGames.in(UserFolders.usual()), begun);
    }

    /** {@code known} is the save, if the caller has read it already. */
    public void open(Path save, @Nullable Resumed known) {
        await(near, save, () -> plan(save, known == null ? read(save) : known), Runnable::run);
    }

    private static Resumed read(Path save) throws IOException {
        return InstalledModules.in(UserFolders.usual()).resume(save);
    }

    /** Reads a file that has to be a turn. */
    static void turn(Window near, Path file, Consumer<TurnFile> then) {
        await(
                near,
                file,
                () -> TurnFile.in(file, read(file).game())
                        .orElseThrow(() -> new IOException(
                                WORDS.say("It is an ordinary saved game. Ask its sender to use Send turn."))),
                then);
    }

    private static <T> void await(@Nullable Window near, Path save, Callable<T> work, Consumer<T> then) {
        BackgroundWork.await(
                near,
                WORDS.say("Opening the saved game…"),
                work,
                then,
                failure -> Dialogs.complain(
                        near, WORDS.say("{0} cannot be opened.", save.getFileName()) + "\n" + Dialogs.cause(failure)));
    }

    /** Does all the reading, and gives what is left for the event thread. */
    private Runnable plan(Path save, Resumed resumed) throws IOException {
        Kept entry = library.find(save).filter(kept -> kept.card() != null).orElse(null);
        if (entry != null) {
            return goOn(entry, resumed, venue -> {});
        }
        TurnFile turn = Files.exists(save) ? TurnFile.in(save, resumed.game()).orElse(null) : null;
        if (turn == null) {
            ByFileStatus post = Files.exists(save) ? TurnFile.statusOfCopy(save) : ByFileStatus.NONE;
            Kept same = library.list().stream()
                    .filter(kept -> kept.card() != null
                            && kept.card().absent().isEmpty()
                            && kept.card().length() == resumed.game().length()
                            && kept.card().leadsTo(resumed.game()))
                    .findFirst()
                    .orElse(null);
            return () -> NewGameWindow.offer(
                    replacing ? near : null, resumed, new SaveLocation(save, library, same, post), null, begun);
        }
        Kept copy = library.addressee(turn).orElse(null);
        if (copy != null) {
            return goOn(copy, read(copy.file()), venue -> venue.receive(turn, save));
        }
        return () -> NewGameWindow.offer(
                replacing ? near : null,
                turn,
                save,
                new SaveLocation(null, library, null, turn.first()),
                List.of(),
                begun);
    }

    private Runnable goOn(Kept entry, Resumed resumed, Consumer<LocalGameSource> then) {
        GameSummary card = Objects.requireNonNull(entry.card());
        GameWindow.Ready ready = new GameWindow.Ready(resumed.game());
        return () -> {
            GameWindow window = windowOf(entry.file()).orElse(null);
            if (window == null) {
                window = new GameWindow(new LocalGameSource(
                        ready,
                        SeatFields.seating(card.people(), card.absent(), card.bot()),
                        new SaveLocation(null, library, entry, card.post())));
                window.begin();
                if (resumed.notice() != null) {
                    Dialogs.complain(window, resumed.notice());
                }
            }
            window.toFront();
            then.accept((LocalGameSource) window.venue());
            if (!window.equals(near)) {
                begun.run();
            }
        };
    }

    /** The window in which a game of the library is being played. */
    public static Optional<GameWindow> windowOf(Path entry) {
        return Stream.of(Window.getWindows())
                .filter(window -> window instanceof GameWindow && window.isShowing())
                .map(GameWindow.class::cast)
                .filter(window -> window.venue() instanceof LocalGameSource venue
                        && Optional.ofNullable(venue.keeping().entry())
                                .filter(kept -> kept.file().equals(entry))
                                .isPresent())
                .findFirst();
    }
}
