package liege.publish;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import liege.model.Layout;
import liege.model.Trait;
import liege.table.PieceLook;
import liege.table.PieceSpot;

/** Draws the sides of cards and counters to be cut out: their colour runs into the corners and over the edge. */
final class CutoutFaces {
    private static final int SAMPLE = 64;

    private record Key(String side, double width, double height, double bleed, boolean lined) {}

    private final Edition edition;
    private final Map<Key, Figure> made = new HashMap<>();
    private final Map<String, Color> grounds = new HashMap<>();

    CutoutFaces(Edition edition) {
        this.edition = edition;
    }

    /**
     * A side at its component's size, with the bleed all round.
     *
     * @param lined whether it keeps the line round its edge, to cut along
     */
    Figure of(BoxComponent component, CutoutSide side, double bleed, boolean lined) {
        double width = component.width();
        double height = component.height();
        edition.painter.textFlaws(side.look()).forEach(flaw -> edition.warnings.add(side.subject(), flaw));
        return made.computeIfAbsent(
                new Key(side.id() + side.look(), width, height, bleed, lined),
                key -> edition.figure(side.subject(), width + 2 * bleed, height + 2 * bleed, g -> {
                    g.setColor(grounds.computeIfAbsent(key.side(), unused -> ground(side)));
                    g.fill(new Rectangle2D.Double(0, 0, width + 2 * bleed, height + 2 * bleed));
                    Layout layout = lined ? side.layout() : side.unlined();
                    double scale = Math.min(width / layout.width(), height / layout.height());
                    g.translate(
                            bleed + (width - scale * layout.width()) / 2,
                            bleed + (height - scale * layout.height()) / 2);
                    g.scale(scale, scale);
                    paint(g, side.look(), layout);
                }));
    }

    /** The art of a piece's starting states is a part of its face. */
    private void paint(Graphics2D g, PieceLook look, Layout layout) {
        boolean dressed = edition.painter.trait(look.kind()).states().stream()
                .anyMatch(state ->
                        state.level(state.start()).map(Trait.Level::art).isPresent());
        if (dressed) {
            new PieceSpot("", List.of(), look, edition.painter.size(look), 0).paint(g, edition.painter);
        } else {
            edition.painter.paint(g, look, layout);
        }
    }

    /** The middling colour just inside the edge; white round a picture of an irregular shape. */
    private Color ground(CutoutSide side) {
        Layout layout = side.unlined();
        List<Layout.Element> wordless = layout.elements().stream()
                .filter(element -> !(element instanceof Layout.Text))
                .toList();
        BufferedImage image = new BufferedImage(SAMPLE, SAMPLE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D surface = image.createGraphics();
        Graphics2D g = edition.warnings.about(side.subject()).on(surface);
        g.scale(SAMPLE / layout.width(), SAMPLE / layout.height());
        paint(g, side.look(), layout.with(wordless));
        g.dispose();
        surface.dispose();
        boolean shaped = side.edge().map(Layout.Figure::fill).isPresent();
        for (int inset = 0; inset < 4; inset++) {
            int near = inset;
            int far = SAMPLE - 1 - inset;
            int[] ring = IntStream.range(near, far)
                    .flatMap(at -> IntStream.of(
                            image.getRGB(at, near),
                            image.getRGB(at, far),
                            image.getRGB(near, at),
                            image.getRGB(far, at)))
                    .filter(pixel -> pixel >>> 24 == 255)
                    .toArray();
            if (ring.length > (shaped ? 0 : 2.5 * SAMPLE)) {
                return new Color(median(ring, 16), median(ring, 8), median(ring, 0));
            }
        }
        return Color.WHITE;
    }

    private static int median(int[] pixels, int shift) {
        return IntStream.of(pixels).map(pixel -> pixel >> shift & 0xff).sorted().toArray()[pixels.length / 2];
    }
}
