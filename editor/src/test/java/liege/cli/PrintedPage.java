package liege.cli;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.contentstream.PDFGraphicsStreamEngine;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/** One page of a PDF, read back from its own drawing commands. Measures are millimetres from the top left corner. */
record PrintedPage(double width, double height, List<Thing> things) {
    private static final double MM = 25.4 / 72;

    /**
     * What one form on the page draws.
     *
     * @param fills the extent of each filled shape
     * @param images the size of each bitmap, in pixels
     * @param heading the way that its text runs, in degrees anticlockwise
     */
    record Thing(
            List<Rectangle2D> fills,
            List<Integer> colours,
            List<Line2D> lines,
            List<Rectangle2D> images,
            String text,
            int heading) {
        /** A card's or counter's colour, bleed included. */
        Rectangle2D ground() {
            return fills.get(0);
        }

        /** The first shape of its layout. */
        Rectangle2D edge() {
            return fills.get(1);
        }

        boolean says(String words) {
            return text.replaceAll("[\\s\u00a0]", "").contains(words.replaceAll("[\\s\u00a0]", ""));
        }
    }

    static List<PrintedPage> read(Path file) throws IOException {
        List<PrintedPage> pages = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(file.toFile())) {
            for (PDPage page : document.getPages()) {
                Reader reader = new Reader(page);
                reader.processPage(page);
                pages.add(new PrintedPage(
                        page.getMediaBox().getWidth() * MM, page.getMediaBox().getHeight() * MM, reader.things));
            }
        }
        return pages;
    }

    /** As a reader's search or copy finds it. */
    static String text(Path file) throws IOException {
        try (PDDocument document = Loader.loadPDF(file.toFile())) {
            return new PDFTextStripper().getText(document).replaceAll("\\s+", " ");
        }
    }

    /** What has a colour of its own, unlike marks and footers. */
    List<Thing> pieces() {
        return things.stream().filter(thing -> !thing.fills().isEmpty()).toList();
    }

    List<Line2D> marks() {
        return things.stream()
                .filter(thing -> thing.fills().isEmpty())
                .flatMap(thing -> thing.lines().stream())
                .toList();
    }

    String footer() {
        return things.get(things.size() - 1).text();
    }

    private static final class Reader extends PDFGraphicsStreamEngine {
        private final List<Thing> things = new ArrayList<>();
        private final List<Rectangle2D> fills = new ArrayList<>();
        private final List<Integer> colours = new ArrayList<>();
        private final List<Line2D> lines = new ArrayList<>();
        private final List<Line2D> pending = new ArrayList<>();
        private final List<Rectangle2D> images = new ArrayList<>();
        private final StringBuilder text = new StringBuilder();
        private final Path2D path = new Path2D.Double();
        private Point2D pen = new Point2D.Double();
        private int heading;

        Reader(PDPage page) {
            super(page);
        }

        private Point2D mm(double x, double y) {
            return new Point2D.Double(x * MM, (getPage().getMediaBox().getHeight() - y) * MM);
        }

        @Override
        public void showForm(PDFormXObject form) throws IOException {
            super.showForm(form);
            things.add(new Thing(
                    List.copyOf(fills),
                    List.copyOf(colours),
                    List.copyOf(lines),
                    List.copyOf(images),
                    text.toString(),
                    heading));
            Stream.of(fills, colours, lines, images).forEach(List::clear);
            text.setLength(0);
        }

        @Override
        protected void showGlyph(Matrix place, PDFont font, int code, Vector advance) {
            text.append(font.toUnicode(code));
            heading = (int) Math.round(Math.toDegrees(Math.atan2(place.getShearY(), place.getScaleX())));
        }

        @Override
        public void moveTo(float x, float y) {
            pen = new Point2D.Double(x, y);
            path.moveTo(mm(x, y).getX(), mm(x, y).getY());
        }

        @Override
        public void lineTo(float x, float y) {
            pending.add(new Line2D.Double(mm(pen.getX(), pen.getY()), mm(x, y)));
            curveTo(x, y, x, y, x, y);
        }

        /** The corners of cards and counters reach no further than their ends. */
        @Override
        public void curveTo(float x1, float y1, float x2, float y2, float x, float y) {
            pen = new Point2D.Double(x, y);
            path.lineTo(mm(x, y).getX(), mm(x, y).getY());
        }

        @Override
        public void appendRectangle(Point2D a, Point2D b, Point2D c, Point2D d) {
            moveTo((float) a.getX(), (float) a.getY());
            Stream.of(b, c, d).forEach(corner -> lineTo((float) corner.getX(), (float) corner.getY()));
        }

        @Override
        public void fillPath(int rule) throws IOException {
            fills.add(path.getBounds2D());
            colours.add(getGraphicsState().getNonStrokingColor().toRGB());
            endPath();
        }

        @Override
        public void strokePath() {
            lines.addAll(pending);
            endPath();
        }

        @Override
        public void fillAndStrokePath(int rule) throws IOException {
            fillPath(rule);
        }

        @Override
        public void endPath() {
            path.reset();
            pending.clear();
        }

        @Override
        public void drawImage(PDImage image) {
            images.add(new Rectangle2D.Double(0, 0, image.getWidth(), image.getHeight()));
        }

        @Override
        public Point2D getCurrentPoint() {
            return pen;
        }

        @Override
        public void clip(int rule) {}

        @Override
        public void closePath() {}

        @Override
        public void shadingFill(COSName name) {}
    }
}
