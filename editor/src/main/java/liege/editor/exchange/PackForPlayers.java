package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import liege.check.UsedFiles;
import liege.editor.session.EditorSession;
import liege.load.Loaded;
import liege.model.Module;
import liege.model.Problem;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.FileChooser;
import liege.ui.MenuCommand;
import liege.yaml.ModuleFiles;
import liege.yaml.PackedWriter;
import org.apache.commons.lang3.StringUtils;

/** The command that writes the module, unsaved edits included, as one file. */
public final class PackForPlayers {
    private PackForPlayers() {}

    public static MenuCommand command(EditorSession session) {
        return new MenuCommand("pack", say("Pack for players") + "…", () -> ask(session));
    }

    private static void ask(EditorSession session) {
        session.finishTyping();
        String title = say("Pack for players");
        ModuleFiles files = session.document().draft().files();
        Module module = session.module();
        int answer = files.has(ModuleFiles.BASE + ModuleFiles.MANIFEST)
                ? Dialogs.choose(
                        session.window(),
                        title,
                        say(
                                "This is an add-on. Alone, it is for players who have the game. With the game, it holds all of that game's files, which may be somebody else's work."),
                        say("The add-on alone"),
                        say("With the game"))
                : 0;
        if (answer < 0) {
            return;
        }
        new FileChooser()
                .in(files.origin().map(Path::getParent).map(Path::toFile).orElse(null))
                .titled(title)
                .showing(say("Packed modules"), "liege")
                .suggest(module.id() + PackedWriter.EXTENSION)
                .save(
                        session.window(),
                        name -> name.endsWith(PackedWriter.EXTENSION) ? name : name + PackedWriter.EXTENSION)
                .map(Path::toFile)
                .ifPresent(file -> BackgroundWork.stoppable(
                        session.window(), title, () -> pack(files, answer == 1, file.toPath()), session::tell));
    }

    private static String pack(ModuleFiles files, boolean withBase, Path file) throws IOException {
        if (Loaded.from(files).problems().stream().anyMatch(Problem::isError)) {
            throw new IOException(say("The module has errors, so it was not packed. Mend them first."));
        }
        ModuleFiles used = UsedFiles.of(files);
        PackedWriter packing = withBase ? new PackedWriter(used) : new PackedWriter(used).withoutBase();
        packing.write(file);
        String left = files.paths().stream().filter(path -> !used.has(path)).collect(Collectors.joining(", "));
        return say("Files packed in {0}: {1}.", String.valueOf(file.getFileName()), packing.size())
                + (left.isEmpty()
                        ? ""
                        : " "
                                + say(
                                        "Left out, since the module does not use them: {0}.",
                                        StringUtils.abbreviate(left, 300)));
    }
}
