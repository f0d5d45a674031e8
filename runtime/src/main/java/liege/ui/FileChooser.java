package liege.ui;

import com.formdev.flatlaf.util.SystemFileChooser;
import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/** Asks for a file or a folder in the operating system's own dialog. Nothing is chosen if the user cancels. */
public final class FileChooser {
    private static final Words WORDS = Words.of(FileChooser.class);

    private final SystemFileChooser system = new SystemFileChooser();
    private @Nullable JFileChooser withFields;

    public FileChooser titled(String title) {
        system.setDialogTitle(title);
        return this;
    }

    /** Starts in this folder, or in the nearest one above it that exists. */
    public FileChooser in(@Nullable File folder) {
        if (folder != null && !folder.isDirectory()) {
            return in(folder.getParentFile());
        }
        system.setCurrentDirectory(folder);
        return this;
    }

    public FileChooser showing(String description, String... extensions) {
        system.setFileFilter(new SystemFileChooser.FileNameExtensionFilter(description, extensions));
        return this;
    }

    public FileChooser folders() {
        system.setFileSelectionMode(SystemFileChooser.DIRECTORIES_ONLY);
        return this;
    }

    public FileChooser filesAndFolders() {
        system.setFileSelectionMode(SystemFileChooser.FILES_AND_DIRECTORIES);
        return this;
    }

    /** Puts fields beside the files to save among. Only Swing's dialog has room for them. Call it after the settings above. */
    public FileChooser beside(@Nullable JComponent fields) {
        if (fields != null) {
            withFields = new JFileChooser(system.getCurrentDirectory());
            withFields.setDialogTitle(system.getDialogTitle());
            withFields.setFileSelectionMode(system.getFileSelectionMode());
            withFields.setAccessory(fields);
            if (system.getFileFilter() instanceof SystemFileChooser.FileNameExtensionFilter types) {
                withFields.setFileFilter(new FileNameExtensionFilter(types.getDescription(), types.getExtensions()));
            }
        }
        return this;
    }

    /** Fills in a file's name. */
    public FileChooser suggest(String name) {
        if (withFields == null) {
            system.setSelectedFile(new File(system.getCurrentDirectory(), name));
        } else {
            withFields.setSelectedFile(new File(withFields.getCurrentDirectory(), name));
        }
        return this;
    }

    public Optional<Path> open(@Nullable Component near) {
        return system.showOpenDialog(near) == SystemFileChooser.APPROVE_OPTION
                ? Optional.of(system.getSelectedFile().toPath())
                : Optional.empty();
    }

    public List<Path> openSeveral(Component near) {
        system.setMultiSelectionEnabled(true);
        return system.showOpenDialog(near) == SystemFileChooser.APPROVE_OPTION
                ? Stream.of(system.getSelectedFiles()).map(File::toPath).toList()
                : List.of();
    }

    /** Asks where something new goes. The caller sees to it that nothing there is lost. */
    public Optional<Path> place(@Nullable Component near) {
        if (withFields != null) {
            return withFields.showSaveDialog(near) == JFileChooser.APPROVE_OPTION
                    ? Optional.of(withFields.getSelectedFile().toPath())
                    : Optional.empty();
        }
        return system.showSaveDialog(near) == SystemFileChooser.APPROVE_OPTION
                ? Optional.of(system.getSelectedFile().toPath())
                : Optional.empty();
    }

    /** Asks where to write a file, and before replacing one. A name without this ending, such as ".pdf", is given it. */
    public Optional<Path> save(@Nullable Component near, String ending) {
        return save(near, name -> name.toLowerCase(Locale.ROOT).endsWith(ending) ? name : name + ending);
    }

    /** Likewise, with a function that completes the typed name. */
    public Optional<Path> save(@Nullable Component near, UnaryOperator<String> completed) {
        return place(near).flatMap(typed -> {
            String name = completed.apply(typed.toFile().getName());
            Path file = typed.resolveSibling(name);
            // The system's dialog asks by itself, but only about the name as it was typed.
            boolean asked = withFields == null && file.equals(typed);
            return asked
                            || !Files.exists(file)
                            || Dialogs.confirm(
                                    near, WORDS.say("{0} exists already. Replace it?", name), WORDS.say("Replace"))
                    ? Optional.of(file)
                    : Optional.empty();
        });
    }
}
