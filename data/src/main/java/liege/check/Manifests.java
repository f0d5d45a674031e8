package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import liege.model.Problem;
import liege.model.Source;
import liege.text.Spelling;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;
import liege.yaml.Node;
import org.jspecify.annotations.Nullable;

/** The {@code module.yaml} of a module and those of the bases beneath it. */
final class Manifests {
    private static final int FORMAT = 1;

    private final ModuleFiles files;
    private final ProblemList report;
    private final List<String> prefixes = new ArrayList<>();
    private final List<Node> roots = new ArrayList<>();
    private @Nullable Problem tooNew;
    private boolean baseMissing;

    Manifests(ModuleFiles files, ProblemList report) {
        this.files = files;
        this.report = report;
        String prefix = "";
        while (add(prefix)) {
            prefix += ModuleFiles.BASE;
        }
    }

    /** Reads one manifest, and tells whether there is another beneath it. */
    private boolean add(String prefix) {
        Node root = SchemaCheckedFiles.parse(files, prefix + ModuleFiles.MANIFEST, report);
        Field format = field(root).get("format");
        if (format.number() > FORMAT && format.number() == Math.rint(format.number())) {
            tooNew = Problem.error(
                    format.valueSource(),
                    say(
                            "this module is in format {0}, and this Liege reads format {1}; it needs a newer Liege",
                            format.text(), FORMAT));
            return false;
        }
        Schemas.check(FileKind.MANIFEST, root, List.of(), report);
        if (!roots.isEmpty()) {
            checkFit(field(roots.get(0)).get("base"), field(root));
        }
        prefixes.add(0, prefix);
        roots.add(0, root);
        Field base = field(root).get("base");
        if (!base.isPresent()) {
            baseMissing = base.isDamaged() && meansToHaveBase(prefix + ModuleFiles.MANIFEST);
            return false;
        }
        baseMissing = !files.has(prefix + ModuleFiles.BASE + ModuleFiles.MANIFEST) || roots.size() > Limits.ADD_ONS;
        boolean explained = files.problems().stream()
                .anyMatch(problem -> problem.source().file().equals(prefix + ModuleFiles.MANIFEST));
        if (baseMissing && !explained && base.get("id").isPresent()) {
            report.error(
                    base.valueSource(),
                    say(
                            "the base module {0} is missing: put its folder beside this add-on's, then open the add-on again",
                            ProblemList.quote(base.get("id").text())));
        }
        return !baseMissing;
    }

    /** Goes by the text alone, for a manifest that is broken or has the key misspelt. */
    private boolean meansToHaveBase(String path) {
        return SchemaCheckedFiles.text(files, path, report)
                .orElse("")
                .lines()
                .anyMatch(line -> line.contains(":")
                        && Spelling.closest(line.substring(0, line.indexOf(':')), List.of("base"))
                                .isPresent());
    }

    private void checkFit(Field wanted, Field base) {
        Field id = wanted.get("id");
        if (id.isPresent()
                && base.get("id").isPresent()
                && !id.text().equals(base.get("id").text())) {
            report.error(
                    id.valueSource(),
                    say(
                            "the base that was found is {0}",
                            ProblemList.quote(base.get("id").text())));
        }
        Field range = wanted.get("version");
        Field version = base.get("version");
        if (range.isPresent() && !version.isDamaged() && !new VersionRange(range.text()).contains(version.text())) {
            report.error(
                    range.valueSource(),
                    say(
                            "this add-on fits version {0} of its base, which is version {1}",
                            range.text(), version.text()));
        }
    }

    private Field field(Node root) {
        Source source = Source.of(root.source().file());
        return new Field("module", Schemas.form(FileKind.MANIFEST), source, null, report).lay(root, source);
    }

    /** The module's own manifest, without its bases'. */
    Field own() {
        return field(roots.get(roots.size() - 1));
    }

    Field merged() {
        return roots.stream().map(this::field).reduce(Field::beneath).orElseThrow();
    }

    /** The files of the layers beneath a layer that it does without. */
    Set<String> without(String prefix) {
        return field(roots.get(prefixes.indexOf(prefix))).get("base").get("without").items().stream()
                .map(Field::text)
                .collect(Collectors.toSet());
    }

    /** What the paths of each layer start with, the lowest base first. */
    List<String> prefixes() {
        return List.copyOf(prefixes);
    }

    Optional<Problem> tooNew() {
        return Optional.ofNullable(tooNew);
    }

    boolean isBaseMissing() {
        return baseMissing;
    }
}
