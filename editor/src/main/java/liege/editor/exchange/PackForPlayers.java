package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.nio.file.Path;
import liege.editor.session.EditorSession;
import liege.load.Loaded;
import liege.model.Module;
import liege.model.Problem;
import liege.ui.BackgroundWork;
import liege.ui.FileChooser;
import liege.ui.MenuCommand;
import liege.yaml.ModuleFiles;
import liege.yaml.PackedWriter;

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
                        session.window(),
                        title,
                        () -> pack(files, file.toPath()),
                        count -> session.tell(say("Files packed in {0}: {1}.", file.getName(), count))));
    }

    private static int pack(ModuleFiles files, Path file) throws IOException {
        if (Loaded.from(files).problems().stream().anyMatch(Problem::isError)) {
            throw new IOException(say("The module has errors, so it was not packed. Mend them first."));
        }
        PackedWriter packing = new PackedWriter(files);
        packing.write(file);
        return packing.size();
    }
}
