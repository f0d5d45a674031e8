package liege.publish;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Area;
import liege.model.Audience;
import liege.model.Deck;
import liege.model.Pose;
import liege.model.Scenario;
import liege.model.Seat;
import liege.model.Table;
import liege.model.Track;
import liege.publish.TtsObjects.Lie;
import liege.table.Colours;
import org.jspecify.annotations.Nullable;

/**
 * A saved game for Tabletop Simulator, with its pictures. The maps lie in the middle of a table made to fit them. Decks
 * and bags stand in columns to their right, and each seat has a hand at the near or the far edge.
 */
public final class TtsSave {
    private static final List<String> SEAT_COLOURS =
            List.of("White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink");
    private static final int[] SEAT_RGB = {
        0xffffff, 0x713b17, 0xda1a18, 0xf4641d, 0xe7e52c, 0x31b32b, 0x21b19b, 0x1e87ff, 0xa020f0, 0xf570ce
    };
    private static final Set<Integer> DICE = Set.of(4, 6, 8, 10, 12, 20);
    private static final double HAND_WIDTH = 12;

    private final Edition edition;
    private final StartingPlaces setting;
    private final TtsObjects objects;
    private final TtsBoards boards;
    private final TtsCards cards;
    private final TtsTokens tokens;
    private final List<ObjectNode> things = new ArrayList<>();
    private final Map<BoxComponent, Integer> placed = new IdentityHashMap<>();
    private final Map<List<Double>, Integer> heights = new HashMap<>();
    private final Map<String, Lie> hands = new HashMap<>();
    private final double depth;
    private final double slot;
    private int slots;
    private double reach;

    private TtsSave(Edition edition, Scenario scenario, TtsObjects objects) {
        this.edition = edition;
        this.objects = objects;
        setting = new StartingPlaces(edition, scenario);
        boards = new TtsBoards(edition);
        CutoutFaces faces = new CutoutFaces(edition);
        cards = new TtsCards(edition, objects, faces, setting.components());
        tokens = new TtsTokens(edition, objects, faces);
        slot = setting.components().stream()
                .filter(BoxComponent::card)
                .mapToDouble(card -> Math.max(card.width(), card.height()) / PrintScale.INCH + 0.5)
                .reduce(4, Math::max);
        depth = Math.max(boards.depth(), 3 * slot);
        reach = Math.max(boards.width(), depth) / 2;
    }

    /**
     * Writes the edition's scenario, or else the main one, and gives the save's path.
     *
     * @param address where the folder will be on the web; null to load the pictures from the folder itself
     */
    public static Path write(Edition general, Path folder, @Nullable String address) throws IOException {
        Scenario scenario = general.scenario != null
                ? general.scenario
                : general.module.scenarios().get(0);
        OutFolder out = new OutFolder(folder);
        TtsObjects objects = new TtsObjects(out, general.module.id(), address);
        ObjectNode save = new TtsSave(general.under(scenario), scenario, objects).save(scenario);
        String path = out.add(
                OutFolder.ascii(general.module.id()),
                ".json",
                stream -> stream.write(new ObjectMapper()
                        .writerWithDefaultPrettyPrinter()
                        .writeValueAsBytes(objects.addressed(save.deepCopy()))),
                start -> start.contains("\"SaveName\""));
        out.write();
        return folder.resolve(path);
    }

    /** Whether the game could load pictures from under this address. */
    public static boolean isWebAddress(String address) {
        return address.matches("https?://[^\\s?#/][^\\s?#]*");
    }

    private ObjectNode save(Scenario scenario) throws IOException {
        things.addAll(boards.tiles(objects));
        seats();
        setting.places().forEach(this::place);
        edition.module.decks().forEach(this::deck);
        supplies();
        markers();
        dice();
        table();
        ObjectNode save = JsonNodeFactory.instance
                .objectNode()
                .put("SaveName", TtsObjects.plain(edition.title()))
                .put("GameMode", TtsObjects.plain(edition.title()))
                .put("Date", "")
                .put("VersionNumber", "")
                .put("Gravity", 0.5)
                .put("PlayArea", 1.0)
                .put("Table", "Table_None")
                .put("Sky", "Sky_Museum")
                .put("Note", "")
                .put("LuaScript", "")
                .put("LuaScriptState", "")
                .put("XmlUI", "");
        ObjectNode notebook = save.putObject("TabStates");
        page(notebook, edition.words.text(scenario.name()), edition.words.text(scenario.description()));
        page(
                notebook,
                edition.say("Rulebook"),
                edition.rulebook().source().isBlank() ? edition.rules().whole() : RulebookPages.markdown(edition));
        ArrayNode points = save.putArray("SnapPoints");
        boards.snapPoints()
                .forEach(point -> points.addObject()
                        .putObject("Position")
                        .put("x", TtsObjects.round(point.x()))
                        .put("y", TtsObjects.SURFACE + TtsObjects.THICKNESS)
                        .put("z", TtsObjects.round(point.z())));
        save.putArray("ObjectStates").addAll(things);
        return save;
    }

    private static void page(ObjectNode notebook, String title, String body) {
        if (!body.isBlank()) {
            int id = notebook.size();
            ObjectNode page = notebook.putObject(String.valueOf(id))
                    .put("title", TtsObjects.plain(title))
                    .put("body", TtsObjects.plain(body))
                    .put("color", "Grey")
                    .put("id", id);
            page.putObject("visibleColor").put("r", 0.5).put("g", 0.5).put("b", 0.5);
        }
    }

    /** Each seat takes the nearest of the game's ten colours that is still free. */
    private void seats() {
        List<Seat> seats =
                edition.module.seats().stream().limit(SEAT_RGB.length).toList();
        boolean sided = seats.stream().anyMatch(Seat::turned);
        List<Seat> far = IntStream.range(0, seats.size())
                .filter(i -> sided ? seats.get(i).turned() : i % 2 == 1)
                .mapToObj(seats::get)
                .toList();
        List<Seat> near = seats.stream().filter(seat -> !far.contains(seat)).toList();
        List<Integer> free =
                new ArrayList<>(IntStream.range(0, SEAT_RGB.length).boxed().toList());
        for (Seat seat : seats) {
            Color own = Colours.parse(seat.color());
            Integer colour =
                    Collections.min(free, Comparator.comparingDouble(each -> distance(own, new Color(SEAT_RGB[each]))));
            free.remove(colour);
            List<Seat> row = far.contains(seat) ? far : near;
            double x = (row.indexOf(seat) - (row.size() - 1) / 2.0) * (HAND_WIDTH + 2);
            Lie lie = Lie.at(x, (row == far ? 1 : -1) * (depth / 2 + 6)).posed(row == far ? 180 : 0, false);
            hands.put(seat.id() + ".hand", lie);
            // A hand's zone faces its seat when it is turned the other way from a picture.
            ObjectNode zone = objects.object(
                    "HandTrigger", "", lie.posed(180 - lie.angle(), false).moved(0, 2, 0), 1);
            zone.withObjectProperty("Transform")
                    .put("scaleX", HAND_WIDTH)
                    .put("scaleY", 6.0)
                    .put("scaleZ", 4.0);
            TtsObjects.tint(zone, new Color(SEAT_RGB[colour]))
                    .withObjectProperty("ColorDiffuse")
                    .put("a", 0.0);
            things.add(zone.put("FogColor", SEAT_COLOURS.get(colour)).put("Locked", true));
            reach = Math.max(reach, Math.max(Math.abs(x) + HAND_WIDTH / 2, depth / 2 + 6));
        }
    }

    private static double distance(Color one, Color other) {
        float[] a = Color.RGBtoHSB(one.getRed(), one.getGreen(), one.getBlue(), null);
        float[] b = Color.RGBtoHSB(other.getRed(), other.getGreen(), other.getBlue(), null);
        double hue = Math.abs(a[0] - b[0]);
        return 10 * Math.min(hue, 1 - hue) * Math.min(a[1], b[1]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]) / 2;
    }

    /** The next free spot beside the maps. */
    private Lie beside() {
        int rows = (int) (depth / slot);
        Lie lie = Lie.at(
                boards.width() / 2 + slot * (Math.floorDiv(slots, rows) + 0.75),
                depth / 2 - slot * (slots % rows + 0.5));
        slots++;
        reach = Math.max(reach, lie.x() + slot / 2);
        return lie;
    }

    /** Above whatever has been put on the same spot. */
    private Lie stacked(Lie lie) {
        int under = heights.merge(List.of(lie.x(), lie.z()), 1, Integer::sum) - 1;
        return lie.moved(0, under * 1.5 * TtsObjects.THICKNESS, 0);
    }

    private void place(String place, List<StartingPlaces.Item> items) {
        List<StartingPlaces.Item> each = items.stream()
                .flatMap(item -> Collections.nCopies(item.placement().count(), item).stream())
                .toList();
        Lie hand = hands.get(place);
        if (hand == null && boards.above(place, null).isEmpty()) {
            aside(place, each);
            return;
        }
        for (int i = 0; i < each.size(); i++) {
            StartingPlaces.Item item = each.get(i);
            Pose pose = item.placement().pose();
            Lie lie = hand != null
                    ? hand.moved((HAND_WIDTH - 3) * ((i + 0.5) / each.size() - 0.5), 1 + 0.02 * i, 0)
                    : stacked(boards.above(place, pose.at() != null ? pose.at() : boards.inBox(place, i, each.size()))
                            .orElseThrow());
            boolean down = hand == null && (pose.faceDown() || isSecret(place, item.component()));
            ObjectNode thing = take(item.component(), item.face(), lie.posed(lie.angle() + pose.angle(), down));
            things.add(thing.put(
                    "Locked", edition.painter.trait(item.component().id()).fixed()));
        }
    }

    private boolean isSecret(String place, BoxComponent component) {
        return (component.hidden() && !component.card())
                || edition.module.maps().stream()
                        .flatMap(map -> map.boxes().stream())
                        .anyMatch(box ->
                                box.id().equals(place) && box.seenBy() != Audience.ALL && component.back() != null);
    }

    /** What starts in a deck or a supply is left for {@link #deck} and {@link #supplies}, which take all that remains. */
    private void aside(String place, List<StartingPlaces.Item> items) {
        List<StartingPlaces.Item> loose = items.stream()
                .filter(item -> item.component().card() && !place.endsWith(".deck"))
                .toList();
        if (!loose.isEmpty()) {
            Lie lie = edition.module.table().decks().stream()
                    .filter(pile -> place.equals(pile.deck() + ".discards"))
                    .findFirst()
                    .flatMap(pile -> onMap(pile, pile.discards()))
                    .orElseGet(this::beside);
            things.add(cards.pile(
                    setting.name(place),
                    loose.stream()
                            .map(item -> take(item.component(), item.face(), lie))
                            .toList(),
                    lie));
        }
        List<StartingPlaces.Item> bagged = items.stream()
                .filter(item -> !item.component().card() && !place.endsWith(".supply"))
                .toList();
        if (!bagged.isEmpty()) {
            Lie lie = beside();
            bag(
                    setting.name(place),
                    null,
                    lie,
                    bagged.stream()
                            .map(item -> take(item.component(), item.face(), lie))
                            .toList());
        }
    }

    private Optional<Lie> onMap(Table.Pile pile, @Nullable Area area) {
        return area == null || pile.map() == null
                ? Optional.empty()
                : boards.above(pile.map() + Table.GROUND, TtsBoards.middle(area));
    }

    private ObjectNode take(BoxComponent component, int face, Lie lie) {
        placed.merge(component, 1, Integer::sum);
        return component.card() ? cards.card(component, face, lie) : tokens.token(component, face, lie.flipped(), lie);
    }

    private List<BoxComponent> remaining(Predicate<BoxComponent> wanted) {
        return setting.components().stream()
                .filter(wanted)
                .flatMap(each ->
                        Collections.nCopies(Math.max(0, each.count() - placed.getOrDefault(each, 0)), each).stream())
                .toList();
    }

    private void deck(Deck deck) {
        List<BoxComponent> left = remaining(each -> each.card() && each.set().equals(deck.id()));
        if (!left.isEmpty()) {
            Optional<Table.Pile> pile = edition.module.table().pile(deck.id());
            Lie lie = pile.flatMap(each -> onMap(each, each.area()))
                    .orElseGet(this::beside)
                    .posed(0, !pile.map(Table.Pile::faceUp).orElse(false));
            things.add(cards.pile(
                    left.get(0).setName(),
                    left.stream().map(card -> take(card, 0, lie)).toList(),
                    lie));
        }
    }

    private void supplies() {
        Map<List<String>, List<BoxComponent>> sets = remaining(each -> !each.card() && !each.isMarker()).stream()
                .collect(Collectors.groupingBy(
                        each -> List.of(each.set(), Objects.toString(each.owner(), "")),
                        LinkedHashMap::new,
                        Collectors.toList()));
        for (List<BoxComponent> set : sets.values()) {
            Lie lie = beside();
            bag(
                    set.get(0).setName(),
                    set.get(0).owner(),
                    lie,
                    set.stream()
                            .map(each -> take(each, 0, lie.posed(0, each.hidden())))
                            .toList());
        }
    }

    private void bag(String name, @Nullable String owner, Lie lie, List<ObjectNode> contents) {
        ObjectNode bag = TtsObjects.tint(objects.object("Bag", name, lie, 1), edition.painter.colour(owner));
        bag.put("MaterialIndex", -1)
                .put("MeshIndex", -1)
                .putArray("ContainedObjects")
                .addAll(contents);
        things.add(bag);
    }

    /** A track on a map gets its markers, and one on none a counting device for each. */
    private void markers() {
        for (Track track : edition.module.tracks()) {
            for (BoxComponent marker :
                    remaining(each -> each.isMarker() && each.id().equals(track.id()))) {
                int value = setting.start(track, marker.owner());
                Lie step = boards.step(track.id(), value).orElse(null);
                if (step != null) {
                    things.add(take(marker, 0, stacked(step)));
                } else {
                    String name = marker.name()
                            + (marker.owner() == null ? "" : " (" + edition.seatName(marker.owner()) + ")");
                    ObjectNode counter = objects.object("Counter", name, beside().posed(180, false), 1);
                    counter.putObject("Counter").put("value", value);
                    things.add(counter);
                }
            }
        }
    }

    private void dice() {
        for (Table.Dice dice : edition.module.table().dice()) {
            if (!DICE.contains(dice.sides())) {
                edition.warnings.add(
                        "dice " + dice.id(), "Tabletop Simulator has no die of " + dice.sides() + " sides");
                continue;
            }
            Lie lie = beside();
            for (int i = 0; i < dice.count(); i++) {
                Lie own = lie.moved(
                        i % 3 * 1.2 - 1.2, 0.5 + Math.floorDiv(i, 9) * 1.2, 1.2 - Math.floorDiv(i, 3) % 3 * 1.2);
                things.add(objects.object("Die_" + dice.sides(), edition.words.text(dice.name()), own, 1)
                        .put("MaterialIndex", 0));
            }
        }
    }

    /** None of the game's own tables holds a wargame's map, so the table is a tile too. */
    private void table() {
        String felt = objects.image(
                "table",
                new Figure(1, 1, g -> {
                    g.setColor(TtsBoards.FELT);
                    g.fillRect(0, 0, 1, 1);
                }),
                64,
                64);
        Lie lie = new Lie(0, TtsObjects.SURFACE - TtsObjects.THICKNESS, 0, 0, false);
        things.add(TtsBoards.fixed(
                objects.tile(edition.say("Table"), lie, 2 * (reach + 3), TtsObjects.Outline.BOX, felt, felt)));
    }
}
