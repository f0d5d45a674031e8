package liege.design;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.model.Problem;
import liege.model.Repair;
import liege.model.Source;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;

/** Lets a designer keep what the check doubts, such as a gun that never moves, by a comment above its line. */
public final class OnPurpose {
    private static final String COMMENT = "on-purpose";

    private final ModuleFiles files;
    private final Map<String, List<String>> lines = new HashMap<>();

    OnPurpose(ModuleFiles files) {
        this.files = files;
    }

    /** Whether a repair mends nothing, and only says that all is as it is meant to be. */
    public static boolean accepts(Repair repair) {
        return repair.changes().stream().allMatch(Repair.Remark.class::isInstance);
    }

    /** The findings that the designer has not accepted, each with the way to accept it as its last repair. A stranger's names in them stay on one line, and cannot steer a terminal. */
    List<Problem> without(List<Problem> findings) {
        return findings.stream()
                .filter(finding -> !has(finding.source()))
                .map(finding -> Problem.warning(
                                finding.source(), finding.message().replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " "))
                        .mendedBy(finding.repairs()))
                .map(finding -> finding.source().file().startsWith(ModuleFiles.BASE)
                        ? finding
                        : finding.mendedBy(Stream.concat(
                                        finding.repairs().stream(),
                                        Stream.of(new Repair(
                                                say("It is on purpose"), new Repair.Remark(finding.source(), COMMENT))))
                                .toList()))
                .toList();
    }

    boolean has(Source at) {
        List<String> text = lines.computeIfAbsent(
                at.file(), file -> text(files, file).lines().toList());
        int above = at.line() - 2;
        // What concerns a whole file is found at its first line, which the comment then is.
        return Math.max(0, above) < text.size()
                && text.get(Math.max(0, above)).strip().startsWith("# " + COMMENT);
    }

    /** Empty for a file that cannot be read, which the module's own check tells of. */
    static String text(ModuleFiles files, String file) {
        try {
            return files.has(file) ? TextFile.decode(files.read(file)).text() : "";
        } catch (IOException e) {
            return "";
        }
    }
}
