package liege.editor;

import static liege.editor.Wording.say;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import liege.load.Loaded;
import liege.model.Module;
import liege.model.Problem;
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
        JFileChooser chooser = new JFileChooser(
                files.origin().map(Path::getParent).map(Path::toFile).orElse(null));
        chooser.setDialogTitle(title);
        chooser.setFileFilter(new FileNameExtensionFilter(say("Packed modules"), "liege"));
        chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), module.id() + Packing.EXTENSION));
        if (chooser.showSaveDialog(session.window()) != JFileChooser.APPROVE_OPTION) {
            return;
        }
        File chosen = chooser.getSelectedFile();
        File file = chosen.getName().endsWith(Packing.EXTENSION) ? chosen : new File(chosen + Packing.EXTENSION);
        String question = say("{0} exists already. Replace it?", file.getName());
        if (!file.exists() || Questions.choose(session.window(), title, question, say("Replace")) == 0) {
            Background.stoppable(
                    session.window(),
                    title,
                    () -> pack(files, file.toPath()),
                    count -> session.tell(say("Files packed in {0}: {1}.", file.getName(), count)));
        }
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
