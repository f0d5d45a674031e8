package liege.yaml;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.model.Problem;
import liege.model.Source;

/** Opens whatever a person names as a module, and finds an add-on's base. */
final class ModuleOpener {
    private ModuleOpener() {}

    static ModuleFiles open(Path given) throws IOException {
        Path path = given.toAbsolutePath();
        if (path.endsWith(ModuleFiles.MANIFEST) && Files.isRegularFile(path)) {
            path = Objects.requireNonNull(path.getParent());
        }
        if (!Files.exists(path)) {
            throw new IOException(say("there is no folder or file {0}", given));
        }
        if (Files.isDirectory(path) && !Files.exists(path.resolve(ModuleFiles.MANIFEST))) {
            throw new IOException(say("{0} is not a module: it has no module.yaml", given)
                    + Stream.of("module.yml", "Module.yaml", "module.yaml.txt")
                            .filter(name -> Files.exists(given.resolve(name)))
                            .map(name -> say("; rename {0}", name))
                            .findFirst()
                            .orElse(""));
        }
        // Dropping ".." by its spelling alone is wrong after a link.
        boolean same = Files.exists(path.normalize()) && Files.isSameFile(path, path.normalize());
        return withBase(alone(same ? path.normalize() : path.toRealPath()), new ArrayList<>());
    }

    private static ModuleFiles alone(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            return ModuleFolder.open(path);
        }
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            throw new IOException(say("{0} cannot be read as a module", path));
        }
        return PackedReader.open(path);
    }

    private static ModuleFiles withBase(ModuleFiles own, List<Path> above) throws IOException {
        Optional<Node> base = manifest(own, "base");
        Optional<String> id = base.flatMap(node -> text(node, "id"));
        if (id.isEmpty() || own.has(ModuleFiles.BASE + ModuleFiles.MANIFEST)) {
            return own;
        }
        Path origin = own.origin().orElseThrow();
        above.add(origin.toRealPath());
        Map<String, FilesByPath.Content> contents = new LinkedHashMap<>();
        List<Problem> problems = new ArrayList<>(own.problems());
        try {
            ModuleFiles found = base(origin.toRealPath(), id.get(), base.flatMap(node -> text(node, "path")), above);
            contents.putAll(FilesByPath.contents(found, ModuleFiles.BASE));
            for (Problem problem : found.problems()) {
                Source at = problem.source();
                problems.add(new Problem(
                        problem.severity(),
                        new Source(ModuleFiles.BASE + at.file(), at.line(), at.column()),
                        problem.message()));
            }
        } catch (IOException | InvalidPathException e) {
            problems.add(Problem.error(
                    base.orElseThrow().source(),
                    say("the base module \"{0}\" is missing: {1}", id.get(), e.getMessage())));
        }
        contents.putAll(FilesByPath.contents(own, ""));
        return new FilesByPath(origin, contents, problems);
    }

    private static ModuleFiles base(Path addOn, String id, Optional<String> path, List<Path> above) throws IOException {
        if (path.filter(text -> text.matches("(?s)([/\\\\]|[A-Za-z]:).*")).isPresent()) {
            throw new IOException(say("its path must start from this add-on's folder, as in ../") + id);
        }
        if (!id.matches("[^/\\\\.:]+")) {
            throw new IOException(say("that is not an id"));
        }
        List<Path> places = path.map(
                        text -> List.of(addOn.resolve(text.replace('\\', '/')).normalize()))
                .orElseGet(() -> List.of(addOn.resolveSibling(id), addOn.resolveSibling(id + ".liege")));
        Path place = places.stream()
                .filter(each -> Files.isRegularFile(each) || Files.exists(each.resolve(ModuleFiles.MANIFEST)))
                .findFirst()
                .orElseThrow(() -> new IOException(path.map(text -> say("there is no module at {0}", text))
                        .orElse(say("put its folder beside this add-on's, or give its path"))));
        if (above.contains(place.toRealPath())) {
            throw new IOException(say("these add-ons name each other as their base"));
        }
        if (above.size() > Limits.ADD_ONS) {
            throw new IOException(say("more than the limit of {0} add-ons are built on each other", Limits.ADD_ONS));
        }
        ModuleFiles found = alone(place);
        Optional<String> foundId =
                manifest(found, "id").filter(Node.Scalar.class::isInstance).map(node -> ((Node.Scalar) node).text());
        if (!foundId.equals(Optional.of(id))) {
            throw new IOException(place.getFileName()
                    + foundId.map(other -> " " + say("is the module \"{0}\"", other))
                            .orElse(" " + say("has no readable id; check it")));
        }
        return withBase(found, above);
    }

    private static Optional<Node> manifest(ModuleFiles files, String key) {
        try {
            String text = TextFile.decode(files.read(ModuleFiles.MANIFEST)).text();
            return YamlFile.parse(ModuleFiles.MANIFEST, text).root() instanceof Node.Mapping root
                    ? root.get(key)
                    : Optional.empty();
        } catch (IOException e) {
            // The check reports a manifest that cannot be read.
            return Optional.empty();
        }
    }

    private static Optional<String> text(Node node, String key) {
        return node instanceof Node.Mapping mapping && mapping.get(key).orElse(null) instanceof Node.Scalar scalar
                ? Optional.of(scalar.text()).filter(text -> !text.isEmpty())
                : Optional.empty();
    }
}
