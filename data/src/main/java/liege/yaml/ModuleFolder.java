package liege.yaml;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads a module's folder. A link is followed only to a file inside the module. */
final class ModuleFolder {
    private final Path root;
    private final FileIntake intake;

    private ModuleFolder(Path folder) throws IOException {
        root = folder.toRealPath();
        intake = new FileIntake(folder);
    }

    static ModuleFiles open(Path folder) throws IOException {
        ModuleFolder reader = new ModuleFolder(folder);
        reader.walk(reader.root, "");
        if (new FolderSave(folder).isUnfinished()) {
            reader.intake.refuse(
                    ".",
                    say(
                            "a save was cut short, so only some files may have its changes; open the module in the editor, which takes it back"));
        }
        return reader.intake.files();
    }

    private void walk(Path folder, String prefix) throws IOException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            listing.forEach(children::add);
        } catch (AccessDeniedException | DirectoryIteratorException e) {
            intake.refuse(prefix.isEmpty() ? "." : prefix, say("this folder cannot be read; check its permissions"));
        }
        Collections.sort(children);
        for (Path child : children) {
            String name = child.getFileName().toString();
            if (!FileIntake.isClutter(name)) {
                take(child, prefix + name);
            }
        }
    }

    private void take(Path file, String path) throws IOException {
        boolean link = Files.isSymbolicLink(file);
        if (link && !Files.exists(file)) {
            intake.refuse(path, say("this link leads nowhere; put the file itself here"));
        } else if (!file.toRealPath().startsWith(root)) {
            intake.refuse(path, say("this link leads out of the module and is not followed; put a copy here"));
        } else if (link && Files.isDirectory(file)) {
            intake.refuse(path, say("a link to a folder is not followed; put the folder itself here"));
        } else if (Files.isDirectory(file)) {
            walk(file, path + "/");
        } else if (Files.isRegularFile(file)) {
            FilesByPath.Content content = () -> read(file, path);
            intake.add(path, content, content);
        } else {
            intake.refuse(path, say("this is not an ordinary file, so it is left out"));
        }
    }

    private byte[] read(Path file, String path) throws IOException {
        try {
            if (!file.toRealPath().startsWith(root)) {
                throw new IOException(say("it is a link that leads out of the module"));
            }
            try (InputStream in = Files.newInputStream(file)) {
                long size = Files.size(file);
                FileIntake.admit(path, size);
                return in.readNBytes((int) size);
            }
        } catch (AccessDeniedException e) {
            throw new IOException(say("you have no permission to read it"), e);
        } catch (NoSuchFileException e) {
            throw new IOException(say("it has been moved or deleted"), e);
        }
    }
}
