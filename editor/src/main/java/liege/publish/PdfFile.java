package liege.publish;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import liege.yaml.Limits;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.io.MemoryUsageSetting;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.viewerpreferences.PDViewerPreferences;
import org.apache.pdfbox.util.Matrix;

/** Writes pages as a PDF. What outgrows a little memory waits in a temporary file. */
final class PdfFile {
    private static final double POINTS = 72 / PrintScale.INCH;

    /** The painters choose their detail and their images' size by the surface's scale: here 300 dots to the inch. */
    private static final double DOTS = 300 / PrintScale.INCH;

    private final PDDocument document;
    private final PdfLetters letters;
    private final PdfImages images = new PdfImages();
    private final Map<Figure, PDFormXObject> forms = new IdentityHashMap<>();

    private PdfFile(PDDocument document) {
        this.document = document;
        letters = new PdfLetters(document);
    }

    static void write(Edition edition, List<KitPage> pages, Map<Integer, String> bookmarks, OutputStream out)
            throws IOException {
        try (PDDocument document = new PDDocument(MemoryUsageSetting.setupMixed(16L * Limits.MEGABYTE).streamCache)) {
            PdfFile file = new PdfFile(document);
            for (KitPage page : pages) {
                file.add(page);
            }
            file.letters.finish();
            file.describe(edition, bookmarks);
            document.save(out);
        }
    }

    private void add(KitPage page) throws IOException {
        PDPage sheet = new PDPage(new PDRectangle((float) (page.width() * POINTS), (float) (page.height() * POINTS)));
        sheet.setTrimBox(box(page.trim(), page));
        sheet.setBleedBox(box(page.bleed(), page));
        document.addPage(sheet);
        try (PDPageContentStream content = new PDPageContentStream(document, sheet)) {
            for (PlacedFigure stamp : page.stamps()) {
                AffineTransform place = new AffineTransform(POINTS, 0, 0, -POINTS, 0, page.height() * POINTS);
                place.concatenate(stamp.place());
                place.concatenate(new AffineTransform(
                        1 / DOTS, 0, 0, -1 / DOTS, 0, stamp.figure().height()));
                content.saveGraphicsState();
                content.transform(new Matrix(place));
                content.drawForm(form(stamp.figure()));
                content.restoreGraphicsState();
            }
        }
    }

    private static PDRectangle box(Rectangle2D area, KitPage page) {
        return new PDRectangle(
                (float) (area.getX() * POINTS),
                (float) ((page.height() - area.getMaxY()) * POINTS),
                (float) (area.getWidth() * POINTS),
                (float) (area.getHeight() * POINTS));
    }

    private PDFormXObject form(Figure figure) throws IOException {
        PDFormXObject form = forms.get(figure);
        if (form == null) {
            PdfBoxGraphics2D g =
                    new PdfBoxGraphics2D(document, (float) (figure.width() * DOTS), (float) (figure.height() * DOTS));
            g.setFontTextDrawer(letters);
            g.setImageEncoder(images);
            g.setDrawControl(new PdfCulling());
            g.scale(DOTS, DOTS);
            figure.drawing().accept(g);
            g.disposeDanglingChildGraphics();
            g.dispose();
            form = g.getXFormObject();
            forms.put(figure, form);
        }
        return form;
    }

    private void describe(Edition edition, Map<Integer, String> bookmarks) {
        document.getDocumentInformation().setTitle(edition.title());
        document.getDocumentInformation().setProducer("Liege");
        document.getDocumentCatalog().setLanguage(edition.words.language());
        // In place of the time, so that one module always gives the same bytes.
        document.setDocumentId((long) (edition.module.id() + edition.module.version()).hashCode());
        PDViewerPreferences preferences = new PDViewerPreferences(new COSDictionary());
        preferences.setPrintScaling(PDViewerPreferences.PRINT_SCALING.None);
        document.getDocumentCatalog().setViewerPreferences(preferences);
        PDDocumentOutline outline = new PDDocumentOutline();
        bookmarks.forEach((page, name) -> {
            PDOutlineItem item = new PDOutlineItem();
            item.setTitle(name);
            item.setDestination(document.getPage(page));
            outline.addLast(item);
        });
        document.getDocumentCatalog().setDocumentOutline(outline);
    }
}
