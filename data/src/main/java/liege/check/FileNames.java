package liege.check;

import static liege.text.ProblemWords.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import liege.check.DefinedIds.Sort;
import liege.model.Accents;
import liege.model.IdPattern;
import liege.model.Source;
import liege.text.Spelling;
import liege.yaml.ModuleFiles;

/** Tells a file's kind and id from its path, and speaks up for files that were meant to be read and are not. */
final class FileNames {
    record Known(FileKind kind, String id) {}

    private static final Pattern MEANT = Pattern.compile("(?is).*\\.(ya?ml|rules?)(\\.txt)?");
    private static final Pattern YAML = Pattern.compile("(?is).*\\.ya?ml(\\.txt)?");
    private static final Pattern BOOK = Pattern.compile("text/rulebook(\\.[\\w-]+)?\\.md");
    private static final Pattern MEANT_AS_BOOK =
            Pattern.compile("(?i)(texts?/)?rulebook[^/]*\\.(md|markdown)(\\.txt)?");
    private static final Pattern TESTS = Pattern.compile("tests?");

    private final String prefix;
    private final Set<String> paths;
    private final Set<String> folders;
    private final DefinedIds names;
    private final ProblemList report;

    FileNames(String prefix, List<String> paths, DefinedIds names, ProblemList report) {
        this.prefix = prefix;
        this.paths = Set.copyOf(paths);
        this.folders = paths.stream().map(path -> path.split("/", -1)[0]).collect(Collectors.toSet());
        this.names = names;
        this.report = report;
    }

    /** Whether a path within one layer is that of the manifest, a rulebook, or a file in the folder for its kind. */
    static boolean isRead(String path) {
        return path.equals(ModuleFiles.MANIFEST)
                || BOOK.matcher(path).matches()
                || FileKind.withFolders().stream()
                        .anyMatch(kind -> path.startsWith(kind.folder() + "/")
                                && path.endsWith(kind.extension())
                                && path.lastIndexOf('/') == kind.folder().length());
    }

    Optional<Known> classify(String path) {
        String[] parts = path.split("/", -1);
        String name = parts[parts.length - 1];
        if (MEANT_AS_BOOK.matcher(path).matches() && !BOOK.matcher(path).matches()) {
            report.warning(
                    Source.of(prefix + path),
                    say(
                            "this file is not read; a rulebook is text/rulebook.md, or with its language, text/rulebook.es.md"));
        }
        if (!MEANT.matcher(name).matches() || name.startsWith(".") || path.equals(ModuleFiles.MANIFEST)) {
            return Optional.empty();
        }
        Source source = Source.of(prefix + path);
        if (parts.length == 1) {
            if (!name.endsWith(".yml") || name.equals("module.yml")) {
                report.warning(
                        source, say("this file is not read; its place is in {0}", ProblemList.either(folderNames())));
            }
            return Optional.empty();
        }
        FileKind kind = kindOf(parts[0])
                .map(first -> first == FileKind.RULES && YAML.matcher(name).matches() ? FileKind.RULE_DATA : first)
                .orElse(null);
        if (kind == null) {
            return Optional.empty();
        }
        String id = Accents.composed(name.replaceFirst("(?i)\\.(ya?ml|rules?)(\\.txt)?$", ""));
        String proper = kind.folder() + "/" + id + kind.extension();
        if (!IdPattern.isId(id)) {
            report.warning(
                    source, say("this file is not read, because its name is its id and {0}", CheckSentences.badId(id)));
        } else if (parts[0].equals(kind.folder()) && parts.length == 2 && name.endsWith(kind.extension())) {
            return Optional.of(new Known(kind, id));
        } else if (paths.contains(proper)) {
            report.warning(source, say("this file is not read; {0} is", proper));
        } else if (kind == FileKind.EXAMPLES
                || kind == FileKind.TABLE
                || parts.length > 2
                || (!parts[0].equals(kind.folder()) && folders.contains(kind.folder()))) {
            report.warning(source, say("this file is not read; to use it, move it to {0}", proper));
        } else {
            report.error(source, say("this file is not read; rename it to {0}", proper));
            names.doubt(defines(kind));
        }
        return Optional.empty();
    }

    static Sort[] defines(FileKind kind) {
        return switch (kind) {
            case MAP -> new Sort[] {Sort.SPACE, Sort.BOX, Sort.TRACK, Sort.REGION, Sort.TERRAIN, Sort.MAP};
            case ROSTER -> new Sort[] {Sort.PIECE, Sort.ROSTER};
            case DECK -> new Sort[] {Sort.CARD, Sort.DECK};
            case LAYOUT -> new Sort[] {Sort.LAYOUT};
            case SCENARIO -> new Sort[] {Sort.SCENARIO};
            default -> new Sort[0];
        };
    }

    private static List<String> folderNames() {
        return FileKind.withFolders().stream().map(FileKind::folder).distinct().toList();
    }

    /** The kind of file that a folder holds, or was probably meant to. */
    static Optional<FileKind> kindOf(String folder) {
        String meant = switch (folder.toLowerCase(Locale.ROOT)) {
            case "cards" -> FileKind.DECK.folder();
            case "rosters" -> FileKind.ROSTER.folder();
            default ->
                TESTS.matcher(folder).matches()
                        ? ""
                        : Spelling.closest(folder, folderNames()).orElse("");
        };
        return FileKind.withFolders().stream()
                .filter(kind -> kind.folder().equals(meant))
                .findFirst();
    }
}
