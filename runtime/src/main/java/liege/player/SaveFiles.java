package liege.player;

import java.awt.Window;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import liege.load.Resumed;
import org.jspecify.annotations.Nullable;

/** Saves a window's game, and guards it against being lost. */
final class SaveFiles {
    private static final Words WORDS = Words.of(SaveFiles.class);
    private static final String EXTENSION = "game";

    private final LocalMatch match;
    private final String suggestedName;
    private @Nullable GameWindow window;
    private @Nullable Path file;
    private @Nullable Moment last;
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

    /** Reads a save away from the event thread, or says what is wrong with it. */
    static void read(@Nullable Window near, Path save, Consumer<Resumed> then) {
        Dialogs.await(
                near,
                WORDS.say("Opening the saved game…"),
                () -> Resumed.from(save),
                then,
                failure -> Dialogs.complain(
                        near, WORDS.say("{0} cannot be opened.", save.getFileName()) + "\n" + Dialogs.cause(failure)));
    }

    static Optional<Path> chooseToOpen(@Nullable Window window) {
        JFileChooser chooser = chooser(null);
        return chooser.showOpenDialog(window) == JFileChooser.APPROVE_OPTION
                ? Optional.of(chooser.getSelectedFile().toPath())
                : Optional.empty();
    }

    void save(Runnable then) {
        if (file == null) {
            saveAs(then);
        } else {
            write(file, then);
        }
    }

    void saveAs(Runnable then) {
        JFileChooser chooser = chooser(file);
        chooser.setSelectedFile(new java.io.File(
                chooser.getCurrentDirectory(),
                file == null
                        ? suggestedName + "." + EXTENSION
                        : file.getFileName().toString()));
        if (chooser.showSaveDialog(window) != JFileChooser.APPROVE_OPTION) {
            return;
        }
        String chosen = chooser.getSelectedFile().getPath();
        try {
            Path target = Path.of(
                    chosen.toLowerCase(Locale.ROOT).endsWith("." + EXTENSION) ? chosen : chosen + "." + EXTENSION);
            String question = WORDS.say("{0} exists already. Replace it?", target.getFileName());
            if (!Files.exists(target) || Dialogs.confirm(window, question, WORDS.say("Replace"))) {
                write(target, then);
            }
        } catch (InvalidPathException e) {
            Dialogs.complain(window, WORDS.say("The game was not saved to {0}.", chosen) + "\n" + Dialogs.cause(e));
        }
    }

    /** Goes on to something that ends this game, once it is saved or its people agree to lose it. */
    void leave(Runnable then) {
        int answer = !unsaved || last == null || last.open().result() != null
                ? 1
                : Dialogs.choose(
                        window,
                        WORDS.say("This game has not been saved."),
                        WORDS.say("Save"),
                        WORDS.say("Discard it"),
                        WORDS.say("Cancel"));
        if (answer == 0) {
            save(then);
        } else if (answer == 1) {
            then.run();
        }
    }

    private void write(Path target, Runnable then) {
        match.save(
                target,
                () -> {
                    file = target;
                    unsaved = false;
                    Objects.requireNonNull(window).table().prompt().tell(WORDS.say("Saved as {0}.", target));
                    then.run();
                },
                failure -> Dialogs.complain(
                        window, WORDS.say("The game was not saved to {0}.", target) + "\n" + Dialogs.cause(failure)));
    }

    static JFileChooser chooser(@Nullable Path file) {
        JFileChooser chooser = new JFileChooser(
                file == null ? null : file.toAbsolutePath().toFile().getParentFile());
        chooser.setFileFilter(new FileNameExtensionFilter(WORDS.say("Saved games"), EXTENSION));
        return chooser;
    }
}
