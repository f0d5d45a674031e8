package liege.player;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import liege.load.Home;
import liege.yaml.SafeWrite;
import liege.yaml.TextFile;

/**
 * The user's choices, in one small file that is read at each use, so that two running programs share it. A file that cannot
 * be read or written costs only the remembering.
 */
public final class Settings {
    /** Held here so that its level lasts. Java would announce that it has made a folder for its own store. */
    private static final Logger STORE_LOG = Logger.getLogger("java.util.prefs");

    static {
        STORE_LOG.setLevel(Level.SEVERE);
    }

    private final Path file;
    private final Supplier<Preferences> earlier;

    /** Until the file exists, the choices are taken from Java's own store, where the first release kept them. */
    Settings(Path file, Supplier<Preferences> earlier) {
        this.file = file;
        this.earlier = earlier;
    }

    public static Settings usual() {
        return new Settings(Home.usual().data().resolve("settings.properties"), Preferences::userRoot);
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
            if (Files.exists(file)) {
                all.load(new StringReader(
                        TextFile.decode(Files.readAllBytes(file)).text()));
            } else {
                Preferences root = earlier.get();
                if (root.nodeExists("liege")) {
                    copy(root.node("liege"), "", all);
                }
                write(all);
            }
            return all;
        } catch (IOException | IllegalArgumentException | BackingStoreException unreadable) {
            return all;
        }
    }

    private static void copy(Preferences node, String prefix, Properties into) throws BackingStoreException {
        for (String key : node.keys()) {
            into.setProperty(prefix + key, node.get(key, ""));
        }
        for (String child : node.childrenNames()) {
            copy(node.node(child), prefix + child + ".", into);
        }
    }

    private void write(Properties all) {
        try {
            StringWriter text = new StringWriter();
            all.store(text, "Liege's settings");
            Files.createDirectories(file.toAbsolutePath().getParent());
            SafeWrite.file(file, text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            Logger.getLogger(Settings.class.getName()).fine(e::getMessage);
        }
    }
}
