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

/** Makes the kinds of piece and card, one for all the slots that are alike, and sorts them into rosters. */
final class ImportedKinds {
    private static final int MOST_OF_A_KIND = 10_000;
    private static final int MOST_KINDS = 30_000;
    private static final long MOST_EFFORT = 3_000_000;

    /** A placeholder's size is a guess, and these are the bounds of a sensible one. */
    private static final int LEAST = 30;

    private static final int LARGEST = 1500;

    final List<ImportedKind> all = new ArrayList<>();
    final List<KindGroup> groups = new ArrayList<>();
    final ImportedLayouts layouts = new ImportedLayouts();
    final AttributeDeclarations declarations = new AttributeDeclarations();

    private final Map<List<Object>, ImportedKind> alike = new HashMap<>();
    private final Map<List<String>, KindGroup> rosters = new HashMap<>();
    private final UniqueIds ids = new UniqueIds();
    private final UniqueIds groupIds = new UniqueIds("table", "my");
    private final DrawnImages images;
    private final ImportAccount ledger;
    private final Point usual;
    private long effort;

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
        // Finding what each dial shows takes a try of every layer.
        effort += (long) piece.dials.size() * piece.layers.size();
        if (effort > MOST_EFFORT) {
            throw new ImportTooLarge("its pieces have too many layers and properties, at "
                    + EncodedValues.name(name, piece.basicName()));
        }
        if (all.size() >= MOST_KINDS) {
            throw new ImportTooLarge("it has more than " + MOST_KINDS + " kinds of piece");
        }
        String called = name(piece, name);
        KindGroup own = group.get();
        kind = new ImportedKind(
                ids.take(called, hints(piece, own), "piece"), called, piece, new PieceAppearance(piece, images), own);
        alike.put(key, kind);
        all.add(kind);
        kind.group.kinds.add(kind);
        draw(kind, size);
        return kind;
    }

    /** What may tell a piece from its namesakes. */
    private static List<String> hints(VassalPiece piece, KindGroup group) {
        VassalPiece.Moment start = piece.start();
        return Stream.of(
                        piece.layers.stream().map(layer -> layer.levelName(start.level(layer))),
                        Stream.of(piece.basicName(), EncodedValues.stem(piece.image())),
                        piece.layers.stream()
                                .filter(layer -> start.level(layer) >= 0)
                                .map(layer -> EncodedValues.stem(layer.images().get(start.level(layer)))),
                        Stream.of(group.name))
                .flatMap(Function.identity())
                .toList();
    }

    private static String name(VassalPiece piece, String slot) {
        VassalPiece.Moment start = piece.start();
        return EncodedValues.name(Stream.of(
                        Stream.of(slot, piece.basicName()),
                        piece.layers.stream().map(layer -> layer.levelName(start.level(layer))),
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
        boolean scenery = kind.piece
                .first("immob")
                .filter(use -> use.text(2).equals("V") || use.text(1).contains("n"))
                .isPresent();
        Map<Integer, String> faceIds = kind.appearance.faceIds();
        for (int position : kind.appearance.order()) {
            String face = faceIds.getOrDefault(position, "front");
            PieceAppearance.Look look = kind.appearance.look(position, size);
            List<LayoutMark> marks = new ArrayList<>(
                    look.missing()
                            ? layouts.placeholder(size, kind, kind.faces.isEmpty() ? "" : face, scenery)
                            : List.of());
            // A placeholder has the name where a label would be.
            look.marks().stream()
                    .filter(mark -> !look.missing() || mark.isPicture())
                    .forEach(marks::add);
            Map<String, String> values = new LinkedHashMap<>(constant);
            Set<String> said = new HashSet<>();
            Function<LayoutMark, String> words = mark -> words(mark, kind, values, said);
            look.marks().stream()
                    .filter(mark -> look.missing() && !mark.property().isEmpty())
                    .forEach(mark -> words(mark, kind, values, said));
            kind.faces.add(new ImportedKind.Face(
                    face, layouts.add(marks, layoutName(kind, face, look, marks), words), values));
        }
    }

    /** A layout is named after what the pieces that share it have in common. */
    private String layoutName(ImportedKind kind, String face, PieceAppearance.Look look, List<LayoutMark> marks) {
        String side = kind.faces.isEmpty() ? "" : " " + face;
        if (look.missing()) {
            return "placeholder " + layouts.tint(kind).getKey() + " " + ImportedLayouts.measure(marks) + side;
        }
        if (marks.size() == 1 && marks.get(0).isPicture()) {
            return "picture " + ImportedLayouts.measure(marks);
        }
        return kind.piece.uses.stream()
                        .filter(use ->
                                use.is("label", "emb2", "emb") && !use.origin().isEmpty())
                        .reduce((outer, inner) -> inner)
                        .map(TraitUse::origin)
                        .orElse(kind.id)
                + side;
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
