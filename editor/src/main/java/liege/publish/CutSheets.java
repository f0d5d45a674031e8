package liege.publish;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Lays cards or counters out in blocks of one size, so that every cut runs straight through its block. The backs
 * mirror the fronts, for a sheet that is turned over its long edge.
 */
final class CutSheets {
    static final double MARGIN = 9;

    /** Three rows of poker cards leave no more than this on Letter paper. */
    private static final double LEAST_MARGIN = 6;

    private static final double GAP = 8;
    private static final double MARK = 3;
    private static final double SLACK = 1e-6;

    /** Cells that touch, row by row. Turned ones have their top to the right. */
    private record Block(List<Cutout> cells, int columns, double cellWidth, double cellHeight, boolean turned) {
        int rows() {
            return Math.floorDiv(cells.size() + columns - 1, columns);
        }
    }

    private record Placed(Block block, double x, double y) {
        Rectangle2D area() {
            return new Rectangle2D.Double(x, y, block.columns * block.cellWidth, block.rows() * block.cellHeight);
        }
    }

    private final Edition edition;
    private final PrintOrder order;
    private final double width;
    private final double height;
    private final List<List<Placed>> sheets = new ArrayList<>();
    private double x;
    private double y;
    private double shelf;

    private CutSheets(Edition edition, PrintOrder order, boolean cards) {
        this.edition = edition;
        this.order = order;
        width = order.paper().width - 2 * MARGIN;
        height = order.paper().height - 2 * (cards ? LEAST_MARGIN : MARGIN);
        sheets.add(new ArrayList<>());
    }

    static KitSection of(Edition edition, PrintOrder order, List<Cutout> cutouts, boolean cards) {
        CutSheets packing = new CutSheets(edition, order, cards);
        Map<List<Long>, List<Cutout>> bySize = new LinkedHashMap<>();
        for (Cutout cutout : cutouts) {
            List<Long> size = List.of(
                    Math.round(cutout.front().width() * 1000),
                    Math.round(cutout.front().height() * 1000));
            bySize.computeIfAbsent(size, unused -> new ArrayList<>())
                    .addAll(Collections.nCopies(cutout.copies(), cutout));
        }
        bySize.values().stream()
                .sorted(Comparator.comparingDouble(
                        cells -> -cells.get(0).front().height()))
                .forEach(packing::pack);
        boolean twoSided = cutouts.stream().anyMatch(cutout -> cutout.back() != null);
        String name = cards ? edition.say("Cards") : edition.say("Counters");
        List<KitPage> pages = new ArrayList<>();
        packing.sheets.stream().filter(sheet -> !sheet.isEmpty()).forEach(sheet -> {
            pages.add(packing.page(name, sheet, false));
            if (twoSided) {
                pages.add(packing.page(name, sheet, true));
            }
        });
        return new KitSection(name, twoSided, pages);
    }

    private void pack(List<Cutout> cells) {
        Figure front = cells.get(0).front();
        long upright = (long) fit(width, front.width()) * fit(height, front.height());
        long sideways = (long) fit(width, front.height()) * fit(height, front.width());
        boolean turned = upright == 0 || (sideways > upright * 1.1 && cells.size() > upright);
        double cellWidth = turned ? front.height() : front.width();
        double cellHeight = turned ? front.width() : front.height();
        int done = 0;
        while (done < cells.size()) {
            int left = cells.size() - done;
            int columns = Math.min(left, fit(width - x, cellWidth));
            int rows = fit(height - y, cellHeight);
            boolean beside = columns > 0 && (long) columns * Math.min(rows, fit(shelf, cellHeight)) >= left;
            if (x > 0 && !beside) {
                y += shelf + GAP;
                x = 0;
                shelf = 0;
            } else if (rows == 0) {
                sheets.add(new ArrayList<>());
                y = 0;
            } else {
                int taken = (int) Math.min(left, (long) columns * rows);
                Block block = new Block(cells.subList(done, done + taken), columns, cellWidth, cellHeight, turned);
                sheets.get(sheets.size() - 1).add(new Placed(block, x, y));
                x += columns * cellWidth + GAP;
                shelf = Math.max(shelf, block.rows() * cellHeight);
                done += taken;
            }
        }
    }

    private static int fit(double room, double each) {
        return (int) Math.max(0, room / each + SLACK);
    }

    private KitPage page(String name, List<Placed> sheet, boolean backs) {
        Paper paper = order.paper();
        Rectangle2D used = span(sheet, false);
        double left = (paper.width - used.getWidth()) / 2;
        double top = Math.min((paper.height - used.getHeight()) / 2, 16);
        List<PlacedFigure> stamps = new ArrayList<>();
        List<Line2D> marks = new ArrayList<>();
        for (Placed placed : sheet) {
            Block block = placed.block();
            for (int i = 0; i < block.cells().size(); i++) {
                Figure figure = backs
                        ? block.cells().get(i).back()
                        : block.cells().get(i).front();
                double across = left + placed.x() + (i % block.columns() + 0.5) * block.cellWidth();
                double down = top + placed.y() + (Math.floorDiv(i, block.columns()) + 0.5) * block.cellHeight();
                if (figure != null) {
                    AffineTransform place = backs
                            ? AffineTransform.getTranslateInstance(
                                    paper.width - across + order.backOffset().x(),
                                    down + order.backOffset().y())
                            : AffineTransform.getTranslateInstance(across, down);
                    place.quadrantRotate(!block.turned() ? 0 : backs ? -1 : 1);
                    place.translate(-figure.width() / 2, -figure.height() / 2);
                    stamps.add(new PlacedFigure(figure, place));
                }
            }
            marks.addAll(marks(new Placed(block, left + placed.x(), top + placed.y())));
        }
        if (order.cropMarks() && !backs) {
            stamps.add(edition.figure(name, paper.width, paper.height, g -> KitPen.lines(g, Color.BLACK, 0.12, marks))
                    .at(0, 0));
        }
        List<String> sets = sheet.stream()
                .flatMap(placed -> placed.block().cells().stream())
                .map(Cutout::setName)
                .distinct()
                .toList();
        String title = sets.size() > 3 ? name : name + ": " + String.join(", ", sets);
        return new KitPage(
                backs ? edition.say("{0} (backs)", title) : title,
                paper.width,
                paper.height,
                stamps,
                top + used.getHeight() > paper.height - 12,
                onSheet(span(sheet, true), left, top, backs),
                onSheet(used, left, top, backs));
    }

    /** Round all the blocks, with or without the bleed at their rims. */
    private static Rectangle2D span(List<Placed> sheet, boolean trimmed) {
        return sheet.stream()
                .map(placed -> {
                    Rectangle2D area = placed.area();
                    double rim = trimmed ? placed.block().cells().get(0).bleed() : 0;
                    area.setRect(
                            area.getX() + rim,
                            area.getY() + rim,
                            area.getWidth() - 2 * rim,
                            area.getHeight() - 2 * rim);
                    return area;
                })
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
    }

    private Rectangle2D onSheet(Rectangle2D area, double left, double top, boolean backs) {
        return new Rectangle2D.Double(
                backs
                        ? order.paper().width
                                - left
                                - area.getMaxX()
                                + order.backOffset().x()
                        : left + area.getX(),
                top + area.getY() + (backs ? order.backOffset().y() : 0),
                area.getWidth(),
                area.getHeight());
    }

    /** Short lines outside a block, at both ends of each cut. */
    private static List<Line2D> marks(Placed placed) {
        Block block = placed.block();
        Rectangle2D area = placed.area();
        double bleed = block.cells().get(0).bleed();
        List<Line2D> marks = new ArrayList<>();
        for (double at : cuts(area.getX(), block.columns(), block.cellWidth(), bleed)) {
            marks.add(new Line2D.Double(at, area.getMinY() - MARK, at, area.getMinY() - 0.5));
            marks.add(new Line2D.Double(at, area.getMaxY() + 0.5, at, area.getMaxY() + MARK));
        }
        for (double at : cuts(area.getY(), block.rows(), block.cellHeight(), bleed)) {
            marks.add(new Line2D.Double(area.getMinX() - MARK, at, area.getMinX() - 0.5, at));
            marks.add(new Line2D.Double(area.getMaxX() + 0.5, at, area.getMaxX() + MARK, at));
        }
        return marks;
    }

    private static double[] cuts(double start, int cells, double each, double bleed) {
        return IntStream.range(0, cells)
                .boxed()
                .flatMapToDouble(i ->
                        Arrays.stream(new double[] {start + i * each + bleed, start + (i + 1) * each - bleed}))
                .distinct()
                .toArray();
    }
}
