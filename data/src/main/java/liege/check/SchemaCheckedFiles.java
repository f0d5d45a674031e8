package liege.check;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import liege.model.Accents;
import liege.model.RulesFile;
import liege.model.Source;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;
import liege.yaml.Node;
import liege.yaml.TextFile;
import liege.yaml.YamlFile;

/** Finds a module's files by kind and checks them against their schemas, an add-on's over its base's. */
final class SchemaCheckedFiles {
    /** What could not be decoded, or an accent in UTF-8 within a file that is not wholly in UTF-8. */
    private static final Pattern LOST_LETTER = Pattern.compile("\\uFFFD|Ã[¡-¿]");

    /** Few, since each may hold a file's limit of values before the module's limit is tested. */
    private static final int PARSED_AT_ONCE = 2;

    private record Text(String path, Optional<String> content) {
        YamlFile parsed() {
            return YamlFile.parse(path, content.orElse(""));
        }
    }

    private final ModuleFiles files;
    private final ProblemList report;
    /** What the paths of each layer start with, the lowest base first. */
    private final List<String> prefixes;

    private final Map<FileKind, Map<String, List<String>>> paths = new HashMap<>();

    SchemaCheckedFiles(ModuleFiles files, Manifests manifests, DefinedIds names, ProblemList report) {
        this.files = files;
        this.report = report;
        prefixes = manifests.prefixes();
        for (String prefix : prefixes) {
            boolean lowest = prefix.equals(prefixes.get(0));
            Set<String> dropped = prefixes.stream()
                    .filter(above -> above.length() < prefix.length())
                    .flatMap(above -> manifests.without(above).stream())
                    .collect(Collectors.toSet());
            List<String> own = files.paths().stream()
                    .filter(path -> path.startsWith(prefix) && (lowest || !path.startsWith(prefix + ModuleFiles.BASE)))
                    .map(path -> path.substring(prefix.length()))
                    .filter(path -> !dropped.contains(path))
                    .toList();
            FileNames sorter = new FileNames(prefix, own, names, report);
            for (String path : own) {
                sorter.classify(path)
                        .ifPresent(file -> of(file.kind())
                                .computeIfAbsent(file.id(), id -> new ArrayList<>())
                                .add(prefix + path));
            }
        }
    }

    private Map<String, List<String>> of(FileKind kind) {
        return paths.computeIfAbsent(kind, unused -> new TreeMap<>());
    }

    /** The files of one kind, by name. */
    List<Field> fields(FileKind kind) {
        // All are parsed first, so that too many values are refused before the slower checks begin.
        Map<String, Node> roots =
                roots(of(kind).values().stream().flatMap(List::stream).toList());
        List<Field> fields = new ArrayList<>();
        of(kind).forEach((id, layers) -> {
            Field field = new Field(id, Schemas.form(kind), Source.of(layers.get(0)), null, report);
            List<Node> beneath = new ArrayList<>();
            for (String path : layers) {
                Node root = Objects.requireNonNull(roots.get(path));
                Schemas.check(kind, root, beneath, report);
                field.lay(root, Source.of(path));
                beneath.add(root);
            }
            if (!field.isPresent()
                    && !field.isDamaged()
                    && List.of(FileKind.MAP, FileKind.ROSTER, FileKind.DECK).contains(kind)) {
                report.warning(field.source(), say("this file is empty"));
            }
            fields.add(field);
        });
        return fields;
    }

    private Map<String, Node> roots(List<String> all) {
        Map<String, Node> roots = new HashMap<>();
        for (int from = 0; from < all.size(); from += PARSED_AT_ONCE) {
            List<Text> texts = all.subList(from, Math.min(all.size(), from + PARSED_AT_ONCE)).stream()
                    .map(path -> new Text(path, text(files, path, report)))
                    .toList();
            List<YamlFile> parsed = texts.parallelStream().map(Text::parsed).toList();
            for (int i = 0; i < texts.size(); i++) {
                roots.put(texts.get(i).path(), root(texts.get(i), parsed.get(i), report));
            }
        }
        return roots;
    }

    /** An add-on's rules file takes the place of its base's of the same name. */
    List<RulesFile> rules() {
        List<RulesFile> rules = new ArrayList<>();
        for (List<String> layers : of(FileKind.RULES).values()) {
            String path = layers.get(layers.size() - 1);
            text(files, path, report)
                    .map(text -> Accents.composed(text.replaceAll("\r\n?", "\n")))
                    .ifPresent(text -> rules.add(new RulesFile(path, text)));
        }
        return List.copyOf(rules);
    }

    ArtPaths art() {
        return new ArtPaths(files, prefixes, report);
    }

    /** Each layer of an add-on is held to a limit as it is opened. This holds them all together, and a save's module. */
    static void weigh(ModuleFiles files) {
        long all = 0;
        long rules = 0;
        for (String path : files.paths()) {
            boolean isRules = path.endsWith(FileKind.RULES.extension());
            byte[] text = isRules || path.endsWith(FileKind.MAP.extension()) ? bytes(files, path) : new byte[0];
            all += text.length;
            rules += isRules ? code(text) : 0;
            if (all > 2L * Limits.ALL_TEXT_BYTES || rules > Limits.RULES_BYTES) {
                throw new LimitOverrun(
                        Source.of(path),
                        say(
                                "this file takes the module over the limit of {0}",
                                rules > Limits.RULES_BYTES
                                        ? say("{0} MB of rules", Limits.RULES_BYTES / Limits.MEGABYTE)
                                        : say(
                                                "{0} MB of YAML and rules",
                                                2 * Limits.ALL_TEXT_BYTES / Limits.MEGABYTE)));
            }
        }
    }

    /** The bytes that cost the compiler memory: all but white space and lines of comment. */
    private static int code(byte[] rules) {
        int count = 0;
        boolean begun = false;
        boolean comment = false;
        for (byte each : rules) {
            if (each == '\n' || each == '\r') {
                begun = false;
            } else if (Byte.toUnsignedInt(each) > ' ') {
                comment = begun ? comment : each == '#';
                begun = true;
                count += comment ? 0 : 1;
            }
        }
        return count;
    }

    private static byte[] bytes(ModuleFiles files, String path) {
        try {
            return files.read(path);
        } catch (IOException e) {
            // It is reported when its turn comes.
            return new byte[0];
        }
    }

    /** The file's root, which is rejected if the file cannot be read. */
    static Node parse(ModuleFiles files, String path, ProblemList report) {
        Text text = new Text(path, text(files, path, report));
        return root(text, text.parsed(), report);
    }

    private static Node root(Text text, YamlFile file, ProblemList report) {
        file.problems().forEach(report::add);
        new CutTexts(file, report).check();
        if (text.content().isPresent()) {
            report.count(file.root());
        }
        if (file.broken() || text.content().isEmpty()) {
            report.reject(file.root());
        }
        return file.root();
    }

    static Optional<String> text(ModuleFiles files, String path, ProblemList report) {
        try {
            byte[] bytes = files.read(path);
            if (bytes.length > Limits.TEXT_BYTES) {
                throw new IOException(say("it is over the limit of {0} MB", Limits.TEXT_BYTES / Limits.MEGABYTE));
            }
            String text = TextFile.decode(bytes).text();
            Matcher lost = LOST_LETTER.matcher(text);
            if (lost.find()) {
                report.warning(
                        new Source(
                                path,
                                (int) text.substring(0, lost.end()).lines().count(),
                                1),
                        say("this line has a letter that cannot be read; type it again, and save the file as UTF-8"));
            }
            return Optional.of(text);
        } catch (IOException e) {
            String why = e instanceof NoSuchFileException ? say("it is missing") : e.getMessage();
            report.error(Source.of(path), say("this file cannot be read: {0}", why));
            return Optional.empty();
        }
    }
}
