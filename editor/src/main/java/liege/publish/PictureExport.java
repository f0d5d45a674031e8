package liege.publish;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.table.PieceLook;
import org.jspecify.annotations.Nullable;

/** One PNG for each side of each card and counter, and for each map, as a print shop asks for them. */
public final class PictureExport {
    public static final int FEWEST_DOTS = 20;
    public static final int MOST_DOTS = 1200;

    private static final double MOST_PIXELS = 400_000_000;
    private static final double LONGEST_SIDE = 65_000;

    private final Edition edition;
    private final OutFolder out;
    private final int dotsPerInch;

    private PictureExport(Edition edition, Path folder, int dotsPerInch) {
        this.edition = edition;
        this.dotsPerInch = dotsPerInch;
        out = new OutFolder(folder);
    }

    /** Gives the number of pictures. With an older version, only those that differ from its own are written. */
    public static int write(Edition edition, PrintOrder order, @Nullable Edition older, int dotsPerInch, Path folder)
            throws IOException {
        PictureExport pictures = new PictureExport(edition, folder, dotsPerInch);
        Map<String, Figure> before = older == null ? Map.of() : figures(older, order);
        figures(edition, order).forEach((name, figure) -> {
            Figure was = before.get(name);
            double resolution = Math.min(8, 8000 / Math.max(figure.width(), figure.height()));
            if (was == null
                    || was.width() != figure.width()
                    || was.height() != figure.height()
                    || !was.fingerprint(resolution).equals(figure.fingerprint(resolution))) {
                pictures.add(name, figure);
            }
        });
        return pictures.out.write();
    }

    private static Map<String, Figure> figures(Edition edition, PrintOrder order) {
        Map<String, Figure> figures = new LinkedHashMap<>();
        Set<PieceLook> drawn = new HashSet<>();
        CutoutFaces faces = new CutoutFaces(edition);
        for (BoxComponent component : BoxContents.withRuleMarkers(edition)) {
            if (order.parts().contains(component.card() ? KitPart.CARDS : KitPart.COUNTERS)) {
                double bleed = order.bleed(component);
                List<CutoutSide> sides = new ArrayList<>(component.faces());
                CutoutSide back = component.back();
                if (back != null && (order.cardBacks() || !component.card()) && drawn.add(back.look())) {
                    sides.add(back);
                }
                for (CutoutSide side : sides) {
                    String name = side.id();
                    while (figures.containsKey(name)) {
                        name += "_";
                    }
                    figures.put(name, faces.of(component, side, bleed, bleed == 0));
                }
            }
        }
        if (order.parts().contains(KitPart.MAPS)) {
            edition.module
                    .maps()
                    .forEach(map -> figures.put(
                            "maps/" + map.id(), PrintedMap.of(edition, map).whole()));
        }
        return figures;
    }

    private void add(String name, Figure figure) {
        double wanted = dotsPerInch / PrintScale.INCH;
        double most = Math.min(
                LONGEST_SIDE / Math.max(figure.width(), figure.height()),
                Math.sqrt(MOST_PIXELS / figure.width() / figure.height()));
        if (most < wanted) {
            edition.warnings.add(
                    name,
                    "it would be too large, and has only " + (int) (most * PrintScale.INCH) + " dots to the inch");
        }
        double dots = Math.min(wanted, most);
        out.picture(name, figure, (int) Math.max(1, Math.round(figure.width() * dots)), (int)
                Math.max(1, Math.round(figure.height() * dots)));
    }
}
