package liege.player;

import java.awt.Window;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import liege.library.TurnFile;
import liege.player.match.LocalMatch;
import liege.player.match.MatchState;
import liege.text.Words;
import liege.ui.Dialogs;
import liege.ui.FileChooser;
import org.jspecify.annotations.Nullable;

/** Saves a window's game, and guards it against being lost. */
public final class SaveFiles {
    private static final Words WORDS = Words.of(SaveFiles.class);
    private static final String EXTENSION = "game";

    private final LocalMatch match;
    private final String suggestedName;
    private @Nullable GameWindow window;
    private @Nullable Path file;
    private @Nullable MatchState last;
    private boolean unsaved;

    SaveFiles(LocalMatch match, String suggestedName, @Nullable Path file) {
        this.match = match;
        this.suggestedName = suggestedName;
        this.file = file;
    }

    void serve(GameWindow now) {
        window = now;
        now.sitting()
                .watch(() -> now.sitting().moment().ifPresent(moment -> {
                    unsaved |= last != null && !Objects.equals(last.undo(), moment.undo());
                    last = moment;
                }));
    }

    static Optional<Path> chooseToOpen(@Nullable Window window, @Nullable Path beside) {
        return chooser(beside).open(window);
    }

    void save(Runnable then) {
        if (file == null) {
            saveAs(then);
        } else {
            write(file, then);
        }
    }

    void saveAs(Runnable then) {
        chooseToWrite(window, file, file == null ? fileName(suggestedName) : String.valueOf(file.getFileName()))
                .ifPresent(target -> write(target, then));
    }

    public static String fileName(String stem) {
        return stem + "." + EXTENSION;
    }

    /** Asks where to write a save, and before replacing anything. */
    static Optional<Path> chooseToWrite(@Nullable Window window, @Nullable Path beside, String name) {
        try {
            return chooser(beside).suggest(name).save(window, fileName(""));
        } catch (InvalidPathException e) {
            Dialogs.complain(
                    window, WORDS.say("The game was not saved to {0}.", e.getInput()) + "\n" + Dialogs.cause(e));
            return Optional.empty();
        }
    }

    /**
     * Goes on to something that ends this game, once it is saved or its people agree to lose it.
     *
     * @param inLibrary whether the library holds it as it stands
     */
    void leave(boolean inLibrary, Runnable then) {
        int answer = 1;
        if (unsaved && last != null && last.open().result() == null && !(inLibrary && file == null)) {
            answer = Dialogs.chooseAmong(
                    window,
                    inLibrary && file != null
                            ? WORDS.say("The library has the latest decisions, but {0} does not.", file.getFileName())
                            : WORDS.say("This game has not been saved."),
                    WORDS.say("Save"),
                    inLibrary ? WORDS.say("Leave it so") : WORDS.say("Discard it"),
                    WORDS.say("Cancel"));
        }
        if (answer == 0) {
            save(then);
        } else if (answer == 1) {
            then.run();
        }
    }

    @Nullable
    Path file() {
        return file;
    }

    private void write(Path target, Runnable then) {
        match.perform(
                game -> {
                    TurnFile.saveCopy(game, match.post(), target);
                    return target;
                },
                written -> {
                    file = written;
                    unsaved = false;
                    Objects.requireNonNull(window).table().prompt().tell(WORDS.say("Saved as {0}.", written));
                    then.run();
                },
                failure -> Dialogs.complain(
                        window, WORDS.say("The game was not saved to {0}.", target) + "\n" + Dialogs.cause(failure)));
    }

    private static FileChooser chooser(@Nullable Path file) {
        return new FileChooser()
                .in(file == null ? null : file.toAbsolutePath().toFile().getParentFile())
                .showing(WORDS.say("Saved games"), EXTENSION);
    }
}
