package liege.sheet;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import liege.check.Reading;
import liege.model.Problem;
import liege.model.Source;
import liege.yaml.ModuleFiles;
import liege.yaml.Node;
import liege.yaml.YamlFile;

/** Finds the problems that an import would bring into a module, and the rows that they come from. */
record ImportedProblems(Reading before, Reading after, ImportFindings findings) {
    /** Makes a fault of each new error, and a notice of the new warnings. */
    void tell(ModuleFiles files, SheetTarget target, List<RowEntry> entries) throws IOException {
        List<Problem> errors = arrived(Problem::isError);
        TreeMap<Source, RowEntry> byPlace = errors.isEmpty() ? new TreeMap<>() : places(files, target, entries);
        for (Problem error : errors) {
            Map.Entry<Source, RowEntry> near = byPlace.floorEntry(error.source());
            if (near != null
                    && near.getKey().file().equals(error.source().file())
                    && near.getKey().line() == error.source().line()) {
                findings.fault(near.getValue().row(), -1, error.message());
            } else {
                findings.fault(0, -1, "the module would have an error at " + error.source() + ": " + error.message());
            }
        }
        List<Problem> warnings = arrived(problem -> !problem.isError());
        if (!warnings.isEmpty()) {
            findings.notice("The check has "
                    + (warnings.size() == 1 ? "a new warning: " : warnings.size() + " new warnings. The first: ")
                    + warnings.get(0).message() + ".");
        }
    }

    boolean hasErrors() {
        return !arrived(Problem::isError).isEmpty();
    }

    /** Lines move, so a problem is known by its file and its words. */
    private List<Problem> arrived(Predicate<Problem> wanted) {
        Map<String, Integer> old = new HashMap<>();
        before.problems().stream().filter(wanted).forEach(problem -> old.merge(key(problem), 1, Integer::sum));
        return after.problems().stream()
                .filter(wanted)
                .filter(problem -> old.merge(key(problem), -1, Integer::sum) < 0)
                .toList();
    }

    private static String key(Problem problem) {
        return problem.source().file() + problem.message().replaceAll("(line |:)\\d+", "");
    }

    private static TreeMap<Source, RowEntry> places(ModuleFiles files, SheetTarget target, List<RowEntry> entries)
            throws IOException {
        Node root = YamlFile.parse(target.path(), TargetFile.text(files, target.path()))
                .root();
        TreeMap<Source, RowEntry> places = new TreeMap<>();
        if (TargetFile.find(root, target.contents().word()).orElse(null) instanceof Node.Mapping section) {
            entries.forEach(entry -> section.entry(entry.subject())
                    .ifPresent(written -> places.put(written.key().source(), entry)));
        }
        return places;
    }
}
