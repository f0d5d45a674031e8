package liege.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserSettingsTest {
    @TempDir
    Path folder;

    @Test
    void whatOneProgramChoosesAnotherReads() {
        Path file = folder.resolve("new/settings.properties");
        UserSettings settings = new UserSettings(file);
        assertThat(settings.get("player.theme", "light")).isEqualTo("light");
        new UserSettings(file).put(Map.of("player.theme", "dark", "editor.recent0", "C:\\Juegos\\Úlcera"));
        new UserSettings(file).put(Map.of("editor.layout.width", 900));
        assertThat(settings.get("player.theme", "")).isEqualTo("dark");
        assertThat(settings.get("editor.recent0", "")).isEqualTo("C:\\Juegos\\Úlcera");
        assertThat(settings.get("editor.layout.width", 0)).isEqualTo(900);
    }

    @Test
    void aDamagedFileGivesTheDefaults() throws Exception {
        Path file = Files.writeString(folder.resolve("settings.properties"), "\uFEFFa=7\r\nb=wide\r\nc=\\uZZ");
        UserSettings settings = new UserSettings(file);
        assertThat(settings.get("a", 0)).isEqualTo(7);
        assertThat(settings.get("b", 3)).isEqualTo(3);
    }
}
