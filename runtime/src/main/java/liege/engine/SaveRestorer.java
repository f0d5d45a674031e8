package liege.engine;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import liege.engine.SaveFile.Opened;

/** Brings a saved game back: by its record if that replays to its snapshot, and otherwise by whichever still works. */
final class SaveRestorer {
    private final Rules rules;
    private final SaveFile.Header header;
    private final List<RecordedDecision> decisions;
    private final ObjectMapper json;
    private final Seed seed;

    SaveRestorer(Rules rules, SaveFile.Header header, List<RecordedDecision> decisions, ObjectMapper json) {
        this.rules = rules;
        this.header = header;
        this.decisions = decisions;
        this.json = json;
        Seed written = Seed.parse(header.seed());
        // Before format 3 a seed that was given as a number is told by its empty upper half.
        seed = new Seed(
                written.high(), written.low(), Objects.requireNonNullElse(header.seeded(), written.high() == 0));
    }

    Optional<Opened> open(byte[] snapshot) {
        Optional<Game> replayed = replay();
        try {
            byte[] reached = replayed.isEmpty()
                    ? null
                    : json.writerWithDefaultPrettyPrinter()
                            .writeValueAsBytes(StateSnapshot.of(replayed.get().now(), header.seeded() != null));
            if (Arrays.equals(reached, snapshot)) {
                return Optional.of(new Opened(replayed.orElseThrow(), null));
            }
            try (JsonParser skimmed = json.createParser(snapshot)) {
                // This meets the limit on tokens before a tree of them has filled the heap.
                skimmed.nextToken();
                skimmed.skipChildren();
            }
            JsonNode recorded = json.readTree(snapshot);
            if (reached != null && agree("", recorded, json.readTree(reached))) {
                return Optional.of(new Opened(replayed.orElseThrow(), null));
            }
            Moment moment = StateSnapshot.restore(
                    json.treeToValue(recorded, StateSnapshot.Form.class),
                    rules.variant(header.scenario(), header.options()));
            return Optional.of(new Opened(
                    new Game(rules, seed, decisions, moment),
                    "This game's record does not replay to the position that was saved, so it goes on from that position. "
                            + "Its earlier decisions cannot be replayed or undone."));
        } catch (Refusal | IOException | RuntimeException damaged) {
            return replayed.map(
                    game -> new Opened(
                            game,
                            "The position in this save cannot be restored, so the game was replayed from its record. Check that it stands as you left it."));
        }
    }

    private Optional<Game> replay() {
        try {
            Game game = rules.start(header.scenario(), header.options(), seed);
            for (RecordedDecision recorded : decisions) {
                game.replay(recorded);
            }
            return Optional.of(game);
        } catch (Refusal refusal) {
            return Optional.empty();
        }
    }

    /**
     * Another release may word the log otherwise, number the compiler's temporaries otherwise, or keep other locals,
     * without the game being another.
     */
    private static boolean agree(String field, JsonNode recorded, JsonNode replayed) {
        if (field.equals("locals")) {
            return recorded.propertyStream()
                    .allMatch(local -> local.getKey().startsWith("#")
                            || !replayed.has(local.getKey())
                            || local.getValue().equals(replayed.get(local.getKey())));
        } else if (field.equals("log") || field.equals("steps") || field.equals("reason")) {
            return true;
        } else if (field.equals("unordered")) {
            return true;
        } else if (recorded.has("faceDown") && replayed.isObject()) {
            // A pose has gained fields, which say nothing in a game that was saved without them.
            return replayed.propertyStream()
                    .allMatch(part -> recorded.has(part.getKey())
                            ? recorded.get(part.getKey()).equals(part.getValue())
                            : part.getValue().isNull()
                                    || (part.getValue().isContainerNode()
                                            && part.getValue().isEmpty()));
        } else if (!recorded.isContainerNode()
                || recorded.getNodeType() != replayed.getNodeType()
                || recorded.size() != replayed.size()) {
            return recorded.equals(replayed);
        } else if (field.equals("places") || field.equals("screens") || field.equals("markers")) {
            // These are keyed by the module's own ids, which must not be taken for the fields above.
            return recorded.equals(replayed);
        }
        return recorded.isArray()
                ? IntStream.range(0, recorded.size())
                        .allMatch(index -> agree("", recorded.get(index), replayed.get(index)))
                : recorded.propertyStream()
                        .allMatch(entry -> agree(entry.getKey(), entry.getValue(), replayed.path(entry.getKey())));
    }
}
