package liege.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.check.UsedFiles;
import liege.model.Layout;
import liege.model.Module;
import liege.model.Problem;
import liege.yaml.ArtIndex;
import liege.yaml.ModuleFiles;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class LayoutPainterTest {
    private static final String RED =
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 10'><rect width='20' height='10' fill='red'/></svg>";

    private final Map<String, byte[]> files = new HashMap<>();

    LayoutPainterTest() {
        put(
                "module.yaml",
                "format: 1\nid: t\nseats: {a: {name: Ana}}\nattributes: {cards: {words: text, portrait: text, cost: integer}}");
        cards("{one: {}}");
    }

    private void put(String path, String text) {
        files.put(path, text.getBytes(StandardCharsets.UTF_8));
    }

    private void cards(String cards) {
        put("decks/d.yaml", "layout: l\ncards: " + cards);
    }

    private void font(String path, String inter) throws IOException {
        try (InputStream in = TextPainter.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/" + inter)) {
            files.put(path, in.readAllBytes());
        }
    }

    private Reading read(String element) {
        put("layouts/l.yaml", "size: [100, 100]\nelements:\n  - " + element);
        return ModuleReader.read(ModuleFiles.of(files));
    }

    private BufferedImage draw(String element, String face) {
        Reading reading = read(element);
        assertThat(reading.problems()).noneMatch(Problem::isError);
        BufferedImage image = new BufferedImage(100, 100, BufferedImage.TYPE_INT_ARGB);
        new PiecePainter(reading.module(), new Art(ModuleFiles.of(files)))
                .paint(
                        image.createGraphics(),
                        new PieceLook("d", null, "one", face),
                        reading.module().layouts().get(0));
        return image;
    }

    private int[] pixels(String element) {
        return draw(element, "front").getRGB(0, 0, 100, 100, null, 0, 100);
    }

    /** The box round the pixels of a colour. */
    private Rectangle where(String element, Color colour) {
        int[] all = pixels(element);
        Rectangle box = new Rectangle(-1, -1);
        IntStream.range(0, all.length)
                .filter(at -> all[at] == colour.getRGB())
                .forEach(at -> box.add(new Rectangle(at % 100, at / 100, 1, 1)));
        return box;
    }

    private List<String> runs(String line) {
        return MarkedText.of(line, 0, new ArtIndex(files.keySet())).stream()
                .filter(run -> !run.text().isEmpty())
                .map(run -> run.style() + (run.icon() == null ? run.text() : run.icon()))
                .toList();
    }

    @Test
    void millimetresAndPointsBecomeMapUnits() {
        put(
                "layouts/l.yaml",
                "units: mm\nsize: [25.4, 50.8]\nelements: [{text: a, in: [0, 12.7, 25.4, 25.4], size: 9}]");
        Layout layout =
                ModuleReader.read(ModuleFiles.of(files)).module().layouts().get(0);
        Layout.Text text = (Layout.Text) layout.elements().get(0);
        assertThat(new double[] {layout.width(), layout.height(), text.area().y(), text.size()})
                .containsExactly(new double[] {96, 192, 48, 12}, Offset.offset(1e-9));
    }

    @Test
    void anElementTurnsAboutItsMiddle() {
        assertThat(where("{rect: [10, 40, 80, 20], fill: black, rotate: 90}", Color.BLACK))
                .isEqualTo(new Rectangle(40, 10, 20, 80));
    }

    @Test
    void aTextSitsAtTheTopOrTheBottom() {
        assertThat(where("{text: H, size: 30, valign: top}", Color.BLACK).y).isLessThan(8);
        assertThat(where("{text: H, size: 30, valign: bottom}", Color.BLACK).getMaxY())
                .isGreaterThan(92);
    }

    @Test
    void markupInACellIsBoldOnlyWhereTheLayoutAsksForIt() {
        cards("{one: {words: '**Go**'}}");
        assertThat(pixels("{text: '{words}', markup: true}")).isEqualTo(pixels("{text: Go, bold: true}"));
        assertThat(pixels("{text: '{words}'}")).isEqualTo(pixels("{text: '\\*\\*Go\\*\\*', markup: true}"));
    }

    @Test
    void markupKnowsStylesAndIconsAndLeavesAllElseAsTyped() {
        put("art/icons/coin.svg", RED);
        assertThat(runs("Pay *at 12:30:Coin::coin:* or ***else***"))
                .containsExactly("0Pay ", "2at 12:30", "2art/icons/coin.svg", "2art/icons/coin.svg", "0 or ", "3else");
        String typed = "1. [a](b) <i> `c` &amp; _d_ :e: 2 * 3 Name* a\\b !";
        assertThat(runs(typed)).containsExactly("0" + typed);
    }

    @Test
    void anIconStandsInItsLineBetweenTheWords() {
        put("art/icons/coin.svg", RED);
        String text = "{text: 'H :coin: H', size: 20, markup: true}";
        Rectangle icon = where(text, Color.RED);
        assertThat(icon.getCenterX()).isCloseTo(50, Offset.offset(1.5));
        assertThat(where(text, Color.BLACK).contains(icon)).isTrue();
    }

    @Test
    void aCellNamesAPictureInAnyCaseAndACroppedOneFillsItsArea() {
        put("art/guard.svg", RED);
        cards("{one: {portrait: Guard}, blank: {}, lost: {portrait: gard}}");
        String picture = "{picture: [10, 10, 80, 80], art: '{portrait}'";
        assertThat(where(picture + "}", Color.RED)).isEqualTo(new Rectangle(10, 30, 80, 40));
        assertThat(where(picture + ", crop: true}", Color.RED)).isEqualTo(new Rectangle(10, 10, 80, 80));
        assertThat(read(picture + "}").problems())
                .extracting(Problem::message)
                .containsExactly("no picture \"gard\", which the layout of \"lost\" asks for");
    }

    @Test
    void conditionsTestTheFaceAndCanLeaveOut() {
        cards("{one: {faces: {full: {}, spent: {cost: 1}}}}");
        for (String test : List.of("when: {face: full}", "unless: {face: spent}", "unless: {cost: 1}")) {
            String element = "{rect: [0, 0, 100, 100], fill: black, " + test + "}";
            assertThat(draw(element, "full").getRGB(50, 50)).isEqualTo(Color.BLACK.getRGB());
            assertThat(draw(element, "spent").getRGB(50, 50)).isZero();
        }
        assertThat(read("{text: a, when: {face: spemt}}").problems())
                .singleElement()
                .asString()
                .contains("did you mean \"spent\"");
    }

    @Test
    void aModulesFontIsDrawnWithAndItsFamilysBoldFileToo() throws IOException {
        font("fonts/Own-Regular.otf", "Inter-Italic.otf");
        font("fonts/Own-Bold.otf", "Inter-BoldItalic.otf");
        String text = "{text: 'Ha **ha**', size: 24, markup: true";
        assertThat(pixels(text + ", font: fonts/Own-Regular.otf}"))
                .isEqualTo(pixels(text + ", italic: true}"))
                .isNotEqualTo(pixels(text + "}"));
    }

    @Test
    void aDamagedOrMissingFontIsNamedAndTheTextIsStillWritten() throws IOException {
        font("fonts/cut.otf", "Inter-Italic.otf");
        files.put("fonts/cut.otf", Arrays.copyOf(files.get("fonts/cut.otf"), 2000));
        assertThat(pixels("{text: Ha, font: fonts/cut.otf}")).isEqualTo(pixels("{text: Ha}"));
        assertThat(new LookCheck()
                        .problems(read("{text: Ha, font: fonts/cut.otf}").module(), ModuleFiles.of(files)))
                .singleElement()
                .asString()
                .contains("fonts/cut.otf", "this font cannot be used");
        assertThat(read("{text: Ha, font: ../own.ttf}").problems())
                .singleElement()
                .asString()
                .contains("no font \"../own.ttf\"");
    }

    @Test
    void whatLayoutsDrawWithoutNamingItsFileIsPackedAndDraftsAreNot() {
        List<String> wanted = List.of("art/icons/coin.svg", "art/guard.svg", "fonts/A-Regular.ttf", "fonts/A-Bold.ttf");
        List<String> drafts = List.of("art/icons/old.svg", "art/draft.svg", "fonts/B-Bold.ttf");
        Stream.concat(wanted.stream(), drafts.stream()).forEach(path -> put(path, RED));
        cards("{one: {portrait: guard, words: 'Pay :coin:'}}");
        read(
                "{picture: [0, 0, 9, 9], art: '{portrait}'}\n  - {text: '{words}', markup: true, font: fonts/A-Regular.ttf}");
        assertThat(UsedFiles.of(ModuleFiles.of(files)).paths())
                .containsAll(wanted)
                .doesNotContainAnyElementsOf(drafts);
    }

    @Test
    void anEventIsWordedByTheLayoutsSentencesOrElseByItsKeys() {
        cards(
                "{one: {event: [{draw: 2}, {give: {cards: [one], to: a}}, last-turn, {when: {turn: 3, then: [{draw: 1}]}}]}}");
        put("layouts/l.yaml", "size: [9, 9]\nsentences: {draw: 'Draw {value}.', when: 'On turn {turn}: {then}'}");
        Module module = ModuleReader.read(ModuleFiles.of(files)).module();
        PiecePainter painter = new PiecePainter(module, new Art(ModuleFiles.of(files)));
        assertThat(painter.filling(painter.front("one", null))
                        .filled("{event}", module.layouts().get(0)))
                .isEqualTo("Draw 2.\nGive: cards one; to Ana.\nThis turn is the last.\nOn turn 3: Draw 1.");
    }

    @Test
    void withoutALayoutEachNumberHasItsNameAndAnUnusedZeroIsLeftOut() {
        put(
                "module.yaml",
                "format: 1\nid: t\nseats: [a]\nattributes: {pieces: {rating: integer, strength: {type: integer, default: 0}}}");
        files.remove("decks/d.yaml");
        put("pieces/p.yaml", "pieces: {ney: {name: Ney, rating: 2}}");
        PiecePainter painter =
                new PiecePainter(ModuleReader.read(ModuleFiles.of(files)).module(), new Art(ModuleFiles.of(files)));
        PieceLook look = painter.front("ney", null);
        assertThat(painter.filling(look).boxes(painter.layout(look)))
                .extracting(TextBox::text)
                .containsExactly("Ney", "2", "Rating");
    }
}
