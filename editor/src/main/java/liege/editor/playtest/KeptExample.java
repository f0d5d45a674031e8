package liege.editor.playtest;

import static liege.editor.widget.EditorWords.say;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Result;
import liege.engine.Seed;
import liege.engine.View;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import liege.yaml.YamlEditor;

/**
 * A test game as a worked example: the decisions that led to its position, and that position as what to expect. A scenario
 * alone could not say whose turn it is, or how far a battle has got.
 */
record KeptExample(Game game, int seed) {
    /** The text of a new file. It is played before it is given out, and refused if it does not hold. */
    String text(ModuleFiles files, String path) throws Refusal {
        Optional<Problem> failure = Optional.empty();
        // Pieces that look alike may differ in what the rules know of them, and then only their handles tell them
        // apart.
        for (List<String> steps : List.of(
                byKind(), game.decisions().stream().map(Decision::toString).toList())) {
            String text = text(steps);
            failure =
                    ExampleCheck.of(files.with(Map.of(path, text.getBytes(StandardCharsets.UTF_8))), path)
                            .failures()
                            .stream()
                            .findFirst();
            if (failure.isEmpty()) {
                return text;
            }
        }
        throw new Refusal(say("It cannot be kept: {0}", failure.orElseThrow().message()));
    }

    private String scenario() {
        return game.view(null).scenario();
    }

    private String text(List<String> steps) {
        Map<String, Object> position = game.position();
        Map<String, Object> expected = new LinkedHashMap<>();
        Result result = game.result();
        expected.put(result == null ? "asked" : "winners", result == null ? game.toAct() : result.winners());
        Optional.ofNullable(position.get("tracks")).ifPresent(tracks -> expected.put("tracks", tracks));
        Map<String, Object> example = new LinkedHashMap<>();
        example.put(
                "name",
                say(
                        "{0}, at decision {1}",
                        game.module().scenario(scenario()).orElseThrow().name(), steps.size()));
        example.put("extends", scenario());
        example.put("seed", seed);
        YamlEditor yaml = new YamlEditor("examples:\n  - name: x\n");
        example.forEach((key, value) -> yaml.set(List.of("examples", 0, key), value));
        if (!steps.isEmpty()) {
            yaml.setIndented(List.of("examples", 0, "steps"), steps);
        }
        yaml.setIndented(List.of("examples", 0, "expect"), expected);
        Stream.of("variables", "setup")
                .filter(position::containsKey)
                .forEach(key -> yaml.setIndented(
                        List.of("examples", 0, "expect", key.equals("setup") ? "places" : key),
                        Objects.requireNonNull(position.get(key))));
        return yaml.text();
    }

    /** The decisions with each piece named as {@code scout@a4}, which an edit of the set-up disturbs less than a handle. */
    private List<String> byKind() throws Refusal {
        Game again = game.rules().start(scenario(), Map.of(), Seed.of(seed));
        List<String> steps = new ArrayList<>();
        for (Decision decision : game.decisions()) {
            Map<String, String> names = new HashMap<>();
            for (View.Place place : again.view(decision.seat()).places()) {
                place.pieces().stream()
                        .filter(piece -> piece.kind() != null && !piece.id().equals(piece.kind()))
                        .forEach(piece -> names.put(
                                piece.id(), piece.kind() + (place.role() == View.Role.HAND ? "" : "@" + place.id())));
            }
            steps.add(Stream.of(decision.action().split(" "))
                    .map(word -> names.getOrDefault(word, word))
                    .collect(Collectors.joining(" ", decision.seat() + " ", "")));
            again.apply(decision.seat(), decision.action());
        }
        return steps;
    }
}
