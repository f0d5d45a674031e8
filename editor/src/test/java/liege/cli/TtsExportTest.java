package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.imageio.ImageIO;
import liege.check.ModuleReader;
import liege.load.Templates;
import liege.model.Deck;
import liege.model.Module;
import liege.model.Space;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TtsExportTest {
    private static final Path ULCERA = CommandRun.ROOT.resolve("samples/ulcera");

    @TempDir
    static Path folder;

    private static Module module;
    private static JsonNode save;

    @BeforeAll
    static void exportUlcera() throws IOException {
        module = ModuleReader.read(ModuleFiles.open(ULCERA)).module();
        save = export(ULCERA, folder.resolve("año uno"));
    }

    private static JsonNode export(Path source, Path out, Object... options) throws IOException {
        CommandRun call =
                CommandRun.of(Stream.concat(Stream.of("export", "tts", source, "--out", out), Stream.of(options))
                        .toArray());
        assertThat(call.err()).isEmpty();
        return new ObjectMapper().readTree(Path.of(call.out().strip()).toFile());
    }

    private static Stream<JsonNode> items(JsonNode list) {
        return StreamSupport.stream(list.spliterator(), false);
    }

    /** Those on the table, and those in its decks and bags. */
    private static List<JsonNode> objects(JsonNode game, String sort) {
        return items(game.get("ObjectStates"))
                .flatMap(object -> Stream.concat(Stream.of(object), items(object.path("ContainedObjects"))))
                .filter(object -> object.get("Name").asText().equals(sort))
                .toList();
    }

    private static List<JsonNode> named(JsonNode game, String sort, String name) {
        return objects(game, sort).stream()
                .filter(object -> object.get("Nickname").asText().equals(name))
                .toList();
    }

    private static BufferedImage image(JsonNode address) throws IOException {
        assertThat(address.asText()).startsWith("file:///");
        BufferedImage image = ImageIO.read(new File(address.asText().substring("file://".length())));
        assertThat(image.getColorModel().getNumComponents()).as("RGB").isEqualTo(3);
        assertThat(Math.max(image.getWidth(), image.getHeight())).isLessThanOrEqualTo(4096);
        return image;
    }

    private static double at(JsonNode object, String key) {
        return object.get("Transform").get(key).asDouble();
    }

    @Test
    void aPicturesAddressChangesWithItsContentAndOnlyThen(@TempDir Path scratch) throws IOException {
        Path game = scratch.resolve("game");
        PrintCommandTest.write(game, "module.yaml", "format: 1\nid: game\nseats: [a, b]");
        List<JsonNode> sheets = new ArrayList<>();
        for (String name : List.of("Ace", "Deuce")) {
            PrintCommandTest.write(game, "decks/d.yaml", "cards: {one: {count: 2, name: " + name + "}}");
            sheets.add(export(game, scratch.resolve("out")).findParent("FaceURL"));
        }
        assertThat(sheets.get(1).get("BackURL")).isEqualTo(sheets.get(0).get("BackURL"));
        assertThat(sheets.get(1).get("FaceURL")).isNotEqualTo(sheets.get(0).get("FaceURL"));
        assertThat(image(sheets.get(0).get("FaceURL")).getWidth()).isPositive();
    }

    @Test
    void eachDeckHoldsItsCardsFaceDownAndEveryObjectHasItsOwnId() {
        for (Deck deck : module.decks()) {
            JsonNode pile = named(save, "DeckCustom", deck.name()).get(0);
            assertThat(at(pile, "rotZ")).isEqualTo(180);
            assertThat(pile.get("ContainedObjects").findValuesAsText("Nickname"))
                    .isEqualTo(deck.cards().stream()
                            .flatMap(card -> Collections.nCopies(card.count(), card.name()).stream())
                            .toList());
            assertThat(items(pile.get("DeckIDs")))
                    .containsExactlyElementsOf(pile.get("ContainedObjects").findValues("CardID"));
            assertThat(items(pile.get("DeckIDs")))
                    .allMatch(id -> pile.get("CustomDeck").has(String.valueOf(id.asInt() / 100)));
        }
        assertThat(save.findValuesAsText("GUID")).doesNotHaveDuplicates().allMatch(id -> id.matches("[0-9a-f]{6}"));
        assertThat(objects(save, "HandTrigger"))
                .map(hand -> hand.get("FogColor").asText())
                .containsExactly("Blue", "Yellow", "Red");
    }

    @Test
    void everyCounterIsThereAndTheSetUpStandsOnItsSnapPoints() throws IOException {
        Map<String, Integer> wanted = new HashMap<>();
        module.rosters()
                .forEach(roster ->
                        roster.kinds().forEach(kind -> wanted.merge(kind.name(), kind.count(), Integer::sum)));
        wanted.forEach((name, count) ->
                assertThat(named(save, "Custom_Tile", name)).as(name).hasSize(count));
        List<JsonNode> points = save.get("SnapPoints").findValues("Position");
        for (Space space : module.spaces()) {
            assertThat(points)
                    .as(space.id())
                    .anyMatch(point -> Math.hypot(
                                    point.get("x").asDouble() - x(space),
                                    point.get("z").asDouble() - z(space))
                            < 0.001);
        }
        Space madrid = module.spaces().stream()
                .filter(space -> space.id().equals("madrid"))
                .findFirst()
                .orElseThrow();
        List<JsonNode> stack = objects(save, "Custom_Tile").stream()
                .filter(tile -> Math.hypot(at(tile, "posX") - x(madrid), at(tile, "posZ") - z(madrid)) < 0.001)
                .sorted(Comparator.comparingDouble(tile -> at(tile, "posY")))
                .toList();
        assertThat(stack).hasSize(5);
        assertThat(stack.get(4).get("Nickname").asText()).isEqualTo("Murat");
        assertThat(2 * at(stack.get(4), "scaleX")).isEqualTo(5 / 8.0);
        JsonNode reduced = named(save, "Custom_Tile", "Caballería de Lasalle").get(0);
        assertThat(at(reduced, "rotZ")).isEqualTo(180);
        assertThat(image(reduced.at("/CustomImage/ImageURL")).getRGB(20, 200) & 0xffffff)
                .isNotEqualTo(0xf0d48a);
        assertThat(image(reduced.at("/CustomImage/ImageSecondaryURL")).getRGB(20, 200) & 0xffffff)
                .isEqualTo(0xf0d48a);
    }

    /** The map is 55 inches wide, and lies at the top of a square as large. */
    private static double x(Space space) {
        return space.at().x() / 96 - 27.5;
    }

    private static double z(Space space) {
        return 27.5 - space.at().y() / 96;
    }

    @Test
    void theBoardIsLockedSquaresThatMeet() throws IOException {
        List<JsonNode> squares = named(save, "Custom_Tile", module.maps().get(0).name());
        assertThat(squares)
                .map(tile -> List.of(at(tile, "posX"), at(tile, "posZ"), at(tile, "scaleX")))
                .containsExactly(
                        List.of(-13.75, 13.75, 13.75),
                        List.of(13.75, 13.75, 13.75),
                        List.of(-13.75, -13.75, 13.75),
                        List.of(13.75, -13.75, 13.75));
        assertThat(squares).allMatch(tile -> tile.get("Locked").asBoolean());
        BufferedImage picture = image(squares.get(0).at("/CustomImage/ImageURL"));
        assertThat(picture.getWidth()).isEqualTo(picture.getHeight());
        JsonNode table = named(save, "Custom_Tile", "Mesa").get(0);
        assertThat(items(save.get("ObjectStates")))
                .allMatch(object ->
                        Math.max(Math.abs(at(object, "posX")), Math.abs(at(object, "posZ"))) < at(table, "scaleX"));
    }

    @Test
    void aCardsIdLeadsToItsOwnCellOnASheetOfAtMostTenBySeven() throws IOException {
        Path source = folder.resolve("many");
        PrintCommandTest.write(
                source,
                "module.yaml",
                "format: 1\nid: many\nversion: 1.0.0\ntitle: Many\nseats: {a: {}}\nattributes:\n  cards: {tone: color}\n");
        PrintCommandTest.write(
                source, "layouts/flat.yaml", "size: [50, 70]\nelements: [{rect: [0, 0, 50, 70], fill: \"{tone}\"}]\n");
        PrintCommandTest.write(
                source,
                "decks/tones.yaml",
                IntStream.range(0, 71)
                        .mapToObj(i -> "  c%d: {name: \"[b]%d\", tone: \"#0000%02x\"}\n".formatted(i, i, 3 * i))
                        .collect(Collectors.joining("", "layout: flat\ncards:\n", "")));
        JsonNode game = export(source, folder.resolve("many-tts"), "--card-width", 20);
        Map<String, BufferedImage> sheets = new HashMap<>();
        for (int i = 0; i < 71; i++) {
            JsonNode card = named(game, "Card", "(b)" + i).get(0);
            String number = String.valueOf(card.get("CardID").asInt() / 100);
            int cell = card.get("CardID").asInt() % 100;
            JsonNode sheet = card.get("CustomDeck").get(number);
            int across = sheet.get("NumWidth").asInt();
            int down = sheet.get("NumHeight").asInt();
            assertThat(List.of(across, down)).isEqualTo(i < 70 ? List.of(10, 7) : List.of(2, 2));
            assertThat(sheet.get("BackIsHidden").asBoolean()).isTrue();
            if (!sheets.containsKey(number)) {
                sheets.put(number, image(sheet.get("FaceURL")));
            }
            BufferedImage faces = sheets.get(number);
            assertThat(faces.getRGB((int) ((cell % across + 0.5) * faces.getWidth() / across), (int)
                                    ((cell / across + 0.5) * faces.getHeight() / down))
                            & 0xffffff)
                    .isEqualTo(3 * i);
        }
        JsonNode largest = named(save, "DeckCustom", module.decks().get(2).name())
                .get(0)
                .get("CustomDeck")
                .elements()
                .next();
        BufferedImage sheet = image(largest.get("FaceURL"));
        assertThat(1.0
                        * sheet.getHeight()
                        / largest.get("NumHeight").asInt()
                        / (sheet.getWidth() / largest.get("NumWidth").asInt()))
                .isCloseTo(1.4, within(0.01));
    }

    @Test
    void gamesThatShareAFolderShareNoPictureWhateverTheirScript() throws IOException {
        Path out = folder.resolve("Saves");
        List<List<String>> pictures = new ArrayList<>();
        for (String id : List.of("мир", "меч")) {
            Path source = folder.resolve("game" + pictures.size());
            Templates.create("cards", source);
            Path manifest = source.resolve("module.yaml");
            Files.writeString(manifest, Files.readString(manifest).replaceFirst("(?m)^id: .*", "id: " + id));
            JsonNode game = export(source, out, "--url", "https://example.org");
            pictures.add(Stream.of("ImageURL", "FaceURL", "BackURL")
                    .flatMap(key -> game.findValuesAsText(key).stream())
                    .toList());
        }
        assertThat(pictures.get(0))
                .allMatch(url -> url.matches("[\\w:/.-]+"))
                .doesNotContainAnyElementsOf(pictures.get(1));
        assertThat(out.toFile().list((in, name) -> name.endsWith(".json"))).hasSize(2);
    }

    @Test
    void aFreeTableKeepsItsDiceAndItsPicturesGoToTheAddressGiven() throws IOException {
        Path source = folder.resolve("free");
        Path out = folder.resolve("free-tts");
        Templates.create(Templates.FREE, source);
        JsonNode game = export(source, out, "--url", "https://example.org/game");
        assertThat(objects(game, "Die_6")).isNotEmpty();
        assertThat(3.5 * at(objects(game, "DeckCustom").get(0), "scaleX"))
                .as("as high as its place on the map")
                .isCloseTo(133 / 96.0, within(0.01));
        assertThat(Stream.of("ImageURL", "ImageSecondaryURL", "FaceURL", "BackURL")
                        .flatMap(key -> game.findValuesAsText(key).stream()))
                .isNotEmpty()
                .allMatch(url -> Files.isRegularFile(out.resolve(url.substring("https://example.org/game/".length()))));
        Files.writeString(out.resolve("free.json"), "{\"mine\": 1}");
        assertThat(CommandRun.of("export", "tts", source, "--out", out).err())
                .contains("free.json exists and is not one of Liege's");
        assertThat(CommandRun.of("export", "tts", source, "--out", out.resolve("free.json"))
                        .err())
                .contains("is not a folder");
        assertThat(out.resolve("free.json")).hasContent("{\"mine\": 1}");
        assertThat(CommandRun.of("export", "tts", source, "--out", out, "--url", "example.org")
                        .status())
                .isEqualTo(2);
    }
}
