package liege.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderSaveTest {
    private static final Map<String, String> OLD = Map.of("a.yaml", "old a", "b.yaml", "old b");
    private static final List<FolderSave.Change> CHANGES = List.of(
            new FolderSave.Change("a.yaml", bytes("old a"), bytes("new a")),
            new FolderSave.Change("maps/c.yaml", null, bytes("new c")),
            new FolderSave.Change("b.yaml", bytes("old b"), bytes("new b")));

    private Path folder;

    @BeforeEach
    void writeTheOldFiles(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("module"));
        Files.writeString(folder.resolve("a.yaml"), "old a");
        Files.writeString(folder.resolve("b.yaml"), "old b");
    }

    @Test
    void aSaveWritesEveryFileAndLeavesNothingElse() throws IOException {
        new FolderSave(folder).save(CHANGES, Set.of());
        assertThat(files()).isEqualTo(Map.of("a.yaml", "new a", "b.yaml", "new b", "maps/c.yaml", "new c"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aFullDiskHalfWayLeavesTheOldFilesAndNamesTheCause(int renames) throws IOException {
        FolderSave save = new FolderSave(folder, after(renames, (from, to) -> {
            throw new IOException("No space left on device");
        }));
        assertThatThrownBy(() -> save.save(CHANGES, Set.of()))
                .hasMessage("cannot write " + CHANGES.get(renames).path() + ": No space left on device");
        assertThat(files()).isEqualTo(OLD);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aSaveCutShortByACrashIsTakenBack(int renames) throws IOException {
        crashAfter(renames);
        assertThat(new FolderSave(folder).recover()).isTrue();
        assertThat(files()).isEqualTo(OLD);
        assertThat(new FolderSave(folder).recover()).isFalse();
    }

    @Test
    void aDeletionIsTakenBackWithTheRest() throws IOException {
        List<FolderSave.Change> changes =
                List.of(new FolderSave.Change("a.yaml", bytes("old a"), null), CHANGES.get(2));
        FolderSave failing = new FolderSave(folder, (from, to) -> {
            throw new IOException("Input/output error");
        });
        assertThatThrownBy(() -> failing.save(changes, Set.of())).hasMessageContaining("b.yaml");
        assertThat(files()).isEqualTo(OLD);
        new FolderSave(folder).save(changes, Set.of());
        assertThat(files()).isEqualTo(Map.of("b.yaml", "new b"));
    }

    @Test
    void aFileEditedSinceTheCrashIsLeftAlone() throws IOException {
        crashAfter(2);
        Files.writeString(folder.resolve("a.yaml"), "mended by hand");
        new FolderSave(folder).recover();
        assertThat(files()).isEqualTo(Map.of("a.yaml", "mended by hand", "b.yaml", "old b"));
    }

    @Test
    void aFileThatChangedOnDiskIsReplacedOnlyWithLeave() throws IOException {
        Files.writeString(folder.resolve("b.yaml"), "theirs");
        assertThatThrownBy(() -> new FolderSave(folder).save(CHANGES, Set.of()))
                .isInstanceOf(FolderSave.ChangedOnDisk.class)
                .hasMessage("b.yaml changed on disk");
        assertThat(files()).isEqualTo(Map.of("a.yaml", "old a", "b.yaml", "theirs"));
        new FolderSave(folder).save(CHANGES, Set.of("b.yaml"));
        assertThat(files()).containsEntry("b.yaml", "new b");
    }

    @Test
    void aStrangersJournalPlantsNoFileOutsideTheModuleOrInAHiddenFolder() throws IOException {
        Path work = Files.createDirectory(folder.resolve(".liege-saving"));
        Files.createDirectory(folder.resolve(".git"));
        Files.writeString(work.resolve("journal"), "deleted ../planted\ndeleted .git/planted\nnonsense\n");
        Files.writeString(work.resolve("0.old"), "planted");
        Files.writeString(work.resolve("1.old"), "planted");
        new FolderSave(folder).recover();
        assertThat(files()).isEqualTo(OLD);
        assertThat(folder.resolveSibling("planted")).doesNotExist();
    }

    @Test
    void nothingIsWrittenOutsideTheFolder() {
        List<FolderSave.Change> outside = List.of(new FolderSave.Change("../x.yaml", null, bytes("x")));
        assertThatThrownBy(() -> new FolderSave(folder).save(outside, Set.of())).hasMessageContaining("leads out");
        assertThat(folder.resolveSibling("x.yaml")).doesNotExist();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void permissionsAreKeptAndAReadOnlyFileStopsTheWholeSave() throws IOException {
        Path b = folder.resolve("b.yaml");
        Files.setPosixFilePermissions(b, PosixFilePermissions.fromString("r--r--r--"));
        assertThatThrownBy(() -> new FolderSave(folder).save(CHANGES, Set.of()))
                .hasMessage("cannot write b.yaml: it is read-only");
        assertThat(files()).isEqualTo(OLD);
        Files.setPosixFilePermissions(b, PosixFilePermissions.fromString("rw-rw----"));
        new FolderSave(folder).save(CHANGES, Set.of());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(b)))
                .isEqualTo("rw-rw----");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void oneFileIsWrittenThroughALinkButNeverOverAFolder() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("a.yaml"));
        SafeWrite.file(link, bytes("new a"));
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("a.yaml")).hasContent("new a");
        assertThatThrownBy(() -> SafeWrite.file(folder, bytes("x"))).hasMessageEndingWith("it is a folder");
        assertThatThrownBy(() -> SafeWrite.file(folder.resolve("no/x"), bytes("x")))
                .hasMessageEndingWith("its folder does not exist");
    }

    private void crashAfter(int renames) {
        FolderSave save = new FolderSave(folder, after(renames, (from, to) -> {
            throw new IllegalStateException("power cut");
        }));
        assertThatThrownBy(() -> save.save(CHANGES, Set.of())).hasMessage("power cut");
    }

    private static FolderSave.Rename after(int renames, FolderSave.Rename failure) {
        AtomicInteger done = new AtomicInteger();
        return (from, to) -> {
            if (done.getAndIncrement() == renames) {
                failure.run(from, to);
            }
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        };
    }

    private Map<String, String> files() throws IOException {
        Map<String, String> files = new HashMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
            }
        }
        return files;
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
