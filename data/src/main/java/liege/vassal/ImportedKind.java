package liege.vassal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Point;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.TraitUse;
import liege.vassal.encoding.YamlWriter;

/** A kind of piece or card in the new module. */
final class ImportedKind {
    final String id;
    final String name;
    final VassalPiece piece;
    final KindGroup group;
    final List<Feature> features = new ArrayList<>();

    /** The ids of VASSAL's slots that hold it. */
    final Set<String> slots = new LinkedHashSet<>();

    /** By id. */
    final Map<String, String> attributes = new LinkedHashMap<>();

    ImportedLayouts.Drawn drawn = new ImportedLayouts.Drawn("", null);

    /** That of its picture and of the layers that it starts with. */
    Point size = new Point(0, 0);

    /** Whether its size is a guess, for want of its picture. */
    boolean guessed;

    /** How far from its centre the set-ups have cargo on it. */
    Point reach = new Point(0, 0);

    int count;

    ImportedKind(String id, String name, VassalPiece piece, KindGroup group) {
        this.id = id;
        this.name = name;
        this.piece = piece;
        this.group = group;
    }

    /** The values that VASSAL knows it by. */
    List<Feature> identity() {
        boolean renamed = !piece.image().isEmpty() && !("art/" + piece.image()).equals(drawn.art());
        return Stream.of(
                        Map.entry("BasicName", piece.basicName()),
                        Map.entry("PieceId", EncodedValues.cut(String.join(" ", slots), 10_000)),
                        Map.entry("BasicImage", renamed ? piece.image() : ""))
                .filter(each -> !each.getValue().isEmpty())
                .map(each -> new Feature(
                        "", "values", each.getKey(), ModuleScript.stored(each.getValue(), new YamlWriter())))
                .toList();
    }

    /** The id alone, or a mapping if a piece of this kind lies in some way of its own. */
    YamlWriter placement(VassalPiece lying, Function<String, Optional<String>> seatOfPlayer) {
        Map<String, String> values = new LinkedHashMap<>(lying.stored);
        values.entrySet().removeIf(each -> each.getValue().equals(piece.stored.get(each.getKey())));
        values.replaceAll((key, value) -> EncodedValues.cut(value, 10_000));
        YamlWriter states = new YamlWriter();
        for (int i = 0; i < Math.min(lying.uses.size(), piece.uses.size()); i++) {
            TraitUse use = lying.uses.get(i);
            boolean on = use.states().flag(0);
            if ((use.is("footprint") || (use.is("AreaOfEffect") && !use.fields().flag(4)))
                    && use.id().equals(piece.uses.get(i).id())
                    && on != piece.uses.get(i).states().flag(0)) {
                states.put(use.is("footprint") ? "trail" : KindBehaviour.areaState(piece, i), on ? 1 : 0);
            }
        }
        YamlWriter placed = new YamlWriter()
                .put("piece", id)
                .put("angle", lying.angle(), 0)
                .put("states", states)
                .put("values", values)
                .put(
                        "moved",
                        lying.first("markmoved")
                                .filter(use -> use.state().equals("true"))
                                .isPresent(),
                        false);
        hider(lying, "obs")
                .ifPresent(player -> placed.put("face-down", true)
                        .put("seen-by", seatOfPlayer.apply(player).orElse(null)));
        hider(lying, "hide")
                .ifPresent(player -> seatOfPlayer
                        .apply(player)
                        .ifPresentOrElse(seat -> placed.put("visible-to", seat), () -> placed.put("face-down", true)));
        return placed;
    }

    private static Optional<String> hider(VassalPiece lying, String trait) {
        return lying.first(trait)
                .map(use -> use.states().text(0))
                .filter(player -> !player.isEmpty() && !player.equals("null"));
    }

    /** The part of its entry that others may have too: what prototypes give, and its layout. */
    Map<String, Object> inherited(String usualLayout, AttributeDeclarations declarations) {
        Set<String> keys = piece.constants.entrySet().stream()
                .filter(each -> !each.getValue().use().origin().isEmpty())
                .flatMap(each -> declarations.id(each.getKey()).stream())
                .collect(Collectors.toCollection(HashSet::new));
        keys.add("layout");
        Map<String, Object> entries = yaml(usualLayout, declarations).map();
        entries.keySet().retainAll(keys);
        return entries;
    }

    /** The name of the prototype that gives it most attributes, or else of its roster. */
    String prototype() {
        return piece.constants.values().stream()
                .map(each -> each.use().origin())
                .filter(origin -> !origin.isEmpty())
                .collect(Collectors.groupingBy(origin -> origin, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(group.name);
    }

    /** Its entry in its roster or deck. */
    YamlWriter yaml(String usualLayout, AttributeDeclarations declarations) {
        YamlWriter yaml = new YamlWriter()
                .put("name", name)
                .put("count", count, 1)
                .put("layout", drawn.layout(), usualLayout)
                .put("art", drawn.art());
        attributes.forEach((key, value) -> yaml.put(key, declarations.typed(key, value)));
        return yaml;
    }
}
