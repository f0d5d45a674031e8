package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The refusals themselves. {@link LimitsBenchmark} times them, and tries the bulky files too. */
class LimitsTest {
    static Stream<HostileFile> files() {
        return HostileFile.all().stream().filter(each -> !each.bulky());
    }

    @Test
    void commentsDoNotCountAgainstTheLimitOnRules(@TempDir Path folder) throws Exception {
        CommandRun.of("new", folder);
        Files.writeString(
                Files.createDirectories(folder.resolve("rules")).resolve("notes.rules"),
                ("# " + "remark ".repeat(100) + "\n").repeat(4_000));
        assertThat(CommandRun.of("check", folder).err()).startsWith("No problems");
    }

    @ParameterizedTest
    @MethodSource("files")
    void aFileThatAsksTooMuchIsRefusedWithItsCause(HostileFile hostile, @TempDir Path folder) throws Exception {
        CommandRun call = CommandRun.of(hostile.maker().make(folder).toArray());
        assertThat(call.out() + call.err())
                .contains(hostile.answer())
                .doesNotContain("a fault in Liege", "out of memory");
    }
}
