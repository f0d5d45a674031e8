package liege.sheet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import liege.yaml.Node;
import liege.yaml.SectionEditor;
import liege.yaml.TextFile;
import liege.yaml.YamlEditor;
import liege.yaml.YamlFile;
import org.jspecify.annotations.Nullable;

/** The file that an import writes to: what it holds now, and the edits that wait. */
final class TargetFile {
    private record Setting(List<String> path, Object value) {}

    private final SheetTarget target;
    private final String text;
    private final Node root;
    private final boolean overBase;

    /** This file, then those of the same name in the bases beneath. */
    private final List<Node> layers = new ArrayList<>();

    private final List<Setting> settings = new ArrayList<>();
    private final List<Consumer<SectionEditor>> edits = new ArrayList<>();
    private final List<Consumer<YamlEditor>> lastly = new ArrayList<>();

    TargetFile(ModuleFiles files, Module module, SheetTarget target) throws IOException {
        String path = target.path(module);
        this.target = target;
        text = text(files, path);
        root = YamlFile.parse(path, text).root();
        layers.add(root);
        for (String base = ModuleFiles.BASE; files.has(base + ModuleFiles.MANIFEST); base += ModuleFiles.BASE) {
            if (files.has(base + path)) {
                layers.add(YamlFile.parse(path, text(files, base + path)).root());
            }
        }
        overBase = layers.size() > 1;
    }

    static String text(ModuleFiles files, String path) throws IOException {
        return files.has(path) ? TextFile.decode(files.read(path)).text() : "";
    }

    static Optional<Node> find(Node root, String... path) {
        Optional<Node> found = Optional.of(root);
        for (String key : path) {
            found = found.flatMap(node -> node instanceof Node.Mapping mapping ? mapping.get(key) : Optional.empty());
        }
        return found;
    }

    Optional<Node> find(String... path) {
        return find(root, path);
    }

    /** What this file or a base has at a path. */
    Optional<Node> findInAny(String... path) {
        return layers.stream().flatMap(layer -> find(layer, path).stream()).findFirst();
    }

    /** The word or number under a key of a thing, or the empty text. */
    String written(String id, String key) {
        return findInAny(target.contents().section(), id, key).orElse(null) instanceof Node.Scalar word
                ? word.text()
                : "";
    }

    /** Whether a base module has a file of this name, whose values show wherever this one is silent. */
    boolean isOverBase() {
        return overBase;
    }

    /** Sets a value outside the rows' own section. */
    void set(Object value, String... path) {
        settings.add(new Setting(List.of(path), value));
    }

    /** Changes a thing's entry, or gives it one. A grid's cell and a base module's things have none at first. */
    void put(RowEntry entry) {
        if (entry.changesNothing()) {
            return;
        }
        if (find(target.contents().section(), entry.subject()).isPresent()) {
            change(entry.subject(), entry);
        } else {
            add(entry.subject(), entry.over(Map.of()));
        }
    }

    void change(Object step, RowEntry entry) {
        edits.add(section -> section.change(step, (yaml, path) -> entry.write(yaml, path, overBase)));
    }

    void add(@Nullable String key, Map<String, Object> values) {
        edits.add(section -> section.add(key, values));
    }

    /** Gives a key of the section this value and no other. */
    void replace(String key, Object value) {
        boolean written = find(target.contents().section(), key).isPresent();
        edits.add(section -> {
            if (written) {
                section.change(key, (yaml, path) -> yaml.set(path, value));
            } else {
                section.add(key, value);
            }
        });
    }

    /** Edits the file as a whole, after all else. */
    void edit(Consumer<YamlEditor> change) {
        lastly.add(change);
    }

    /** Takes keys out of the section. */
    void remove(List<String> keys) {
        String name = target.contents().section();
        List<String> written =
                keys.stream().filter(key -> find(name, key).isPresent()).toList();
        edit(yaml -> yaml.each(name, written, (each, key) -> each.remove(List.of(name, key))));
    }

    String edited() {
        String declared = text;
        if (!settings.isEmpty()) {
            YamlEditor yaml = new YamlEditor(text);
            settings.stream()
                    .filter(setting -> setting.path().size() == 1)
                    .forEach(setting -> yaml.set(setting.path(), setting.value()));
            declared = yaml.text();
        }
        for (String key : List.of("terrain", "regions", "connection-kinds")) {
            SectionEditor section = new SectionEditor(declared, key);
            settings.stream()
                    .filter(setting ->
                            setting.path().size() == 2 && setting.path().get(0).equals(key))
                    .forEach(setting -> section.add(setting.path().get(1), setting.value()));
            declared = section.text();
        }
        SectionEditor section = new SectionEditor(declared, target.contents().section());
        edits.forEach(edit -> edit.accept(section));
        if (lastly.isEmpty()) {
            return section.text();
        }
        YamlEditor yaml = new YamlEditor(section.text());
        lastly.forEach(change -> change.accept(yaml));
        return yaml.text();
    }
}
