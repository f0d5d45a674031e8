package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import liege.check.ModuleReader;
import liege.cli.PrintedPage.Thing;
import liege.load.Templates;
import liege.model.Point;
import liege.publish.Edition;
import liege.publish.KitPart;
import liege.publish.Paper;
import liege.publish.PictureExport;
import liege.publish.PrintKit;
import liege.publish.PrintOrder;
import liege.publish.PrintScale;
import liege.text.Words;
import liege.yaml.ModuleFiles;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrintCommandTest {
    @TempDir
    Path folder;

    private Path module;
    private Path pdf;

    @BeforeEach
    void makeAModule() throws IOException {
        module = make("game");
        pdf = folder.resolve("kit.pdf");
    }

    private Path make(String name) throws IOException {
        Path root = folder.resolve(name);
        write(root, "module.yaml", """
                format: 1
                id: game
                version: 1.0.0
                title: Game
                languages: [en, es]
                seats:
                  red: {name: Red, color: "#c0392b"}
                  blue: {name: Blue, color: "#2b5ea7"}
                """);
        write(root, "maps/land.yaml", """
                name: Land
                size: [1300, 900]
                spaces:
                  west: {name: Weston, at: [150, 150]}
                  east: {name: Easton, at: [1150, 750]}
                """);
        write(root, "decks/orders.yaml", """
                name: Orders
                cards:
                  march: {name: March, count: 7}
                  rest: {name: Rest, count: 3}
                """);
        write(root, "pieces/army.yaml", """
                name: Army
                owners: [red, blue]
                pieces:
                  guard: {name: Guard, count: 2, faces: {fresh: {}, tired: {}, spent: {}}}
                """);
        write(root, "scenarios/main.yaml", """
                name: Opening
                setup:
                  west: [{piece: guard, owner: red, count: 2, face: tired}]
                  blue.hand: [rest]
                """);
        write(root, "text/es.yaml", "March: Marcha\n");
        return root;
    }

    static void write(Path root, String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
    }

    private void change(String path, String from, String to) throws IOException {
        String text = Files.readString(module.resolve(path));
        assertThat(text).contains(from);
        write(module, path, text.replace(from, to));
    }

    private CommandRun call(Object... options) {
        return CommandRun.of(Stream.concat(Stream.of("print", module, "--out", pdf), Stream.of(options))
                .toArray());
    }

    private List<PrintedPage> print(Object... options) throws IOException {
        CommandRun call = call(options);
        assertThat(call.err()).isEmpty();
        assertThat(call.status()).isZero();
        return PrintedPage.read(pdf);
    }

    private static List<Thing> pieces(List<PrintedPage> pages) {
        return pages.stream().flatMap(page -> page.pieces().stream()).toList();
    }

    @Test
    void bleedRunsThreeMillimetresPastTheMarksAndTurnedCardsHaveUprightBacks() throws IOException {
        List<PrintedPage> pages = print("--only", "cards", "--bleed");
        assertThat(pages).map(page -> page.pieces().size()).containsExactly(8, 8, 2, 2);
        Thing front = pages.get(0).pieces().get(0);
        Thing back = pages.get(1).pieces().get(0);
        assertThat(front.edge().getHeight()).isCloseTo(63.5, within(0.05));
        assertThat(front.ground().getHeight()).isCloseTo(69.5, within(0.05));
        assertThat(front.colours().get(0)).isEqualTo(front.colours().get(1));
        assertThat(pages.get(0).marks())
                .anyMatch(mark -> Math.abs(mark.getX1() - front.ground().getX() - 3) < 0.05);
        assertThat(back.edge().getCenterX()).isCloseTo(210 - front.edge().getCenterX(), within(0.05));
        assertThat(List.of(front.heading(), back.heading())).containsExactly(-90, 90);
    }

    @Test
    void theTrimBoxRunsAlongTheOuterCutsAndTheBleedBoxRoundTheColourOnBothSides() throws IOException {
        List<PrintedPage> pages = print("--only", "cards", "--bleed", "--back-offset", "2,1");
        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            for (int i = 0; i < pages.size(); i++) {
                List<Thing> cards = pages.get(i).pieces();
                assertBox(document.getPage(i).getTrimBox(), cards.stream().map(Thing::edge));
                assertBox(document.getPage(i).getBleedBox(), cards.stream().map(Thing::ground));
            }
        }
    }

    private static void assertBox(PDRectangle box, Stream<Rectangle2D> areas) {
        Rectangle2D all = areas.reduce(Rectangle2D::createUnion).orElseThrow();
        assertThat(DoubleStream.of(box.getLowerLeftX(), box.getUpperRightX(), box.getUpperRightY(), box.getLowerLeftY())
                        .map(points -> points * 25.4 / 72)
                        .toArray())
                .containsExactly(
                        new double[] {all.getMinX(), all.getMaxX(), 297 - all.getMinY(), 297 - all.getMaxY()},
                        within(0.05));
    }

    @Test
    void theCheckAndThePrintNameACardWhoseTextShrinksPastReadingAndADamagedPicture() throws IOException {
        write(
                module,
                "layouts/plain.yaml",
                "size: [150, 210]\nelements: [{text: '{name}', in: [5, 5, 140, 30], size: 12}]");
        change("decks/orders.yaml", "name: Rest", "layout: plain, name: " + "Rest a while. ".repeat(90));
        change("decks/orders.yaml", "name: March", "art: art/cut.png, name: March");
        write(module, "art/cut.png", "");
        CommandRun check = CommandRun.of("check", module);
        assertThat(check.status()).isZero();
        assertThat(check.out())
                .contains("\"rest\"", "too small to read", "art/cut.png", "the file is empty")
                .doesNotContain("march");
        assertThat(call("--only", "cards").err()).contains("too small to read", "art/cut.png");
    }

    @Test
    void letterPaperTakesNineCardsWithoutBacksOrMarks() throws IOException {
        List<PrintedPage> pages = print("--only", "cards", "--paper", "Letter", "--no-card-backs", "--no-crop-marks");
        assertThat(pages).map(page -> page.pieces().size()).containsExactly(9, 1);
        assertThat(pages.get(0).width()).isCloseTo(215.9, within(0.01));
        assertThat(pages.get(0).marks()).isEmpty();
    }

    @Test
    void facesGoBackToBackUnlessEachMustBeHidden() throws IOException {
        assertThat(print("--only", "counters"))
                .map(page -> page.pieces().size())
                .containsExactly(8, 4);
        change("pieces/army.yaml", "name: Army", "name: Army\nseen-by: owner");
        List<PrintedPage> pages = print("--only", "counters");
        assertThat(pages).map(page -> page.pieces().size()).containsExactly(12, 12);
        assertThat(pages.get(1).pieces()).noneMatch(back -> back.says("Guard"));
    }

    @Test
    void countersOfAnySizesAllFitOnThePaperApartFromEachOther() throws IOException {
        Random random = new Random(8);
        StringBuilder roster = new StringBuilder("pieces:\n");
        int total = 0;
        for (int i = 0; i < 30; i++) {
            String size = (20 + random.nextInt(i < 4 ? 900 : 120)) + ", " + (20 + random.nextInt(i < 4 ? 600 : 120));
            int count = 1 + random.nextInt(i < 4 ? 2 : 30);
            write(
                    module,
                    "layouts/l" + i + ".yaml",
                    "size: [" + size + "]\nelements: [{rect: [0, 0, " + size + "], fill: \"#336699\"}]\n");
            roster.append("  p" + i + ": {layout: l" + i + ", count: " + count + "}\n");
            total += count;
        }
        write(module, "pieces/bits.yaml", roster.toString());
        List<PrintedPage> pages = print("--only", "counters", "--bleed");
        assertThat(pieces(pages)).hasSize(total + 12);
        for (PrintedPage page : pages) {
            List<Thing> all = page.pieces();
            for (Thing piece : all) {
                assertThat(new Rectangle2D.Double(8.9, 8.9, 192.2, 279.2).contains(piece.ground()))
                        .isTrue();
                assertThat(all.stream()
                                .filter(other -> other.ground().intersects(piece.edge()))
                                .count())
                        .isEqualTo(1);
            }
        }
    }

    @Test
    void theScaleIsChosenAndWhatOutgrowsThePaperIsShrunkWithAWarning() throws IOException {
        assertThat(pieces(print("--only", "cards", "--card-width", 44))
                        .get(0)
                        .edge()
                        .getWidth())
                .isCloseTo(44, within(0.05));
        write(module, "maps/window.yaml", "size: [900, 900]\n");
        List<PrintedPage> posters = print("--only", "maps", "--poster", "--units-per-inch", 50);
        assertThat(posters).as("without the blank map").hasSize(1);
        PrintedPage poster = posters.get(0);
        assertThat(poster.pieces().get(0).ground().getWidth()).isCloseTo(26 * 25.4, within(0.05));
        assertThat(poster.width()).isGreaterThan(26 * 25.4);
        write(module, "layouts/mat.yaml", "size: [2000, 1000]\n");
        write(module, "pieces/mats.yaml", "pieces:\n  mat: {name: Mat, layout: mat}\n");
        assertThat(call("--only", "counters").err())
                .startsWith("warning: counter mat \"Mat\": it is larger than the paper, and is printed at 52%");
    }

    @Test
    void aKitSpeaksTheLanguageAskedForAndListsTheSetUp() throws IOException {
        print("--language", "es");
        assertThat(PrintedPage.text(pdf))
                .contains("Marcha", "Despliegue: Opening", "guía de montaje", "2 × Guard, cara 2", "Blue: mano");
        byte[] first = Files.readAllBytes(pdf);
        print("--language", "es");
        assertThat(pdf).hasBinaryContent(first);
    }

    @Test
    void everyWordOfAKitHasItsSpanish() throws IOException {
        List<String> said = new ArrayList<>();
        try (Stream<Path> sources = Files.list(CommandRun.ROOT.resolve("editor/src/main/java/liege/publish"))) {
            for (Path source : sources.toList()) {
                Pattern.compile("\\.say\\(\\s*\"([^\"]*)\"")
                        .matcher(Files.readString(source))
                        .results()
                        .forEach(call -> said.add(call.group(1)));
            }
        }
        assertThat(said).hasSizeGreaterThan(30).allMatch(Words.of(PrintKit.class)::translates);
    }

    @Test
    void theRulebookIsTextWhateverItHolds() throws IOException {
        String many = IntStream.range(0x100, 0x24f)
                .filter(Character::isLetter)
                .mapToObj(Character::toString)
                .collect(Collectors.joining(" "));
        write(
                module,
                "text/rulebook.md",
                "\ufeff# Rules\r\n\r\n1. Roll *two* dice) Tj \\\\ <b>now</b>.\r\n\r\n| Die | Loss |\r\n|---|---|\r\n| 6 | All |\r\n\r\n"
                        + "[Site](https://example.org/) ![A chart](https://example.org/a.png) Jose\u0301\r\n\r\n" + many
                        + "\n\n" + "Long. ".repeat(2000));
        assertThat(print("--only", "rulebook")).hasSizeGreaterThan(2);
        assertThat(PrintedPage.text(pdf))
                .contains(
                        "Rules 1. Roll two dice) Tj \\ <b>now</b>.",
                        "Die Loss 6 All",
                        "Site A chart José",
                        "Ā ā",
                        "Ɍ ɍ")
                .doesNotContain("example");
    }

    @Test
    void aTableIsPrintedWithItsLegendAndInPartsIfItIsWide() throws IOException {
        write(module, "rules/tables.yaml", """
                tables:
                  fire:
                    name: Musketry
                    description: Halve it in rain.
                    columns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10-11, 12-14, 15-19, 20+]
                    rows:
                      1-3: ["", 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, R]
                      4+: [1, 1, 1, 2, 2, 2, 3, 3, 3, R, R, R, R]
                    legend: {R: Rout}
                """);
        print("--only", "aid");
        assertThat(PrintedPage.text(pdf))
                .contains(
                        "Musketry Halve it in rain. 1d6 1 2 3 4 5 6 1-3 – 0 0 1 1 1 4+ 1 1 1 2 2 2",
                        "15-19 20+ 1-3 2 2 2 3 3 3 R",
                        "R Rout.");
    }

    @Test
    void aCharacterThatNoFontHasIsToldByItsCard() throws IOException {
        change("decks/orders.yaml", "name: Rest", "name: \"Rest \\U0003FFF0\\e\"");
        CommandRun call = call("--only", "cards");
        assertThat(call.status()).isZero();
        assertThat(call.err())
                .startsWith("warning: card rest \"Rest")
                .contains("no font on this computer has", "U+3FFF0")
                .hasLineCount(1)
                .doesNotContain("\u001b");
    }

    @Test
    void aCharacterThatInterLacksComesFromAnotherFont() throws IOException {
        assumeTrue(new Font(Font.DIALOG, Font.PLAIN, 1).canDisplay('♞'), "no font here has chess pieces");
        change("decks/orders.yaml", "name: Rest", "name: Rest ♞");
        print("--only", "cards");
        assertThat(PrintedPage.text(pdf)).contains("Rest ♞");
    }

    @Test
    void onlyWhatChangedIsPrintedAgain() throws IOException {
        Path older = make("older");
        assertThat(call("--since", older).err()).contains("nothing that is printed has changed");
        assertThat(PrintedPage.read(pdf)).hasSize(1);
        change("decks/orders.yaml", "count: 7", "count: 9");
        change("decks/orders.yaml", "name: Rest", "name: Sleep");
        change("maps/land.yaml", "Easton", "Newton");
        List<PrintedPage> pages = print("--since", older, "--only", "cover,cards,counters,maps");
        assertThat(pages.get(2).pieces())
                .map(Thing::text)
                .map(text -> text.substring(0, 5))
                .containsExactly("March", "March", "Sleep", "Sleep", "Sleep");
        assertThat(pages)
                .map(PrintedPage::footer)
                .map(footer -> footer.replaceAll(".*·  |\\d / \\d$", ""))
                .containsExactly(
                        "Cover",
                        "Cover (backs)",
                        "Cards: Orders",
                        "Cards: Orders (backs)",
                        "Land: assembly key",
                        "Land B1",
                        "List of changes");
        assertThat(PrintedPage.text(pdf)).contains("Easton");
        assertThat(CommandRun.of("print", module, "--png", folder.resolve("new"), "--since", older, "--dpi", 30)
                        .out())
                .contains("2 pictures");
    }

    @Test
    void eachSheetOfAMapCarriesOnlyItsPartOfTheScanAndArtWithEffectsIsKept() throws IOException {
        BufferedImage scan = new BufferedImage(1300, 900, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = scan.createGraphics();
        g.setColor(Color.GREEN);
        g.fillRect(900, 0, 400, 900);
        write(module, "art/glow.svg", """
                <svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><radialGradient id="g">
                <stop stop-color="#f0f"/><stop offset="1" stop-color="#f0f"/></radialGradient><filter id="f"><feGaussianBlur stdDeviation="0.1"/></filter>
                <rect width="9" height="9" fill="url(#g)" filter="url(#f)"/></svg>""");
        ImageIO.write(scan, "png", module.resolve("art/scan.png").toFile());
        change("maps/land.yaml", "name: Land", "name: Land\nimage: art/scan.png");
        change("decks/orders.yaml", "count: 7", "art: art/glow.svg");
        List<PrintedPage> pages = print("--only", "cards,maps", "--no-card-backs");
        assertThat(pages.subList(2, 4))
                .allMatch(page -> page.things().get(0).images().get(0).getWidth() < 750);
        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            PDFRenderer renderer = new PDFRenderer(document);
            Rectangle2D card = pages.get(0).pieces().get(0).edge();
            assertThat(renderer.renderImageWithDPI(0, 25.4f).getRGB((int) card.getCenterX(), (int) card.getCenterY())
                            & 0xf0f0f0)
                    .isEqualTo(0xf000f0);
            // Unit 900 is 238 mm along the map, and so 71 mm along the second sheet.
            BufferedImage second = renderer.renderImageWithDPI(3, 25.4f);
            assertThat(List.of(second.getRGB(69, 50) & 0xf0f0f0, second.getRGB(73, 50) & 0xf0f0f0))
                    .containsExactly(0, 0x00f000);
        }
        Files.writeString(module.resolve("art/scan.png"), "damaged");
        assertThat(call("--only", "maps").err()).contains("warning: map land: art/scan.png cannot be shown");
    }

    @Test
    void singlePicturesHaveTheResolutionAskedForAndReplaceOnlyTheirOwnKind() throws IOException {
        Path out = folder.resolve("single pictures");
        for (int again = 0; again < 2; again++) {
            assertThat(CommandRun.of("print", module, "--png", out, "--dpi", 200)
                            .out())
                    .contains("10 pictures");
        }
        BufferedImage card = ImageIO.read(out.resolve("cards/orders/march.png").toFile());
        assertThat(List.of(card.getWidth(), card.getHeight())).containsExactly(500, 700);
        assertThat(card.getRGB(250, 40) & 0xffffff).isEqualTo(0x3f4a5a);
        BufferedImage map = ImageIO.read(out.resolve("maps/land.png").toFile());
        assertThat(map.getWidth()).isEqualTo(2708);
        assertThat(map.getRGB(900, 1800)).as("in the second band").isEqualTo(map.getRGB(900, 100));
        ImageIO.write(card, "png", out.resolve("maps/land.png").toFile());
        CommandRun refused = CommandRun.of("print", module, "--png", out, "--dpi", 100);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("land.png exists and is not one of Liege's");
        assertThat(ImageIO.read(out.resolve("cards/orders/march.png").toFile()).getWidth())
                .isEqualTo(500);
    }

    @Test
    void singlePicturesKeepTheirNamesInAnyScript() throws IOException {
        assumeTrue(
                Charset.forName(System.getProperty("sun.jnu.encoding"))
                        .newEncoder()
                        .canEncode("ш"),
                "file names are not Unicode in this locale");
        change("decks/orders.yaml", "march:", "марш:");
        Path out = folder.resolve("names");
        CommandRun.of("print", module, "--png", out, "--only", "cards", "--dpi", 20);
        assertThat(out.resolve("cards/orders/марш.png")).exists();
    }

    @Test
    void nothingOfAnotherKindIsOverwrittenAndGivingUpLeavesNothingBehind() throws IOException {
        Files.writeString(pdf, "notes");
        assertThat(call().err()).contains("is not a PDF, so it was left alone");
        assertThat(pdf).hasContent("notes");
        Files.writeString(pdf, "%PDF-old");
        ModuleFiles files = ModuleFiles.open(module);
        Edition edition = new Edition(ModuleReader.read(files).module(), files, null, null, PrintScale.USUAL);
        PrintOrder order = new PrintOrder(Paper.A4, Set.of(KitPart.CARDS), false, true, true, false, new Point(0, 0));
        PrintKit kit = PrintKit.of(edition, order, null);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> kit.write(pdf)).isInstanceOf(CancellationException.class);
            assertThatThrownBy(() -> PictureExport.write(edition, order, null, 100, folder.resolve("single")))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
        assertThat(pdf).hasContent("%PDF-old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game", "kit.pdf");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--paper=a3",
                "--only=crads",
                "--language=fr",
                "--scenario=x",
                "--back-offset=1",
                "--back-offset=9,0",
                "--units-per-inch=NaN",
                "--card-width=0",
                "--dpi=0"
            })
    void aWrongOptionIsAWrongCall(String option) {
        assertThat(call(option).status()).isEqualTo(2);
        assertThat(pdf).doesNotExist();
    }

    static List<String> templates() {
        return Templates.names();
    }

    @ParameterizedTest
    @MethodSource("templates")
    void everyTemplatePrints(String template) throws IOException {
        module = folder.resolve(template);
        Templates.create(template, module);
        assertThat(call().status()).isZero();
        List<PrintedPage> pages = PrintedPage.read(pdf);
        assertThat(pages.get(pages.size() - 1).footer()).endsWith(pages.size() + " / " + pages.size());
        assertThat(pages.size() > 1).isEqualTo(!template.equals(Templates.EMPTY));
    }
}
