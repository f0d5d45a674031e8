package liege.publish;

import java.awt.Font;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.diff.Difference;
import liege.diff.ModuleDiff;
import liege.model.GameMap;
import liege.model.Layout;
import liege.model.Scenario;
import liege.table.TextPainter;
import liege.yaml.SafeWrite;
import org.jspecify.annotations.Nullable;

/** A print-and-play kit, laid out. Nothing is drawn until a page is looked at or the file is written. */
public final class PrintKit {
    /** Pixels to the millimetre at which two versions of a page are compared. */
    private static final double RESOLUTION = 4;

    private final Edition edition;
    private final List<KitSection> sections;
    private final List<KitPage> pages = new ArrayList<>();

    private PrintKit(Edition edition, List<KitSection> sections) {
        this.edition = edition;
        this.sections = sections;
        int count =
                sections.stream().mapToInt(section -> section.pages().size()).sum();
        sections.forEach(section ->
                section.pages().forEach(page -> pages.add(page.with(footer(page, pages.size() + 1, count)))));
    }

    /** With an older version, the kit holds only what somebody who has printed that one needs. */
    public static PrintKit of(Edition edition, PrintOrder order, @Nullable Edition older) throws IOException {
        List<KitSection> sections = new ArrayList<>();
        for (KitPart part : List.of(KitPart.CARDS, KitPart.COUNTERS)) {
            if (order.parts().contains(part)) {
                boolean cards = part == KitPart.CARDS;
                List<Cutout> all = Cutout.of(edition, order, cards);
                sections.add(CutSheets.of(
                        edition,
                        order,
                        older == null ? all : Cutout.beyond(all, Cutout.of(older, order, cards)),
                        cards));
            }
        }
        sections.addAll(older == null ? uncut(edition, order) : changed(edition, order, older));
        sections.removeIf(section -> section.pages().isEmpty());
        // So each front is an odd page, and one run of the printer makes all that has two sides.
        sections.sort(Comparator.comparing(section -> !section.twoSided()));
        if (sections.isEmpty() && !order.parts().equals(Set.of(KitPart.COVER))) {
            edition.warnings.add(
                    edition.title(),
                    older == null ? "it has none of the parts asked for" : "nothing that is printed has changed");
        }
        if (order.parts().contains(KitPart.COVER) || sections.isEmpty()) {
            String subtitle = older == null
                    ? edition.say("Print and play, version {0}", edition.module.version())
                    : edition.say(
                            "What changed from version {0} to {1}", older.module.version(), edition.module.version());
            if (older != null && !sections.isEmpty()) {
                sections.add(differences(edition, order, older));
                sections.removeIf(section -> section.pages().isEmpty());
            }
            sections.add(0, CoverSheet.of(edition, order, List.copyOf(sections), subtitle));
        }
        return new PrintKit(edition, sections);
    }

    /** Only these sections, with no cover. */
    static PrintKit of(Edition edition, List<KitSection> sections) {
        return new PrintKit(
                edition,
                sections.stream().filter(section -> !section.pages().isEmpty()).toList());
    }

    private static List<KitSection> uncut(Edition edition, PrintOrder order) throws IOException {
        List<KitSection> sections = new ArrayList<>(maps(edition, order));
        sections.addAll(reading(edition, order));
        return sections;
    }

    private static List<KitSection> maps(Edition edition, PrintOrder order) {
        return order.parts().contains(KitPart.MAPS)
                ? edition.module.maps().stream()
                        .filter(map -> !isBlank(map))
                        .map(map -> MapSheets.of(edition, order, map))
                        .toList()
                : List.of();
    }

    /** Such a map is only a window to keep pieces in. */
    private static boolean isBlank(GameMap map) {
        return !map.isPictured()
                && Stream.of(
                                map.spaces(),
                                map.boxes(),
                                map.tracks(),
                                map.style().inscriptions())
                        .allMatch(List::isEmpty);
    }

    private static List<KitSection> reading(Edition edition, PrintOrder order) throws IOException {
        List<KitSection> sections = new ArrayList<>();
        if (order.parts().contains(KitPart.SETUP)) {
            List<Scenario> scenarios =
                    edition.scenario == null ? edition.module.scenarios() : List.of(edition.scenario);
            scenarios.forEach(scenario -> sections.add(SetupSheets.of(edition, order.paper(), scenario)));
        }
        if (order.parts().contains(KitPart.RULEBOOK)) {
            sections.add(
                    RulebookPages.of(edition, order.paper(), edition.say("Rulebook"), RulebookPages.markdown(edition)));
            sections.add(RulebookPages.charts(edition, order.paper()));
        }
        if (order.parts().contains(KitPart.RULES)
                && !edition.rules().isEmpty()
                && edition.rulebook().includes().isEmpty()) {
            sections.add(RulebookPages.of(
                    edition,
                    order.paper(),
                    edition.say("Rules"),
                    edition.rules().whole()));
        }
        if (order.parts().contains(KitPart.AID)) {
            sections.add(RulebookPages.aid(edition, order.paper()));
        }
        return sections;
    }

    /** A map is mended sheet by sheet. What is read from page to page is printed again whole. */
    private static List<KitSection> changed(Edition edition, PrintOrder order, Edition older) throws IOException {
        Set<String> printed = uncut(older, order).stream()
                .flatMap(section -> section.pages().stream())
                .map(page -> page.whole().fingerprint(RESOLUTION))
                .collect(Collectors.toSet());
        Predicate<KitPage> fresh = page -> !printed.contains(page.whole().fingerprint(RESOLUTION));
        List<KitSection> sections = new ArrayList<>();
        for (KitSection map : maps(edition, order)) {
            sections.add(new KitSection(
                    map.name(), false, map.pages().stream().filter(fresh).toList()));
        }
        reading(edition, order).stream()
                .filter(section -> section.pages().stream().anyMatch(fresh))
                .forEach(sections::add);
        return sections;
    }

    private static KitSection differences(Edition edition, PrintOrder order, Edition older) throws IOException {
        String name = edition.say("List of changes");
        PageFlow flow = new PageFlow(edition, order.paper(), name, "the list of changes");
        List<Difference> differences = ModuleDiff.between(
                new ModuleDiff.Version(older.files, older.written),
                new ModuleDiff.Version(edition.files, edition.written));
        if (!differences.isEmpty()) {
            flow.heading(name, 1);
        }
        for (Difference difference : differences) {
            flow.paragraph(StyledParagraph.of(difference.toString(), Font.PLAIN), 5, "•");
            flow.space(1);
        }
        return new KitSection(name, false, flow.pages());
    }

    private PlacedFigure footer(KitPage page, int number, int count) {
        double length = (page.tall() ? page.height() : page.width()) - 28;
        String text = edition.title() + " " + edition.module.version() + "  ·  " + page.title();
        Figure line = edition.figure("the page footers", Math.max(length, 20), 4, g -> {
            g.setColor(KitPen.QUIET);
            KitPen.left(g, text, 0, 2, length - 18, 2.4, false);
            TextPainter.fitted(
                    g, number + " / " + count, new Rectangle2D.Double(0, 0, length, 4), 2.4, false, Layout.Align.RIGHT);
        });
        return page.tall()
                ? new PlacedFigure(line, new AffineTransform(0, -1, 1, 0, 2.8, page.height() - 14))
                : line.at(14, page.height() - 7.6);
    }

    /** What each page holds. */
    public List<String> titles() {
        return pages.stream().map(KitPage::title).toList();
    }

    /** A page, counted from 0, as large as fits in so many pixels. */
    public BufferedImage preview(int index, int width, int height) {
        KitPage page = pages.get(index);
        double scale = Math.min(width / page.width(), height / page.height());
        return page.whole().picture((int) Math.max(1, page.width() * scale), (int) Math.max(1, page.height() * scale));
    }

    /** Refuses a file that holds anything but a PDF. */
    public static void checkReplaceable(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                String start = new String(in.readNBytes(5), StandardCharsets.ISO_8859_1);
                if (!start.isEmpty() && !start.equals("%PDF-")) {
                    throw new IOException(file + " exists and is not a PDF, so it was left alone");
                }
            }
        }
    }

    /** Writes the PDF wholly or not at all, and over nothing but another PDF. */
    public void write(Path file) throws IOException {
        checkReplaceable(file);
        Map<Integer, String> bookmarks = new TreeMap<>();
        int first = 0;
        for (KitSection section : sections) {
            bookmarks.put(first, section.name());
            first += section.pages().size();
        }
        SafeWrite.stream(file, out -> PdfFile.write(edition, pages, bookmarks, out));
    }
}
