package liege.editor;

import java.io.IOException;
import java.nio.file.Path;
import javax.swing.SwingUtilities;
import liege.player.Theme;

/** The editor's way in. Both methods return once the window is on its way; the program ends with its last window. */
public final class Workbench {
    static {
        // Otherwise Quit on a Mac ends the program without asking about unsaved edits.
        System.setProperty("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS");
    }

    private Workbench() {}

    /** Opens the start window, which shows the modules in the samples folder. */
    public static void start(Path samplesFolder) {
        SwingUtilities.invokeLater(() -> {
            Theme.install();
            new Launcher(samplesFolder).start();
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
        Document document = Launcher.read(module);
        SwingUtilities.invokeLater(() -> new Launcher(samplesFolder).show(document));
    }
}
