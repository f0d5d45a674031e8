package liege.editor;

import java.awt.Desktop;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.swing.SwingUtilities;
import liege.editor.document.Document;
import liege.ui.Theme;

/** The editor's way in. Each method returns once the window is on its way; the program ends with its last window. */
public final class Workbench {
    private Workbench() {}

    /** Opens the start window, which shows the modules in the samples folder. */
    public static void start(Path samplesFolder) {
        start(samplesFolder, List.of());
    }

    /** Likewise, and installs the modules among some files, and opens the saved games. */
    public static void start(Path samplesFolder, List<Path> files) {
        SwingUtilities.invokeLater(() -> {
            Theme.install();
            WindowOpener launcher = new WindowOpener(samplesFolder);
            launcher.start().take(files);
            // A Mac tells of a double click this way, and not by arguments.
            if (Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.APP_OPEN_FILE)) {
                Desktop.getDesktop()
                        .setOpenFileHandler(event -> launcher.start()
                                .take(event.getFiles().stream()
                                        .map(File::toPath)
                                        .toList()));
            }
        });
    }

    /**
     * Opens a module in the editor, errors and all.
     *
     * @throws IOException if there is no module there
     */
    public static void edit(Path module, Path samplesFolder) throws IOException {
        // The look loads on the event thread while this one reads the module.
        SwingUtilities.invokeLater(Theme::install);
        Document document = WindowOpener.read(module);
        SwingUtilities.invokeLater(() -> new WindowOpener(samplesFolder).show(document));
    }
}
