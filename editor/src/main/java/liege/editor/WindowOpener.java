package liege.editor;

import static liege.editor.widget.EditorWords.say;

import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import javax.swing.JFrame;
import liege.check.ModuleReader;
import liege.editor.document.Document;
import liege.editor.widget.EditorIcon;
import liege.load.Loaded;
import liege.player.Player;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.FileChooser;
import liege.ui.MenuCommand;
import liege.ui.Theme;
import liege.ui.UserSettings;
import liege.yaml.FolderSave;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** Opens windows: the start window, an editor for a module, a player for a module or a saved game. */
public final class WindowOpener {
    private final Path samples;
    private final RecentModules recents = new RecentModules(UserSettings.usual());
    private final Map<Path, JFrame> editors = new HashMap<>();
    private @Nullable StartWindow start;

    WindowOpener(Path samples) {
        this.samples = samples;
    }

    /** Reads a module, after taking back any save that a crash cut short. */
    public static Document read(Path module) throws IOException {
        ModuleFiles files = ModuleFiles.open(module);
        if (new FolderSave(files.origin().orElseThrow()).recover()) {
            files = ModuleFiles.open(module);
        }
        return new Document(files, ModuleReader.read(files));
    }

    StartWindow start() {
        if (start == null || !start.frame().isDisplayable()) {
            start = new StartWindow(this, samples, recents.list());
            start.show();
        }
        start.frame().toFront();
        return start;
    }

    EditorWindow show(Document document) {
        Path origin = document.draft().disk().origin().orElseThrow();
        EditorWindow window = new EditorWindow(document, this);
        editors.put(origin, window.frame());
        window.show();
        recents.add(origin);
        if (start != null) {
            start.frame().dispose();
        }
        return window;
    }

    List<MenuCommand> commands(Window owner) {
        int menuKey = Theme.menuKey();
        return List.of(
                new MenuCommand("new-module", say("New module…"), () -> new NewModuleDialog(owner, this).show())
                        .key(KeyEvent.VK_N, menuKey)
                        .icon(EditorIcon.ADD),
                new MenuCommand("open-module", say("Open a module…"), () -> chooseModule(owner))
                        .key(KeyEvent.VK_O, menuKey)
                        .icon(EditorIcon.FOLDER),
                new MenuCommand("open-game", say("Open a saved game…"), () -> chooseGame(owner)).icon(EditorIcon.PLAY));
    }

    MenuCommand importing(Window owner) {
        return new MenuCommand(
                        "import-vassal",
                        say("Import a VASSAL module") + "…",
                        () -> new VassalDialog(owner, this).show(""))
                .icon(EditorIcon.IMPORT);
    }

    void edit(Window owner, Path module) {
        edit(owner, () -> read(module), () -> {});
    }

    /** Opens what the work makes, unless it is open already: two editors would keep undoing each other's saves. */
    void edit(Window owner, Callable<Document> work, Runnable then) {
        BackgroundWork.run(owner, say("Opening the module"), work, document -> {
            editors.values().removeIf(frame -> !frame.isDisplayable());
            JFrame open = editors.get(document.draft().disk().origin().orElseThrow());
            if (open == null) {
                show(document);
            } else {
                open.toFront();
            }
            then.run();
        });
    }

    void play(Window owner, Path module) {
        BackgroundWork.run(owner, say("Starting the game"), () -> Loaded.from(module), loaded -> {
            String question = say(
                    "{0} has errors, so it cannot be played yet.",
                    loaded.module().title());
            if (loaded.rules().isPresent()) {
                Player.open(loaded);
            } else if (Dialogs.choose(owner, say("Play"), question, say("Open it in the editor")) == 0) {
                edit(owner, module);
            }
        });
    }

    /** Copies a packed module's files into a new folder, and edits that. */
    void unpack(Window owner, ModuleFiles packed, Runnable then) {
        Path file = packed.origin().orElseThrow();
        new FileChooser()
                .titled(say("Name the folder to unpack into"))
                .in(file.toAbsolutePath().toFile().getParentFile())
                .suggest(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""))
                .place(owner)
                .ifPresent(folder -> edit(owner, () -> read(copy(packed, folder)), then));
    }

    private static Path copy(ModuleFiles files, Path folder) throws IOException {
        if (Files.exists(folder)) {
            throw new IOException(say("{0} exists already. Choose a new name.", folder));
        }
        Files.createDirectories(folder);
        // The manifest comes last, so that a copy cut short is never taken for the module.
        for (String path : files.paths().stream()
                .sorted(Comparator.comparing(ModuleFiles.MANIFEST::equals))
                .toList()) {
            new FolderSave(folder).save(List.of(new FolderSave.Change(path, null, files.read(path))), Set.of());
        }
        return folder;
    }

    private void chooseModule(Window owner) {
        new FileChooser()
                .in(recents.list().stream()
                        .findFirst()
                        .map(Path::getParent)
                        .map(Path::toFile)
                        .orElse(null))
                .titled(say("Choose a module's folder, its module.yaml, or a .liege file"))
                .filesAndFolders()
                .showing(say("Liege modules"), "yaml", "liege", "vmod")
                .open(owner)
                .ifPresent(chosen -> {
                    if (chosen.toString().toLowerCase(Locale.ROOT).endsWith(".vmod")) {
                        new VassalDialog(owner, this).show(chosen.toString());
                    } else {
                        edit(owner, chosen);
                    }
                });
    }

    private void chooseGame(Window owner) {
        new FileChooser()
                .showing(say("Saved games"), "game", "vsav", "vlog")
                .open(owner)
                .ifPresent(chosen -> {
                    if (chosen.toString().matches("(?is).*\\.(vsav|vlog)")) {
                        new FileChooser()
                                .in(chosen.toAbsolutePath().toFile().getParentFile())
                                .titled(say("Choose the folder that this game's VASSAL module was imported into"))
                                .folders()
                                .open(owner)
                                .ifPresent(module -> VassalGameOpener.open(owner, chosen, module));
                    } else {
                        Player.resume(chosen);
                    }
                });
    }
}
