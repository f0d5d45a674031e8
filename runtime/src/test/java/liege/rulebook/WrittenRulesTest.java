package liege.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.Games;
import liege.check.ModuleReader;
import liege.engine.PackReference;
import liege.load.Templates;
import liege.model.Module;
import liege.rules.check.DeclaredName;
import liege.seat.RulebookHtml;
import liege.table.Translation;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrittenRulesTest {
    private static final Path TEMPLATES = Games.ROOT.resolve("runtime/src/main/resources/liege/load/templates");
    private static final Path FIELD = Games.ROOT.resolve("runtime/src/test/resources/recipes/base");
    private static final PackReference SHARED = PackReference.of(field(""));

    private static Module field(String packs, String... pathsAndTexts) {
        try {
            Map<String, byte[]> files = new HashMap<>();
            String manifest =
                    Files.readString(FIELD.resolve("module.yaml")) + "  calendar: {last: 3}\n  " + packs + "\n";
            files.put("module.yaml", manifest.getBytes(StandardCharsets.UTF_8));
            for (int i = 0; i < pathsAndTexts.length; i += 2) {
                files.put(pathsAndTexts[i], pathsAndTexts[i + 1].getBytes(StandardCharsets.UTF_8));
            }
            return ModuleReader.read(ModuleFiles.open(FIELD).with(files)).module();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private static WrittenRules written(Module module, String language) {
        return new WrittenRules(module, PackReference.of(module, SHARED), new Translation(language, Map.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            stacking: {limit: 4} | A side may have 4 units in a space. | Un bando puede tener 4 unidades en un espacio.
            stacking: {limit: = 1 if space.terrain == "marsh" else 3} | may have *X* units in a space. *X* is 1 if the space is Marsh, otherwise 3. | *X* es 1 si el espacio es Marsh; si no, 3.
            phases: {sequence: [combat, movement]} | all these phases: combat, movement. | todas estas fases: combate, movimiento.
            hex-movement: {cost: {woods: 3}, during: [combat]} | In the combat phase, each of your pieces | En la fase de combate, cada una
            odds-combat: {shifts: [{name: Uphill, when: = target.terrain == "hills", by: -2}]} | - Uphill: −2 if the target is Hills. | - Uphill: −2 si el objetivo es Hills.
            dice-pool: {hits: or-more, hits-on: 5} | A die hits if it shows at least 5. | Un dado acierta si saca al menos 5.
            dice-pool: | fight a battle in every space where you have units | libra una batalla en cada espacio
            card-driven: {deck: orders, hand-size: {red: 7}} | *X* is 7 for Red; otherwise 5. | *X* es 7 para Red; para el resto, 5.
            objectives: {sudden-death: 9} | leads with 9 points or more wins | con 9 puntos o más gana
            zones-of-control: {must-attack: = turn() > 1} | **Must attack:** the turn's number is more than 1. | **Must attack:** el número del turno es mayor que 1.
            """)
    void theWordsFollowTheSettings(String pack, String english, String spanish) {
        Module module = field(pack);
        assertThat(written(module, "en").whole()).contains(english);
        assertThat(written(module, "es").whole()).contains(spanish);
    }

    @Test
    void theAidHasTheTurnTheKeyRulesAndTheTablesButNotTheDetails() {
        String aid = written(
                        field(
                                "phases:\n  hex-movement: {cost: {woods: 3}}\n  odds-combat: {columns: [1-1, 2-1], table: [[AR], [NE, DE]]}"),
                        "en")
                .titledAid();
        assertThat(aid)
                .contains(
                        "1. Each side in turn plays",
                        "| Woods | 3 |",
                        "| **1 or less** | AR | AR |",
                        "**DE** All the defenders")
                .doesNotContain("shares its fate", "**EX**");
    }

    @Test
    void everyPassageHasItsSpanishAndNamesOnlySettingsThatThereAre() {
        for (PackReference.Pack pack : SHARED.packs()) {
            PackText text = PackText.of(pack);
            assertThat(pack.declared())
                    .extracting(DeclaredName::id)
                    .as(pack.id())
                    .containsAll(text.quiet());
            for (PackText.Passage passage : text.passages()) {
                String english = passage.text().written();
                assertThat(Stream.concat(
                                WrittenRules.PARTS.stream(), Stream.of("outline", "markers", "terrain", "connections")))
                        .contains(passage.place().part());
                assertThat(passage.text().spanish()).as(english).isNotEmpty();
                assertThat(blanks(passage.text().spanish())).as(english).isEqualTo(blanks(english));
                Stream<String> tested = Stream.of(english, passage.text().spanish())
                        .flatMap(each -> PackPassages.CHOICE.matcher(each).results())
                        .map(choice -> choice.group(1));
                Stream.concat(
                                Stream.concat(tested, Stream.of(passage.condition()))
                                        .flatMap(PacksAsSet::tests)
                                        .filter(test -> test.group(2) == null)
                                        .map(test -> test.group(3)),
                                blanks(english).stream().filter(name -> !name.matches("each|all")))
                        .forEach(name -> assertThat(settings(pack.id(), name))
                                .as(pack.id() + ": " + english)
                                .contains(name.replaceFirst(".*\\.", "")));
            }
        }
    }

    private static Set<String> blanks(String text) {
        return PackPassages.BLANK
                .matcher(text)
                .results()
                .map((MatchResult blank) -> blank.group(1))
                .collect(Collectors.toSet());
    }

    private static List<String> settings(String pack, String name) {
        return SHARED
                .pack(name.contains(".") ? name.split("\\.", -1)[0] : pack)
                .orElseThrow()
                .declared(DeclaredName.Role.SETTING)
                .stream()
                .map(DeclaredName::id)
                .toList();
    }

    @Test
    void everySampleAndTemplateIsWordedWholeInBothLanguages() throws IOException {
        for (Path folder : Stream.concat(
                        Templates.names().stream().map(TEMPLATES::resolve),
                        Stream.of("ulcera", "stratego", "forty-five").map(Games.ROOT.resolve("samples")::resolve))
                .toList()) {
            Module module = ModuleReader.read(ModuleFiles.open(folder)).module();
            PackReference reference = PackReference.of(module);
            for (String language : List.of("en", "es")) {
                WrittenRules rules = new WrittenRules(module, reference, new Translation(language, Map.of()));
                assertThat(rules.whole() + rules.titledAid())
                        .as(folder + " in " + language)
                        .contains(language.equals("en") ? "Victory" : "Victoria")
                        .doesNotContain("{", "…", ":**", "\\_", "further rules", "the answer is");
            }
        }
    }

    @Test
    void aDesignersBookIncludesPartsAndKeepsWhatNamesNone() throws IOException {
        Module module = field("stacking: {limit: 4}", "rules/t.yaml", "tables: {luck: {rows: {1-6: [7]}}}");
        String book = new Rulebook("# Mine\r\n{{ movement }}\r\n{{table luck}}\n{{nonsense}}\nAs in {{combat}}.")
                .markdown(() -> written(module, "en"));
        assertThat(book).contains("# Mine", "may have 4 units", "| **1-6** | 7 |", "{{nonsense}}", "As in {{combat}}.");
        assertThatThrownBy(() -> new Rulebook("{{rules}}\n".repeat(50_000)).markdown(() -> written(module, "en")))
                .hasMessageContaining("limit of 1 MB");
    }

    @Test
    void aRulesFileWordsItselfInCommentsOrIsOwnedUpTo() {
        String pack =
                "setting toll: int = 1\n#: == movement\n#: ? toll\n#: A bridge costs {toll}.\n#:   Un puente cuesta {toll}.\n";
        Module module = field("bridges: {toll: 6}", "rules/bridges.rules", pack);
        assertThat(written(module, "es").part("movement")).contains("Un puente cuesta 6.");
        assertThat(written(field("", "rules/own.rules", "X = 1\n"), "en").whole())
                .contains("further rules");
    }

    @Test
    void aScenarioListsTheRulesThatItChanges() {
        Module module =
                field("stacking: {limit: 4}", "scenarios/tight.yaml", "{name: Tight, packs: {stacking: {limit: 1}}}");
        WrittenRules rules = written(module, "en");
        assertThat(rules.whole())
                .contains("may have 4 units", "**Tight.** Its rules differ in these:\n  - A side may have 1 unit in");
        assertThat(rules.titledAid()).contains("may have 1 unit");
        assertThat(rules.under(module.scenarios().get(0)).whole())
                .contains("may have 1 unit")
                .doesNotContain("4 units", "differ");
    }

    @Test
    void playersReadTheWrittenRulesWhereThereIsNoOtherBook() throws IOException {
        ModuleFiles files = ModuleFiles.open(Games.ROOT.resolve("samples/stratego"));
        Module module = ModuleReader.read(files).module();
        Translation spanish = Translation.of(module, "es");
        assertThat(Rulebook.exists(module, files, spanish)).isTrue();
        assertThat(RulebookHtml.read(module, files, spanish).sections())
                .extracting(RulebookHtml.Section::title)
                .contains("4. Combate");
    }

    @Test
    void namesStayText() throws IOException {
        Module module = field(
                "odds-combat: {shifts: [{name: '<b>*x* | [a](#b)', by: 1}]}",
                "rules/t.yaml",
                "tables: {t: {name: '# _T_', description: \"1. One\\n\\n# Two {{aid}}\", columns: ['a|b', c], rows: {1-6: [1, 2]}}}");
        assertThat(RulebookHtml.of(written(module, "en").whole()).html())
                .contains("&lt;b&gt;*x* | [a](#b): +1", "># _T_</h3>", "<p>1. One # Two {{aid}}</p>", "<th>a|b</th>");
    }

    @Test
    void theMarkersAreThoseThatThePacksAndVariablesUse() {
        Module module = field("siege:", "rules/v.yaml", "variables: {trench: {name: Trench, of: space, type: 0..2}}");
        assertThat(written(module, "es").markers())
                .containsExactly(
                        new WrittenRules.Marker("Control", 26, true),
                        new WrittenRules.Marker("Asedio +1", 12, false),
                        new WrittenRules.Marker("Trench", 8, false));
        assertThat(written(field("phases:"), "en").markers()).isEmpty();
    }
}
