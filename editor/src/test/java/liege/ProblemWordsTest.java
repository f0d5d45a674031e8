package liege;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.load.Loaded;
import liege.load.Templates;
import liege.model.Problem;
import liege.table.LookCheck;
import liege.text.ProblemWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every problem comes in Spanish too: wrap its words in {@link ProblemWords#say}, and add a line to problems-es.txt. */
class ProblemWordsTest {
    private static final Path ROOT = Path.of(System.getProperty("liege.root"));

    /** Where all prose is a problem or a part of one. */
    private static final Pattern FINDERS = Pattern.compile("liege/(check|yaml|picture|rules|design|table/\\w+)/");

    private static final Pattern MAKES_PROBLEMS =
            Pattern.compile("Problem\\.(error|warning)\\(|new Rule(Fault|Mistake)\\(");

    /** A comment, a character, an annotation, or a text with the call that it is the first argument of. */
    private static final Pattern TOKEN =
            Pattern.compile("//.*|/\\*(?s:.*?)\\*/|'(?:\\\\.|[^'\\\\])'|@\\w+\\((?:\"[^\"]*+\"|[^)\"])*+\\)"
                    + "|(?:(\\w+)\\(\\s*)?\"((?:\\\\.|[^\"\\\\])*+)\"");

    private static final Pattern PROSE = Pattern.compile("\\p{L}{2,}[,:;]? \\p{L}| \\p{L}{2,} ");

    /** Calls whose text is for programs. */
    private static final Pattern UNSEEN =
            Pattern.compile("compile|matches|replace\\w+|split|contains|startsWith|Illegal\\w+|AssertionError");

    /** Keys and the names of waiting points, which saves hold. */
    private static final Set<String> INTERNAL = Set.of(
            "while trying",
            "so far",
            "list of ",
            " at ",
            "together at ",
            "after together",
            "call of ",
            "option chosen",
            "cut short",
            " was made for another text",
            "@media screen",
            "@media all",
            "@media print",
            "@media (prefers-color-scheme: dark)",
            "this seat is not being asked");

    private record Text(String file, String call, String words) {}

    private static List<Text> texts() throws IOException {
        List<Text> texts = new ArrayList<>();
        for (String part : List.of("data", "runtime")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(part + "/src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    String source = Files.readString(file);
                    String name = file.toString().replace('\\', '/').replaceFirst(".*/src/main/java/", "");
                    boolean finds = FINDERS.matcher(name).find()
                            || (MAKES_PROBLEMS.matcher(source).find() && !name.startsWith("liege/lab/report/"));
                    TOKEN.matcher(finds || source.contains("ProblemWords.say") ? source : "")
                            .results()
                            .filter(token -> token.group(2) != null && (finds || "say".equals(token.group(1))))
                            .forEach(token -> texts.add(new Text(
                                    name,
                                    String.valueOf(token.group(1)),
                                    token.group(2).replaceAll("\\\\(.)", "$1"))));
                }
            }
        }
        return texts;
    }

    private static Set<String> blanks(String text) {
        return Pattern.compile("\\{\\d}")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    private static boolean hasSpanish(String english) {
        return ProblemWords.WORDS.translates(english)
                && blanks(ProblemWords.WORDS.sayIn(Locale.forLanguageTag("es"), english))
                        .equals(blanks(english));
    }

    @Test
    void everyMessageHasItsSpanishWithTheSameBlanks() throws IOException {
        assertThat(texts().stream().filter(text -> text.call().equals("say")))
                .hasSizeGreaterThan(600)
                .filteredOn(text -> !hasSpanish(text.words()))
                .isEmpty();
    }

    @Test
    void noMessageGoesRoundTheTranslation() throws IOException {
        assertThat(texts())
                .filteredOn(text -> !text.call().equals("say")
                        && !UNSEEN.matcher(text.call()).matches()
                        && !INTERNAL.contains(text.words())
                        && PROSE.matcher(text.words()).find())
                .isEmpty();
    }

    @Test
    void allThatASchemaAsksForHasItsSpanish() throws IOException {
        List<String> titles = new ArrayList<>();
        try (Stream<Path> files = Files.list(ROOT.resolve("schemas"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".json")).toList()) {
                addTitles(new ObjectMapper().readTree(file.toFile()), titles);
            }
        }
        assertThat(titles)
                .hasSizeGreaterThan(50)
                .filteredOn(title -> !title.endsWith(".yaml") && !hasSpanish(title))
                .isEmpty();
    }

    private static void addTitles(JsonNode schema, List<String> titles) {
        if (schema.path("title").isTextual()) {
            titles.add(schema.path("title").asText());
        }
        schema.forEach(part -> addTitles(part, titles));
    }

    private static void edit(Path file, String old, String now) throws IOException {
        assertThat(Files.readString(file)).contains(old);
        Files.writeString(file, Files.readString(file).replace(old, now));
    }

    @Test
    void theLanguageChangesNothingButTheWords(@TempDir Path folder) throws IOException {
        Templates.create(Templates.FREE, folder.resolve("m"));
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("es"));
            assertThat(Loaded.from(folder.resolve("m")).problems()).isEmpty();
            assertThat(Loaded.from(ROOT.resolve("samples/ulcera")).problems()).isEmpty();
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void aSpanishUserReadsEverySortOfProblemInSpanish(@TempDir Path folder) throws IOException {
        Path module = folder.resolve("m");
        Templates.create("grid", module);
        edit(module.resolve("module.yaml"), "packs:\n", "packs:\n  back-and-forth: {times: = 1 + True}\n");
        Files.writeString(module.resolve("scenarios/other.yaml"), "name: [a]\nsetup: {zz9: [nobody]}\n");
        Files.writeString(Files.createDirectories(module.resolve("text")).resolve("es.yaml"), "a: \"b\n");
        Files.writeString(Files.createDirectories(module.resolve("art")).resolve("bad.png"), "");
        Files.writeString(
                module.resolve("layouts/other.yaml"),
                "size: [9, 9]\nelements: [{picture: [0, 0, 9, 9], art: art/bad.png}]\n");
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("es-ES"));
            Loaded loaded = Loaded.from(module);
            assertThat(Stream.concat(
                                    loaded.problems().stream(),
                                    new LookCheck().problems(loaded.module(), loaded.files()).stream())
                            .map(Problem::message)
                            .collect(Collectors.joining("\n")))
                    .contains(
                            "debe ser un texto",
                            "no existe el espacio ni la caja \"zz9\"",
                            "estas comillas no se cierran",
                            "esta imagen no se puede mostrar: el archivo está vacío",
                            "no funciona con un número y True o False");
        } finally {
            Locale.setDefault(usual);
        }
    }
}
