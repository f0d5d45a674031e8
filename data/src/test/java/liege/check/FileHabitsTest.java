package liege.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import liege.yaml.SafeWrite;
import liege.yaml.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What designers keep in a module's folder, and how they name and type it. */
class FileHabitsTest {
    private static ModuleFiles files(String... pathsAndTexts) {
        Map<String, byte[]> all = new HashMap<>();
        all.put("module.yaml", "format: 1\nid: m\nseats: [red]\n".getBytes(StandardCharsets.UTF_8));
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            all.put(pathsAndTexts[i], pathsAndTexts[i + 1].getBytes(StandardCharsets.UTF_8));
        }
        return ModuleFiles.of(all);
    }

    private static List<String> problems(String... pathsAndTexts) {
        return ModuleReader.read(files(pathsAndTexts)).problems().stream()
                .map(Problem::toString)
                .toList();
    }

    @Test
    void onlyWhatIsUsedGoesToPlayersWithTheLicenceAndTheReadme() {
        List<String> used = List.of(
                "LICENSE",
                "LICENSE-CC-BY-4.0.txt",
                "README.es.md",
                "art/Old Guard.PNG",
                "art/a b.png",
                "art/plan.jpg",
                "base/art/Old Guard.PNG",
                "fonts/OFL.txt");
        List<String> unused = List.of(
                "key.pem",
                "license.key",
                "readme.p12",
                "secrets.yaml",
                "notes.md",
                "drafts/README.md",
                "art/draft.png",
                "drafts/plan.jpg",
                "maps/old/board.yaml",
                "ours.game");
        Map<String, byte[]> others = new HashMap<>();
        Stream.concat(used.stream(), unused.stream()).forEach(path -> others.put(path, new byte[0]));
        ModuleFiles all = files(
                        "pieces/p.yaml",
                                "pieces:\n  a: {art: art\\old guard.png}\n  b: {art: ./art/b.svg} # art/draft.png\n",
                        "art/b.svg", "<svg xmlns='http://www.w3.org/2000/svg'><image href='a%20b.png'/></svg>",
                        "text/rulebook.md", "![The plan](../art/plan.jpg)")
                .with(others);
        assertThat(all.paths())
                .filteredOn(path -> !UsedFiles.of(all).has(path))
                .containsExactlyInAnyOrderElementsOf(unused);
    }

    @Test
    void anOutputNeverReplacesAModulesOwnPicture(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("module.yaml"), "format: 1\nid: m\n");
        Files.writeString(Files.createDirectory(folder.resolve("maps")).resolve("m.yaml"), "image: art/board.png\n");
        Path art = Files.createDirectory(folder.resolve("art"));
        UsedFiles.protect(Files.createFile(art.resolve("preview.png")));
        Path board = Files.createFile(art.resolve("board.png"));
        assertThatThrownBy(() -> UsedFiles.protect(board)).hasMessageContaining("is a part of the module");
    }

    @ParameterizedTest
    @ValueSource(strings = {"name: Map #2", "name: #1 Squadron", "name: Map # 2", "name: We are #one"})
    void aCommentThatSeemsToCutATextIsWarnedOf(String line) {
        assertThat(problems("maps/m.yaml", line + "\r\nsize: [9, 9]\n"))
                .anyMatch(problem ->
                        problem.contains("warning: # starts a comment") && problem.contains(line.substring(6)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"name: Map  #2", "name: Map # the second", "name: \"Map #2\"", "name: C#", "lettering: 9 #2"})
    void aPlainCommentIsNot(String line) {
        assertThat(problems("maps/m.yaml", line + "\n")).isEmpty();
    }

    @Test
    void namesThatWindowsOrMacOsCannotHoldAreWarnedOfOnceEach() {
        assertThat(problems(
                        "maps/aux.yaml",
                        "name: A",
                        "art/a:b?.svg",
                        "",
                        "art/Unit.png",
                        "",
                        "art/unit.png",
                        "",
                        "old./a",
                        "",
                        "old./b",
                        "",
                        "art/auxiliary.png",
                        "",
                        "art/com10.png",
                        ""))
                .allMatch(problem -> problem.contains("warning: Windows"))
                .extracting(problem -> problem.substring(0, problem.indexOf(":1:1")))
                .containsExactlyInAnyOrder("maps/aux.yaml", "art/a:b?.svg", "art/unit.png", "old./a");
    }

    @Test
    void aWriteClearsAwayWhatKilledWritesLeftButNotWhatIsBeingWritten(@TempDir Path folder) throws IOException {
        Path live = Files.createFile(SafeWrite.draftIn(folder));
        Path mine = Files.createFile(folder.resolve("notes.tmp"));
        Files.createFile(folder.resolve(".liege-" + UUID.randomUUID() + ".tmp"));
        Path dead =
                Files.createDirectory(folder.resolve(".liege-" + Integer.MAX_VALUE + "-" + UUID.randomUUID() + ".tmp"));
        Files.createFile(dead.resolve("0"));
        SafeWrite.file(folder.resolve("new"), new byte[1]);
        try (Stream<Path> left = Files.list(folder)) {
            assertThat(left).containsExactlyInAnyOrder(live, mine, folder.resolve("new"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Café", "Ñ", "Logroño, l’été — 5 €"})
    void aShortWesternTextIsReadInEachDocumentedEncoding(String name) {
        for (String charset : List.of("UTF-8", "windows-1252", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM")) {
            String text = "name: " + name;
            assertThat(TextFile.decode(text.getBytes(Charset.forName(charset))).text())
                    .as(charset)
                    .isEqualTo(text);
        }
    }
}
