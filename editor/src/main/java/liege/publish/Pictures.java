package liege.publish;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.table.Look;
import org.jspecify.annotations.Nullable;

/** One PNG for each side of each card and counter, and for each map, as a print shop asks for them. */
public final class Pictures {
    public static final int FEWEST_DOTS = 20;
    public static final int MOST_DOTS = 1200;

    private static final double MOST_PIXELS = 400_000_000;
    private static final double LONGEST_SIDE = 65_000;

    private final Edition edition;
    private final OutFolder out;
    private final int dotsPerInch;

    private Pictures(Edition edition, Path folder, int dotsPerInch) {
        this.edition = edition;
        this.dotsPerInch = dotsPerInch;
        out = new OutFolder(folder);
    }

    /** Gives the number of pictures. With an older version, only those that differ from its own are written. */
    public static int write(Edition edition, PrintOrder order, @Nullable Edition older, int dotsPerInch, Path folder)
            throws IOException {
        Pictures pictures = new Pictures(edition, folder, dotsPerInch);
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
        Set<Look> drawn = new HashSet<>();
        Faces faces = new Faces(edition);
        for (Component component : Components.of(edition)) {
            if (order.parts().contains(component.card() ? Part.CARDS : Part.COUNTERS)) {
                double bleed = order.bleed(component);
                List<Side> sides = new ArrayList<>(component.faces());
                Side back = component.back();
                if (back != null && (order.cardBacks() || !component.card()) && drawn.add(back.look())) {
                    sides.add(back);
                }
                for (Side side : sides) {
                    String name = side.id();
                    while (figures.containsKey(name)) {
                        name += "_";
                    }
                    figures.put(name, faces.of(component, side, bleed, bleed == 0));
                }
            }
        }
        if (order.parts().contains(Part.MAPS)) {
            edition.module
                    .maps()
                    .forEach(map -> figures.put(
                            "maps/" + map.id(), Board.of(edition, map).whole()));
        }
        return figures;
    }

    private void add(String name, Figure figure) {
        double wanted = dotsPerInch / Scale.INCH;
        double most = Math.min(
                LONGEST_SIDE / Math.max(figure.width(), figure.height()),
                Math.sqrt(MOST_PIXELS / figure.width() / figure.height()));
        if (most < wanted) {
            edition.warnings.add(
                    name, "it would be too large, and has only " + (int) (most * Scale.INCH) + " dots to the inch");
        }
        double dots = Math.min(wanted, most);
        out.picture(name, figure, (int) Math.max(1, Math.round(figure.width() * dots)), (int)
                Math.max(1, Math.round(figure.height() * dots)));
    }
}
