package liege.editor.exchange;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.sheet.SheetKind;
import liege.sheet.SheetTarget;
import liege.ui.UserSettings;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/**
 * The spreadsheet that a roster or a deck follows. It is kept in the user's settings, since a path on this machine means
 * nothing to whoever else has the module.
 *
 * @param encoding empty unless somebody chose it
 * @param columns where the columns that were matched by hand go, by their headers
 * @param stamp what the file was like when it was last looked at
 */
record SheetLink(
        SheetKind contents,
        String id,
        String file,
        String tab,
        String encoding,
        Map<String, String> columns,
        String stamp) {
    static boolean suits(SheetTarget target) {
        return target.contents() == SheetKind.PIECES || target.contents() == SheetKind.CARDS;
    }

    /** Changes whenever a file is saved; empty while it is not there. */
    static String stamp(Path file) {
        File plain = file.toFile();
        return plain.isFile() ? plain.lastModified() + " " + plain.length() : "";
    }

    /** Those of a module. */
    static List<SheetLink> all(ModuleFiles module) {
        try {
            return List.of(
                    new ObjectMapper().readValue(UserSettings.usual().get(key(module), "[]"), SheetLink[].class));
        } catch (JsonProcessingException damaged) {
            return List.of();
        }
    }

    /** Links a roster or a deck, or with null frees it. */
    static void set(ModuleFiles module, SheetTarget target, @Nullable SheetLink link) {
        List<SheetLink> links = Stream.concat(
                        all(module).stream().filter(each -> !each.target().equals(target)), Stream.ofNullable(link))
                .toList();
        UserSettings.usual()
                .put(Map.of(key(module), new ObjectMapper().valueToTree(links).toString()));
    }

    private static String key(ModuleFiles module) {
        return "editor.sheets."
                + module.origin()
                        .map(path -> path.toAbsolutePath().normalize().toString())
                        .orElse("");
    }

    SheetTarget target() {
        return new SheetTarget(contents, id);
    }

    SheetLink seen(String now) {
        return new SheetLink(contents, id, file, tab, encoding, columns, now);
    }
}
