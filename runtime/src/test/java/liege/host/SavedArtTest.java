package liege.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.library.LibraryFolders;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.Templates;
import liege.load.UserFolders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Art that is too large for a save to carry. */
class SavedArtTest {
    private static final String SCAN = "art/scan.png";

    @TempDir
    Path folder;

    private final byte[] scan = new byte[5 << 20];
    private Path module;
    private Path save;

    @BeforeEach
    void saveAGame() throws IOException, Refusal {
        module = folder.resolve("game");
        save = folder.resolve("one.game");
        Templates.create("grid", module);
        Files.writeString(module.resolve("maps/board.yaml"), "image: " + SCAN + "\n", StandardOpenOption.APPEND);
        new Random(1).nextBytes(scan);
        Files.createDirectory(module.resolve("art"));
        Files.write(module.resolve(SCAN), scan);
        Files.write(module.resolve("art/private.png"), new byte[] {1});
        Loaded.from(module)
                .rules()
                .orElseThrow()
                .start(null, Map.of(), Seed.of(1))
                .save(save);
    }

    private void forgetKeptArt() throws IOException {
        LibraryFolders.delete(UserFolders.usual().art());
    }

    @Test
    void itOutlivesItsModuleAndIsHostedWithTheGame() throws IOException {
        LibraryFolders.delete(module);
        Resumed resumed = Resumed.from(save);
        assertThat(resumed.notice()).isNull();
        assertThat(Arrays.equals(resumed.game().files().read(SCAN), scan)).isTrue();
        assertThat(resumed.game().files().has("art/private.png")).isFalse();
        try (HostFolder hosted = new HostFolder(folder.resolve("hosted"))) {
            hosted.begin(resumed.game(), null);
            assertThat(hosted.parcel().size()).isGreaterThan(scan.length);
        }
    }

    @Test
    void whatIsFoundInTheModuleUnderAnyNameIsKeptFromThenOn() throws IOException {
        forgetKeptArt();
        Path renamed = Files.move(module.resolve(SCAN), module.resolve("art/renamed.png"));
        Resumed.from(save).game().save(save);
        Files.write(renamed, new byte[1]);
        assertThat(Arrays.equals(Resumed.from(save).game().files().read(SCAN), scan))
                .isTrue();
    }

    @Test
    void aSaveThatLacksItNamesTheModuleAndIsNotHosted() throws IOException {
        forgetKeptArt();
        Path elsewhere = Files.move(module, folder.resolve("elsewhere"));
        Resumed resumed = Resumed.from(save);
        assertThat(resumed.notice()).contains(SCAN, "Install version 0.1.0 of Game (game)");
        try (HostFolder hosted = new HostFolder(folder.resolve("hosted"))) {
            assertThatThrownBy(() -> hosted.begin(resumed.game(), null)).hasMessageContaining("Install version 0.1.0");
        }
        assertThat(Resumed.from(save, id -> List.of(elsewhere)).notice()).isNull();
    }
}
