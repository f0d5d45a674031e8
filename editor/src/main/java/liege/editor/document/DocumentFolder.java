package liege.editor.document;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import liege.ui.BackgroundWork;
import liege.yaml.FolderSave;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/**
 * A document's folder: saves to it, and notices what others change in it. One thread does both, so that a save is never
 * seen half done. It asks the folder, because notifications do not come from network and synchronised drives.
 */
public final class DocumentFolder {
    private static final int POLL_MILLIS = 1000;

    private final Document document;
    private final Path folder;
    private final ScheduledExecutorService worker = BackgroundWork.thread("liege-disk");
    private Set<String> stamps = Set.of();

    public DocumentFolder(Document document, Path folder) {
        this.document = document;
        this.folder = folder;
    }

    public void watch(Runnable whenArtChanges) {
        worker.scheduleWithFixedDelay(() -> poll(whenArtChanges), POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    public void stop() {
        worker.shutdown();
    }

    /** Saves the unsaved files, then tells the event thread of the failure, or of null. */
    public void save(Set<String> overwrite, Consumer<@Nullable IOException> then) {
        List<OpenFile> unsaved = document.draft().unsaved();
        worker.execute(() -> {
            List<FolderSave.Change> changes = unsaved.stream()
                    .map(file -> new FolderSave.Change(file.path(), file.onDisk(), file.bytes()))
                    .toList();
            try {
                new FolderSave(folder).save(changes, overwrite);
                List<OpenFile> saved = unsaved.stream().map(OpenFile::saved).toList();
                SwingUtilities.invokeLater(() -> {
                    document.saved(saved);
                    then.accept(null);
                });
            } catch (IOException e) {
                SwingUtilities.invokeLater(() -> then.accept(e));
            }
        });
    }

    private void poll(Runnable whenArtChanges) {
        try {
            Set<String> now = stamps();
            if (now.equals(stamps)) {
                return;
            }
            ModuleFiles fresh = ModuleFiles.open(folder);
            boolean first = stamps.isEmpty();
            boolean art = !first && !art(now).equals(art(stamps));
            stamps = now;
            SwingUtilities.invokeLater(() -> {
                document.reload(fresh);
                if (art) {
                    whenArtChanges.run();
                }
            });
        } catch (IOException notAModuleJustNow) {
            // Another program may be half way through replacing a file; the next look will tell.
            return;
        }
    }

    private static List<String> art(Set<String> stamps) {
        return stamps.stream()
                .filter(stamp -> !DraftFiles.isText(stamp))
                .sorted()
                .toList();
    }

    private Set<String> stamps() throws IOException {
        Set<String> found = new HashSet<>();
        Path root = folder.toRealPath();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes about) {
                return !directory.equals(root) && isHidden(directory)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes about) {
                if (!isHidden(file)) {
                    found.add(about.lastModifiedTime() + " " + about.size() + " " + file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                return FileVisitResult.CONTINUE;
            }
        });
        return found;
    }

    private static boolean isHidden(Path file) {
        return String.valueOf(file.getFileName()).startsWith(".");
    }
}
