package liege.vassal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import liege.model.Point;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.ImportTooLarge;
import liege.vassal.encoding.TraitUse;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Expressions;
import org.jspecify.annotations.Nullable;

/** Makes the kinds of piece and card, one for all the slots that are alike, and sorts them into rosters. */
final class ImportedKinds {
    private static final int MOST_OF_A_KIND = 10_000;
    private static final int MOST_KINDS = 30_000;

    /** A placeholder's size is a guess, and these are the bounds of a sensible one. */
    private static final int LEAST = 30;

    private static final int LARGEST = 1500;

    /** The usual width of a letter, in heights. */
    private static final double LETTER = 0.6;

    final List<ImportedKind> all = new ArrayList<>();
    final List<KindGroup> groups = new ArrayList<>();
    final ImportedLayouts layouts = new ImportedLayouts();
    final AttributeDeclarations declarations = new AttributeDeclarations();

    private final Map<List<Object>, ImportedKind> alike = new HashMap<>();
    private final Map<List<String>, KindGroup> rosters = new HashMap<>();
    private final UniqueIds ids = new UniqueIds();
    private final Map<List<Object>, String> reserved = new HashMap<>();
    private final UniqueIds groupIds = new UniqueIds("table", "my");
    private final DrawnImages images;
    private final ImportAccount ledger;
    private final Point usual;

    /** @param usual the size of a piece that nothing else gives one */
    ImportedKinds(DrawnImages images, ImportAccount ledger, Point usual) {
        this.images = images;
        this.ledger = ledger;
        this.usual = usual;
    }

    KindGroup deck(String name) {
        KindGroup deck = new KindGroup(groupIds.take(name, "deck"), EncodedValues.name(name, "Deck"), true);
        groups.add(deck);
        return deck;
    }

    /** Keeps an id for a kind that is yet to be made, so that namesakes get theirs in the order of these calls. */
    void reserve(VassalPiece piece, String name, @Nullable KindGroup deck, String heading) {
        reserved.computeIfAbsent(
                key(piece, name, deck == null ? "" : deck.id),
                unused -> ids.take(name(piece, name), hints(piece, deck == null ? heading : deck.name), "piece"));
    }

    /** A deck that is not shuffled keeps its order, so there only neighbours are merged. */
    ImportedKind card(VassalPiece piece, String name, Point size, KindGroup deck, boolean ordered) {
        List<Object> key = key(piece, name, deck.id);
        ImportedKind last = deck.kinds.isEmpty() ? null : deck.kinds.get(deck.kinds.size() - 1);
        if (ordered && !Objects.equals(alike.get(key), last)) {
            alike.remove(key);
        }
        Point sensible = sensible(size, new Point(usual.x() * 2, usual.y() * 2.8));
        String back = back(piece, sensible);
        if (deck.back.isEmpty()) {
            deck.back = back;
        } else if (!back.isEmpty() && !back.equals(deck.back)) {
            piece.first("obs").ifPresent(mask -> ledger.carry(mask, "it has the back of the first card of its deck"));
        }
        return find(key, piece, name, sensible, () -> deck);
    }

    /** A roster has one back, so pieces with another get a roster of their own. */
    ImportedKind piece(VassalPiece piece, String name, Point size, String roster) {
        Point sensible = sensible(size, usual);
        return find(key(piece, name, ""), piece, name, sensible, () -> {
            String mask = piece.first("obs").map(use -> "mask " + use.text(2)).orElse("");
            return rosters.computeIfAbsent(List.of(roster, mask), unused -> {
                List<String> hints = Stream.concat(
                                piece.first("obs").stream()
                                        .flatMap(use -> Stream.of(use.origin(), EncodedValues.stem(use.text(2)))),
                                Stream.of(mask.isEmpty() ? "plain" : "masked"))
                        .toList();
                KindGroup group = new KindGroup(
                        groupIds.take(roster, hints, "pieces"), EncodedValues.name(roster, "Pieces"), false);
                group.back = back(piece, sensible);
                groups.add(group);
                return group;
            });
        });
    }

    private static Point sensible(Point size, Point fallback) {
        return Math.min(size.x(), size.y()) >= LEAST && Math.max(size.x(), size.y()) <= LARGEST
                ? size
                : new Point(Math.round(fallback.x()), Math.round(fallback.y()));
    }

    /** The basic piece's state holds only a position and a slot's id. */
    private static List<Object> key(VassalPiece piece, String name, String deck) {
        return List.of(
                deck,
                name,
                piece.uses.stream()
                        .flatMap(use -> Stream.of(use.type(), use.is("piece") ? "" : use.state()))
                        .toList());
    }

    private ImportedKind find(List<Object> key, VassalPiece piece, String name, Point size, Supplier<KindGroup> group) {
        ImportedKind kind = alike.get(key);
        if (kind != null && kind.count < MOST_OF_A_KIND) {
            for (int i = 0; i < piece.uses.size(); i++) {
                ledger.liken(piece.uses.get(i), kind.piece.uses.get(i));
            }
            return kind;
        }
        if (all.size() >= MOST_KINDS) {
            throw new ImportTooLarge("it has more than " + MOST_KINDS + " kinds of piece");
        }
        String called = name(piece, name);
        KindGroup own = group.get();
        String id = reserved.remove(key);
        kind = new ImportedKind(
                id != null ? id : ids.take(called, hints(piece, own.name), "piece"), called, piece, own);
        alike.put(key, kind);
        all.add(kind);
        kind.group.kinds.add(kind);
        draw(kind, size);
        return kind;
    }

    /** What may tell a piece from its namesakes. */
    private static List<String> hints(VassalPiece piece, String group) {
        return Stream.of(
                        piece.layers.stream().map(layer -> layer.levelName(piece.startingLevel(layer) - 1)),
                        Stream.of(piece.basicName(), EncodedValues.stem(piece.image())),
                        piece.layers.stream()
                                .filter(layer -> piece.startingLevel(layer) > 0)
                                .map(layer -> EncodedValues.stem(layer.images().get(piece.startingLevel(layer) - 1))),
                        Stream.of(group))
                .flatMap(Function.identity())
                .toList();
    }

    private static String name(VassalPiece piece, String slot) {
        return EncodedValues.name(Stream.of(
                        Stream.of(slot, piece.basicName()),
                        piece.layers.stream().map(layer -> layer.levelName(piece.startingLevel(layer) - 1)),
                        Stream.of(EncodedValues.stem(piece.image())),
                        piece.uses.stream()
                                .map(use -> use.origin())
                                .filter(origin -> !origin.isEmpty())
                                .reduce((outer, inner) -> inner)
                                .stream(),
                        piece.layers.stream()
                                .flatMap(layer -> layer.images().stream())
                                .map(EncodedValues::stem),
                        Stream.of("Piece"))
                .flatMap(Function.identity())
                .toArray(String[]::new));
    }

    private String back(VassalPiece piece, Point size) {
        return piece.first("obs")
                .map(mask -> layouts.back(images.find(mask.text(2)).orElseGet(() -> ImportedLayouts.plainBack(size))))
                .orElse("");
    }

    private void draw(ImportedKind kind, Point size) {
        boolean card = kind.group.isDeck;
        Map<String, String> constant = new LinkedHashMap<>();
        kind.piece.constants.forEach((property, given) -> {
            String value = EncodedValues.plain(given.value()).strip();
            if (!value.isEmpty()) {
                declarations
                        .declare(property, value, card)
                        .ifPresentOrElse(
                                id -> constant.put(id, value),
                                () -> ledger.drop(given.use(), "a module has at most 200 attributes"));
            }
        });
        VassalPiece piece = kind.piece;
        kind.attributes.putAll(constant);
        List<LayoutMark> marks = new ArrayList<>(images.find(piece.image()).orElse(List.of()));
        List<LayoutMark> all = new ArrayList<>(marks);
        for (LayerTrait layer : piece.layers) {
            int level = piece.startingLevel(layer);
            // A piece that is nothing but layers needs a size even while they are off.
            if (level > 0 || (all.isEmpty() && layer.equals(piece.layers.get(piece.layers.size() - 1)))) {
                layer.images().stream()
                        .skip(Math.abs(level) - 1L)
                        .limit(all.isEmpty() ? Long.MAX_VALUE : 1)
                        .flatMap(name -> images.find(name).stream())
                        .findFirst()
                        .ifPresent(found -> found.forEach(mark -> all.add(mark.scaled(layer.scale())
                                .moved(layer.offset().x(), layer.offset().y()))));
            }
        }
        boolean pictured = !piece.image().isBlank()
                || piece.layers.stream()
                        .flatMap(layer -> layer.images().stream())
                        .anyMatch(name -> !name.isBlank());
        Optional<Point> lettered =
                piece.first("label").filter(unused -> !pictured).map(label -> lettered(piece, label));
        boolean missing = lettered.isEmpty()
                && (all.isEmpty() || (marks.isEmpty() && !piece.image().isBlank()));
        kind.size = missing
                ? size
                : lettered.orElseGet(() -> LayoutMark.extent(marks.isEmpty() || isCovered(marks, all) ? all : marks));
        kind.guessed = missing;
        if (missing) {
            boolean scenery = piece.first("immob")
                    .filter(use -> use.text(2).equals("V") || use.text(1).contains("n"))
                    .isPresent();
            marks.addAll(layouts.placeholder(size, kind, scenery));
        } else if (!LayoutMark.extent(marks).equals(kind.size)) {
            marks.add(0, new LayoutMark("", 0, 0, kind.size.x(), kind.size.y(), Map.of(), ""));
        }
        Set<String> said = new HashSet<>();
        String sort = missing
                ? "placeholder " + layouts.tint(kind).getKey()
                : marks.stream().anyMatch(LayoutMark::isPicture) ? "picture" : "area";
        kind.drawn = layouts.add(
                marks, sort + " " + ImportedLayouts.measure(marks), mark -> words(mark, kind, kind.attributes, said));
    }

    /** Whether a piece's layers are so much larger than its own picture that they give it its size. */
    private static boolean isCovered(List<LayoutMark> own, List<LayoutMark> all) {
        Point small = LayoutMark.extent(own);
        Point large = LayoutMark.extent(all);
        return 4 * small.x() * small.y() < large.x() * large.y();
    }

    /** The size of a piece that is only a text. */
    private static Point lettered(VassalPiece piece, TraitUse label) {
        int letters = Math.max(1, Math.min(500, label.fields().number(3, 10)));
        int length = EncodedValues.name(piece.atTheStart(scope -> Expressions.format(label.state(), scope))
                        .orElse(""))
                .length();
        return new Point(Math.ceil(letters * LETTER * Math.max(3, length)) + 4, Math.ceil(letters * 1.3));
    }

    /** One level of a layer, as an overlay lists it. */
    Object picture(LayerTrait layer, int level) {
        String file = layer.images().get(level);
        List<LayoutMark> marks = images.find(file).orElse(List.of());
        YamlWriter entry = new YamlWriter().put("name", layer.levelName(level));
        if (!marks.isEmpty()) {
            Point extent = LayoutMark.extent(marks);
            boolean plain = marks.size() == 1 && marks.get(0).isPicture();
            entry.put(
                            plain ? "art" : "layout",
                            plain ? marks.get(0).content() : layouts.fixed(marks, EncodedValues.stem(file)))
                    .put(
                            "size",
                            EncodedValues.pair(
                                    Math.max(1, extent.x() * layer.scale()), Math.max(1, extent.y() * layer.scale())));
        }
        return entry.put("file", ("art/" + file).equals(entry.map().get("art")) ? "" : file)
                .map();
    }

    /** A kind for a saved piece that no longer behaves as its slot's does. It joins that one's roster or deck. */
    ImportedKind variant(VassalPiece piece, ImportedKind usual) {
        return find(key(piece, usual.name, usual.id), piece, usual.name, usual.size, () -> usual.group);
    }

    /** Puts a text's words into an attribute, and gives what the layout says for it. */
    private String words(LayoutMark mark, ImportedKind kind, Map<String, String> values, Set<String> said) {
        if (mark.content().equals(kind.name)) {
            return "{name}";
        }
        String property = mark.property();
        VassalPiece.Constant constant = kind.piece.constants.get(property);
        boolean same = constant != null && constant.value().strip().equals(mark.content());
        for (int i = 2; !same && (kind.piece.constants.containsKey(property) || !said.add(property)); i++) {
            property = mark.property() + " " + i;
        }
        Optional<String> id = declarations.declare(property, mark.content(), kind.group.isDeck);
        id.ifPresent(key -> values.put(key, mark.content()));
        return id.map(key -> "{" + key + "}").orElse(mark.content().replaceAll("[{}]", ""));
    }
}
