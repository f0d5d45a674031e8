package liege.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Space;
import liege.yaml.ModuleFiles;

/** A small module in memory. */
final class Sketch {
    static final String HEAD = "format: 1\nid: test\nseats: [red, blue]\n";

    private final Map<String, String> texts = new TreeMap<>(Map.of("module.yaml", HEAD));

    /** One with a little of everything, and no problem. */
    static Sketch whole() {
        return new Sketch()
                .manifest("""
                        main-scenario: war
                        languages: [en, es]
                        options:
                          fog: boolean
                          length: {type: [short, long], default: long}
                        lists:
                          nations:
                            france: {name: France, color: "#00f"}
                            spain:
                        attributes:
                          spaces: {vp: boolean}
                          fortresses: {siege: {type: -2..2, default: 0}}
                          connections: {cost: {type: 1..3, default: 1}}
                          pieces: {strength: 1..5, nation: nations, home: space}
                          cards: {ops: 1..4}
                        packs:
                          turns: {first: red, limit: 10}
                          siege:
                        """)
                .with("maps/iberia.yaml", """
                        terrain:
                          clear:
                          forest: {color: green}
                        regions:
                          south: {spaces: [badajoz, elvas]}
                        connection-kinds: {road: {}, river: {color: blue, dashed: true}}
                        spaces:
                          badajoz: {name: Badajoz, at: [100, 100], vp: true, fortress: {siege: 1}}
                          elvas: {at: [40, 100], terrain: forest, fortress: true}
                          madrid: {at: [300, 50], shape: square}
                        connections:
                          - {between: [badajoz, elvas], kind: river}
                          - {between: [badajoz, madrid], cost: 2, via: [[200, 60]]}
                        boxes:
                          reserve: {area: [0, 200, 200, 60], owner: red, seen-by: owner}
                        tracks:
                          turn: {area: [0, 300, 400, 40], min: 1, labels: [Spring, Summer]}
                          score: {area: [0, 350, 400, 40], max: 9, per-seat: true}
                        """)
                .with("pieces/army.yaml", """
                        owners: [red, blue]
                        layout: counter
                        pieces:
                          division: {count: 3, strength: 3, nation: france, home: madrid, faces: {full: {}, reduced: {strength: 2}}}
                        """)
                .with("decks/events.yaml", """
                        owner: red
                        cards:
                          revolt: {name: Revolt, ops: 2, event: [{score: 1}]}
                        """)
                .with("layouts/counter.yaml", """
                        size: [40, 40]
                        elements:
                          - {rect: [0, 0, 40, 40], fill: "{nation}", stroke: owner}
                          - {text: "{strength}", when: {nation: france}, when-option: {fog: no}}
                        """)
                .with("scenarios/war.yaml", """
                        options: {fog: true}
                        packs: {turns: {limit: 20}}
                        spaces: {madrid: {vp: true}}
                        setup:
                          madrid: {piece: division, owner: red, count: 2, face: reduced}
                          reserve: revolt
                        tracks: {turn: 2, score: {red: 3}}
                        variables: {year: 1808}
                        """)
                .with("scenarios/late.yaml", "extends: war\npieces: {division: {strength: 4}}\n")
                .with("text/es.yaml", "Revolt: Motín\nSpring:\n")
                .with("rules/main.rules", "def game():\n    pass\n");
    }

    Sketch manifest(String rest) {
        return with("module.yaml", HEAD + rest);
    }

    Sketch with(String path, String text) {
        texts.put(path, text);
        return this;
    }

    Sketch replace(String path, String old, String replacement) {
        assertThat(texts.get(path)).contains(old);
        return with(path, texts.get(path).replaceFirst(Pattern.quote(old), Matcher.quoteReplacement(replacement)));
    }

    Sketch move(String from, String to) {
        return with(to, texts.remove(from));
    }

    Map<String, String> texts() {
        return texts;
    }

    Reading read() {
        Map<String, byte[]> bytes = new HashMap<>();
        texts.forEach((path, text) -> bytes.put(path, text.getBytes(StandardCharsets.UTF_8)));
        return ModuleReader.read(ModuleFiles.of(bytes));
    }

    List<String> problems() {
        return read().problems().stream().map(Problem::toString).toList();
    }

    /** The module, which must have no problem. */
    Module module() {
        Reading reading = read();
        assertThat(reading.problems()).isEmpty();
        return reading.module();
    }

    Path writeTo(Path folder) throws IOException {
        for (Map.Entry<String, String> file : texts.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    static Space space(Module module, String id) {
        return module.spaces().stream()
                .filter(space -> space.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
