package liege.editor.session;

import static liege.editor.widget.EditorWords.say;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import liege.editor.document.Document;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.OpenFile;
import liege.load.UserFolders;
import liege.ui.BackgroundWork;
import liege.yaml.SafeWrite;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of the unsaved edits in the user's own folder, so that they outlive a crash. A copy is named after its
 * module and its process, so one that another editor is still keeping is left alone.
 */
public final class RecoveryCopy {
    private static final int PAUSE_MILLIS = 1000;
    private static final int FORMAT = 1;

    private final Document document;
    private final Path copy;
    private final ScheduledExecutorService worker = BackgroundWork.thread("liege-recovery");
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> keep());
    private Consumer<String> warn = why -> {};
    private boolean stopped;

    /** The edits of an editor that did not close, and the copy that holds them. */
    record Found(Path copy, List<OpenFile> files) {}

    public RecoveryCopy(Document document) {
        this.document = document;
        copy = folder().resolve(
                        key(document.draft().disk().origin().orElseThrow()) + "." + stamp(ProcessHandle.current()));
        pause.setRepeats(false);
    }

    public static Path folder() {
        return UserFolders.usual().data().resolve("recovery");
    }

    public static String key(Path module) {
        return UUID.nameUUIDFromBytes(
                        module.toAbsolutePath().normalize().toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    private static String stamp(ProcessHandle process) {
        return process.pid() + "."
                + process.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
    }

    /** Brings back what a crash left, then follows the edits. */
    public void start(EditorSession session) {
        warn = session::refuse;
        Path module = document.draft().disk().origin().orElseThrow();
        worker.execute(() ->
                find(module).ifPresent(found -> SwingUtilities.invokeLater(() -> restore(found, session))));
        document.onChange(() -> {
            if (!stopped && !pause.isRunning()) {
                pause.start();
            }
        });
    }

    /** The designer has saved the edits or let them go. The program may end with the window, so this waits. */
    public void stop() {
        stopped = true;
        pause.stop();
        if (worker.isShutdown()) {
            return;
        }
        worker.execute(() -> write(List.of(), null));
        worker.shutdown();
        try {
            worker.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void keep() {
        List<OpenFile> unsaved = document.draft().unsaved();
        worker.execute(() -> write(unsaved, null));
    }

    private void restore(Found found, EditorSession session) {
        if (stopped) {
            return;
        }
        DraftFiles draft = document.draft();
        boolean made = session.perform(new Edit() {
            @Override
            public String name() {
                return say("Recover unsaved edits");
            }

            @Override
            public void write(DraftFiles into) {
                for (OpenFile file : found.files()) {
                    String text = file.text();
                    if (text == null) {
                        into.delete(file.path());
                    } else {
                        into.write(file.path(), text);
                    }
                }
            }
        });
        if (made) {
            // The edits were made to the files as they were then. One that has changed since becomes a conflict.
            found.files().stream()
                    .filter(file -> draft.file(file.path()).isChanged())
                    .forEach(draft::settle);
            document.reload(draft.disk());
            document.recovered(document.isChanged());
            List<OpenFile> unsaved = draft.unsaved();
            worker.execute(() -> write(unsaved, found.copy()));
        }
    }

    private void write(List<OpenFile> unsaved, @Nullable Path replaced) {
        try {
            if (unsaved.isEmpty()) {
                Files.deleteIfExists(copy);
            } else {
                Files.createDirectories(folder());
                SafeWrite.file(copy, encode(unsaved));
            }
            if (replaced != null) {
                Files.deleteIfExists(replaced);
            }
        } catch (IOException e) {
            SwingUtilities.invokeLater(() -> warn.accept(say("Unsaved edits would not survive a crash: {0}", e)));
        }
    }

    private static byte[] encode(List<OpenFile> unsaved) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(FORMAT);
        out.writeInt(unsaved.size());
        for (OpenFile file : unsaved) {
            String text = file.text();
            out.writeUTF(file.path());
            for (byte[] part :
                    Arrays.asList(file.onDisk(), text == null ? null : text.getBytes(StandardCharsets.UTF_8))) {
                out.writeInt(part == null ? -1 : part.length);
                out.write(part == null ? new byte[0] : part);
            }
        }
        return bytes.toByteArray();
    }

    /** The first release kept its copies in a hidden folder of its own. */
    private Optional<Found> find(Path module) {
        return find(module, folder())
                .or(() -> find(module, Path.of(System.getProperty("user.home"), ".liege", "recovery")));
    }

    private Optional<Found> find(Path module, Path folder) {
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        Pattern name = Pattern.compile(key(module) + "\\.(\\d{1,18})\\.\\d+");
        try (Stream<Path> copies = Files.list(folder)) {
            for (Path each : copies.toList()) {
                Matcher parts = name.matcher(String.valueOf(each.getFileName()));
                if (parts.matches()
                        && ProcessHandle.of(Long.parseLong(parts.group(1)))
                                .filter(owner -> parts.group().endsWith("." + stamp(owner)))
                                .isEmpty()) {
                    return Optional.of(new Found(each, decode(each)));
                }
            }
        } catch (IOException e) {
            SwingUtilities.invokeLater(
                    () -> warn.accept(say("The edits kept in {0} could not be recovered: {1}", folder, e)));
        }
        return Optional.empty();
    }

    private static List<OpenFile> decode(Path copy) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(copy)));
        if (in.readInt() != FORMAT) {
            throw new IOException(copy.getFileName() + " is of another release");
        }
        List<OpenFile> files = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            OpenFile file = OpenFile.of(in.readUTF(), part(in));
            byte[] text = part(in);
            files.add(file.with(text == null ? null : new String(text, StandardCharsets.UTF_8)));
        }
        return files;
    }

    private static byte @Nullable [] part(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length > in.available()) {
            throw new java.io.EOFException();
        }
        return length < 0 ? null : in.readNBytes(length);
    }
}
