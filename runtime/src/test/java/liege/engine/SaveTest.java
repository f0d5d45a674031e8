package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import liege.Games;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.Templates;
import liege.yaml.SafeWrite;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
    private static final Rules STRATEGO = Games.sample("stratego");

    @TempDir
    Path folder;

    private Game game;
    private Path file;

    @BeforeEach
    void saveAGame() throws Refusal, IOException {
        game = Games.wander(STRATEGO.start("quick-8", Map.of("two-square", "false"), Seed.random()), 20, new Random(1));
        file = folder.resolve("é x.game");
        game.save(file);
    }

    private void rewrite(String entry, UnaryOperator<String> change) throws IOException {
        Map<String, byte[]> entries = SaveZip.unpack(file);
        entries.compute(
                entry,
                (name, bytes) -> Optional.ofNullable(change.apply(new String(bytes, StandardCharsets.UTF_8)))
                        .map(text -> text.getBytes(StandardCharsets.UTF_8))
                        .orElse(null));
        Files.write(file, SaveZip.pack(entries));
    }

    @Property(tries = 12, seed = "1")
    void saveAndLoadRestoreTheGame(@ForAll long seed, @ForAll @IntRange(max = 400) int length)
            throws Refusal, IOException {
        Game played =
                Games.wander(STRATEGO.start(null, Map.of("first", "random"), Seed.of(seed)), length, new Random(seed));
        Path save = Files.createTempFile("liege", ".game");
        try {
            played.save(save);
            Game loaded = Resumed.from(save).game();
            assertThat(Games.views(loaded)).isEqualTo(Games.views(played));
            assertThat(loaded.whyNoUndo("red")).isEqualTo(played.whyNoUndo("red"));
        } finally {
            Files.delete(save);
        }
    }

    @Test
    void aSaveOpensWholeAfterItsModuleIsChangedOrGone() throws Refusal, IOException {
        Path module = folder.resolve("game");
        Templates.create("grid", module);
        Game played =
                Games.wander(Games.rules(Loaded.from(module)).start(null, Map.of(), Seed.of(1)), 5, new Random(1));
        Files.writeString(module.resolve("pieces/army.yaml"), "pieces: {}\n");
        played.save(file);
        Files.delete(module.resolve("module.yaml"));
        assertThat(Games.views(Resumed.from(file).game())).isEqualTo(Games.views(played));
    }

    @Test
    void aSavePlaysByThePacksInsideIt() throws IOException {
        rewrite("packs/turns.rules", source -> source.replace("Make a move", "Go on then"));
        Game loaded = Resumed.from(file).game();
        assertThat(loaded.view(loaded.toAct().get(0)).prompt()).isEqualTo("Go on then");
    }

    @Test
    void aRecordThatReplaysDifferentlyOpensFromTheSnapshotAndSaysSo() throws Refusal, IOException {
        rewrite("decisions.txt", record -> record.replaceFirst("place \\w+ \\w+", "place flag e5"));
        Resumed resumed = Resumed.from(file);
        assertThat(resumed.notice()).contains("does not replay");
        assertThat(Games.views(resumed.game())).isEqualTo(Games.views(game));
        assertThat(Games.views(Games.wander(resumed.game(), 40, new Random(2))))
                .isEqualTo(Games.views(Games.wander(game, 40, new Random(2))));
    }

    @Test
    void aRecordEditedOnWindowsStillReplays() throws IOException {
        rewrite("decisions.txt", record -> "\uFEFF" + record.replace("\n", "\r\n"));
        assertThat(Resumed.from(file).notice()).isNull();
    }

    @Test
    void aSaveThatIsCutAnywhereSaysSoAndIsUntouched() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        for (int length : new int[] {0, 10, 100, whole.length / 2, whole.length - 1}) {
            byte[] cut = Arrays.copyOf(whole, length);
            Files.write(file, cut);
            assertThatThrownBy(() -> Resumed.from(file))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("cut short");
            assertThat(file).hasBinaryContent(cut);
        }
    }

    @Test
    void aFlippedByteIsDamageOrHarmless() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(1);
        for (int trial = 0; trial < 40; trial++) {
            byte[] bytes = whole.clone();
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 + random.nextInt(255));
            Files.write(file, bytes);
            try {
                assertThat(Games.views(Resumed.from(file).game())).isEqualTo(Games.views(game));
            } catch (IOException e) {
                assertThat(e).hasMessageMatching("(?s).*(damaged|cut short|not a saved game).*");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game.json     | "format" : 3   | "format" : 4     | newer release
            game.json     | "language" : 1 | "language" : 2   | newer release
            game.json     | "seed"         | "sown"           | game.json cannot be read
            module/module.yaml | turns:    | tunrs:           | its module has an error
            """)
    void otherDamageIsNamed(String entry, String from, String to, String words) throws IOException {
        rewrite(entry, text -> text.replace(from, to));
        assertThatThrownBy(() -> Resumed.from(file))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"flag\"", "\"waiting\""})
    void aSnapshotThatCannotBeRestoredLeavesTheRecordAndWithoutThatNothing(String word) throws IOException {
        rewrite("snapshot.json", text -> text.replace(word, word.equals("\"flag\"") ? "\"ensign\"" : "["));
        assertThat(Resumed.from(file).notice()).contains("replayed from its record");
        assertThat(Games.views(Resumed.from(file).game())).isEqualTo(Games.views(game));
        rewrite("decisions.txt", record -> "red dance\n" + record);
        assertThatThrownBy(() -> Resumed.from(file)).hasMessageContaining("is damaged");
    }

    @Test
    void aCompilerThatKeepsOtherLocalsStillReplaysTheSave() throws IOException {
        rewrite("snapshot.json", text -> text.replace("\"passes\" :", "\"#7\" : 99, \"kept once\" :"));
        assertThat(Resumed.from(file).notice()).isNull();
    }

    @Test
    void aMissingEntryIsNamed() throws IOException {
        rewrite("module/maps/board.yaml", text -> null);
        assertThatThrownBy(() -> Resumed.from(file)).hasMessageContaining("lacks module/maps/board.yaml");
    }

    @Test
    void aFileOfAnotherKindIsNeverOverwritten() throws IOException {
        Path notes =
                Files.writeString(folder.resolve("notes.game"), "my only copy of these notes, which are long enough");
        assertThatThrownBy(() -> game.save(notes)).hasMessageContaining("left alone");
        assertThatThrownBy(() -> Resumed.from(notes)).hasMessageContaining("is not a saved game");
        assertThat(notes).content().startsWith("my only copy");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, /, partida/", "IBM437, \\, ''", "IBM437, /, año/"})
    void aSaveThatWasUnpackedAndZippedAnewOpens(String charset, String slash, String root) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>(SaveZip.unpack(file));
        List.of(".DS_Store", "module/maps/._board.yaml", "module/Thumbs.db")
                .forEach(litter -> entries.put(litter, new byte[] {0, 5}));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), Charset.forName(charset))) {
            zip.putNextEntry(new ZipEntry("__MACOSX/._game.json"));
            for (Map.Entry<String, byte[]> each : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry((root + each.getKey()).replace("/", slash)));
                zip.write(each.getValue());
            }
        }
        Resumed resumed = Resumed.from(file);
        assertThat(resumed.notice()).isNull();
        assertThat(Games.views(resumed.game())).isEqualTo(Games.views(game));
    }

    @Test
    void aSaveThatCannotBeWrittenLeavesTheOldOneAndNamesTheCause() throws IOException, Refusal {
        byte[] old = Files.readAllBytes(file);
        assertThat(file.toFile().setReadOnly()).isTrue();
        Games.wander(game, 1, new Random(1));
        assertThatThrownBy(() -> game.save(file)).hasMessageEndingWith("it is read-only");
        assertThat(file).hasBinaryContent(old);
        assertThat(file.toFile().setWritable(true)).isTrue();
    }

    @Test
    void halfACharacterInAnActionDoesNotSpoilTheRecord() throws IOException, Refusal {
        Games.play(FreeTables.start(1), "red notes a\ud800b 😀").save(file);
        Resumed resumed = Resumed.from(file);
        assertThat(resumed.notice()).isNull();
        assertThat(resumed.game().decisions()).containsExactly(new Decision("red", "notes a b 😀"));
    }

    @Test
    void aSnapshotWithAMarkerOffItsTrackIsNotUsed() throws IOException, Refusal {
        FreeTables.start(1).save(file);
        rewrite("snapshot.json", text -> text.replace("\"gold.red\" : 0", "\"gold.red\" : -6"));
        assertThat(Resumed.from(file).notice()).contains("replayed from its record");
    }

    @Test
    void aGameSavedWhileItsModuleIsEditedHarmsNeither() throws IOException, Refusal {
        Path module = folder.resolve("game");
        Templates.create("grid", module);
        Game played =
                Games.wander(Games.rules(Loaded.from(module)).start(null, Map.of(), Seed.of(1)), 5, new Random(1));
        String edited = Files.readString(module.resolve("module.yaml")).replace("title: Game", "title: Edited");
        played.save(module.resolve("mid.game"));
        SafeWrite.file(module.resolve("module.yaml"), edited.getBytes(StandardCharsets.UTF_8));
        played.save(module.resolve("mid.game"));
        Loaded after = Loaded.from(module);
        assertThat(after.problems()).isEmpty();
        assertThat(after.module().title()).isEqualTo("Edited");
        Game resumed = Resumed.from(module.resolve("mid.game")).game();
        assertThat(resumed.module().title()).isEqualTo("Game");
        assertThat(Games.views(resumed)).isEqualTo(Games.views(played));
    }
}
