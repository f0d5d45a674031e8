package liege.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Source;
import liege.model.Space;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;

/** Says what changed from one module to another: first in the game, then in its rules and other files. */
public final class ModuleDiff {
    private static final Pattern IN_THE_MODEL =
            Pattern.compile("module\\.yaml|(maps|pieces|decks|layouts|scenarios|rules|table|text)/[^/]+\\.yaml");
    private static final Pattern BY_LINE = Pattern.compile(".*\\.(rules|ya?ml|md|txt)");
    private static final Pattern SIZE = Pattern.compile("(?m)^[\"']?size[\"']? *:");

    /** Comparing lines takes time with the square of those that differ. */
    private static final int MOST_LINES = 10_000;

    /** A module as it was read from its files. */
    public record Version(ModuleFiles files, Module module) {}

    private ModuleDiff() {}

    /** How the files are written does not count: comments, quotes, anchors and line ends make no difference. */
    public static List<Difference> between(Version old, Version now) throws IOException {
        ModulePart before = new ModuleParts(old.module()).whole();
        ModulePart after = new ModuleParts(now.module()).whole();
        for (GameMap map : now.module().maps()) {
            hideConsequences(map, old, now, before, after);
        }
        PartComparison comparison = new PartComparison();
        comparison.compare("", before, after);
        List<Difference> all = new ArrayList<>(comparison.differences());
        Map<String, String> olds = otherFiles(old.files());
        Map<String, String> nows = otherFiles(now.files());
        olds.keySet().stream()
                .filter(name -> !nows.containsKey(name))
                .forEach(name -> all.add(new Difference(name, "file removed", null)));
        for (Map.Entry<String, String> file : nows.entrySet()) {
            String was = olds.get(file.getKey());
            if (was == null) {
                all.add(new Difference(file.getKey(), "file added", null));
            } else {
                compare(
                        file.getKey(),
                        file.getValue(),
                        old.files().read(was),
                        now.files().read(file.getValue()),
                        all);
            }
        }
        return all;
    }

    /** A map with no size follows its spaces, and cells follow their grid; the cause is told and not the effect. */
    private static void hideConsequences(GameMap map, Version old, Version now, ModulePart before, ModulePart after)
            throws IOException {
        List<ModulePart> both = Stream.of(before, after)
                .flatMap(whole -> whole.parts().getOrDefault("maps", List.of()).stream())
                .filter(thing -> thing.key().equals(map.id()))
                .toList();
        if (both.size() < 2) {
            return;
        }
        if (!hasSize(old.files(), map) && !hasSize(now.files(), map)) {
            both.forEach(thing -> thing.facts().keySet().removeAll(List.of("width", "height")));
        }
        if (!geometry(both.get(0)).equals(geometry(both.get(1)))) {
            Set<String> cells = map.spaces().stream()
                    .filter(space -> space.cell() != null)
                    .map(Space::id)
                    .collect(Collectors.toSet());
            both.stream()
                    .flatMap(thing -> thing.parts().getOrDefault("spaces", List.of()).stream())
                    .filter(space -> cells.contains(space.key()))
                    .forEach(space -> space.facts().keySet().removeAll(List.of("position", "size", "shape")));
        }
    }

    /** What decides where the cells of a map's grids lie. */
    private static List<String> geometry(ModulePart map) {
        return Stream.of("position", "size", "spacing", "shape", "rows")
                .flatMap(key -> Stream.concat(
                        Stream.of(map.facts().getOrDefault("grid " + key, "")),
                        map.parts().getOrDefault("grids", List.of()).stream()
                                .map(grid -> grid.facts().getOrDefault(key, ""))))
                .toList();
    }

    private static boolean hasSize(ModuleFiles files, GameMap map) throws IOException {
        for (String path : files.paths()) {
            if (withoutBase(path).equals("maps/" + map.id() + ".yaml")
                    && SIZE.matcher(TextFile.decode(files.read(path)).text()).find()) {
                return true;
            }
        }
        return false;
    }

    /** Paths by the name that the module knows them by, where an add-on's file hides its base's. */
    private static Map<String, String> otherFiles(ModuleFiles files) {
        Map<String, String> paths = new TreeMap<>();
        files.paths().stream()
                .filter(path -> !IN_THE_MODEL.matcher(withoutBase(path)).matches())
                .forEach(path -> paths.merge(
                        withoutBase(path), path, (one, other) -> one.length() < other.length() ? one : other));
        return paths;
    }

    private static String withoutBase(String path) {
        return path.replaceFirst("^(" + ModuleFiles.BASE + ")+", "");
    }

    private static void compare(String name, String path, byte[] old, byte[] now, List<Difference> all) {
        if (Arrays.equals(old, now)) {
            return;
        }
        boolean text = BY_LINE.matcher(name).matches();
        List<String> olds = text ? TextFile.decode(old).text().lines().toList() : List.of();
        List<String> nows = text ? TextFile.decode(now).text().lines().toList() : List.of();
        if (!text || olds.size() + nows.size() > MOST_LINES) {
            all.add(new Difference(name, "file changed", null));
            return;
        }
        for (AbstractDelta<String> delta : DiffUtils.diff(olds, nows).getDeltas()) {
            List<String> gone = delta.getSource().getLines();
            List<String> come = delta.getTarget().getLines();
            for (int i = 0; i < Math.max(gone.size(), come.size()); i++) {
                int line = delta.getTarget().getPosition() + Math.min(i, come.size()) + 1;
                String change = change(i < gone.size() ? gone.get(i) : "", i < come.size() ? come.get(i) : "");
                if (!change.isEmpty()) {
                    all.add(new Difference(name + ", line " + line, change, new Source(path, line, 1)));
                }
            }
        }
    }

    private static String change(String old, String now) {
        if (old.stripTrailing().equals(now.stripTrailing())) {
            return "";
        }
        if (old.isBlank() || now.isBlank()) {
            return (old.isBlank() ? "added: " : "removed: ") + (old + now).strip();
        }
        return old.strip().equals(now.strip())
                ? "indented differently: " + now.strip()
                : old.strip() + " → " + now.strip();
    }
}
