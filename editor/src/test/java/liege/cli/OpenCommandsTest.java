package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenCommandsTest {
    @Test
    void aFileInACommandsPlaceIsOpened(@TempDir Path folder) throws IOException {
        assertThat(CommandRun.of(folder.resolve("gone.game")).err()).contains("gone.game: there is no such file");
        CommandRun call = CommandRun.of(Files.createFile(folder.resolve("My game.LIEGE")));
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains(DisplayCheck.MISSING);
    }

    @Test
    void joinRefusesWhatIsNoInvitation() {
        CommandRun call = CommandRun.of("join", "hello");
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("this is not an invitation");
    }
}
