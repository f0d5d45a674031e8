package liege.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleFilesTest {
    @TempDir
    Path folder;

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    private Path zip(String charset, byte[] content, String... names) throws IOException {
        Path file = folder.resolve("game.liege");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file), Charset.forName(charset))) {
            for (String name : names) {
                out.putNextEntry(new ZipEntry(name));
                out.write(content);
            }
        }
        return file;
    }

    @Test
    void clutterIsLeftOut() throws IOException {
        for (String path : List.of(
                "module.yaml",
                "maps/a.yaml",
                "maps/a.yaml~",
                "maps/._a.yaml",
                "maps/#a.yaml#",
                "maps/a.yaml.bak",
                ".DS_Store",
                ".git/config",
                "art/Thumbs.db")) {
            write(path, "");
        }
        assertThat(ModuleFiles.open(folder).paths()).containsExactly("maps/a.yaml", "module.yaml");
    }

    @Test
    void textStaysAsItWasWhenOpenedAndEditsLieOverIt() throws IOException {
        ModuleFiles files = ModuleFiles.open(write("module.yaml", "id: old"));
        write("module.yaml", "id: new");
        ModuleFiles edited = files.with(Map.of("maps/a.yaml", new byte[0]));
        assertThat(edited.read("module.yaml")).asString().isEqualTo("id: old");
        assertThat(edited.origin()).contains(folder);
        assertThat(List.of(files.has("maps/a.yaml"), edited.has("maps/a.yaml"))).containsExactly(false, true);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noPathOrLinkLeavesTheModule() throws IOException {
        Path outside = write("outside.yaml", "private");
        Path game = write("game/module.yaml", "").getParent();
        Files.createSymbolicLink(game.resolve("out.yaml"), outside);
        Files.createSymbolicLink(game.resolve("up"), folder);
        Files.createSymbolicLink(game.resolve("loop"), game);
        Files.createSymbolicLink(game.resolve("twin.txt"), game.resolve("module.yaml"));
        ModuleFiles files = ModuleFiles.open(game);
        assertThat(files.paths()).containsExactly("module.yaml", "twin.txt");
        assertThat(files.problems()).map(problem -> problem.source().file()).containsExactly("loop", "out.yaml", "up");
        assertThatThrownBy(() -> files.read("../outside.yaml")).isInstanceOf(NoSuchFileException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, '', art/ñ.png",
        "IBM437, '', art/ñ.png",
        "UTF-8, game/, art/n\u0303.png",
        "UTF-8, game\\, art\\ñ.png"
    })
    void artIsFoundInAZipHoweverItWasMade(String charset, String root, String art) throws IOException {
        ModuleFiles files = ModuleFiles.open(
                zip(charset, new byte[] {7}, root + "module.yaml", root + art, "__MACOSX/game/._module.yaml"));
        assertThat(files.paths()).hasSize(2);
        assertThat(files.read("art/ñ.png")).containsExactly(7);
    }

    @Test
    void aBadZipIsRefusedWithItsReason() throws IOException {
        assertThatThrownBy(() -> ModuleFiles.open(zip("UTF-8", new byte[0], "module.yaml", "../x.yaml")))
                .hasMessageContaining("leads out of the module");
        assertThatThrownBy(() -> ModuleFiles.open(zip("UTF-8", new byte[0], "notes.txt")))
                .hasMessageContaining("no module.yaml");
        Path file = zip("UTF-8", new byte[100], "module.yaml");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 60));
        assertThatThrownBy(() -> ModuleFiles.open(file)).hasMessageContaining("cut short");
    }

    @Test
    void aZipCannotExpandPastTheLimits() throws IOException {
        ModuleFiles files = ModuleFiles.open(zip("UTF-8", new byte[Limits.TEXT_BYTES + 1], "module.yaml"));
        assertThatThrownBy(() -> files.read("module.yaml")).hasMessage("it is over the limit of 4 MB");
        assertThatThrownBy(() -> ModuleFiles.open(zip(
                        "UTF-8", new byte[Limits.TEXT_BYTES], "module.yaml", "a.yaml", "b.yaml", "c.yaml", "d.yaml")))
                .hasMessageContaining("limit of 16 MB");
    }

    @Test
    void aSaveThatWasCutShortIsWarnedOf() throws IOException {
        write(".liege-saving/journal", "");
        assertThat(ModuleFiles.open(write("module.yaml", "")).problems())
                .singleElement()
                .asString()
                .contains("warning: a save was cut short");
    }

    @Test
    void aFolderThatIsNoModuleSaysWhy() throws IOException {
        write("module.yml", "");
        assertThatThrownBy(() -> ModuleFiles.open(folder))
                .hasMessageEndingWith("it has no module.yaml; rename module.yml");
    }
}
