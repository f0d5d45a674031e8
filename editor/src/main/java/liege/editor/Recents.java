package liege.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.prefs.Preferences;
import java.util.stream.Stream;

/** The modules that were last opened, the latest first. */
record Recents(Preferences settings) {
    private static final int MOST = 8;

    List<Path> list() {
        List<Path> paths = new ArrayList<>();
        for (int i = 0; i < MOST; i++) {
            String stored = settings.get("recent" + i, "");
            if (!stored.isEmpty() && new java.io.File(stored).exists()) {
                paths.add(Path.of(stored));
            }
        }
        return paths.stream().distinct().toList();
    }

    void add(Path module) {
        List<Path> paths =
                Stream.concat(Stream.of(module), list().stream()).distinct().toList();
        for (int i = 0; i < MOST; i++) {
            settings.put("recent" + i, i < paths.size() ? paths.get(i).toString() : "");
        }
    }
}
