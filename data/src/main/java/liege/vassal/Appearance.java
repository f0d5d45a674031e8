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
final class Appearance {
    private static final int MOST_FACES = 100;
    private static final int MOST_LEVELS = 1000;
    private static final int MOST_MARKS = 900;

    /** A layer that covers less of the piece than this is a marker on it, and not another side. */
    private static final double COVERING = 0.6;

    /** @param missing whether the picture that the rest is drawn on is missing */
    record Look(List<Mark> marks, boolean missing) {}

    private final Piece piece;
    private final DrawnImages images;
    private final Map<Dial, List<Layer>> driven = new LinkedHashMap<>();
    private final Set<Layer> overlays = new HashSet<>();
    final @Nullable Dial faces;

    Appearance(Piece piece, DrawnImages images) {
        this.piece = piece;
        this.images = images;
        for (Dial dial : piece.dials) {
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
    private boolean mayFollow(Layer layer, Dial dial) {
        return layer.follows().isEmpty()
                ? layer.use().equals(dial.use())
                : layer.follows().contains(dial.property())
                        || piece.formulas.values().stream().anyMatch(formula -> formula.contains(dial.property()));
    }

    private static IntStream positions(Dial dial) {
        return IntStream.rangeClosed(dial.min(), Math.min(dial.max(), dial.min() + MOST_LEVELS - 1));
    }

    private List<Layer> layers(Dial dial) {
        return driven.getOrDefault(dial, List.of());
    }

    /** Faces always go round, and cannot be rolled. */
    private boolean suitsFaces(Dial dial) {
        Layer own = dial.layer();
        boolean rolled =
                own != null && own.controls().stream().anyMatch(control -> control.turn() == Layer.Turn.RANDOM);
        if (dial.size() < 2
                || dial.size() > MOST_FACES
                || rolled
                || (dial.size() > 2 && !dial.wraps() && dial.words().isEmpty())) {
            return false;
        }
        return isLettered(dial) || layers(dial).stream().anyMatch(this::covers);
    }

    private boolean isLettered(Dial dial) {
        return piece.uses.stream().anyMatch(use -> use.is("label") && changes(use, dial));
    }

    private boolean changes(Use label, Dial dial) {
        return dial.size() > 1
                && !piece.at(dial, dial.min())
                        .text(label.state())
                        .equals(piece.at(dial, dial.max()).text(label.state()));
    }

    private boolean covers(Layer layer) {
        Optional<Point> base = images.find(piece.image()).map(Mark::extent);
        List<Point> sizes = layer.images().stream()
                .flatMap(name -> images.find(name).stream())
                .map(Mark::extent)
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
    private Optional<Layer> overlay(Dial dial) {
        return layers(dial).stream()
                .filter(layer -> faces == null || !layers(faces).contains(layer))
                .filter(layer -> layer.images().stream()
                        .allMatch(name -> name.isBlank()
                                || images.find(name)
                                        .filter(marks -> marks.get(0).isPicture())
                                        .isPresent()))
                .findFirst();
    }

    boolean shows(Dial dial) {
        return !layers(dial).isEmpty();
    }

    /** Whether a state shows by its art. */
    boolean isPictured(Dial dial) {
        return overlay(dial).isPresent();
    }

    /** The positions of the faces, the starting one first. */
    List<Integer> order() {
        Dial dial = faces;
        return dial == null
                ? List.of(0)
                : IntStream.range(0, dial.size())
                        .mapToObj(i -> dial.min() + (dial.start() - dial.min() + i) % dial.size())
                        .toList();
    }

    /** What a dial's position is called, if anything. */
    String name(Dial dial, int position) {
        return Texts.name(Stream.concat(
                        layers(dial).stream()
                                .map(layer ->
                                        layer.levelName(piece.at(dial, position).level(layer))),
                        Stream.of(dial.words().isEmpty() ? "" : dial.value(position)))
                .toArray(String[]::new));
    }

    /** The ids of the faces, by position. */
    Map<Integer, String> faceIds() {
        Map<Integer, String> ids = new LinkedHashMap<>();
        Dial dial = faces;
        if (dial != null) {
            List<String> names = order().stream().map(at -> name(dial, at)).toList();
            boolean named = Set.copyOf(names).size() == names.size();
            Ids taken = new Ids();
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
    List<Object> levels(Dial dial) {
        Optional<Layer> shown = overlay(dial);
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
            Layer own = dial.layer();
            String usual = own == null || own.always()
                    ? dial.value(at)
                    : at == 0 ? "Off" : dial.size() == 2 ? dial.name() : dial.value(at);
            Yaml level = new Yaml().put("name", Texts.name(name(dial, at), usual, "None"));
            shown.map(layer -> marks(layer, piece.at(dial, at)).orElse(List.of()))
                    .filter(marks -> !marks.isEmpty())
                    .map(marks -> marks.get(0))
                    .ifPresent(mark -> level.put("art", mark.content())
                            .put("size", Texts.pair(mark.width(), mark.height()))
                            .put("offset", Texts.pair(mark.x(), mark.y()), List.of(0.0, 0.0)));
            levels.add(
                    level.map().size() == 1 ? Objects.requireNonNull(level.map().get("name")) : level.map());
        });
        return levels;
    }

    /** Nothing if the picture is missing. */
    private Optional<List<Mark>> marks(Layer layer, Piece.Moment moment) {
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
        Piece.Moment moment = faces == null ? piece.start() : piece.at(faces, position);
        List<Mark> marks = new ArrayList<>(images.find(piece.image()).orElse(List.of()));
        boolean missing = marks.isEmpty() && !piece.image().isBlank();
        List<Use> inward = new ArrayList<>(piece.uses);
        Collections.reverse(inward);
        for (Use use : inward) {
            Layer layer = piece.layer(use).orElse(null);
            if (layer != null && overlays.contains(layer) && marks.isEmpty()) {
                // The state's art is all there is, and still the piece needs a size.
                layer.images().stream()
                        .flatMap(name -> images.find(name).stream())
                        .map(Mark::extent)
                        .findFirst()
                        .ifPresent(size -> marks.add(
                                new Mark("", 0, 0, size.x() * layer.scale(), size.y() * layer.scale(), Map.of(), "")));
            } else if (layer != null && !overlays.contains(layer)) {
                Optional<List<Mark>> found = marks(layer, moment);
                missing |= found.isEmpty() && marks.isEmpty();
                found.ifPresent(marks::addAll);
            } else if (use.is("label") && Labels.isDrawn(use, moment)) {
                Point size = marks.isEmpty() || missing ? usual : Mark.extent(marks);
                marks.addAll(Labels.marks(use, moment, size));
            }
        }
        return new Look(images.covering.visible(marks.stream().limit(MOST_MARKS).toList()), missing || marks.isEmpty());
    }

    /** Says what has become of the layers and labels. */
    void judge(Ledger ledger) {
        for (Layer layer : piece.layers) {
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
        for (Use label : piece.uses.stream().filter(use -> use.is("label")).toList()) {
            if (piece.start().text(label.state()).isEmpty()) {
                ledger.drop(label, "its text is an expression or a property of something else");
            } else if (piece.dials.stream().anyMatch(dial -> !dial.equals(faces) && changes(label, dial))) {
                ledger.carry(label, "its text stays as it starts, and a badge shows the change");
            } else if (Labels.isEditable(label) && Labels.isDrawn(label, piece.start())) {
                ledger.carry(label, "its first text stays on the piece beside a new one");
            } else {
                ledger.carry(label, label.fields().number(15, 0) == 0 ? "" : "its text is not turned");
            }
        }
    }
}
