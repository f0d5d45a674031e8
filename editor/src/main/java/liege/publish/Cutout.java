package liege.publish;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Equal pieces of cardboard. Both figures include the bleed. */
record Cutout(String setName, Figure front, @Nullable Figure back, double bleed, int copies) {
    private static final double RESOLUTION = 8;

    /** The cards, or else the counters and markers. */
    static List<Cutout> of(Edition edition, PrintOrder order, boolean cards) {
        CutoutFaces faces = new CutoutFaces(edition);
        List<Cutout> all = new ArrayList<>();
        for (BoxComponent wanted : BoxContents.withRuleMarkers(edition)) {
            if (wanted.card() == cards) {
                BoxComponent component = fitting(wanted, edition, order);
                double bleed = order.bleed(component);
                for (BoxComponent.Leaf leaf : component.leaves()) {
                    CutoutSide back = cards && !order.cardBacks() ? null : leaf.back();
                    all.add(new Cutout(
                            component.setName(),
                            faces.of(
                                    component,
                                    leaf.front(),
                                    bleed,
                                    bleed == 0 || leaf.front().isRound()),
                            back == null ? null : faces.of(component, back, bleed, false),
                            bleed,
                            component.count()));
                }
            }
        }
        return all;
    }

    private static BoxComponent fitting(BoxComponent component, Edition edition, PrintOrder order) {
        double taken = 2 * (CutSheets.MARGIN + order.bleed(component));
        double share = Math.min(
                (order.paper().width - taken) / Math.min(component.width(), component.height()),
                (order.paper().height - taken) / Math.max(component.width(), component.height()));
        if (share >= 1) {
            return component;
        }
        edition.warnings.add(
                component.faces().get(0).subject(),
                "it is larger than the paper, and is printed at " + (int) (share * 100) + "% of its size");
        return component.shrunk(share);
    }

    /** What must be made by somebody who has the older ones. It goes by looks, so a new id alone changes nothing. */
    static List<Cutout> beyond(List<Cutout> now, List<Cutout> older) {
        Map<Figure, String> prints = new IdentityHashMap<>();
        Function<Figure, String> print =
                figure -> prints.computeIfAbsent(figure, unused -> figure.fingerprint(RESOLUTION));
        Function<Cutout, String> looks =
                each -> print.apply(each.front) + "/" + (each.back == null ? "" : print.apply(each.back));
        Map<String, Integer> spare = new HashMap<>();
        older.forEach(each -> spare.merge(looks.apply(each), each.copies, Integer::sum));
        List<Cutout> wanted = new ArrayList<>();
        for (Cutout each : now) {
            int had = Math.min(each.copies, spare.getOrDefault(looks.apply(each), 0));
            spare.merge(looks.apply(each), -had, Integer::sum);
            if (had < each.copies) {
                wanted.add(new Cutout(each.setName, each.front, each.back, each.bleed, each.copies - had));
            }
        }
        return wanted;
    }
}
