package liege.sheet;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import liege.check.Reading;
import liege.model.Attribute;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import liege.yaml.Node;
import liege.yaml.YamlFile;

/** Finds the problems that an import would bring into a module, and the rows that they come from. */
record ImportedProblems(Reading before, Reading after) {
    /**
     * Makes a fault of each new error in a row, and of any that breaks a sound module. In a module that has errors already,
     * mending one often brings others to light, so those elsewhere are only told of, as new warnings are.
     */
    void tell(ModuleFiles files, List<SheetEdit> edits) throws IOException {
        List<SheetEdit> writing =
                edits.stream().filter(edit -> !edit.texts().isEmpty()).toList();
        ImportFindings general = writing.get(writing.size() - 1).findings();
        List<Problem> errors = new ArrayList<>(arrived(Problem::isError));
        for (SheetEdit edit : errors.isEmpty() ? List.<SheetEdit>of() : writing) {
            blameRows(files, edit, errors);
        }
        if (before.hasErrors()) {
            notice(general, "error", errors);
        } else {
            errors.forEach(error -> general.fault(
                    0, -1, "the module would have an error at " + error.source() + ": " + error.message()));
        }
        notice(general, "warning", arrived(problem -> !problem.isError()));
    }

    private static void notice(ImportFindings findings, String noun, List<Problem> problems) {
        if (!problems.isEmpty()) {
            findings.notice("The check has "
                    + (problems.size() == 1
                            ? "a new " + noun + ": "
                            : problems.size() + " new " + noun + "s. The first: ")
                    + problems.get(0).message() + ".");
        }
    }

    /** Takes out of the list the errors that the edit's changed rows bring. */
    private static void blameRows(ModuleFiles files, SheetEdit edit, List<Problem> errors) throws IOException {
        String path = edit.path();
        String text = TargetFile.text(files, path);
        YamlFile file = YamlFile.parse(path, text);
        Map<String, RowEntry> changed = new HashMap<>();
        edit.entries().stream()
                .filter(entry -> !entry.changesNothing())
                .forEach(entry -> changed.putIfAbsent(entry.subject(), entry));
        // By the line on which each entry starts, and each section, which ends the last entry before it.
        TreeMap<Integer, Optional<RowEntry>> lines = new TreeMap<>(Map.of(0, Optional.empty()));
        Node section = file.root();
        for (String key : edit.target().section()) {
            if (section instanceof Node.Mapping outer) {
                outer.entries().forEach(each -> lines.put(each.key().source().line(), Optional.empty()));
                section = outer.get(key).orElse(null);
            }
        }
        boolean table = edit.target().contents() == SheetKind.TABLES;
        if (section instanceof Node.Mapping things) {
            things.written()
                    .forEach(thing -> lines.put(
                            thing.key().source().line(),
                            Optional.ofNullable(changed.get(thing.key().text()))));
        } else if (section instanceof Node.Sequence ways) {
            ways.items()
                    .forEach(way -> lines.put(
                            way.source().line(),
                            TargetFile.find(way, "between")
                                    .map(ends -> FlowText.plain(ends) instanceof List<?> both && both.size() == 2
                                            ? both.get(0) + " – " + both.get(1)
                                            : null)
                                    .map(changed::get)));
        }
        errors.removeIf(error -> {
            Optional<RowEntry> entry = Objects.requireNonNull(
                            lines.floorEntry(error.source().line()))
                    .getValue();
            boolean own = error.source().file().equals(path)
                    && (entry.isPresent()
                            || table
                            || file.broken()
                            || error.message().contains(say("limit of")));
            if (own) {
                edit.findings().fault(entry.map(each -> each.row().number()).orElse(0), -1, error.message());
            }
            return own;
        });
    }

    boolean hasErrors() {
        return !arrived(Problem::isError).isEmpty();
    }

    /** Whether declaring these attributes has brought an error, and not merely uncovered one. */
    boolean blames(List<Attribute> attributes) {
        return arrived(Problem::isError).stream()
                .anyMatch(error -> !before.hasErrors()
                        || attributes.stream()
                                .anyMatch(each ->
                                        error.message().matches("(?s).*\\b" + Pattern.quote(each.id()) + "\\b.*")));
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
        return problem.source().file() + problem.message().replaceAll("(line |línea |:)\\d+", "");
    }
}
