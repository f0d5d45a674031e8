package liege.editor.refactor;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.editor.document.AttributeTypes;
import liege.editor.document.LayeredFile;
import liege.editor.document.Mention;
import liege.editor.document.MentionText;
import liege.editor.document.NamedThing;
import liege.editor.document.OpenFile;
import liege.editor.document.RulesWord;
import liege.editor.document.UnsavedFiles;
import liege.editor.document.YamlWord;
import liege.engine.PackReference;
import liege.load.Loaded;
import liege.model.Problem;
import liege.model.Source;
import liege.rules.check.DeclaredName;
import liege.yaml.ModuleFiles;

/**
 * Everywhere that a thing is named. A seat, a nation and a colour may all be spelt {@code red}, and only the check knows
 * which is meant where. So all that is spelt alike is respelt in a copy of the module, and what the check then objects to
 * is put back, until it is content.
 *
 * @param namesakes the other things with its id
 * @param unsure whether the module had errors already, which may hide those that tell the meanings apart
 * @param harm the errors that a new id would cause even so
 */
public record Mentions(
        NamedThing thing, List<Mention> all, List<NamedThing> namesakes, boolean unsure, List<Problem> harm) {
    private static final int MOST_TRIES = 40;

    /** This reads the module several times, so it is not for the event thread. */
    public static Mentions of(NamedThing thing, ModuleFiles files) throws IOException {
        Loaded before = Loaded.from(files);
        Set<Source> known = errors(before).map(Problem::source).collect(Collectors.toSet());
        MentionScan scan = new MentionScan(thing, before.module());
        Map<String, MentionText> texts = MentionText.all(files);
        List<Mention> kept = new ArrayList<>();
        texts.values().stream().filter(file -> !isTranslation(file)).forEach(file -> kept.addAll(scan.in(file)));
        List<Problem> harm = List.of();
        // A grid's cell has no definition to respell.
        boolean defined = thing.isFile() || kept.stream().anyMatch(Mention::defines);
        // Most namesakes are in the data, which is much quicker to read than the rules are to compile.
        boolean objected = defined && !scan.namesakes().isEmpty();
        for (int tries = 0; objected && tries < MOST_TRIES; tries++) {
            List<Problem> problems =
                    ModuleReader.read(respelt(thing, files, kept)).problems();
            objected = kept.removeAll(objectedTo(kept, fresh(problems, thing, known)));
        }
        for (int tries = 0; defined && tries < MOST_TRIES; tries++) {
            harm = harm(thing, files, kept, known);
            if (!kept.removeAll(objectedTo(kept, harm))) {
                break;
            }
        }
        // An option's word is objected to where the option is used, so those of the manifest are tried one by one.
        for (Mention suspect : kept.stream()
                .filter(mention -> !mention.defines() && mention.file().endsWith(ModuleFiles.MANIFEST))
                .limit(MOST_TRIES)
                .toList()) {
            List<Mention> others =
                    kept.stream().filter(mention -> !mention.equals(suspect)).toList();
            List<Problem> left = harm.isEmpty() ? harm : harm(thing, files, others, known);
            if (left.size() < harm.size()) {
                kept.remove(suspect);
                harm = left;
            }
        }
        List<Mention> translated = texts.values().stream()
                .filter(Mentions::isTranslation)
                .flatMap(file -> translated(thing, file, kept, texts).stream())
                .toList();
        kept.addAll(translated);
        kept.sort(Comparator.comparing((Mention mention) -> !mention.defines())
                .thenComparing(mention -> MentionScan.isExample(mention.file()))
                .thenComparing(Mention::at));
        return new Mentions(thing, List.copyOf(kept), scan.namesakes(), !known.isEmpty(), harm);
    }

    /** The mentions other than its definition. */
    List<Mention> uses() {
        return all.stream().filter(mention -> !mention.defines()).toList();
    }

    public static Stream<Problem> errors(Loaded loaded) {
        return loaded.problems().stream().filter(Problem::isError);
    }

    private static List<Problem> harm(NamedThing thing, ModuleFiles files, List<Mention> mentions, Set<Source> known)
            throws IOException {
        return fresh(Loaded.from(respelt(thing, files, mentions)).problems(), thing, known);
    }

    private static List<Problem> fresh(List<Problem> problems, NamedThing thing, Set<Source> known) {
        return problems.stream()
                .filter(Problem::isError)
                .map(problem -> asBefore(problem, thing))
                .filter(problem -> !known.contains(problem.source()))
                .toList();
    }

    private static boolean isTranslation(MentionText file) {
        return LayeredFile.ownFile(Source.of(file.file())).startsWith("text/");
    }

    /** An id of the same length that no module has, so that every place in the copy is where it was. */
    private static String probe(String id) {
        int first = id.offsetByCodePoints(0, 1);
        return (id.startsWith("ǂ") ? "ǁ" : "ǂ").repeat(first) + id.substring(first);
    }

    private static ModuleFiles respelt(NamedThing thing, ModuleFiles files, List<Mention> mentions) throws IOException {
        Map<String, OpenFile> changed = new HashMap<>();
        for (Map.Entry<String, List<Mention>> entry : Mention.byFile(mentions).entrySet()) {
            OpenFile file = OpenFile.read(files, entry.getKey());
            String text = Mention.replace(file.format().text(), entry.getValue(), each -> probe(each.written()));
            changed.put(file.path(), file.with(text));
        }
        if (thing.isFile()) {
            String path = thing.source().file();
            String moved = thing.fileAs(probe(thing.id()));
            OpenFile file = changed.getOrDefault(path, OpenFile.read(files, path));
            changed.put(moved, OpenFile.of(moved, file.bytes()));
            changed.put(path, file.with(null));
        }
        return new UnsavedFiles(files, changed);
    }

    private static Problem asBefore(Problem problem, NamedThing thing) {
        Source at = problem.source();
        String probe = probe(thing.id());
        return Problem.error(
                new Source(at.file().replace(probe, thing.id()), at.line(), at.column()),
                problem.message().replace(probe, say("(the new id)")));
    }

    /** Those that errors point at; failing any, the nearest on each error's line. */
    private static Set<Mention> objectedTo(List<Mention> mentions, List<Problem> errors) {
        Map<Source, List<Mention>> byLine = mentions.stream()
                .filter(mention -> !mention.defines())
                .collect(Collectors.groupingBy(mention -> lineOf(mention.at())));
        Set<Mention> exact = new HashSet<>();
        Set<Mention> near = new HashSet<>();
        for (Problem error : errors) {
            ToIntFunction<Mention> distance =
                    mention -> Math.abs(mention.at().column() - error.source().column());
            byLine.getOrDefault(lineOf(error.source()), List.of()).stream()
                    .min(Comparator.comparingInt(distance))
                    .ifPresent(mention -> (distance.applyAsInt(mention) <= 1 ? exact : near).add(mention));
        }
        return exact.isEmpty() ? near : exact;
    }

    private static Source lineOf(Source at) {
        return new Source(at.file(), at.line(), 1);
    }

    /** A translation repeats the braces of its text, and a thing without a name is translated by its id. */
    private static List<Mention> translated(
            NamedThing thing, MentionText file, List<Mention> kept, Map<String, MentionText> texts) {
        Set<Mention> found = new LinkedHashSet<>();
        List<MatchResult> holes = RulesWord.holes(file.text(), 0, file.text().length());
        for (Mention mention : kept) {
            String text = Objects.requireNonNull(texts.get(mention.file())).text();
            int open = text.lastIndexOf('{', mention.start());
            int offset = mention.start() - open;
            holes.stream()
                    .filter(hole -> open >= 0 && offset < hole.group().length() && text.startsWith(hole.group(), open))
                    .forEach(hole -> found.add(file.use(
                            hole.start() + offset,
                            hole.start() + offset + mention.written().length(),
                            mention.snake())));
        }
        if (thing.name().equals(thing.id())) {
            YamlWord.all(file.file(), file.text()).stream()
                    .filter(word -> word.isKey() && word.text().equals(thing.id()))
                    .forEach(word -> found.add(file.whole(word, false, null)));
        }
        return List.copyOf(found);
    }

    /** The shared pack in use that reads an attribute. */
    static Optional<String> sharedReader(PackReference manual, NamedThing thing) {
        return manual.inGame().stream()
                .filter(pack -> pack.shared() && thing.sort() == NamedThing.Sort.ATTRIBUTE)
                .filter(pack -> pack.declared(DeclaredName.Role.ATTRIBUTE).stream()
                        .anyMatch(read -> read.id().equals(thing.id().replace('_', '-'))
                                && AttributeTypes.holder(Objects.toString(read.holder()))
                                        .equals(thing.scope())))
                .map(PackReference.Pack::id)
                .findFirst();
    }
}
