package liege.vassal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A kind of piece or card in the new module. */
final class ImportedKind {
    /** @param values its attributes, by id */
    record Face(String id, ImportedLayouts.Drawn drawn, Map<String, String> values) {}

    /**
     * One flag, state or command of its traits.
     *
     * @param origin the prototype that gives it, or empty
     * @param section where in a trait it is written; empty for a flag
     */
    record Feature(String origin, String section, String id, Object value) {}

    final String id;
    final String name;
    final VassalPiece piece;
    final PieceAppearance appearance;
    final KindGroup group;
    final List<Face> faces = new ArrayList<>();
    final List<Feature> features = new ArrayList<>();
    int count;

    ImportedKind(String id, String name, VassalPiece piece, PieceAppearance appearance, KindGroup group) {
        this.id = id;
        this.name = name;
        this.piece = piece;
        this.appearance = appearance;
        this.group = group;
    }

    /** The id alone, or a mapping if a piece of this kind lies in some way of its own. */
    YamlWriter placement(VassalPiece lying, Function<String, Optional<String>> seatOfPlayer) {
        YamlWriter placed = new YamlWriter().put("piece", id);
        YamlWriter states = new YamlWriter();
        for (ChangingValue dial : piece.dials) {
            int position = lying.dials.stream()
                    .filter(saved -> saved.id().equals(dial.id()))
                    .findFirst()
                    .map(dial::positionOf)
                    .orElse(dial.start());
            if (position != dial.start() && dial.equals(appearance.faces)) {
                placed.put("face", appearance.faceIds().get(position));
            } else if (features.stream()
                    .anyMatch(feature ->
                            feature.section().equals("states") && feature.id().equals(dial.id()))) {
                states.put(dial.id(), position, dial.start());
            }
        }
        double angle = lying.uses.stream()
                .filter(use -> use.is("rotate"))
                .mapToDouble(ImportedKind::angle)
                .sum();
        Set<String> printed = piece.uses.stream()
                .filter(use -> use.is("label"))
                .map(TraitUse::state)
                .collect(Collectors.toSet());
        String label = lying.uses.stream()
                .filter(use ->
                        use.is("label") && KeyCommand.of(use.text(1)).isPresent() && !printed.contains(use.state()))
                .map(use -> LabelElements.words(use, lying.start()))
                .collect(Collectors.joining(" "));
        placed.put("angle", Math.floorMod(Math.round(angle), 360), 0)
                .put("label", EncodedValues.name(label))
                .put("states", states)
                .put(
                        "moved",
                        lying.first("markmoved")
                                .filter(use -> use.state().equals("true"))
                                .isPresent(),
                        false);
        lying.uses.stream()
                .filter(use -> use.is("obs", "hide"))
                .map(use -> use.states().text(0))
                .filter(player -> !player.isEmpty() && !player.equals("null"))
                .findFirst()
                .ifPresent(player -> placed.put("face-down", true)
                        .put("seen-by", seatOfPlayer.apply(player).orElse(null)));
        return placed;
    }

    /** Free rotation is kept anticlockwise, and facings clockwise. */
    private static double angle(TraitUse rotate) {
        int facings = rotate.fields().number(1, 1);
        double state = EncodedValues.decimal(rotate.state()).orElse(0.0);
        return facings <= 1 ? -state : state * 360 / facings;
    }

    /** The part of its entry that others may have too: what prototypes give, its layout, and faces without art. */
    Map<String, Object> inherited(String usualLayout, AttributeDeclarations declarations) {
        Set<String> keys = piece.constants.entrySet().stream()
                .filter(each -> !each.getValue().use().origin().isEmpty())
                .flatMap(each -> declarations.id(each.getKey()).stream())
                .collect(Collectors.toCollection(HashSet::new));
        keys.add("layout");
        if (faces.stream()
                        .map(face -> Arrays.asList(face.drawn().art(), face.values()))
                        .distinct()
                        .count()
                == 1) {
            keys.add("faces");
        }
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

    /** Its entry in its roster or deck. A face says only what differs from the first. */
    YamlWriter yaml(String usualLayout, AttributeDeclarations declarations) {
        Face first = faces.get(0);
        YamlWriter yaml = new YamlWriter()
                .put("name", name)
                .put("count", count, 1)
                .put("layout", first.drawn().layout(), usualLayout)
                .put("art", first.drawn().art());
        first.values().forEach((key, value) -> yaml.put(key, declarations.typed(key, value)));
        YamlWriter all = new YamlWriter();
        for (Face face : faces.size() > 1 ? faces : List.<Face>of()) {
            YamlWriter own = new YamlWriter()
                    .put("layout", face.drawn().layout(), first.drawn().layout());
            own.put(
                    "art",
                    Objects.equals(face.drawn().art(), first.drawn().art())
                            ? null
                            : face.drawn().art());
            face.values()
                    .forEach((key, value) -> own.put(
                            key, value.equals(first.values().get(key)) ? null : declarations.typed(key, value)));
            all.entry(face.id(), own);
        }
        return yaml.put("faces", all);
    }
}
