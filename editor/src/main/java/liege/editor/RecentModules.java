package liege.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.ui.UserSettings;

/** The modules that were last opened, the latest first. */
record RecentModules(UserSettings settings) {
    private static final int MOST = 8;

    List<Path> list() {
        List<Path> paths = new ArrayList<>();
        for (int i = 0; i < MOST; i++) {
            String stored = settings.get("editor.recent" + i, "");
            if (!stored.isEmpty() && new java.io.File(stored).exists()) {
                paths.add(Path.of(stored));
            }
        }
        return paths.stream().distinct().toList();
    }

    void add(Path module) {
        List<Path> paths =
                Stream.concat(Stream.of(module), list().stream()).distinct().toList();
        Map<String, String> changes = new HashMap<>();
        for (int i = 0; i < MOST; i++) {
            changes.put("editor.recent" + i, i < paths.size() ? paths.get(i).toString() : "");
        }
        settings.put(changes);
    }
}
