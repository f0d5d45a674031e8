package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import liege.Games;
import liege.load.Resumed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saves written by each released format, which hold that format's modules too. They are never rewritten. */
class ReleasedSavesTest {
    @ParameterizedTest
    @CsvSource({"format-1/stratego.game, 150", "format-1/ulcera.game, 150"})
    void aReleasedSaveOpensWholeByItsRecordAndByItsSnapshot(String name, int decisions, @TempDir Path folder)
            throws IOException, Refusal {
        Path file = Games.ROOT.resolve("runtime/src/test/resources/saves").resolve(name);
        Resumed replayed = Resumed.from(file);
        assertThat(replayed.notice()).isNull();
        assertThat(replayed.game().length()).isEqualTo(decisions);

        Map<String, byte[]> entries = SaveZip.unpack(file);
        entries.put("decisions.txt", new byte[0]);
        Resumed restored = Resumed.from(Files.write(folder.resolve("snapshot.game"), SaveZip.pack(entries)));
        assertThat(restored.notice()).contains("goes on from that position");
        assertThat(Games.wander(restored.game(), 50, new Random(1)).view(null).places())
                .isEqualTo(Games.wander(replayed.game(), 50, new Random(1))
                        .view(null)
                        .places());
    }

    @Test
    void aSaveOfTheFreeTableOpensWholeByItsRecordAndByItsSnapshot(@TempDir Path folder) throws IOException, Refusal {
        Path file = Games.ROOT.resolve("runtime/src/test/resources/saves/format-2/table.game");
        Resumed replayed = Resumed.from(file);
        assertThat(replayed.notice()).isNull();
        assertThat(replayed.game().length()).isEqualTo(150);

        Map<String, byte[]> entries = SaveZip.unpack(file);
        entries.put("decisions.txt", new byte[0]);
        Resumed restored = Resumed.from(Files.write(folder.resolve("snapshot.game"), SaveZip.pack(entries)));
        assertThat(restored.notice()).contains("goes on from that position");
        assertThat(restored.game().view("red").places())
                .isEqualTo(replayed.game().view("red").places());
        assertThat(restored.game().view("red").table())
                .isEqualTo(replayed.game().view("red").table());
    }
}
