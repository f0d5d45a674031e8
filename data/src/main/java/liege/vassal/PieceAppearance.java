package liege.vassal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Point;
import org.jspecify.annotations.Nullable;

/** Works out how one piece looks: which of its dials becomes its faces, and what each face and state shows. */
final class PieceAppearance {
    private static final int MOST_FACES = 100;
    private static final int MOST_LEVELS = 1000;
    private static final int MOST_MARKS = 900;

    /** A layer that covers less of the piece than this is a marker on it, and not another side. */
    private static final double COVERING = 0.6;

    /** @param missing whether the picture that the rest is drawn on is missing */
    record Look(List<LayoutMark> marks, boolean missing) {}

    private final VassalPiece piece;
    private final DrawnImages images;
    private final Map<ChangingValue, List<LayerTrait>> driven = new LinkedHashMap<>();
    private final Set<LayerTrait> overlays = new HashSet<>();
    final @Nullable ChangingValue faces;

    PieceAppearance(VassalPiece piece, DrawnImages images) {
        this.piece = piece;
        this.images = images;
        for (ChangingValue dial : piece.dials) {
            driven.put(
                    dial,
                    piece.layers.stream()
                            .filter(layer -> mayFollow(layer, dial))
                            .filter(layer -> (dial.layer() == null
                                                            && dial.words().isEmpty()
                                                    ? IntStream.of(dial.min(), dial.max())
                                                    : positions(dial))
                                            .map(at -> piece.at(dial, at).level(layer))
                                            .distinct()
                                            .limit(2)
                                            .count()
                                    > 1)
                            .toList());
        }
        faces = piece.dials.stream()
                .filter(this::suitsFaces)
                .min(Comparator.comparing(dial -> dial.size() > 2))
                .orElse(null);
        piece.dials.stream()
                .filter(dial -> !dial.equals(faces))
                .forEach(dial -> overlay(dial).ifPresent(overlays::add));
    }

    /** A quick test, which spares most layers the trying of every position. */
    private boolean mayFollow(LayerTrait layer, ChangingValue dial) {
        return layer.follows().isEmpty()
                ? layer.use().equals(dial.use())
                : layer.follows().contains(dial.property())
                        || piece.formulas.values().stream().anyMatch(formula -> formula.contains(dial.property()));
    }

    private static IntStream positions(ChangingValue dial) {
        return IntStream.rangeClosed(dial.min(), Math.min(dial.max(), dial.min() + MOST_LEVELS - 1));
    }

    private List<LayerTrait> layers(ChangingValue dial) {
        return driven.getOrDefault(dial, List.of());
    }

    /** Faces always go round, and cannot be rolled. */
    private boolean suitsFaces(ChangingValue dial) {
        LayerTrait own = dial.layer();
        boolean rolled =
                own != null && own.controls().stream().anyMatch(control -> control.turn() == LayerTrait.Turn.RANDOM);
        if (dial.size() < 2
                || dial.size() > MOST_FACES
                || rolled
                || (dial.size() > 2 && !dial.wraps() && dial.words().isEmpty())) {
            return false;
        }
        return isLettered(dial) || layers(dial).stream().anyMatch(this::covers);
    }

    private boolean isLettered(ChangingValue dial) {
        return piece.uses.stream().anyMatch(use -> use.is("label") && changes(use, dial));
    }

    private boolean changes(TraitUse label, ChangingValue dial) {
        return dial.size() > 1
                && !piece.at(dial, dial.min())
                        .text(label.state())
                        .equals(piece.at(dial, dial.max()).text(label.state()));
    }

    private boolean covers(LayerTrait layer) {
        Optional<Point> base = images.find(piece.image()).map(LayoutMark::extent);
        List<Point> sizes = layer.images().stream()
                .flatMap(name -> images.find(name).stream())
                .map(LayoutMark::extent)
                .toList();
        if (sizes.isEmpty()) {
            return layer.offset().equals(new Point(0, 0))
                    && layer.images().size() <= 4
                    && layer.images().stream().anyMatch(name -> !name.isBlank());
        }
        return base.isEmpty()
                || sizes.stream()
                        .anyMatch(size -> size.x() * size.y()
                                >= COVERING * base.get().x() * base.get().y());
    }

    /** The layer whose pictures a state's levels get. A level has room for one. */
    private Optional<LayerTrait> overlay(ChangingValue dial) {
        return layers(dial).stream()
                .filter(layer -> faces == null || !layers(faces).contains(layer))
                .filter(layer -> layer.images().stream()
                        .allMatch(name -> name.isBlank()
                                || images.find(name)
                                        .filter(marks -> marks.get(0).isPicture())
                                        .isPresent()))
                .findFirst();
    }

    boolean shows(ChangingValue dial) {
        return !layers(dial).isEmpty();
    }

    /** Whether a state shows by its art. */
    boolean isPictured(ChangingValue dial) {
        return overlay(dial).isPresent();
    }

    /** The positions of the faces, the starting one first. */
    List<Integer> order() {
        ChangingValue dial = faces;
        return dial == null
                ? List.of(0)
                : IntStream.range(0, dial.size())
                        .mapToObj(i -> dial.min() + (dial.start() - dial.min() + i) % dial.size())
                        .toList();
    }

    /** What a dial's position is called, if anything. */
    String name(ChangingValue dial, int position) {
        return EncodedValues.name(Stream.concat(
                        layers(dial).stream()
                                .map(layer ->
                                        layer.levelName(piece.at(dial, position).level(layer))),
                        Stream.of(dial.words().isEmpty() ? "" : dial.value(position)))
                .toArray(String[]::new));
    }

    /** The ids of the faces, by position. */
    Map<Integer, String> faceIds() {
        Map<Integer, String> ids = new LinkedHashMap<>();
        ChangingValue dial = faces;
        if (dial != null) {
            List<String> names = order().stream().map(at -> name(dial, at)).toList();
            boolean named = Set.copyOf(names).size() == names.size();
            UniqueIds taken = new UniqueIds();
            for (int at : order()) {
                String usual = dial.size() > 2
                        ? dial.id() + "-"
                                + (dial.layer() == null && dial.words().isEmpty() ? at : at - dial.min() + 1)
                        : ids.isEmpty() ? "front" : "back";
                ids.put(at, taken.take(named ? names.get(ids.size()) : "", usual));
            }
        }
        return ids;
    }

    /** A state's levels, or none where they would only repeat its numbers. */
    List<Object> levels(ChangingValue dial) {
        Optional<LayerTrait> shown = overlay(dial);
        if (dial.words().isEmpty() && !shows(dial)) {
            return List.of();
        }
        List<Object> levels = new ArrayList<>();
        int needed = dial.size() <= MOST_FACES
                ? dial.max()
                : layers(dial).stream()
                        .mapToInt(layer -> layer.first() + layer.images().size())
                        .max()
                        .orElse(dial.max());
        positions(dial).filter(at -> at <= needed).forEach(at -> {
            LayerTrait own = dial.layer();
            String usual = own == null || own.always()
                    ? dial.value(at)
                    : at == 0 ? "Off" : dial.size() == 2 ? dial.name() : dial.value(at);
            YamlWriter level = new YamlWriter().put("name", EncodedValues.name(name(dial, at), usual, "None"));
            shown.map(layer -> marks(layer, piece.at(dial, at)).orElse(List.of()))
                    .filter(marks -> !marks.isEmpty())
                    .map(marks -> marks.get(0))
                    .ifPresent(mark -> level.put("art", mark.content())
                            .put("size", EncodedValues.pair(mark.width(), mark.height()))
                            .put("offset", EncodedValues.pair(mark.x(), mark.y()), List.of(0.0, 0.0)));
            levels.add(
                    level.map().size() == 1 ? Objects.requireNonNull(level.map().get("name")) : level.map());
        });
        return levels;
    }

    /** Nothing if the picture is missing. */
    private Optional<List<LayoutMark>> marks(LayerTrait layer, VassalPiece.Moment moment) {
        int level = moment.level(layer);
        return level < 0 || layer.images().get(level).isBlank()
                ? Optional.of(List.of())
                : images.find(layer.images().get(level))
                        .map(marks -> marks.stream()
                                .map(mark -> mark.scaled(layer.scale())
                                        .moved(
                                                layer.offset().x(),
                                                layer.offset().y()))
                                .toList());
    }

    /** @param usual the size of the piece if no picture gives it one */
    Look look(int position, Point usual) {
        VassalPiece.Moment moment = faces == null ? piece.start() : piece.at(faces, position);
        List<LayoutMark> marks = new ArrayList<>(images.find(piece.image()).orElse(List.of()));
        boolean missing = marks.isEmpty() && !piece.image().isBlank();
        List<TraitUse> inward = new ArrayList<>(piece.uses);
        Collections.reverse(inward);
        for (TraitUse use : inward) {
            LayerTrait layer = piece.layer(use).orElse(null);
            if (layer != null && overlays.contains(layer) && marks.isEmpty()) {
                // The state's art is all there is, and still the piece needs a size.
                layer.images().stream()
                        .flatMap(name -> images.find(name).stream())
                        .map(LayoutMark::extent)
                        .findFirst()
                        .ifPresent(size -> marks.add(new LayoutMark(
                                "", 0, 0, size.x() * layer.scale(), size.y() * layer.scale(), Map.of(), "")));
            } else if (layer != null && !overlays.contains(layer)) {
                Optional<List<LayoutMark>> found = marks(layer, moment);
                missing |= found.isEmpty() && marks.isEmpty();
                found.ifPresent(marks::addAll);
            } else if (use.is("label") && LabelElements.isDrawn(use, moment)) {
                Point size = marks.isEmpty() || missing ? usual : LayoutMark.extent(marks);
                marks.addAll(LabelElements.marks(use, moment, size));
            }
        }
        return new Look(images.covering.visible(marks.stream().limit(MOST_MARKS).toList()), missing || marks.isEmpty());
    }

    /** Says what has become of the layers and labels. */
    void judge(ImportAccount ledger) {
        for (LayerTrait layer : piece.layers) {
            boolean moves = driven.values().stream().anyMatch(all -> all.contains(layer));
            boolean pictured =
                    layer.images().stream().anyMatch(name -> images.find(name).isPresent());
            if (!layer.follows().isEmpty() && piece.start().followed(layer).isEmpty()) {
                ledger.drop(
                        layer.use(),
                        "it follows an expression or a property of something else, so it stays on its first level");
            } else if (moves
                    && pictured
                    && !overlays.contains(layer)
                    && (faces == null || !layers(faces).contains(layer))) {
                ledger.carry(layer.use(), "its level shows as a badge, and its picture does not change");
            } else {
                ledger.carry(
                        layer.use(),
                        layer.use().text(32).isBlank() ? "" : "it is drawn whatever its gating property says");
            }
        }
        for (TraitUse label : piece.uses.stream().filter(use -> use.is("label")).toList()) {
            if (piece.start().text(label.state()).isEmpty()) {
                ledger.drop(label, "its text is an expression or a property of something else");
            } else if (piece.dials.stream().anyMatch(dial -> !dial.equals(faces) && changes(label, dial))) {
                ledger.carry(label, "its text stays as it starts, and a badge shows the change");
            } else if (LabelElements.isEditable(label) && LabelElements.isDrawn(label, piece.start())) {
                ledger.carry(label, "its first text stays on the piece beside a new one");
            } else {
                ledger.carry(label, label.fields().number(15, 0) == 0 ? "" : "its text is not turned");
            }
        }
    }
}
