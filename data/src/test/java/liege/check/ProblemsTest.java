package liege.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Module;
import liege.model.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemsTest {
    @ParameterizedTest(name = "{0}: {2}")
    @CsvFileSource(resources = "slips.txt", delimiter = '|', quoteCharacter = '`')
    void oneSlipGivesOneProblemThatNamesItsPlaceAndCause(String file, String right, String wrong, String problem) {
        Sketch sketch = Sketch.whole().replace(file, right.translateEscapes(), wrong.translateEscapes());
        assertThat(sketch.problems()).containsExactly(problem);
    }

    @Test
    void problemsInManyFilesComeInOnePassInOrder() {
        Sketch sketch = Sketch.whole()
                .replace("pieces/army.yaml", "count: 3", "count: many")
                .replace("maps/iberia.yaml", "kind: river", "kind: rivr")
                .replace("maps/iberia.yaml", "vp: true", "vp: 7")
                .with("decks/events.yaml", "cards: [");
        assertThat(sketch.read().problems())
                .map(problem -> problem.source().file() + ":" + problem.source().line())
                .containsExactly(
                        "decks/events.yaml:1", "maps/iberia.yaml:8", "maps/iberia.yaml:12", "pieces/army.yaml:4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "module.yaml",
                "maps/iberia.yaml",
                "pieces/army.yaml",
                "decks/events.yaml",
                "layouts/counter.yaml",
                "scenarios/war.yaml",
                "text/es.yaml"
            })
    void aBrokenFileGivesOneErrorAndCostsOnlyItself(String file) {
        Reading reading = Sketch.whole().with(file, "name: \"never closed\n").read();
        assertThat(reading.problems())
                .map(Problem::toString)
                .containsExactly(file + ":1:7: error: this quotation mark is never closed");
        assertThat(reading.module().spaces()).hasSize(file.startsWith("maps") ? 0 : 3);
        assertThat(reading.module().kinds()).hasSize(file.matches("(pieces|decks).*") ? 1 : 2);
    }

    @Test
    void anEmptyFileIsNamed() {
        assertThat(new Sketch()
                        .with("module.yaml", "")
                        .with("maps/m.yaml", "# soon\n")
                        .problems())
                .containsExactly(
                        "maps/m.yaml:1:1: warning: this file is empty",
                        "module.yaml:1:1: error: this file is empty; it must be keys with values, such as \"format:\"");
    }

    @Test
    void aBadValueLeavesTheRestOfItsEntry() {
        Module module = Sketch.whole()
                .replace("maps/iberia.yaml", "[100, 100]", "[100, up]")
                .read()
                .module();
        assertThat(Sketch.space(module, "badajoz").fortress().attributes()).containsEntry("siege", 1);
        assertThat(module.maps().get(0).connections()).hasSize(2);
    }

    @Test
    void aNewerFormatGivesOneErrorWhateverElseItHolds() {
        Sketch sketch =
                Sketch.whole().with("module.yaml", "format: 2\nplayers: 3\n").with("maps/new.yaml", "voxels: [");
        assertThat(sketch.problems())
                .containsExactly(
                        "module.yaml:1:9: error: this module is in format 2, and this Liege reads format 1; it needs a newer Liege");
    }

    @ParameterizedTest
    @CsvSource({"maps/iberia.yml", "map/iberia.yaml", "Maps/iberia.yaml", "maps/iberia.YAML", "maps/iberia.yaml.txt"})
    void aMisnamedFileGivesOneErrorWithItsProperName(String path) {
        assertThat(Sketch.whole().move("maps/iberia.yaml", path).problems())
                .containsExactly(path + ":1:1: error: this file is not read; rename it to maps/iberia.yaml");
    }

    @ParameterizedTest
    @CsvSource({"maps/iberia copy.yaml", "maps/iberia.yml", "maps/old/iberia.yaml", "maps2/other.yaml", "board.yaml"})
    void aSpareCopyIsOnlyWarnedOf(String path) {
        assertThat(Sketch.whole().with(path, "spaces: [").problems())
                .singleElement()
                .asString()
                .startsWith(path + ":1:1: warning: this file is not read");
    }

    @ParameterizedTest
    @CsvSource({"text/Rulebook.md", "text/rulebook.es.MD", "text/rulebook-es.md", "text/rulebook.md.txt", "rulebook.md"
    })
    void aMisnamedRulebookIsWarnedOf(String path) {
        assertThat(Sketch.whole().with(path, "# Rules").problems())
                .singleElement()
                .asString()
                .startsWith(path + ":1:1: warning: this file is not read; a rulebook is text/rulebook.md");
    }

    @ParameterizedTest
    @CsvSource({"README.md", "notes/ideas.yaml", "tests/siege.yaml", "maps/sketch.png", "maps/._iberia.yaml"})
    void otherFilesAreLeftAlone(String path) {
        assertThat(Sketch.whole().with(path, "[").problems()).isEmpty();
    }

    @Test
    void artThatDiffersOnlyInCaseIsWarnedOfAndStillFound() {
        Reading reading = new Sketch()
                .with("art/Rook.PNG", "")
                .with("pieces/set.yaml", "pieces: {rook: {art: art/rook.png}}")
                .read();
        assertThat(reading.problems())
                .map(Problem::toString)
                .containsExactly(
                        "pieces/set.yaml:1:22: warning: the file is called \"art/Rook.PNG\"; only the letter case differs");
        assertThat(reading.module().kinds().get(0).faces().get(0).art()).isEqualTo("art/Rook.PNG");
    }

    @Test
    void aCutOffPartIsWarnedOfOnce() {
        assertThat(new Sketch()
                        .with("maps/m.yaml", "grid: {columns: 6, rows: 3, omit: c1..c3}")
                        .problems())
                .containsExactly(
                        "maps/m.yaml:1:1: warning: nobody can reach \"a1\" and 5 more with it: no connection joins them to the rest of the map");
    }

    @Test
    void aGroupBehindAOneWayIsWarnedOfOnlyIfTheWayLeadsOut() {
        Sketch sketch = new Sketch()
                .with("maps/m.yaml", "grid: {columns: 5, rows: 1}\nconnections: [{between: [c1, b1], one-way: true}]");
        assertThat(sketch.problems()).isEmpty();
        assertThat(sketch.replace("maps/m.yaml", "c1, b1", "b1, c1").problems())
                .singleElement()
                .asString()
                .contains("nobody can reach \"a1\" and 1 more", "only lead out");
    }

    @Test
    void aSpaceWithOnlyWaysOutIsFineWherePiecesStart() {
        Sketch sketch =
                Sketch.whole().replace("maps/iberia.yaml", "[badajoz, madrid]", "[madrid, badajoz], one-way: true");
        assertThat(sketch.problems()).isEmpty();
        assertThat(sketch.replace("scenarios/war.yaml", "  madrid: {piece", "  elvas: {piece")
                        .problems())
                .containsExactly(
                        "maps/iberia.yaml:10:3: warning: nobody can reach \"madrid\": its connections only lead out");
    }

    @Test
    void tenThousandMistakesAmongTenThousandSpacesAreAllListed() {
        StringBuilder map = new StringBuilder("spaces:\n");
        IntStream.range(0, 10_000).forEach(i -> map.append("  town" + i + ": {at: [" + i + ", 9]}\n"));
        map.append("connections:\n");
        IntStream.range(0, 10_000).forEach(i -> map.append("  - {between: [town" + i + ", twon" + i + "]}\n"));
        List<String> problems = new Sketch().with("maps/m.yaml", map.toString()).problems();
        assertThat(problems).hasSize(10_000).first().asString().endsWith("did you mean \"town0\"?");
    }

    @Test
    void aliasesAreLimitedAcrossFilesToo() {
        String doubling = IntStream.range(0, 15)
                .mapToObj(i -> "  a%d: &a%d [*a%d, *a%d]\n".formatted(i + 1, i + 1, i, i))
                .collect(Collectors.joining());
        Sketch sketch = new Sketch();
        IntStream.range(0, 200)
                .forEach(i -> sketch.with("scenarios/s" + i + ".yaml", "variables:\n  a0: &a0 x\n" + doubling));
        assertThat(sketch.problems()).singleElement().asString().contains("limit of 1000000 values");
    }

    @Test
    void sizesAreLimited() {
        assertThat(new Sketch()
                        .with("maps/m.yaml", "grid: {columns: 999, rows: 999}")
                        .problems())
                .singleElement()
                .asString()
                .endsWith("the limit of 40000 spaces");
        String pieces = IntStream.range(0, 9)
                .mapToObj(i -> "  p" + i + ": {count: 10000}\n")
                .collect(Collectors.joining());
        assertThat(new Sketch()
                        .with("pieces/p.yaml", "owners: [red, blue]\npieces:\n" + pieces)
                        .problems())
                .singleElement()
                .asString()
                .endsWith("the limit of 100000 pieces and cards");
        String regions =
                "grid: {columns: 100, rows: 100}\nregions: {r: {spaces: [" + "a1..cv100, ".repeat(2000) + "]}}";
        assertThat(new Sketch().with("maps/m.yaml", regions).problems())
                .singleElement()
                .asString()
                .endsWith("the limit of 2000000 entries");
    }
}
