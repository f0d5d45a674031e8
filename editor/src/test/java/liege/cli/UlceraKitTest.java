package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.cli.PrintedPage.Thing;
import liege.model.Card;
import liege.model.Deck;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.model.Seat;
import liege.model.Track;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads La Úlcera's kit back, and holds it against the module. */
class UlceraKitTest {
    private static final Path ULCERA = CommandRun.ROOT.resolve("samples/ulcera");
    private static final double RIGHT = 1.5;
    private static final double DOWN = -0.75;

    /** A piece of cardboard. Its back is null if that is blank. */
    private record Cut(PrintedPage page, Thing front, Thing back) {}

    @TempDir
    static Path folder;

    private static Module module;
    private static List<PrintedPage> pages;
    private static List<Cut> cards;
    private static List<Cut> counters;

    @BeforeAll
    static void print() throws IOException {
        Path file = folder.resolve("ulcera.pdf");
        CommandRun call = CommandRun.of(
                "print",
                ULCERA,
                "--out",
                file,
                "--only",
                "cover,cards,counters,maps",
                "--back-offset",
                RIGHT + "," + DOWN);
        assertThat(call.err()).isEmpty();
        module = ModuleReader.read(ModuleFiles.open(ULCERA)).module();
        pages = PrintedPage.read(file);
        cards = cut("·  Cartas");
        counters = cut("·  Fichas");
    }

    /** Turns each sheet over its long edge, and fails if a back lies behind no front. */
    private static List<Cut> cut(String section) {
        List<Cut> all = new ArrayList<>();
        for (int i = 0; i < pages.size(); i += 2) {
            PrintedPage page = pages.get(i);
            if (page.footer().contains(section)) {
                assertThat(page.footer()).doesNotContain("reversos");
                List<Thing> backs = new ArrayList<>(pages.get(i + 1).pieces());
                for (Thing front : page.pieces()) {
                    Rectangle2D at = front.edge();
                    Thing behind = backs.stream()
                            .filter(back -> Math.abs(back.edge().getMinX() - RIGHT - (page.width() - at.getMaxX()))
                                            < 0.05
                                    && Math.abs(back.edge().getMaxX() - RIGHT - (page.width() - at.getMinX())) < 0.05
                                    && Math.abs(back.edge().getMinY() - DOWN - at.getMinY()) < 0.05
                                    && Math.abs(back.edge().getMaxY() - DOWN - at.getMaxY()) < 0.05)
                            .findFirst()
                            .orElse(null);
                    backs.remove(behind);
                    all.add(new Cut(page, front, behind));
                }
                assertThat(backs).isEmpty();
            }
        }
        return all;
    }

    private static Layout layout(String id) {
        return module.layouts().stream()
                .filter(layout -> layout.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** All that a layout writes for a face, with anything in place of a list. */
    private static Pattern wording(String layoutId, String name, Map<String, Object> attributes) {
        StringBuilder all = new StringBuilder();
        for (Layout.Element element : layout(layoutId).elements()) {
            if (element instanceof Layout.Text text
                    && text.when().stream()
                            .allMatch(when -> when.value().equals(String.valueOf(attributes.get(when.id()))))) {
                all.append(Pattern.compile("\\{([^}]+)}")
                        .matcher(text.text())
                        .replaceAll(blank -> blank.group(1).startsWith("counted")
                                ? "\\\\E.*\\\\Q"
                                : Matcher.quoteReplacement(
                                        blank.group(1).equals("name")
                                                ? name
                                                : Objects.toString(attributes.get(blank.group(1)), ""))));
            }
        }
        return Pattern.compile("\\Q" + bare(all.toString()) + "\\E");
    }

    private static String bare(String text) {
        return text.replaceAll("[\\s\u00a0]", "");
    }

    private static boolean shows(Thing thing, Kind kind, Face face) {
        return thing != null
                && thing.says(face.layout().equals("strategy") ? kind.name() : "")
                && wording(face.layout(), kind.name(), face.attributes())
                        .matcher(bare(thing.text()))
                        .matches();
    }

    private static int colour(Kind kind) {
        return module.lists().values().stream()
                .flatMap(List::stream)
                .filter(term -> term.id().equals(kind.attributes().get("nation")))
                .mapToInt(term -> Integer.parseInt(term.color().substring(1), 16))
                .findFirst()
                .orElseThrow();
    }

    /** Strikes a kind's copies off the list. */
    private static void strike(List<Cut> left, Kind kind, Predicate<Cut> isIt) {
        List<Cut> found = left.stream().filter(isIt).limit(kind.count()).toList();
        assertThat(found).as(kind.id()).hasSize(kind.count());
        found.forEach(cut -> left.removeIf(other -> other == cut));
    }

    @Test
    void eachCardIsThereAsOftenAsItsDeckSaysOverItsDecksBack() {
        List<Cut> left = new ArrayList<>(cards);
        for (Deck deck : module.decks()) {
            Pattern back = wording(deck.back(), "", Map.of());
            for (Card card : deck.cards()) {
                strike(
                        left,
                        card,
                        cut -> shows(cut.front(), card, card.faces().get(0))
                                && back.matcher(bare(cut.back().text())).matches());
            }
        }
        assertThat(left).isEmpty();
        assertThat(cards).hasSizeGreaterThan(170).allSatisfy(cut -> {
            assertThat(cut.front().edge().getWidth()).isCloseTo(63.5, within(0.2));
            assertThat(cut.front().edge().getHeight()).isCloseTo(88.9, within(0.2));
        });
    }

    @Test
    void eachCounterIsThereAtItsSizeWithItsSecondFaceBehindIt() {
        List<Cut> left = new ArrayList<>(counters);
        for (Kind kind : module.rosters().stream()
                .flatMap(roster -> roster.kinds().stream())
                .toList()) {
            double side =
                    List.of("brigade", "depot").contains(kind.faces().get(0).layout()) ? 25.4 / 2 : 25.4 * 5 / 8;
            strike(
                    left,
                    kind,
                    cut -> cut.front().colours().get(1) == colour(kind)
                            && Math.abs(cut.front().edge().getWidth() - side) < 0.2
                            && Math.abs(cut.front().edge().getHeight() - side) < 0.2
                            && shows(cut.front(), kind, kind.faces().get(0))
                            && (kind.faces().size() == 1
                                    ? cut.back() == null
                                    : shows(cut.back(), kind, kind.faces().get(1))));
        }
        for (Track track : module.tracks()) {
            for (String seat :
                    track.perSeat() ? module.seats().stream().map(Seat::name).toList() : List.of("")) {
                assertThat(left)
                        .filteredOn(cut -> bare(cut.front().text()).equals(bare(track.name() + seat)))
                        .hasSize(1);
                left.removeIf(cut -> bare(cut.front().text()).equals(bare(track.name() + seat)));
            }
        }
        assertThat(left.stream()
                        .collect(Collectors.groupingBy(cut -> bare(cut.front().text()), Collectors.counting())))
                .isEqualTo(Map.of(
                        bare("Control Francia"), 40L,
                        bare("Control España"), 40L,
                        bare("Control Gran Bretaña"), 40L,
                        bare("Asedio +1"), 12L,
                        bare("Sin suministro"), 6L,
                        bare("Puente roto"), 6L,
                        bare("Hostigado"), 6L));
        assertThat(counters).hasSizeGreaterThan(230);
    }

    @Test
    void everyEdgeHasItsCropMarkAndNothingOverlapsOrLeavesThePaper() {
        for (Cut cut : Stream.concat(cards.stream(), counters.stream()).toList()) {
            Rectangle2D edge = cut.front().edge();
            List<Line2D> marks = cut.page().marks();
            for (double x : List.of(edge.getMinX(), edge.getMaxX())) {
                assertThat(marks.stream()
                                .anyMatch(mark -> Math.abs(mark.getX1() - x) + Math.abs(mark.getX2() - x) < 0.05))
                        .isTrue();
            }
            for (double y : List.of(edge.getMinY(), edge.getMaxY())) {
                assertThat(marks.stream()
                                .anyMatch(mark -> Math.abs(mark.getY1() - y) + Math.abs(mark.getY2() - y) < 0.05))
                        .isTrue();
            }
            Rectangle2D inside = new Rectangle2D.Double(
                    edge.getX() + 0.1, edge.getY() + 0.1, edge.getWidth() - 0.2, edge.getHeight() - 0.2);
            assertThat(new Rectangle2D.Double(6, 6, 198, 285).contains(edge)).isTrue();
            assertThat(marks.stream().noneMatch(inside::intersectsLine)).isTrue();
            assertThat(cut.page().pieces().stream()
                            .filter(other -> other.edge().intersects(inside))
                            .count())
                    .isEqualTo(1);
        }
    }

    @Test
    void theMapIsShapesAndTextOnFortySheetsThatOverlapByACentimetre() {
        List<PrintedPage> sheets = pages.stream()
                .filter(page -> page.footer().matches(".*ibérica [A-H][1-5]\\d+ / \\d+"))
                .toList();
        assertThat(sheets).hasSize(40);
        // Each sheet starts with the map's whole ground, most of which is clipped.
        Rectangle2D first = sheets.get(0).things().get(0).ground();
        assertThat(first.getWidth()).isCloseTo(55 * 25.4, within(0.2));
        assertThat(first.getHeight()).isCloseTo(45 * 25.4, within(0.2));
        Rectangle2D diagonal = sheets.get(9).things().get(0).ground();
        assertThat(first.getX() - diagonal.getX()).isCloseTo(210 - 22 - 10, within(0.05));
        assertThat(first.getY() - diagonal.getY()).isCloseTo(297 - 22 - 10, within(0.05));
        assertThat(sheets.get(0).marks())
                .anyMatch(mark -> Math.abs(mark.getX1() - 189) + Math.abs(mark.getX2() - 189) < 0.05);
        String names =
                bare(sheets.stream().map(sheet -> sheet.things().get(0).text()).collect(Collectors.joining()));
        assertThat(module.spaces()).allMatch(space -> names.contains(bare(space.name())));
        assertThat(pages)
                .flatMap(PrintedPage::things)
                .allMatch(thing -> thing.images().isEmpty());
    }

    @Test
    void theCoverHasTrueRulersAndTellsWhichPagesHaveTwoSides() {
        PrintedPage cover = pages.get(0);
        assertThat(cover.marks())
                .anyMatch(line -> Math.abs(line.getX2() - line.getX1() - 150) < 0.05)
                .anyMatch(line -> Math.abs(line.getX2() - line.getX1() - 152.4) < 0.05);
        int sides = 2 * ((cards.size() + 8) / 9);
        assertThat(cover.things().get(0).says("Cartas Páginas 3 a " + (2 + sides) + " Doble cara"))
                .isTrue();
    }
}
