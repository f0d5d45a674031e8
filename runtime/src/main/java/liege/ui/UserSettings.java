package liege.ui;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.logging.Logger;
import liege.load.UserFolders;
import liege.yaml.SafeWrite;
import liege.yaml.TextFile;

/**
 * The user's choices, in one small file that is read at each use, so that two running programs share it. A file that cannot
 * be read or written costs only the remembering.
 */
public final class UserSettings {
    private final Path file;

    UserSettings(Path file) {
        this.file = file;
    }

    public static UserSettings usual() {
        return new UserSettings(UserFolders.usual().data().resolve("settings.properties"));
    }

    public String get(String key, String otherwise) {
        return read().getProperty(key, otherwise);
    }

    public int get(String key, int otherwise) {
        String text = get(key, "").strip();
        return text.matches("-?\\d{1,9}") ? Integer.parseInt(text) : otherwise;
    }

    public void put(Map<String, ?> changes) {
        Properties all = read();
        changes.forEach((key, value) -> all.setProperty(key, String.valueOf(value)));
        write(all);
    }

    private Properties read() {
        Properties all = new Properties();
        try {
            all.load(new StringReader(TextFile.decode(Files.readAllBytes(file)).text()));
            return all;
        } catch (IOException | IllegalArgumentException missingOrUnreadable) {
            return all;
        }
    }

    private void write(Properties all) {
        try {
            StringWriter text = new StringWriter();
            all.store(text, "Liege's settings");
            Files.createDirectories(file.toAbsolutePath().getParent());
            SafeWrite.file(file, text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            Logger.getLogger(UserSettings.class.getName()).fine(e::getMessage);
        }
    }
}
