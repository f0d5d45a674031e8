package liege.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import liege.model.Keys;
import liege.model.Table;
import liege.model.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableFilesTest {
    private static List<String> problems(Sketch sketch) {
        return sketch.read().problems().stream()
                .map(problem -> problem.severity() + ": " + problem.message())
                .toList();
    }

    @Test
    void theManualsExamplesHaveNoProblem() throws IOException {
        Sketch sketch = new Sketch()
                .with("maps/main.yaml", "boxes: {reserve: {area: [0, 0, 90, 90]}}")
                .with("maps/planning.yaml", "size: [400, 400]")
                .with("pieces/army.yaml", "pieces: {guard: {}, spy: {}}")
                .with("pieces/markers.yaml", "pieces: {redoubt: {}}")
                .with("decks/events.yaml", "cards: {rain: {}}")
                .with("art/disrupted.png", "")
                .with("docs/rules.pdf", "")
                .with("art/results.png", "");
        Pattern.compile("(?s)```yaml\n# ([\\w/.-]+\\.yaml)\n(.*?)```")
                .matcher(Files.readString(SamplesTest.root().resolve("docs/free-table.md")))
                .results()
                .forEach(example -> sketch.with(example.group(1), example.group(2)));

        assertThat(problems(sketch)).isEmpty();
        Table table = sketch.module().table();
        assertThat(table.byKind().get("spy").commands())
                .extracting(Trait.Command::key)
                .containsExactly("ctrl F", "H", "");
        assertThat(table.dice()).extracting(Table.Dice::sides).containsExactly(6, 6, 4);
        assertThat(sketch.module().scenarios().get(0).setup().get(1).pose().keeper())
                .isEqualTo("red");
    }

    @Test
    void aKindGetsAllOfItsTraitsAndTheLaterCommandOfOneIdWins() {
        Trait trait = Sketch.whole()
                .with(
                        "table/a.yaml",
                        "traits: {unit: {rosters: army, trail: true, commands: {x: {do: flip}, y: {do: clone}}}}")
                .with("table/b.yaml", "traits: {big: {pieces: division, layer: 2, commands: {x: {do: rotate 60}}}}")
                .module()
                .table()
                .byKind()
                .get("division");

        assertThat(trait.trail()).isTrue();
        assertThat(trait.layer()).isEqualTo(2);
        assertThat(trait.commands())
                .extracting(command -> command.steps().toString())
                .containsExactly("[rotate 60]", "[clone]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            traits: {t: {pieces: divison}}                              | error: no piece or card "divison"; did you mean "division"?
            traits: {t: {rosters: armi}}                                | error: no roster "armi"; did you mean "army"?
            traits: {t: {commands: {c: {do: flp}}}}                     | error: no step "flp"; did you mean "flip"?
            traits: {t: {commands: {c: {do: rotate}}}}                  | error: write this step as "rotate <number>"
            traits: {t: {commands: {c: {do: send madird}}}}             | error: no space or box "madird"; did you mean "madrid"?
            traits: {t: {commands: {c: {do: flip, key: hyper F}}}}      | error: "hyper F" is not a key; write one such as F, ctrl F, shift F2 or delete
            traits: {t: {rosters: army, commands: {c: {do: face ful}}}} | warning: none of these pieces has the face "ful"; did you mean "full"?
            traits: {t: {rosters: army, commands: {c: {do: roll hit}}}} | warning: none of these pieces has the state "hit"
            traits: {t: {states: {s: {max: 2, start: 3}}}}              | error: this state runs from 0 to 2
            decks: {events: {map: iberia}}                              | error: say where on the map this deck lies, as in at: [400, 300]
            decks: {event: {}}                                          | error: no deck "event"; did you mean "events"?
            maps: {iberia: {owner: rad}}                                | error: no seat "rad"; did you mean "red"?
            counters: {score: {}}                                       | error: "score" is already the id of a track, at maps/iberia.yaml:18; give this one another
            """)
    void aSlipIsNamedOnce(String file, String problem) {
        assertThat(problems(Sketch.whole().with("table/table.yaml", file))).containsExactly(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            iberia.map: revolt                         | error: say where on the map this is, as in {piece: ID, at: [120, 340]}
            madrid: {piece: revolt, states: {hits: 3}} | error: this state runs from 0 to 2
            madrid: {piece: revolt, states: {hit: 1}}  | error: "revolt" has no state "hit"; did you mean "hits"?
            """)
    void aSlipInAPoseIsNamedOnce(String setup, String problem) {
        assertThat(problems(Sketch.whole()
                        .with("table/table.yaml", "traits: {t: {decks: events, states: {hits: {max: 2}}}}")
                        .with("scenarios/free.yaml", "setup:\n  " + setup)))
                .containsExactly(problem);
    }

    @Test
    void aFolderOfTablesThatAModuleKeepsForItselfDoesNotStopPlay() {
        assertThat(problems(Sketch.whole().with("tables/odds.yaml", "1: retreat")))
                .allMatch(problem -> problem.startsWith("warning"));
    }

    @ParameterizedTest
    @CsvSource({
        "Ctrl+f,ctrl F",
        "shift-ctrl-f2,ctrl shift F2",
        "cmd Delete,ctrl delete",
        "ctrl +,ctrl +",
        "ctrl+-,ctrl -",
        "i,I"
    })
    void aKeyIsReadAsPeopleWriteIt(String written, String tidy) {
        assertThat(Keys.tidy(written)).contains(tidy);
    }
}
