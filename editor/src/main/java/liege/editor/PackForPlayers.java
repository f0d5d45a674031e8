package liege.editor;

import static liege.editor.Wording.say;

import java.io.IOException;
import java.nio.file.Path;
import liege.load.Loaded;
import liege.model.Module;
import liege.model.Problem;
import liege.player.Background;
import liege.player.FileChooser;
import liege.yaml.ModuleFiles;
import liege.yaml.Packing;

/** The command that writes the module, unsaved edits included, as one file. */
final class PackForPlayers {
    private PackForPlayers() {}

    static Command command(Session session) {
        return new Command("pack", say("Pack for players") + "…", () -> ask(session));
    }

    private static void ask(Session session) {
        session.finishTyping();
        String title = say("Pack for players");
        ModuleFiles files = session.document().draft().files();
        Module module = session.module();
        new FileChooser()
                .in(files.origin().map(Path::getParent).map(Path::toFile).orElse(null))
                .titled(title)
                .showing(say("Packed modules"), "liege")
                .suggest(module.id() + Packing.EXTENSION)
                .save(session.window(), name -> name.endsWith(Packing.EXTENSION) ? name : name + Packing.EXTENSION)
                .map(Path::toFile)
                .ifPresent(file -> Background.stoppable(
                        session.window(),
                        title,
                        () -> pack(files, file.toPath()),
                        count -> session.tell(say("Files packed in {0}: {1}.", file.getName(), count))));
    }

    private static int pack(ModuleFiles files, Path file) throws IOException {
        if (Loaded.from(files).problems().stream().anyMatch(Problem::isError)) {
            throw new IOException(say("The module has errors, so it was not packed. Mend them first."));
        }
        Packing packing = new Packing(files);
        packing.write(file);
        return packing.size();
    }
}
