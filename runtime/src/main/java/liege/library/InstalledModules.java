package liege.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.check.UsedFiles;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.UserFolders;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import liege.yaml.Node;
import liege.yaml.PackedWriter;
import liege.yaml.TextFile;
import liege.yaml.YamlFile;

/** The library's modules: a folder for each, with a packed file for each version. An add-on's holds its base too. */
public record InstalledModules(Path folder) {
    private static final int MOST_PROBLEMS = 5;

    public static InstalledModules in(UserFolders home) {
        return new InstalledModules(home.data().resolve("modules"));
    }

    /** By id, and then the newest first. One that is damaged is listed by its file's name, so that it can be removed. */
    public List<InstalledModule> list() throws IOException {
        List<InstalledModule> all = new ArrayList<>();
        for (Path module : LibraryFolders.list(folder)) {
            LibraryFolders.list(module).stream()
                    .filter(file -> file.toString().endsWith(PackedWriter.EXTENSION))
                    .map(file -> describe(module, file))
                    .sorted(Comparator.comparing(InstalledModule::version, InstalledModule.VERSIONS.reversed()))
                    .forEach(all::add);
        }
        return all;
    }

    /** Opens a save. One that came from another machine finds its large art in the versions that are installed here. */
    public Resumed resume(Path save) throws IOException {
        return Resumed.from(save, id -> {
            try {
                return LibraryFolders.list(folder.resolve(LibraryFolders.name(id)));
            } catch (IOException unreadable) {
                return List.of();
            }
        });
    }

    private static InstalledModule describe(Path module, Path file) {
        String id = String.valueOf(module.getFileName());
        String version = String.valueOf(file.getFileName()).replaceFirst("\\.liege$", "");
        try {
            Node manifest = manifest(ModuleFiles.open(file));
            return new InstalledModule(
                    file,
                    text(manifest, "id").orElse(id),
                    text(manifest, "version").orElse(version),
                    text(manifest, "title").orElse(id),
                    text(manifest, "base", "id").orElse(null));
        } catch (IOException damaged) {
            return new InstalledModule(file, id, version, id, null);
        }
    }

    /**
     * Loads a module that is to be installed. An add-on that comes without a base that fits it gets the newest in the
     * library that does.
     *
     * @throws IOException if it cannot be played
     */
    public Loaded examine(Path source) throws IOException {
        ModuleFiles files = ModuleFiles.open(source);
        Loaded loaded = Loaded.from(files);
        Optional<String> base = text(manifest(files), "base", "id");
        if (loaded.rules().isEmpty() && base.isPresent()) {
            List<InstalledModule> versions =
                    list().stream().filter(each -> each.id().equals(base.get())).toList();
            if (versions.isEmpty() && !files.has(ModuleFiles.BASE + ModuleFiles.MANIFEST)) {
                throw new IOException("it is an add-on to \"" + base.get() + "\"; install that module first");
            }
            for (InstalledModule version : versions) {
                Loaded over = Loaded.from(new Layered(files, ModuleFiles.open(version.file())));
                if (over.rules().isPresent()) {
                    return over;
                }
                loaded = version.equals(versions.get(0)) ? over : loaded;
            }
        }
        if (loaded.rules().isEmpty()) {
            throw new IOException("it has errors:\n"
                    + loaded.problems().stream()
                            .filter(Problem::isError)
                            .limit(MOST_PROBLEMS)
                            .map(Problem::toString)
                            .collect(Collectors.joining("\n")));
        }
        return loaded;
    }

    /** Whether installing would replace other contents that have the same id and version. */
    public boolean clashes(Loaded module) throws IOException {
        return Files.exists(placeOf(module)) && !holds(module);
    }

    private boolean holds(Loaded module) throws IOException {
        ModuleFiles there;
        try {
            there = UsedFiles.of(ModuleFiles.open(placeOf(module)));
        } catch (IOException missingOrDamaged) {
            return false;
        }
        for (String path : there.paths()) {
            if (!module.files().has(path)
                    || !Arrays.equals(there.read(path), module.files().read(path))) {
                return false;
            }
        }
        return there.paths().size() == UsedFiles.of(module.files()).paths().size();
    }

    /** Copies a module in, beside its other versions, and gives its file there. */
    public Path install(Loaded module) throws IOException {
        Path file = placeOf(module);
        if (!holds(module)) {
            Files.createDirectories(file.getParent());
            new PackedWriter(UsedFiles.of(module.files())).write(file);
        }
        return file;
    }

    private Path placeOf(Loaded loaded) {
        return folder.resolve(LibraryFolders.name(loaded.module().id()))
                .resolve(LibraryFolders.name(loaded.module().version()) + PackedWriter.EXTENSION);
    }

    private static Node manifest(ModuleFiles files) throws IOException {
        return YamlFile.parse(
                        ModuleFiles.MANIFEST,
                        TextFile.decode(files.read(ModuleFiles.MANIFEST)).text())
                .root();
    }

    private static Optional<String> text(Node root, String... keys) {
        Optional<Node> node = Optional.of(root);
        for (String key : keys) {
            node = node.flatMap(each -> each instanceof Node.Mapping mapping ? mapping.get(key) : Optional.empty());
        }
        return node.map(
                each -> each instanceof Node.Scalar scalar && !scalar.text().isBlank() ? scalar.text() : null);
    }

    /** An add-on's own files over another base. */
    private record Layered(ModuleFiles own, ModuleFiles base) implements ModuleFiles {
        @Override
        public List<String> paths() {
            return Stream.concat(
                            own.paths().stream().filter(path -> !path.startsWith(BASE)),
                            base.paths().stream().map(path -> BASE + path))
                    .sorted()
                    .toList();
        }

        @Override
        public byte[] read(String path) throws IOException {
            return path.startsWith(BASE) ? base.read(path.substring(BASE.length())) : own.read(path);
        }

        @Override
        public boolean has(String path) {
            return path.startsWith(BASE) ? base.has(path.substring(BASE.length())) : own.has(path);
        }

        @Override
        public Optional<Path> origin() {
            return own.origin();
        }
    }
}
