package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.TimeZone;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackCommandTest {
    @TempDir
    Path folder;

    private Path module;
    private Path packed;

    @BeforeEach
    void startAModule() {
        module = folder.resolve("duel");
        packed = folder.resolve("out.liege");
        assertThat(CommandRun.of("new", module).status()).isZero();
    }

    private static List<String> names(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    @Test
    void theBytesDependOnNoClockZoneLitterOrEarlierPacking() throws IOException {
        Path inside = module.resolve("duel.liege");
        CommandRun.of("pack", module, "--out", inside);
        byte[] first = Files.readAllBytes(inside);
        Files.setLastModifiedTime(module.resolve("module.yaml"), FileTime.fromMillis(0));
        for (String litter : List.of(".DS_Store", "module.yaml~", "ours.game")) {
            Files.writeString(module.resolve(litter), "litter");
        }
        TimeZone zone = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
            CommandRun.of("pack", module, "--out", packed);
        } finally {
            TimeZone.setDefault(zone);
        }
        assertThat(packed).hasBinaryContent(first);
        assertThat(CommandRun.of("pack", packed, "--out", packed).status()).isZero();
        assertThat(packed).hasBinaryContent(first);
    }

    @Test
    void aKeyInTheFolderIsLeftOutAndListed() throws IOException {
        Files.writeString(module.resolve("key.pem"), "secret");
        Files.writeString(module.resolve("LICENSE"), "free");
        assertThat(CommandRun.of("pack", module, "--out", packed).err())
                .containsOnlyOnce("Left out")
                .contains("key.pem");
        assertThat(names(packed)).contains("LICENSE").doesNotContain("key.pem");
    }

    @Test
    void aPackedModuleGivesWhatItsFolderGives() {
        CommandRun.of("pack", module, "--out", packed);
        assertThat(CommandRun.of("check", packed)).isEqualTo(CommandRun.of("check", module));
        assertThat(CommandRun.of("info", packed, "--json")).isEqualTo(CommandRun.of("info", module, "--json"));
        assertThat(CommandRun.of("perft", packed, "--depth", 2))
                .isEqualTo(CommandRun.of("perft", module, "--depth", 2));
        assertThat(CommandRun.of("simulate", packed, "--games", 3, "--json").out())
                .isNotEmpty()
                .isEqualTo(CommandRun.of("simulate", module, "--games", 3, "--json")
                        .out());
        assertThat(CommandRun.of("diff", module, packed)).isEqualTo(CommandRun.of("diff", module, module));
        CommandRun.of("render", module, "--out", folder.resolve("a.png"));
        CommandRun.of("render", packed, "--out", folder.resolve("b.png"));
        assertThat(folder.resolve("b.png")).hasSameBinaryContentAs(folder.resolve("a.png"));
    }

    @Test
    void anErrorInTheRulesStopsItAndIsNamed() throws IOException {
        Files.writeString(Files.createDirectories(module.resolve("rules")).resolve("own.rules"), "def (:\n");
        CommandRun call = CommandRun.of("pack", module, "--out", packed);
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("rules/own.rules:1:", "was not packed");
        assertThat(packed).doesNotExist();
    }

    @Test
    void onlyAPackedModuleIsReplacedEvenOneCutShort() throws IOException {
        Files.writeString(packed, "my notes");
        assertThat(CommandRun.of("pack", module, "--out", packed).err()).contains("is not a packed module");
        assertThat(packed).hasContent("my notes");

        Files.delete(packed);
        CommandRun.of("pack", module, "--out", packed);
        byte[] whole = Files.readAllBytes(packed);
        Files.write(packed, Arrays.copyOf(whole, 100));
        CommandRun.of("pack", module, "--out", packed);
        assertThat(packed).hasBinaryContent(whole);
    }

    @Test
    void aNameThatWouldNotOpenAgainIsRefusedAndNothingIsLeft() throws IOException {
        Files.writeString(module.resolve("\\old readme.txt"), "");
        assertThat(CommandRun.of("pack", module, "--out", packed).err()).contains("\\old readme.txt", "rename");
        assertThat(folder.toFile().list()).containsExactly("duel");
    }

    @Test
    void anAddOnTakesItsBaseAlongUnlessToldNotTo() throws IOException {
        Path addOn = Files.createDirectory(folder.resolve("more"));
        Files.writeString(
                addOn.resolve("module.yaml"), "format: 1\nid: more\nversion: 1.0.0\ntitle: More\nbase: {id: duel}\n");
        Path far = Files.createDirectory(folder.resolve("far")).resolve("more.liege");
        assertThat(CommandRun.of("pack", addOn, "--out", far).err()).startsWith("Packed");
        assertThat(CommandRun.of("info", far, "--json")).isEqualTo(CommandRun.of("info", addOn, "--json"));

        CommandRun.of("pack", addOn, "--out", packed, "--without-base");
        assertThat(names(packed)).containsExactly("module.yaml");
        assertThat(CommandRun.of("check", packed).status()).isZero();
    }
}
