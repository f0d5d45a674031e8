package liege.publish;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import liege.model.Layout;
import liege.table.TextPainter;

/** A kit's first sheet: what to print how, a ruler, and a target that shows how far off the backs are. */
final class CoverSheet {
    private static final double TARGET_ABOVE_FOOT = 32;
    private static final int MOST_ROWS = 12;

    private final Edition edition;
    private final PrintOrder order;
    private final String name;

    private CoverSheet(Edition edition, PrintOrder order) {
        this.edition = edition;
        this.order = order;
        name = edition.say("Cover");
    }

    /** The sections are those that follow, the two-sided ones first. */
    static KitSection of(Edition edition, PrintOrder order, List<KitSection> sections, String subtitle) {
        CoverSheet cover = new CoverSheet(edition, order);
        boolean twoSided = sections.stream().anyMatch(KitSection::twoSided);
        KitPage front = cover.front(sections, subtitle, twoSided);
        return new KitSection(
                cover.name, twoSided, twoSided ? List.of(front.with(cover.cross()), cover.back()) : List.of(front));
    }

    private KitPage front(List<KitSection> sections, String subtitle, boolean twoSided) {
        PageFlow flow = new PageFlow(edition, order.paper(), name, "the cover");
        flow.add(14, g -> KitPen.left(g, edition.title(), 0, 6, flow.width(), 10, true));
        flow.add(8, g -> {
            g.setColor(KitPen.QUIET);
            KitPen.left(g, subtitle, 0, 3, flow.width(), 4, false);
        });
        String credits = edition.words.text(edition.module.credits()).strip();
        if (!credits.isEmpty()) {
            flow.add(
                    13,
                    g -> TextPainter.fitted(
                            g, credits, new Rectangle2D.Double(0, 0, flow.width(), 13), 2.9, false, Layout.Align.LEFT));
        }
        if (sections.isEmpty()) {
            flow.paragraph(edition.say("There is nothing to print."));
        } else {
            contents(flow, sections, twoSided ? 3 : 2);
        }
        flow.heading(edition.say("Check the scale"), 3);
        flow.paragraph(edition.say(
                "Print at actual size, not fitted to the page. These rulers must be 150 mm and 6 inches long."));
        flow.add(22, CoverSheet::rulers);
        if (twoSided) {
            flow.heading(edition.say("Check the backs"), 3);
            flow.paragraph(edition.say(
                    "Print this sheet on both sides, turned over its long edge, and follow the other side."));
        }
        return flow.pages().get(0);
    }

    private void contents(PageFlow flow, List<KitSection> sections, int firstPage) {
        int next = firstPage;
        int end = firstPage
                + sections.stream().mapToInt(section -> section.pages().size()).sum();
        for (int i = 0; i < Math.min(sections.size(), MOST_ROWS); i++) {
            KitSection section = sections.get(i);
            boolean rest = i + 1 == MOST_ROWS && sections.size() > MOST_ROWS;
            int last = rest ? end - 1 : next + section.pages().size() - 1;
            String pages = last == next ? edition.say("Page {0}", last) : edition.say("Pages {0} to {1}", next, last);
            String title = rest ? edition.say("The rest") : section.name();
            String sides = section.twoSided() ? edition.say("Both sides, long edge") : edition.say("One side");
            flow.space(i == 0 ? 4 : 0);
            flow.rule();
            flow.add(6.6, g -> {
                KitPen.left(g, title, 0, 3.3, flow.width() - 80, PageFlow.SIZE, true);
                KitPen.left(g, pages, flow.width() - 76, 3.3, 32, PageFlow.SIZE, false);
                KitPen.left(g, sides, flow.width() - 42, 3.3, 42, PageFlow.SIZE, false);
            });
            next = last + 1;
        }
        flow.rule();
        flow.space(8);
    }

    private static void rulers(Graphics2D g) {
        ruler(g, 9, 150, 1, 10, -1);
        ruler(g, 11, 48, PrintScale.INCH / 8, 8, 1);
        KitPen.left(g, "cm", 156, 3, 10, 2.8, false);
        KitPen.left(g, "in", 156, 17, 10, 2.8, false);
    }

    private static void ruler(Graphics2D g, double y, int ticks, double step, int numbered, int downwards) {
        List<Line2D> lines = new ArrayList<>(List.of(new Line2D.Double(0, y, ticks * step, y)));
        for (int i = 0; i <= ticks; i++) {
            double length = i % numbered == 0 ? 4 : i % (numbered / 2) == 0 ? 2.8 : 1.6;
            lines.add(new Line2D.Double(i * step, y, i * step, y + downwards * length));
            if (i % numbered == 0) {
                TextPainter.centred(g, String.valueOf(i / numbered), i * step, y + downwards * 6, 2.8, false);
            }
        }
        KitPen.lines(g, KitPen.INK, 0.15, lines);
    }

    private PlacedFigure target(Consumer<Graphics2D> drawing) {
        Figure figure = edition.figure("the cover", 40, 40, g -> {
            g.translate(20, 20);
            drawing.accept(g);
        });
        return figure.at(order.paper().width / 2 - 20, order.paper().height - TARGET_ABOVE_FOOT - 20);
    }

    private PlacedFigure cross() {
        return target(g -> KitPen.lines(
                g, Color.BLACK, 0.3, List.of(new Line2D.Double(-14, 0, 14, 0), new Line2D.Double(0, -14, 0, 14))));
    }

    private KitPage back() {
        PageFlow flow = new PageFlow(edition, order.paper(), edition.say("{0} (backs)", name), "the cover");
        flow.heading(edition.say("Check the backs"), 2);
        flow.paragraph(
                edition.say(
                        "Hold this side towards you, against a light. The cross on the front should lie on both zeros below. If it does not, read where its lines meet the two scales, add those millimetres to the offset of the backs, and make the kit again."));
        flow.paragraph(edition.say(
                "This kit moves the backs {0} mm to the right and {1} mm down.",
                plain(order.backOffset().x()), plain(order.backOffset().y())));
        PlacedFigure scales = target(g -> {
            List<Line2D> lines = new ArrayList<>();
            g.setColor(KitPen.INK);
            for (int mm = -PrintOrder.MOST_OFFSET; mm <= PrintOrder.MOST_OFFSET; mm++) {
                double from = mm % 5 == 0 ? 7 : 9;
                lines.add(new Line2D.Double(mm, -from, mm, -12));
                lines.add(new Line2D.Double(from, mm, 12, mm));
                if (mm % 5 == 0) {
                    String number = mm < 0 ? "−" + -mm : mm > 0 ? "+" + mm : "0";
                    TextPainter.centred(g, number, mm, -14, 2.4, false);
                    TextPainter.centred(g, number, 15, mm, 2.4, false);
                }
            }
            KitPen.lines(g, KitPen.INK, 0.15, lines);
        });
        return flow.pages()
                .get(0)
                .with(scales.moved(order.backOffset().x(), order.backOffset().y()));
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
