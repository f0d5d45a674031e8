package liege.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.UserFolders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstalledModulesTest {
    @TempDir
    Path folder;

    private InstalledModules modules;

    @BeforeEach
    void anEmptyLibrary() {
        modules = InstalledModules.in(UserFolders.in(folder.resolve("home")));
    }

    private Path module(String manifest) throws IOException {
        Path module = Files.createTempDirectory(folder, "module");
        Files.writeString(module.resolve("module.yaml"), "format: 1\n" + manifest);
        return module;
    }

    private Loaded base(String version, String seat) throws IOException {
        return modules.examine(module("id: duel\ntitle: Duel\nversion: " + version + "\nseats: {" + seat + ": {}}\n"));
    }

    @Test
    void versionsStandSideBySideNewestFirstAndOtherContentsClash() throws IOException {
        for (String version : new String[] {"1.9", "2.0-RC1", "1.10", "2.0"}) {
            modules.install(base(version, "red"));
        }
        assertThat(modules.list())
                .extracting(InstalledModule::version)
                .containsExactly("2.0", "2.0-RC1", "1.10", "1.9");
        assertThat(modules.clashes(base("1.9", "red"))).isFalse();
        assertThat(modules.clashes(base("1.9", "blue"))).isTrue();
    }

    @Test
    void anAddOnGetsTheNewestBaseThatFitsAndOutlivesIt() throws IOException {
        Path addOn = module("id: more\ntitle: More\nversion: 1.0\nbase: {id: duel, version: 1}\n");
        assertThatThrownBy(() -> modules.examine(addOn))
                .hasMessage("it is an add-on to \"duel\"; install that module first");
        modules.install(base("2.0", "green"));
        assertThatThrownBy(() -> modules.examine(addOn))
                .hasMessageContaining("fits version 1 of its base, which is version 2.0");
        modules.install(base("1.0", "red"));
        Path fitting = modules.install(base("1.1", "blue"));
        Path installed = modules.install(modules.examine(addOn));
        Files.delete(fitting);
        assertThat(Loaded.from(installed).module().seats().get(0).id()).isEqualTo("blue");
        assertThat(modules.list()).last().isEqualTo(new InstalledModule(installed, "more", "1.0", "More", "duel"));
    }

    @Test
    void aModuleWithErrorsIsRefusedAndADamagedOneStaysListed() throws IOException {
        assertThatThrownBy(() -> modules.examine(module("id: duel\nseets: {}\n")))
                .hasMessageContaining("module.yaml:3:1");
        Files.writeString(modules.install(base("1.0", "red")), "PK");
        assertThat(modules.list()).extracting(InstalledModule::id).containsExactly("duel");
        assertThat(Loaded.from(modules.install(base("1.0", "red"))).rules()).isPresent();
    }

    @Test
    void aSaveFromAnotherMachineFindsItsLargeArtInTheLibraryAndKeepsIt() throws Exception {
        Path theirs = module("id: duel\ntitle: Duel\nversion: 1.0\nseats: {red: {}}\n");
        Files.write(Files.createDirectory(theirs.resolve("art")).resolve("scan.png"), new byte[5 << 20]);
        Files.writeString(Files.createDirectory(theirs.resolve("maps")).resolve("m.yaml"), "image: art/scan.png\n");
        Path save = folder.resolve("turn.game");
        Loaded.from(theirs)
                .rules()
                .orElseThrow()
                .start(null, Map.of(), Seed.of(1))
                .save(save);
        modules.install(modules.examine(theirs));
        LibraryFolders.delete(theirs);
        LibraryFolders.delete(UserFolders.usual().art());
        assertThat(Resumed.from(save).game().files().has("art/scan.png")).isFalse();
        modules.resume(save).game().save(save);
        assertThat(Resumed.from(save).game().files().read("art/scan.png")).hasSize(5 << 20);
    }
}
