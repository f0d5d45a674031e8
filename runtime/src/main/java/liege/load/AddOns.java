package liege.load;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.check.ModuleReader;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import liege.yaml.SafeWrite;
import liege.yaml.YamlEditor;

/** Starts add-ons: folders that change a module without touching it. */
public final class AddOns {
    private AddOns() {}

    /** Makes a new folder whose manifest names the base. The folder's name is the add-on's id. */
    public static void create(Path base, Path folder, String title) throws IOException {
        ModuleFiles files = ModuleFiles.open(base);
        Path origin = files.origin().orElseThrow().toRealPath();
        Path parent = folder.toAbsolutePath().getParent();
        if (parent == null || !Files.isDirectory(parent)) {
            throw new IOException("there is no folder " + parent);
        }
        Path target = parent.toRealPath().resolve(folder.getFileName());
        Module module = ModuleReader.read(files).module();
        if (target.startsWith(origin)) {
            throw new IOException("an add-on cannot lie inside its base; choose a folder outside " + origin);
        } else if (Files.exists(target) || target.endsWith(module.id())) {
            throw new IOException("the name " + target.getFileName() + " is taken; choose another");
        } else if (!Objects.equals(target.getRoot(), origin.getRoot())) {
            throw new IOException("an add-on must be on the same drive as its base");
        }
        Map<String, Object> named = new LinkedHashMap<>(Map.of("id", module.id()));
        Matcher major = Pattern.compile("^\\d{1,9}").matcher(module.version());
        if (major.find()) {
            named.put("version", Integer.valueOf(major.group()));
        }
        if (!origin.equals(target.resolveSibling(module.id()))
                && (!origin.equals(target.resolveSibling(module.id() + ".liege"))
                        || Files.exists(target.resolveSibling(module.id())))) {
            named.put("path", target.relativize(origin).toString().replace(File.separatorChar, '/'));
        }
        YamlEditor manifest = new YamlEditor("format: 1\n");
        manifest.set(List.of("id"), String.valueOf(target.getFileName()));
        manifest.set(List.of("version"), "1.0.0");
        manifest.set(List.of("title"), title);
        manifest.set(List.of("base"), named);
        Files.createDirectory(target);
        SafeWrite.file(target.resolve(ModuleFiles.MANIFEST), manifest.text().getBytes(StandardCharsets.UTF_8));
    }
}
