package liege.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import liege.model.Automation.TableValue;
import liege.model.GameMap;
import liege.model.Pose.WorkedOut;
import liege.model.Trait;
import liege.seat.CommandMenu;
import liege.text.Markup;

/** Plays the steps of one traced case, and says how one differs from what VASSAL did. */
final class TracedCase {
    private static final int SLACK = 2;
    private static final List<String> KEYS = List.of(
            "name", "map", "deck", "location", "zone", "images", "layers", "labels", "masked", "invisible", "moved");

    /** The first way in which a step disagrees. */
    static final class Disagreement extends Exception {
        private static final long serialVersionUID = 1L;

        Disagreement(String what) {
            super(what);
        }
    }

    private final Game game;
    private final String seat;

    /** The names of the dynamic properties that the traces show anywhere; our other values are no such thing. */
    private final Set<String> dynamic;

    private TracedTable table;

    TracedCase(Game game, String seat, TracedTable table, Set<String> dynamic) {
        this.game = game;
        this.seat = seat;
        this.table = table;
        this.dynamic = dynamic;
    }

    static Stream<JsonNode> items(JsonNode list) {
        return StreamSupport.stream(list.spliterator(), false);
    }

    private static List<String> texts(JsonNode list) {
        return items(list).map(JsonNode::asText).toList();
    }

    private static void require(boolean agrees, String what, Object theirs, Object ours) throws Disagreement {
        if (!agrees) {
            throw new Disagreement(what + ": VASSAL " + theirs + ", Liege " + ours);
        }
    }

    void play(JsonNode step) throws Disagreement {
        View view = game.view(seat);
        String action = action(step, view);
        try {
            game.apply(seat, action);
        } catch (Refusal refusal) {
            throw new Disagreement("refused: " + refusal.getMessage());
        }
        TracedTable before = table;
        table = new TracedTable(game, seat);
        pieces(step, before);
        Map<String, String> theirs = new TreeMap<>();
        items(step.path("properties"))
                .forEach(each -> theirs.put(
                        TableValue.within(
                                each.path("map").asText(),
                                each.path("zone").asText(),
                                each.path("name").asText()),
                        each.path("value").asText()));
        Map<String, String> ours = new TreeMap<>(table.properties);
        ours.entrySet().removeAll(before.properties.entrySet());
        require(ours.equals(theirs), "properties", theirs, ours);
        // VASSAL starts its own lines with an asterisk.
        List<String> chat = texts(step.path("chat")).stream()
                .map(line -> line.replaceFirst("^\\* ?", ""))
                .filter(line -> !line.isEmpty())
                .toList();
        List<String> log = game.view(seat).log().stream()
                .skip(view.log().size())
                .map(View.Line::text)
                .toList();
        require(log.equals(chat), "chat", chat, log);
    }

    private String action(JsonNode step, View view) throws Disagreement {
        String to = step.path("to").path("x").asInt() + ","
                + step.path("to").path("y").asInt() + " "
                + map(step.path("to").path("map").asText());
        switch (step.path("do").asText()) {
            case "palette" -> {
                Map<String, Trait> traits = game.module().table().byKind();
                return "place "
                        + game.module().table().palette().stream()
                                .flatMap(page -> page.kinds().stream())
                                .filter(kind -> isSlot(step.path("slot"), traits.getOrDefault(kind, Trait.NONE)))
                                .findFirst()
                                .orElseThrow(() -> new Disagreement("no slot: " + step.path("slot")))
                        + " " + to;
            }
            case "button" -> {
                return "press "
                        + game.module().table().script().buttons().stream()
                                .filter(button -> isButton(step.path("button"), button))
                                .findFirst()
                                .orElseThrow(() -> new Disagreement("no button: " + step.path("button")))
                                .id();
            }
            default -> {
                int piece = find(step.path("piece"), table)
                        .orElseThrow(() -> new Disagreement("no piece: " + step.path("piece")));
                State state = game.now().state;
                String handle = game.now().names(state.catalog.seat(seat), "").handle(piece);
                boolean piled = step.path("piece").has("deck");
                List<Trait.Command> menu = piled ? List.of() : menu(view, handle);
                List<String> names = menu.stream().map(Trait.Command::name).toList();
                require(
                        !step.has("menu") || names.equals(tidy(texts(step.path("menu")))),
                        "menu",
                        step.path("menu"),
                        names);
                String name = tidy(List.of(step.path("command").asText())).get(0);
                return step.has("command")
                        ? "command " + handle + " "
                                + menu.stream()
                                        .filter(each -> each.name().equals(name))
                                        .findFirst()
                                        .orElseThrow(() -> new Disagreement("no command: " + name))
                                        .id()
                        : "drag "
                                + (piled
                                        ? state.catalog
                                                .places
                                                .get(state.stacks.place(piece))
                                                .id()
                                        : handle) + " " + to;
            }
        }
    }

    /** Liege shows a name as one line of plain text. */
    private static List<String> tidy(List<String> names) {
        return names.stream()
                .map(name -> name.contains("<html")
                        ? Markup.line(name)
                        : name.strip().replaceAll("\\s+", " "))
                .toList();
    }

    private List<Trait.Command> menu(View view, String handle) {
        return view.places().stream()
                .flatMap(place -> place.pieces().stream())
                .filter(piece -> piece.handle().equals(handle) && piece.kind() != null)
                .flatMap(piece -> {
                    WorkedOut worked = piece.pose().workedOut();
                    State state = game.now().state;
                    return flat(CommandMenu.of(
                                    state.catalog
                                            .furniture()
                                            .trait(state.catalog.kind(piece.kind()))
                                            .commands(),
                                    worked))
                            .filter(command -> command.script().listed() && worked.allows(command.id()));
                })
                .toList();
    }

    private static Stream<Trait.Command> flat(List<CommandMenu> menu) {
        return menu.stream()
                .flatMap(entry -> entry.entries().isEmpty() ? Stream.of(entry.command()) : flat(entry.entries()));
    }

    private String map(String name) {
        return game.module().mapsInPlay().stream()
                .filter(map -> map.name().equals(name.strip()))
                .map(GameMap::id)
                .findFirst()
                .orElse("");
    }

    private static boolean isSlot(JsonNode slot, Trait trait) {
        return slot.has("gpid")
                ? TracedTable.slots(trait).contains(slot.path("gpid").asText())
                : TracedTable.value(trait, "BasicName").equals(slot.path("name").asText());
    }

    /** VASSAL adds the hotkey to a tooltip, in square brackets. */
    private boolean isButton(JsonNode traced, Trait.Command button) {
        String tip = tidy(List.of(traced.path("tooltip").asText().replaceFirst(" ?\\[[^\\[]*]$", "")))
                .get(0);
        String text = tidy(List.of(traced.path("text").asText())).get(0);
        String own = button.script().tip().isEmpty()
                ? button.name()
                : button.script().tip();
        String place = game.module().maps().stream()
                .filter(map -> map.id().equals(button.script().place()))
                .map(GameMap::name)
                .findFirst()
                .orElse(button.script().place());
        return (text.isEmpty() || button.name().equals(text))
                && (tip.isEmpty() || own.equals(tip))
                && place.equals(traced.path("map").asText());
    }

    /** The topmost of those that a step's reference fits. */
    private Optional<Integer> find(JsonNode wanted, TracedTable in) {
        return in.pieces.keySet().stream()
                .filter(piece -> fits(wanted, in.pieces.get(piece)))
                .reduce((lower, upper) -> upper);
    }

    /** A reference has six keys, or else all. */
    private boolean fits(JsonNode theirs, JsonNode ours) {
        return (theirs.has("location")
                        ? differing(theirs, ours, KEYS, true)
                        : differing(theirs, ours, KEYS.subList(0, 3), false))
                .isEmpty();
    }

    List<String> differing(JsonNode theirs, JsonNode ours, List<String> keys, boolean whole) {
        List<String> wrong = new ArrayList<>(keys.stream()
                .filter(key -> !theirs.path(key).equals(ours.path(key)))
                .toList());
        Stream.of("x", "y")
                .filter(key ->
                        Math.abs(theirs.path(key).asInt() - ours.path(key).asInt()) > SLACK)
                .forEach(wrong::add);
        if (theirs.has("gpid")
                && !texts(ours.path("gpid")).contains(theirs.path("gpid").asText())) {
            wrong.add("gpid");
        }
        if (whole
                && items(theirs.path("props")).count()
                        != theirs.path("props").properties().stream()
                                .filter(each -> each.getValue()
                                        .asText()
                                        .equals(ours.path("values")
                                                .path(each.getKey())
                                                .asText("\0")))
                                .count()) {
            wrong.add("props");
        }
        if (whole && !isSameAngle(theirs.path("angles"), ours.path("angle").asInt())) {
            wrong.add("angles");
        }
        return wrong;
    }

    /** A piece here has one angle, in whole degrees. */
    private static boolean isSameAngle(JsonNode angles, int ours) {
        double off = Math.abs(items(angles).mapToDouble(JsonNode::asDouble).sum() - ours) % 360;
        return Math.min(off, 360 - off) < 1;
    }

    /** What has changed of a piece, as a merge patch. Its angle is left whole. */
    private JsonNode patch(ObjectNode was, ObjectNode now) {
        ObjectNode patch = now.objectNode();
        for (String key : Stream.concat(KEYS.stream(), Stream.of("x", "y", "angle", "values"))
                .toList()) {
            if (key.equals("values") || key.equals("layers")) {
                now.path(key).properties().stream()
                        .filter(each -> !each.getValue().equals(was.path(key).path(each.getKey()))
                                && (key.equals("layers") || dynamic.contains(each.getKey())))
                        .forEach(each -> patch.withObjectProperty(key.equals("layers") ? key : "props")
                                .set(each.getKey(), each.getValue()));
            } else if (!was.path(key).equals(now.path(key))) {
                patch.set(key, now.get(key));
            }
        }
        return patch;
    }

    private static boolean isSamePatch(JsonNode theirs, JsonNode ours, JsonNode was, JsonNode now) {
        return Stream.concat(KEYS.stream(), Stream.of("props"))
                        .allMatch(key -> Objects.equals(theirs.get(key), ours.get(key)))
                && Stream.of("x", "y")
                        .allMatch(key -> Math.abs((theirs.has(key) ? theirs : was)
                                                .path(key)
                                                .asInt()
                                        - now.path(key).asInt())
                                <= SLACK)
                && (theirs.has("angles")
                        ? isSameAngle(theirs.path("angles"), now.path("angle").asInt())
                        : !ours.has("angle"));
    }

    private void pieces(JsonNode step, TracedTable before) throws Disagreement {
        Map<Integer, JsonNode> changed = new HashMap<>();
        table.pieces.forEach((piece, now) -> Optional.ofNullable(before.pieces.get(piece))
                .map(was -> patch(was, now))
                .filter(patch -> !patch.isEmpty())
                .ifPresent(patch -> changed.put(piece, patch)));
        pair(
                "removed",
                step,
                before.pieces.keySet().stream()
                        .filter(piece -> !table.pieces.containsKey(piece))
                        .toList(),
                before.pieces,
                (theirs, piece) -> fits(theirs, before.pieces.get(piece)));
        pair(
                "added",
                step,
                table.pieces.keySet().stream()
                        .filter(piece -> !before.pieces.containsKey(piece))
                        .toList(),
                table.pieces,
                (theirs, piece) ->
                        differing(theirs, table.pieces.get(piece), KEYS, true).isEmpty());
        pair(
                "changed",
                step,
                List.copyOf(changed.keySet()),
                changed,
                (theirs, piece) -> fits(theirs.path("piece"), before.pieces.get(piece))
                        && isSamePatch(
                                theirs.path("now"),
                                changed.get(piece),
                                before.pieces.get(piece),
                                table.pieces.get(piece)));
    }

    private static void pair(
            String key,
            JsonNode step,
            List<Integer> ours,
            Map<Integer, ? extends JsonNode> told,
            BiPredicate<JsonNode, Integer> same)
            throws Disagreement {
        List<Integer> left = new ArrayList<>(ours);
        List<JsonNode> unpaired = new ArrayList<>();
        for (JsonNode theirs : step.path(key)) {
            left.stream()
                    .filter(piece -> same.test(theirs, piece))
                    .findFirst()
                    .ifPresentOrElse(left::remove, () -> unpaired.add(theirs));
        }
        require(
                left.isEmpty() && unpaired.isEmpty(),
                key,
                unpaired,
                left.stream().map(told::get).toList());
    }

    /** The pieces of a start that none of ours is like, each with what differs in the nearest. */
    List<String> unlike(JsonNode start) {
        return items(start.path("pieces"))
                .map(theirs -> table.pieces.values().stream()
                        .map(ours -> Map.entry(differing(theirs, ours, KEYS, true), ours))
                        .min(Comparator.comparing(each -> each.getKey().size()))
                        .map(each -> each.getKey().isEmpty()
                                ? ""
                                : each.getKey() + ": VASSAL " + theirs + ", Liege " + each.getValue())
                        .orElse("no piece"))
                .filter(text -> !text.isEmpty())
                .toList();
    }
}
