package liege.vassal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.UniqueIds;
import liege.yaml.ModuleFiles;
import liege.yaml.YamlEditor;

/** Writes a module, and then each add-on with the files in which it differs from what lies beneath. */
final class ImportedLayers {
    private final NewFolder folder;
    private final List<Extension> extensions = new ArrayList<>();
    private final UniqueIds ids = new UniqueIds();
    private Map<String, String> texts = Map.of();
    private Map<String, String> art = Map.of();
    private String id = "";
    private int above;

    ImportedLayers(NewFolder folder, int layers) {
        this.folder = folder;
        above = layers;
    }

    /** @param own the extensions that this layer adds; none for the module itself */
    ImportedLayers add(Conversion conversion, List<Extension> own, VassalImport.Progress progress) throws IOException {
        String prefix = ModuleFiles.BASE.repeat(--above);
        extensions.addAll(own);
        Map<String, String> changed = new TreeMap<>(conversion.texts);
        changed.entrySet().removeIf(file -> file.getValue().equals(texts.get(file.getKey())));
        changed.put(ModuleFiles.MANIFEST, manifest(conversion, own));
        Map<String, String> pictures = conversion.images.sources();
        int done = 0;
        for (Map.Entry<String, String> file : changed.entrySet()) {
            progress.reached(0.6 + 0.3 * done++ / (changed.size() + pictures.size()));
            folder.write(prefix + file.getKey(), file.getValue().getBytes(StandardCharsets.UTF_8));
        }
        for (Map.Entry<String, String> file : pictures.entrySet()) {
            progress.reached(0.6 + 0.3 * done++ / (changed.size() + pictures.size()));
            if (!file.getValue().equals(art.get(file.getKey()))) {
                folder.write(prefix + file.getKey(), conversion.images.bytes(file.getKey()));
            }
        }
        folder.write(prefix + ImportSource.FILE, ImportSource.of(conversion, extensions));
        texts = conversion.texts;
        art = pictures;
        return this;
    }

    private String manifest(Conversion conversion, List<Extension> own) {
        YamlEditor manifest = new YamlEditor(Objects.requireNonNull(conversion.texts.get(ModuleFiles.MANIFEST)));
        String base = id;
        if (own.isEmpty()) {
            id = ids.take(conversion.title, "module");
            return manifest.text();
        }
        id = ids.take(own.get(own.size() - 1).name(), "extension");
        manifest.set(List.of("id"), id);
        manifest.set(
                List.of("title"),
                EncodedValues.name(conversion.title + " + "
                        + extensions.stream().map(Extension::name).collect(Collectors.joining(", "))));
        manifest.set(List.of("base", "id"), base);
        manifest.setLong(
                List.of("base", "without"),
                texts.keySet().stream()
                        .filter(path -> !path.equals(ModuleFiles.MANIFEST)
                                && !Objects.equals(texts.get(path), conversion.texts.get(path)))
                        .toList());
        return manifest.text();
    }
}
