package liege.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.prefs.Preferences;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path folder;

    @Test
    void whatTheFirstReleaseStoredIsCarriedOverOnce() throws Exception {
        Preferences store = Preferences.userRoot().node("settings-test");
        try {
            store.node("liege/player").put("theme", "dark");
            store.node("liege/editor").put("recent0", "C:\\Juegos\\Úlcera");
            store.node("liege/editor/layout").putInt("width", 900);
            Settings settings = new Settings(folder.resolve("new/settings.properties"), () -> store);
            assertThat(settings.get("player.theme", "")).isEqualTo("dark");
            settings.put(Map.of("player.theme", "light"));
            store.node("liege/editor/layout").putInt("width", 1);
            assertThat(settings.get("player.theme", "")).isEqualTo("light");
            assertThat(settings.get("editor.recent0", "")).isEqualTo("C:\\Juegos\\Úlcera");
            assertThat(settings.get("editor.layout.width", 0)).isEqualTo(900);
        } finally {
            store.removeNode();
        }
    }

    @Test
    void aDamagedFileGivesTheDefaults() throws Exception {
        Path file = Files.writeString(folder.resolve("settings.properties"), "\uFEFFa=7\r\nb=wide\r\nc=\\uZZ");
        Settings settings = new Settings(file, Preferences::userRoot);
        assertThat(settings.get("a", 0)).isEqualTo(7);
        assertThat(settings.get("b", 3)).isEqualTo(3);
    }
}
