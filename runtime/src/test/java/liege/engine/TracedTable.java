package liege.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import liege.model.Automation.TableValue;
import liege.model.Kind;
import liege.model.PieceOverlay;
import liege.model.Pose;
import liege.model.Trait;

/** A game of an imported module in the words of a trace. All of it is read from the engine, secrets included. */
final class TracedTable {
    /** Those of the table's values that the importer adds, or that are no global properties in VASSAL. */
    private static final Set<String> ADDED = Set.of("PlayerName", "DrawingMouseover");

    /** By the engine's number: those on a map, from the bottom up. */
    final Map<Integer, ObjectNode> pieces = new LinkedHashMap<>();

    /** By the name that says its map and zone too. */
    final Map<String, String> properties = new LinkedHashMap<>();

    private final State state;

    TracedTable(Game game, String seat) {
        state = new State(game.now().state);
        FreeTableFacts facts = state.catalog.furniture();
        TableRun.start(new TableAccess(state, state.catalog.seat(seat), new ViewerMemory(), ""), run -> {
            for (TableValue value : state.catalog.module.table().script().values()) {
                if (value.formula() == null && !ADDED.contains(value.name())) {
                    properties.put(value.name(), run.values.ofTable("", "", value.name()));
                }
            }
        });
        state.stacks
                .inOrder()
                .filter(piece -> facts.map(state.stacks.place(piece)) >= 0)
                .boxed()
                .sorted(Comparator.comparing(piece -> state.felt().pose(piece).height()))
                .forEach(piece -> TableRun.start(
                        new TableAccess(state, state.catalog.seat(seat), new ViewerMemory(), ""),
                        run -> pieces.put(piece, piece(piece, run))));
    }

    /** The slots that a kind stands for. */
    static List<String> slots(Trait trait) {
        return List.of(value(trait, "PieceId").split(" ", -1));
    }

    static String value(Trait trait, String name) {
        return trait.automation().values().stream()
                .filter(value -> value.name().equals(name))
                .map(TableValue::start)
                .findFirst()
                .orElse("");
    }

    private static void put(ObjectNode node, String key, String text) {
        if (!text.isEmpty()) {
            node.put(key, text);
        }
    }

    private static void put(ObjectNode node, String key, JsonNode part) {
        if (!part.isEmpty()) {
            node.set(key, part);
        }
    }

    private ObjectNode piece(int piece, TableRun run) {
        Trait trait = run.trait(piece);
        Pose pose = state.felt().pose(piece);
        ObjectNode node = JsonNodeFactory.instance.objectNode();
        slots(trait).forEach(node.putArray("gpid")::add);
        Map.of(
                        "name",
                        "BasicName",
                        "map",
                        "CurrentMap",
                        "deck",
                        "DeckName",
                        "location",
                        "LocationName",
                        "zone",
                        "CurrentZone")
                .forEach((key, name) -> put(node, key, run.values.of(piece, name)));
        node.put("x", Integer.parseInt(run.values.of(piece, "CurrentX")))
                .put("y", Integer.parseInt(run.values.of(piece, "CurrentY")));
        ObjectNode values = node.putObject("values");
        trait.automation().values().stream()
                .filter(value -> value.formula() == null)
                .forEach(value -> values.put(value.name(), run.values.of(piece, value.name())));
        overlays(piece, run, node);
        node.put("angle", pose.angle());
        Map.of(
                        "masked",
                        FaceVisibility.isDown(state.stacks, piece),
                        "invisible",
                        pose.onlyFor() != null,
                        "moved",
                        pose.moved())
                .forEach((key, set) -> {
                    if (set) {
                        node.put(key, true);
                    }
                });
        return node;
    }

    private void overlays(int piece, TableRun run, ObjectNode node) {
        Trait trait = run.trait(piece);
        Kind kind = state.catalog.kinds.get(state.stacks.get(piece, PieceArrays.KIND));
        List<String> images = new ArrayList<>();
        ObjectNode layers = node.objectNode();
        ArrayNode labels = node.arrayNode();
        for (PieceOverlay overlay : trait.automation().overlays()) {
            if (overlay.isText()) {
                String text = overlay.formula() == null
                        ? overlay.start()
                        : TextBuiltins.string(run.text(overlay.formula(), piece), state);
                if (!text.isBlank()) {
                    labels.add(text);
                }
                continue;
            }
            int level = overlay.formula() == null ? 1 : run.number(overlay.formula(), piece);
            layers.put(
                    overlay.name(),
                    run.values.of(piece, overlay.name() + "_Active").equals("true") ? level : -level);
            if (overlay.when() == null || run.number(overlay.when(), piece) != 0) {
                PieceOverlay.Picture picture = overlay.levels().get(level - 1);
                images.add(0, image(picture.file(), picture.art()));
            }
        }
        images.add(0, image(value(trait, "BasicImage"), kind.faces().get(0).art()));
        ArrayNode shown = node.arrayNode();
        IntStream.range(0, images.size())
                .mapToObj(images::get)
                .filter(image -> !image.isEmpty())
                .forEach(shown::add);
        put(node, "images", shown);
        put(node, "layers", layers);
        put(node, "labels", labels);
    }

    private static String image(String file, @org.jspecify.annotations.Nullable String art) {
        return file.isEmpty() ? Objects.toString(art, "").replaceFirst("^art/", "") : file;
    }
}
