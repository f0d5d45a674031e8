package liege.load;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import liege.check.ModuleReader;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Scenario;
import liege.yaml.FolderSave;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;
import liege.yaml.YamlEditor;

/** Keeps a game's position as a scenario. */
public final class PositionExport {
    private PositionExport() {}

    /**
     * Adds a {@link Game#position} to a module as a new scenario, and gives its file. A packed module gets an add-on beside
     * it instead. Nothing is written if the scenario would not load, and the module's main scenario stays the main one.
     */
    public static Path save(Map<String, Object> position, String name, Path module) throws IOException {
        ModuleFiles files = ModuleFiles.open(module);
        Module before = ModuleReader.read(files).module();
        Scenario main = before.scenarios().get(0);
        String id = unused(name, taken -> before.scenario(taken).isPresent());
        String path = "scenarios/" + id + ".yaml";
        Map<String, byte[]> added = new LinkedHashMap<>(Map.of(path, text(position, name)));
        if (main.source().file().equals(ModuleFiles.MANIFEST)) {
            // The scenario of a module that has none would vanish beside a written one.
            added.put("scenarios/" + main.id() + ".yaml", text(Map.of(), main.name()));
        }
        Loaded trial = Loaded.from(files.with(added));
        Optional<Problem> error =
                trial.problems().stream().filter(Problem::isError).findFirst();
        if (error.isPresent()) {
            throw new IOException(error.get().toString());
        }
        Path folder = files.origin().orElseThrow();
        if (!Files.isDirectory(folder)) {
            Path packed = folder;
            folder = packed.resolveSibling(
                    unused(before.id() + "-" + id, taken -> Files.exists(packed.resolveSibling(taken))));
            AddOns.create(packed, folder, before.title() + ": " + name);
        }
        List<FolderSave.Change> changes = new ArrayList<>();
        added.forEach((file, bytes) -> changes.add(new FolderSave.Change(file, null, bytes)));
        if (!trial.module().scenarios().get(0).id().equals(main.id())) {
            byte[] old = ModuleFiles.open(folder).read(ModuleFiles.MANIFEST);
            TextFile format = TextFile.decode(old);
            YamlEditor manifest = new YamlEditor(format.text());
            manifest.set(List.of("main-scenario"), main.id());
            changes.add(new FolderSave.Change(ModuleFiles.MANIFEST, old, format.encode(manifest.text())));
        }
        new FolderSave(folder).save(changes, Set.of());
        return folder.resolve(path);
    }

    private static byte[] text(Map<String, Object> position, String name) {
        YamlEditor yaml = new YamlEditor("");
        yaml.set(List.of("name"), name);
        position.forEach((key, value) -> yaml.set(List.of(key), value));
        return yaml.text().getBytes(StandardCharsets.UTF_8);
    }

    private static String unused(String name, Predicate<String> taken) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^(.{60}).*", "$1")
                .replaceAll("^-|-$", "");
        String stem = words.isEmpty() ? "position" : words;
        String id = stem;
        for (int n = 2; taken.test(id); n++) {
            id = stem + "-" + n;
        }
        return id;
    }
}
