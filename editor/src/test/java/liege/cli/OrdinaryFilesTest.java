package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A module, a file of decisions and the referee's input, as people save them, give what the clean ones give. */
class OrdinaryFilesTest {
    private static final Map<String, String> MODULE = Map.of(
            "module.yaml", """
            format: 1
            id: año
            version: 1.0.0
            title: ILÍADA – €1
            description: |
              Dos líneas,
              «citadas».
            seats: [añil, ÍNDIGO]
            """,
            "maps/península.yaml", """
            size: [1300.5, 200]
            image: art/cañón.svg
            spaces:
              cádiz: {name: Cádiz, at: [10.5, 20]}  # el sur
              IRÚN: {at: [1200.25, 20]}
            connections: [{between: [cádiz, IRÚN]}]
            boxes: {caja: {area: [0, 50, 40, 40], seen-by: nobody}}
            """,
            "pieces/ejército.yaml", "owners: [añil]\npieces: {dragón: {name: Dragón}}\n",
            "scenarios/campaña.yaml", "setup: {cádiz: {piece: dragón, owner: añil}}\n",
            "table/común.yaml", "dice: {puntería: {key: ctrl I, faces: [Sí]}}\n",
            "art/cañón.svg", "<svg/>",
            "rules/acción.rules", """
            # Andalucía
            def game():
                peón = space("cádiz").piece
                while peón.space.neighbors:
                    choose "añil" "¿Adónde?":
                        for vía in peón.space.neighbors:
                            option ir(vía):
                                move(peón, vía)
                                log "Llegó a {vía}"
                win(seats[0], "quedó sin caminos")
            """);
    private static final String DECISIONS = "# El comienzo\nañil ir IRÚN\n\nañil ir cádiz\n";
    private static final String REQUESTS = """
            {"op": "new", "scenario": "campaña", "seed": 1}
            {"op": "do", "seat": "añil", "action": "ir IRÚN"}
            {"op": "view", "seat": "ÍNDIGO"}
            """;

    private static List<String> clean;

    @TempDir
    Path folder;

    @BeforeAll
    static void readTheCleanFiles(@TempDir Path place) throws IOException {
        clean = results(packed(place, HostileFile::bytes, UnaryOperator.identity()), HostileFile::bytes);
        assertThat(clean.get(0)).isEqualTo("No problems.");
        assertThat(clean.get(2)).isEqualTo("1 1");
        assertThat(clean.get(3)).contains("Llegó a").doesNotContain("\"ok\":false");
    }

    private static Map<String, byte[]> files(Function<String, byte[]> form, UnaryOperator<String> naming) {
        Map<String, byte[]> files = new TreeMap<>();
        MODULE.forEach((path, text) ->
                files.put(naming.apply(path), path.endsWith(".svg") ? HostileFile.bytes(text) : form.apply(text)));
        return files;
    }

    private static Path packed(Path place, Function<String, byte[]> form, UnaryOperator<String> naming)
            throws IOException {
        return HostileFile.zip(place.resolve("game.liege"), files(form, naming));
    }

    private static List<String> results(Path module, Function<String, byte[]> form) throws IOException {
        Path after = Files.write(module.resolveSibling("after.txt"), form.apply(DECISIONS));
        InputStream usual = System.in;
        try {
            System.setIn(new ByteArrayInputStream(form.apply(REQUESTS)));
            return Stream.of(
                            CommandRun.of("check", module),
                            CommandRun.of("info", module, "--json"),
                            CommandRun.of("perft", module, "--depth", 1, "--after", after),
                            CommandRun.of("referee", module))
                    .map(call -> (call.out() + call.err()).strip())
                    .toList();
        } finally {
            System.setIn(usual);
        }
    }

    private static String decomposed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD);
    }

    static Stream<Named<Function<String, byte[]>>> forms() {
        return Stream.of(
                form("UTF-8", "\uFEFF", "\n"),
                form("UTF-8", "\uFEFF", "\r\n"),
                form("UTF-8", "", "\r"),
                form("UTF-16LE", "\uFEFF", "\r\n"),
                form("UTF-16BE", "\uFEFF", "\n"),
                form("UTF-16LE", "", "\r\n"),
                form("UTF-16BE", "", "\n"),
                form("windows-1252", "", "\r\n"),
                Named.of("decomposed accents", text -> HostileFile.bytes(decomposed(text))),
                Named.of("no last line end", text -> HostileFile.bytes(text.strip())));
    }

    private static Named<Function<String, byte[]>> form(String charset, String mark, String end) {
        return Named.of(
                charset + (mark.isEmpty() ? "" : " with a mark") + ", "
                        + end.replace("\r", "CR").replace("\n", "LF"),
                text -> (mark + text.replace("\n", end)).getBytes(Charset.forName(charset)));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void theWayThatTextIsSavedMakesNoDifference(Function<String, byte[]> form) throws IOException {
        assertThat(results(packed(folder, form, UnaryOperator.identity()), form))
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG", "und"})
    void theLocaleMakesNoDifference(String language) throws IOException {
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(language));
            assertThat(results(packed(folder, HostileFile::bytes, UnaryOperator.identity()), HostileFile::bytes))
                    .isEqualTo(clean);
        } finally {
            Locale.setDefault(usual);
        }
    }

    private static Map<String, byte[]> littered(String root) {
        Map<String, byte[]> files = files(HostileFile::bytes, path -> root + decomposed(path));
        Stream.of(
                        ".DS_Store",
                        "maps/._península.yaml",
                        "maps/~$península.yaml",
                        "maps/Desktop.ini",
                        "art/Thumbs.db",
                        "rules/.acción.rules.swp",
                        "__MACOSX/maps/._a.yaml")
                .forEach(litter -> files.put(root + litter, new byte[] {0, 5, 22, 7}));
        return files;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Mi juego/", "Descargas/Mi juego (2)/"})
    void aZipFromAMacIsTheModuleInIt(String root) throws IOException {
        assertThat(results(HostileFile.zip(folder.resolve("game.zip"), littered(root)), HostileFile::bytes))
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mi juego (copia) #2 100% [ñ] & más", ".oculto", "王 {0} $1 it's", "old.bak"})
    void aFoldersNameAndItsLitterMakeNoDifference(String name) throws IOException {
        assumeTrue(
                Charset.forName(System.getProperty("sun.jnu.encoding"))
                        .newEncoder()
                        .canEncode(decomposed("ñ王")),
                "file names are not Unicode in this locale");
        for (Map.Entry<String, byte[]> file : littered(name + "/").entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        assertThat(results(folder.resolve(name), HostileFile::bytes)).isEqualTo(clean);
    }

    @Test
    void tabsInYamlAreNamedAsTheCause() throws IOException {
        Path module = packed(
                folder, text -> HostileFile.bytes(text.replace("\n  cádiz", "\n\tcádiz")), UnaryOperator.identity());
        assertThat(CommandRun.of("check", module).out())
                .contains("maps/península.yaml:4:1: error: YAML does not allow a tab here; use spaces");
    }

    @Test
    void aFileInTwoEncodingsIsNamedWithTheFirstLineThatReadsWrongly() throws IOException {
        Function<String, byte[]> mixed = text -> {
            byte[] line = "# añadido en el Bloc de notas\n".getBytes(Charset.forName("windows-1252"));
            byte[] rest = HostileFile.bytes(text);
            return java.nio.ByteBuffer.allocate(rest.length + line.length)
                    .put(rest)
                    .put(line)
                    .array();
        };
        assertThat(CommandRun.of("check", packed(folder, mixed, UnaryOperator.identity()))
                        .out())
                .contains("module.yaml:2:1: warning: this line has a letter that cannot be read")
                .contains("pieces/ejército.yaml:1:1: warning: this line has a letter that cannot be read");
    }
}
