package liege.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleDiffTest {
    private static final Map<String, String> FRONTIER = Map.of(
            "module.yaml", """
            format: 1
            id: frontier
            version: 1.0.0
            languages: [en, es]
            seats: {france: {name: France}, spain: {name: Spain}}
            options: {length: [short, long]}
            lists: {nations: {french: {name: French}}}
            packs: {siege: {dice: {sides: 6}}}
            attributes:
              spaces: {vp: boolean}
              fortresses: {siege: {type: 0..3, default: 0}}
              pieces: {strength: 1..5}
            """,
            "maps/border.yaml", """
            terrain: {clear: {}, forest: {name: Forest, color: green}}
            connection-kinds: {road: {}, river: {dashed: true}}
            spaces:
              badajoz: {name: Badajoz, at: [260, 220], fortress: {siege: 1}}
              elvas: {name: Elvas, at: [100, 200], vp: true}
            connections:
              - {between: [badajoz, elvas], kind: river}
            boxes: {reserve: {name: Reserve, area: [0, 0, 50, 50]}}
            tracks: {turn: {name: Turn, area: [0, 60, 50, 20], max: 9}}
            """,
            "maps/field.yaml", "grid: {columns: 6, rows: 6, size: 50}\n",
            "pieces/army.yaml",
                    "owners: [france]\npieces:\n  line: {name: Line, strength: 3, faces: {full: {}, reduced: {strength: 2}}}\n",
            "decks/events.yaml", "cards:\n  march: {name: March, count: 3, event: [{score: 1}]}\n",
            "layouts/counter.yaml",
                    "size: [48, 48]\nelements:\n  - {rect: [0, 0, 48, 48]}\n  - {text: a, in: [2, 2, 44, 14], size: 9}\n",
            "scenarios/war.yaml", "name: War\nsetup: {elvas: {piece: line, count: 1}}\ntracks: {turn: 2}\n",
            "text/es.yaml", "Forest: Bosque\n",
            "rules/own.rules", "def bonus():\n    return 1\n",
            "art/flag.svg", "<svg/>");

    private static ModuleDiff.Version version(Map<String, String> texts) {
        Map<String, byte[]> bytes = new HashMap<>();
        texts.forEach((path, text) -> bytes.put(path, text.getBytes(StandardCharsets.UTF_8)));
        ModuleFiles files = ModuleFiles.of(bytes);
        Reading reading = ModuleReader.read(files);
        assertThat(reading.problems()).noneMatch(Problem::isError);
        return new ModuleDiff.Version(files, reading.module());
    }

    private static List<String> told(Map<String, String> after) throws IOException {
        return ModuleDiff.between(version(FRONTIER), version(after)).stream()
                .map(Difference::toString)
                .toList();
    }

    private static List<String> after(String old, String with) throws IOException {
        Map<String, String> changed = new HashMap<>(FRONTIER);
        changed.replaceAll((path, text) -> text.replace(old, with));
        assertThat(changed).isNotEqualTo(FRONTIER);
        return told(changed);
    }

    @Test
    void theGridsAndPicturesOfAScannedBoardAreCompared() throws IOException {
        String map = """
                size: [900, 900]
                pictures: [{art: art/flag.svg, in: [0, 0, 400, 400]}]
                grids: {turns: {columns: 4, rows: 1, spacing: [90, 50], naming: "t{column}"}}
                """;
        Map<String, String> before = new HashMap<>(FRONTIER);
        Map<String, String> after = new HashMap<>(FRONTIER);
        before.put("maps/scan.yaml", map);
        after.put(
                "maps/scan.yaml",
                map.replace("90, 50", "80, 50").replace("400]}", "400], turned: true}") + "hide: [cells]");
        assertThat(ModuleDiff.between(version(before), version(after)))
                .map(Difference::toString)
                .hasSize(3)
                .anyMatch(line -> line.endsWith("spacing [90, 50] → [80, 50]"))
                .anyMatch(line -> line.endsWith("turned no → yes"))
                .anyMatch(line -> line.endsWith("[cells]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            siege: 1 | siege: 2 | Badajoz: siege 1 → 2
            vp: true | vp: false | Elvas: vp yes → no
            [260, 220] | [900, 220] | Badajoz: position [260, 220] → [900, 220]
            kind: river | kind: road | Badajoz – Elvas: kind river → road
            kind: river | kind: river, one-way: true | Badajoz – Elvas: one way no → yes
            - {between: [badajoz, elvas], kind: river} | [] | Badajoz – Elvas: river connection removed
            color: green | color: black | Terrain Forest: color #2e8b57 → #000000
            dashed: true | dashed: false | Connection kind river: dashed yes → no
            50, 50] | 50, 55] | Box Reserve: area [0, 0, 50, 50] → [0, 0, 50, 55]
            max: 9 | max: 12 | Track Turn: max 9 → 12
            size: 50 | size: 60 | Map field: grid size 50 → 60
            strength: 3 | strength: 4 | Line: strength 3 → 4
            strength: 2 | strength: 1 | Line: strength when reduced 2 → 1
            march: | forced-march: | March: id march → forced-march
            score: 1 | score: 2 | March: event [{score: 1}] → [{score: 2}]
            name: March | name: Forced march | Forced march: name March → "Forced march"
            size: 9 | size: 10 | Layout counter, element 2: size 9 → 10
            - {rect: [0, 0, 48, 48]} | # | Layout counter, element 1: figure removed
            count: 1} | count: 1, face: reduced} | Scenario War, Line of france at Elvas: face none → reduced
            turn: 2 | turn: 3 | Scenario War: track turn 2 → 3
            name: War | spaces: {badajoz: {vp: true}} | Scenario war: name War → war; Scenario war, Badajoz: vp inherited → yes
            sides: 6 | sides: 8 | Pack siege: dice sides 6 → 8
            1..5 | 1..6 | Attribute strength of pieces: type 1..5 → 1..6
            {vp: boolean} | {vp: boolean, port: boolean} | Attribute port of spaces: attribute added
            [short, long] | {type: [short, long], default: long} | Option length: default short → long
            {name: French} | {name: Gallic} | List nations, Word Gallic: name French → Gallic
            france: {name: France}, spain: {name: Spain} | france: {name: France}, spain: {name: Spain, turned: true} | Seat Spain: turned no → yes
            1.0.0 | 1.1.0 | Module: version 1.0.0 → 1.1.0
            Bosque | Selva | Translation es: of "Forest": Bosque → Selva
            return 1 | return 2 | rules/own.rules, line 2: return 1 → return 2
            <svg/> | <svg></svg> | art/flag.svg: file changed
            """)
    void oneChangeIsToldInADesignersWords(String old, String with, String expected) throws IOException {
        assertThat(String.join("; ", after(old, with))).isEqualTo(expected);
    }

    @Test
    void tablesEventsAndVariablesAreComparedByWhatTheySay() throws IOException {
        String rules = """
                tables:
                  storm: {name: Storm, columns: [calm], rows: {1-5: [A], 6: [B]}, legend: {A: {do: [score: 1]}, B: {}}}
                events:
                  dawn: {on: turn-begins, when: = winter(), do: [score: 3]}
                variables:
                  morale: {type: 0..9, default: 4}
                bot-weights: {units: 80}
                """;
        Map<String, String> before = new HashMap<>(FRONTIER);
        before.put("rules/war.yaml", rules);
        Map<String, String> after = new HashMap<>(FRONTIER);
        after.put("rules/war.yaml", "---\n# Draft\n" + rules);
        assertThat(ModuleDiff.between(version(before), version(after))).isEmpty();
        for (String old : List.of("6: [B]", "score: 1", "score: 3", "winter()", "default: 4", "units: 80")) {
            after.put(
                    "rules/war.yaml",
                    rules.replace(
                            old,
                            old.replace("[B]", "[A]")
                                    .replace("winter", "summer")
                                    .replaceFirst(": \\d+$", ": 7")));
            assertThat(ModuleDiff.between(version(before), version(after)))
                    .as(old)
                    .hasSize(1);
        }
    }

    @Test
    void howTheFilesAreWrittenIsNoChange() throws IOException {
        assertThat(after("\n", "\r\n")).isEmpty();
        assertThat(after("[badajoz, elvas], kind: river}", "[elvas, 'badajoz'], kind: river}  # the Guadiana"))
                .isEmpty();
    }

    @Test
    void aNewOrderIsTold() throws IOException {
        assertThat(after("road: {}, river: {dashed: true}", "river: {dashed: true}, road: {}"))
                .contains("Map border: connection kinds in another order, starting with Connection kind river");
    }

    @Test
    void manyThingsWithOneChangeShareALine() throws IOException {
        assertThat(after("{vp: boolean}", "{vp: {type: boolean, default: true}}"))
                .containsExactly(
                        "Attribute vp of spaces: default no → yes",
                        "Badajoz; a1; b1; c1; d1; e1; f1; a2 and 29 more: vp no → yes");
    }

    @Test
    void anAddOnIsComparedByWhatItChanges() throws IOException {
        Map<String, String> addOn = new HashMap<>(Map.of(
                "module.yaml",
                "format: 1\nid: winter\nversion: 1.0.0\nbase: {id: frontier}\n",
                "decks/events.yaml",
                "cards: {frost: {name: Frost}}"));
        FRONTIER.forEach((path, text) -> addOn.put(ModuleFiles.BASE + path, text));
        assertThat(told(addOn))
                .containsExactly(
                        "Module: id frontier → winter", "Module: title frontier → winter", "Frost: card added");
    }
}
