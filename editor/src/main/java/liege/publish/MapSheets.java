package liege.publish;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import liege.model.GameMap;
import liege.table.TextPainter;

/** A map at true size: over as few sheets as will hold it, after a key to them, or on one page of its own size. */
final class MapSheets {
    private static final double MARGIN = 11;
    private static final double OVERLAP = 10;
    private static final int MOST_SHEETS = 400;

    /** PDF allows no page of more than 200 inches. */
    private static final double LONGEST_POSTER = 5000;

    private record Tiling(PrintedMap board, double pageWidth, double pageHeight) {
        double stepAcross() {
            return pageWidth - 2 * MARGIN - OVERLAP;
        }

        double stepDown() {
            return pageHeight - 2 * MARGIN - OVERLAP;
        }

        int columns() {
            return (int) Math.max(1, Math.ceil((board.width() - OVERLAP) / stepAcross()));
        }

        int rows() {
            return (int) Math.max(1, Math.ceil((board.height() - OVERLAP) / stepDown()));
        }

        long sheets() {
            return (long) columns() * rows();
        }

        Rectangle2D tile(int column, int row) {
            return new Rectangle2D.Double(
                            column * stepAcross(), row * stepDown(), stepAcross() + OVERLAP, stepDown() + OVERLAP)
                    .createIntersection(new Rectangle2D.Double(0, 0, board.width(), board.height()));
        }
    }

    private final Edition edition;
    private final Paper paper;
    private final Tiling tiling;
    private final String name;

    private MapSheets(PrintedMap board, Paper paper) {
        this.paper = paper;
        edition = board.edition();
        name = board.map().name();
        Tiling fewest = fewest(board);
        while (fewest.sheets() > MOST_SHEETS) {
            fewest = fewest(fewest.board().scaled(0.95));
        }
        tiling = fewest;
        tellShrunk(board, tiling.board(), "more than " + MOST_SHEETS + " sheets");
    }

    static KitSection of(Edition edition, PrintOrder order, GameMap map) {
        PrintedMap board = PrintedMap.of(edition, map);
        List<KitPage> pages = order.poster() ? List.of(poster(board)) : new MapSheets(board, order.paper()).pages();
        return new KitSection(edition.say("Map: {0}", board.map().name()), false, pages);
    }

    private static KitPage poster(PrintedMap wanted) {
        PrintedMap board = wanted.scaled(Math.min(1, LONGEST_POSTER / Math.max(wanted.width(), wanted.height())));
        tellShrunk(wanted, board, "more than five metres");
        return new KitPage(
                board.map().name(),
                board.width() + 2 * MARGIN,
                board.height() + 2 * MARGIN,
                List.of(board.whole().at(MARGIN, MARGIN)),
                new Rectangle2D.Double(MARGIN, MARGIN, board.width(), board.height()));
    }

    private static void tellShrunk(PrintedMap wanted, PrintedMap board, String need) {
        if (board.unit() < wanted.unit()) {
            int percent = (int) (100 * board.unit() / wanted.unit());
            board.edition()
                    .warnings
                    .add(board.subject(), "it would take " + need + ", and is printed at " + percent + "% of its size");
        }
    }

    private Tiling fewest(PrintedMap board) {
        Tiling upright = new Tiling(board, paper.width, paper.height);
        Tiling sideways = new Tiling(board, paper.height, paper.width);
        return sideways.sheets() < upright.sheets() ? sideways : upright;
    }

    private List<KitPage> pages() {
        List<KitPage> pages = new ArrayList<>();
        if (tiling.sheets() > 1) {
            pages.add(key());
        }
        for (int row = 0; row < tiling.rows(); row++) {
            for (int column = 0; column < tiling.columns(); column++) {
                pages.add(sheet(column, row));
            }
        }
        return pages;
    }

    private static String label(int column, int row) {
        return letters(column) + (row + 1);
    }

    private static String letters(int column) {
        return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    private KitPage sheet(int column, int row) {
        Rectangle2D tile = tiling.tile(column, row);
        Figure part = tiling.board().part(tile, tiling.board().painter()::paint);
        Figure guides = edition.figure(
                tiling.board().subject(), tiling.pageWidth(), tiling.pageHeight(), g -> guides(g, column, row, tile));
        String title = tiling.sheets() == 1 ? name : name + " " + label(column, row);
        return new KitPage(
                title,
                tiling.pageWidth(),
                tiling.pageHeight(),
                List.of(part.at(MARGIN, MARGIN), guides.at(0, 0)),
                new Rectangle2D.Double(MARGIN, MARGIN, tile.getWidth(), tile.getHeight()));
    }

    /** Black marks show the edges to cut, and red ones where the next sheet's edge goes. */
    private void guides(Graphics2D g, int column, int row, Rectangle2D tile) {
        double right = MARGIN + tile.getWidth();
        double bottom = MARGIN + tile.getHeight();
        List<Line2D> cuts = new ArrayList<>();
        List<Line2D> joins = new ArrayList<>();
        g.setColor(KitPen.QUIET);
        if (column > 0) {
            cuts.addAll(upright(MARGIN, bottom));
            TextPainter.centred(g, label(column - 1, row), MARGIN - 3.5, (MARGIN + bottom) / 2, 2.8, false);
        }
        if (row > 0) {
            cuts.addAll(level(MARGIN, right));
            TextPainter.centred(g, label(column, row - 1), (MARGIN + right) / 2, MARGIN - 3, 2.8, false);
        }
        if (column + 1 < tiling.columns()) {
            joins.addAll(upright(right - OVERLAP, bottom));
            TextPainter.centred(g, label(column + 1, row), right + 3.5, (MARGIN + bottom) / 2, 2.8, false);
        }
        if (row + 1 < tiling.rows()) {
            joins.addAll(level(bottom - OVERLAP, right));
            TextPainter.centred(g, label(column, row + 1), (MARGIN + right) / 2, bottom + 2.2, 2.8, false);
        }
        KitPen.lines(g, Color.BLACK, 0.15, cuts);
        KitPen.lines(g, new Color(0xc62828), 0.25, joins);
    }

    private static List<Line2D> upright(double x, double bottom) {
        return List.of(
                new Line2D.Double(x, MARGIN - 4, x, MARGIN - 0.5), new Line2D.Double(x, bottom + 0.5, x, bottom + 3.5));
    }

    private static List<Line2D> level(double y, double right) {
        return List.of(
                new Line2D.Double(MARGIN - 4, y, MARGIN - 0.5, y), new Line2D.Double(right + 0.5, y, right + 4, y));
    }

    private KitPage key() {
        PrintedMap board = tiling.board();
        PageFlow flow = new PageFlow(edition, paper, edition.say("{0}: assembly key", name), board.subject());
        flow.heading(edition.say("{0}: assembly key", name), 1);
        flow.paragraph(edition.say(
                "{0} sheets make a map of {1} × {2} mm. Start with A1. Cut the left and top margins off each further sheet, at its black marks. Lay the cut edges on its neighbours, at their red marks, and glue the overlap.",
                tiling.sheets(), Math.round(board.width()), Math.round(board.height())));
        PrintedMap small = board.within(flow.width(), flow.height() - 50);
        double share = small.unit() / board.unit();
        Figure grid = edition.figure(board.subject(), small.width(), small.height(), g -> {
            for (int row = 0; row < tiling.rows(); row++) {
                for (int column = 0; column < tiling.columns(); column++) {
                    Rectangle2D tile = tiling.tile(column, row);
                    double across = share * (column + 1 < tiling.columns() ? tiling.stepAcross() : tile.getWidth());
                    double down = share * (row + 1 < tiling.rows() ? tiling.stepDown() : tile.getHeight());
                    Rectangle2D cell = new Rectangle2D.Double(tile.getX() * share, tile.getY() * share, across, down);
                    double size = Math.min(4, Math.min(across, down) / 2);
                    g.setColor(Color.WHITE);
                    g.fill(new Rectangle2D.Double(cell.getX(), cell.getY(), 2 * size, 1.4 * size));
                    KitPen.lines(g, KitPen.INK, 0.3, List.of(cell));
                    TextPainter.centred(
                            g, label(column, row), cell.getX() + size, cell.getY() + 0.7 * size, size * 0.85, true);
                }
            }
        });
        flow.centred(small.whole(), grid);
        return flow.pages().get(0);
    }
}
