package liege.publish;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.table.TextPainter;

/** Strips of text and pictures, poured into as many pages as they need. */
final class PageFlow {
    static final double SIZE = 3.4;
    static final double LEADING = 1.42;

    private static final double MARGIN = 20;
    private static final double[] HEADINGS = {7.5, 5, 4};

    /**
     * What is never split between pages. Its ink and stamps are measured from its top left corner.
     *
     * @param kept whether it stays on a page with the next
     */
    record Strip(double height, boolean kept, Consumer<Graphics2D> ink, List<PlacedFigure> stamps) {}

    private record Spaced(double before, Strip strip) {}

    private final Edition edition;
    private final Paper paper;
    private final String title;
    private final String subject;
    private final List<Spaced> strips = new ArrayList<>();
    private double pending;
    private double zoom = 1;

    PageFlow(Edition edition, Paper paper, String title, String subject) {
        this.edition = edition;
        this.paper = paper;
        this.title = title;
        this.subject = subject;
    }

    /** Sets all that follows so much smaller. It is for text and tables: pictures keep their size. */
    void shrink(double share) {
        zoom = share;
    }

    double width() {
        return (paper.width - 2 * MARGIN) / zoom;
    }

    double height() {
        return (paper.height - 2 * MARGIN) / zoom;
    }

    /** Leaves at least so much room before the next strip, unless that starts a page. */
    void space(double room) {
        pending = Math.max(pending, room);
    }

    void add(Strip strip) {
        strips.add(new Spaced(pending, strip));
        pending = 0;
    }

    void add(double height, Consumer<Graphics2D> ink) {
        add(new Strip(height, false, ink, List.of()));
    }

    void heading(String text, int level) {
        heading(StyledParagraph.of(text, Font.BOLD), level);
    }

    void heading(StyledParagraph text, int level) {
        double size = HEADINGS[Math.min(level, HEADINGS.length) - 1];
        space(size * 1.3);
        for (TextPainter.Line line : text.lines(size, width(), edition.words.language())) {
            add(new Strip(size * 1.25, true, g -> line.draw(g, 0, size), List.of()));
        }
        space(size * 0.45);
    }

    void paragraph(String text) {
        if (!text.isBlank()) {
            paragraph(StyledParagraph.of(text.strip(), Font.PLAIN), 0, "");
            space(2.4);
        }
    }

    /** No first or last line is left alone on a page. The bullet hangs to the left of the first. */
    void paragraph(StyledParagraph text, double indent, String bullet) {
        List<TextPainter.Line> lines = text.lines(SIZE, width() - indent, edition.words.language());
        for (int i = 0; i < lines.size(); i++) {
            TextPainter.Line line = lines.get(i);
            String mark = i == 0 ? bullet : "";
            boolean kept = lines.size() > 1 && (i == 0 || i == lines.size() - 2);
            add(new Strip(
                    SIZE * LEADING,
                    kept,
                    g -> {
                        TextPainter.centred(g, mark, indent - 3.2, SIZE * 0.7, SIZE, false);
                        line.draw(g, indent, SIZE * 1.06);
                    },
                    List.of()));
        }
    }

    /** Figures of one size, over each other. */
    void centred(Figure... layers) {
        List<PlacedFigure> stamps = Stream.of(layers)
                .map(layer -> layer.at((width() - layer.width()) / 2, 0))
                .toList();
        space(3);
        add(new Strip(layers[0].height(), false, g -> {}, stamps));
        space(4);
    }

    void rule() {
        add(0.2, g -> KitPen.lines(g, KitPen.FAINT, 0.2, List.of(new Line2D.Double(0, 0.1, width(), 0.1))));
    }

    /** Rows of cells between rules. Each column's share of the width follows the length of what it holds. */
    void table(List<List<StyledParagraph>> rows) {
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        double[] wanted = new double[columns];
        for (List<StyledParagraph> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                for (TextPainter.Line line : row.get(i).lines(SIZE, width(), edition.words.language())) {
                    wanted[i] = Math.max(wanted[i], line.layout().getAdvance() + 5);
                }
            }
        }
        double[] widths = share(wanted);
        space(3);
        for (int r = 0; r < rows.size(); r++) {
            List<StyledParagraph> row = rows.get(r);
            List<List<TextPainter.Line>> cells = IntStream.range(0, row.size())
                    .mapToObj(i -> row.get(i).lines(SIZE, widths[i] - 3, edition.words.language()))
                    .toList();
            int lines = cells.stream().mapToInt(List::size).max().orElse(0);
            space(1);
            for (int each = 0; each < lines; each++) {
                int line = each;
                add(new Strip(
                        SIZE * LEADING,
                        true,
                        g -> {
                            double x = 0;
                            for (int i = 0; i < cells.size(); x += widths[i++]) {
                                if (line < cells.get(i).size()) {
                                    cells.get(i).get(line).draw(g, x, SIZE * 1.06);
                                }
                            }
                        },
                        List.of()));
            }
            boolean head = r == 0;
            Line2D under = new Line2D.Double(0, 1, Arrays.stream(widths).sum(), 1);
            add(new Strip(
                    1.2, head, g -> KitPen.lines(g, head ? KitPen.INK : KitPen.FAINT, 0.2, List.of(under)), List.of()));
        }
        space(4);
    }

    /** Narrow columns get what they want, and the wide ones split the rest. */
    private double[] share(double[] wanted) {
        double room = width();
        double most = room;
        double[] rising = Arrays.stream(wanted).sorted().toArray();
        for (int i = 0; i < rising.length; room -= rising[i++]) {
            if (rising[i] > room / (rising.length - i)) {
                most = room / (rising.length - i);
                break;
            }
        }
        double limit = most;
        return Arrays.stream(wanted).map(each -> Math.min(each, limit)).toArray();
    }

    List<KitPage> pages() {
        List<KitPage> pages = new ArrayList<>();
        int first = 0;
        while (first < strips.size()) {
            int end = first + 1;
            double used = strips.get(first).strip().height();
            while (end < strips.size()
                    && used + strips.get(end).before() + strips.get(end).strip().height() <= height()) {
                used += strips.get(end).before() + strips.get(end).strip().height();
                end++;
            }
            int cut = end;
            while (cut < strips.size()
                    && cut > first
                    && strips.get(cut - 1).strip().kept()) {
                cut--;
            }
            end = cut > first ? cut : end;
            pages.add(page(List.copyOf(strips.subList(first, end))));
            first = end;
        }
        return pages;
    }

    private KitPage page(List<Spaced> part) {
        List<PlacedFigure> stamps = new ArrayList<>();
        double[] tops = new double[part.size()];
        for (int i = 0; i < tops.length; i++) {
            double top = i == 0
                    ? MARGIN
                    : tops[i - 1]
                            + part.get(i - 1).strip().height()
                            + part.get(i).before();
            tops[i] = top;
            part.get(i).strip().stamps().forEach(stamp -> stamps.add(stamp.moved(MARGIN, top)));
        }
        Figure ink = edition.figure(subject, paper.width, paper.height, g -> {
            AffineTransform page = g.getTransform();
            for (int i = 0; i < tops.length; i++) {
                g.setTransform(page);
                g.translate(MARGIN, MARGIN + (tops[i] - MARGIN) * zoom);
                g.scale(zoom, zoom);
                g.setColor(KitPen.INK);
                part.get(i).strip().ink().accept(g);
            }
        });
        stamps.add(0, ink.at(0, 0));
        return new KitPage(title, paper.width, paper.height, stamps);
    }
}
