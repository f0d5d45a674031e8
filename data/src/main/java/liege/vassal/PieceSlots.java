package liege.vassal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Point;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.ImportTooLarge;
import liege.vassal.encoding.TraitUse;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import liege.yaml.Limits;
import org.jspecify.annotations.Nullable;

/** Reads the module's slots: the palette, the at-start stacks and the decks. Each slot is one piece or card. */
final class PieceSlots {
    private static final int LONG_PAGE = 40;
    private static final int FEWEST_IN_A_ROSTER = 4;

    /** A piece that starts somewhere. */
    record Start(ImportedKind kind, BuildElement stack) {}

    private record Pile(BuildElement element, KindGroup deck, ImportedMaps.@Nullable Position position) {}

    private record Slot(
            BuildElement element,
            VassalPiece piece,
            String name,
            String heading,
            @Nullable Pile pile,
            @Nullable BuildElement stack) {}

    final List<Start> starts = new ArrayList<>();

    private final ImportedKinds kinds;
    private final Prototypes prototypes;
    private final ImportAccount ledger;
    private final List<Pile> piles = new ArrayList<>();
    private final Map<BuildElement, Set<ImportedKind>> pages = new LinkedHashMap<>();
    private final Map<BuildElement, Map<String, Long>> prototypesOn = new HashMap<>();
    private final Map<BuildElement, List<TraitUse>> definitions = new LinkedHashMap<>();
    private final Map<BuildElement, ImportedKind> bySlot = new LinkedHashMap<>();
    private final Map<String, List<ImportedKind>> bySlotId = new HashMap<>();
    private final Map<List<String>, ImportedKind> bySaved = new HashMap<>();
    private final Map<String, ImportedKind> markers = new HashMap<>();
    private final Map<String, List<BuildElement>> slotsByName = new HashMap<>();
    private final Map<List<String>, ImportedKind> byLooks = new HashMap<>();

    PieceSlots(
            BuildElement module,
            ImportedMaps atlas,
            ImportedKinds kinds,
            ImportAccount ledger,
            VassalImport.Progress progress) {
        this.kinds = kinds;
        this.ledger = ledger;
        prototypes = new Prototypes(module, ledger);
        for (BuildElement pile : module.all("DrawPile").stream()
                .sorted(Comparator.comparing(BuildElement::isAdded))
                .toList()) {
            piles.add(new Pile(
                    pile.take(), kinds.deck(pile.name()), atlas.position(pile).orElse(null)));
        }
        Map<BuildElement, Optional<ImportedMaps.Position>> stacks = new HashMap<>();
        module.all("SetupStack").forEach(stack -> stacks.put(stack.take(), atlas.position(stack)));
        module.all("PieceSlot", "CardSlot")
                .forEach(slot -> definitions.put(slot, prototypes.definitions.read(slot.text(), "", slot.where())));
        prototypes.weigh(definitions.values());
        // The palette comes first, since its pages make the best rosters.
        List<Slot> slots = definitions.keySet().stream()
                .sorted(Comparator.comparing(BuildElement::isAdded)
                        .thenComparing(
                                slot -> slot.ancestors().stream().anyMatch(each -> each.is("SetupStack", "DrawPile"))))
                .map(slot -> slot(slot.take(), stacks.keySet()))
                .toList();
        // VASSAL numbers slots as they are made, so a later version's new piece cannot take an older one's id.
        slots.stream()
                .sorted(Comparator.comparingInt(slot -> slot.element().isAdded()
                        ? Integer.MAX_VALUE
                        : slot.element().number("gpid", Integer.MAX_VALUE)))
                .forEachOrdered(slot -> kinds.reserve(
                        slot.piece(),
                        slot.name(),
                        slot.pile() == null ? null : slot.pile().deck(),
                        slot.heading()));
        for (Slot slot : slots) {
            progress.reached((double) bySlot.size() / definitions.size());
            read(slot, stacks);
        }
        if (kinds.all.stream().mapToLong(kind -> kind.count).sum() > Limits.PIECES) {
            throw new ImportTooLarge("it has more than " + Limits.PIECES + " pieces and cards");
        }
    }

    private Slot slot(BuildElement slot, Set<BuildElement> stacks) {
        List<TraitUse> written = definitions.getOrDefault(slot, List.of());
        ledger.count(written);
        if (written.isEmpty()) {
            ledger.skip("piece, in part", "its definition cannot be read, so a placeholder stands in", slot.where());
        }
        VassalPiece piece = piece(written);
        List<BuildElement> around = slot.ancestors();
        Pile pile = piles.stream()
                .filter(each -> around.contains(each.element()))
                .findFirst()
                .orElse(null);
        BuildElement stack =
                around.stream().filter(stacks::contains).findFirst().orElse(null);
        if (pile != null) {
            return new Slot(slot, piece, slot.name(), "", pile, null);
        } else if (stack == null) {
            return new Slot(slot, piece, slot.name(), roster(slot, written), null, null);
        }
        boolean nameless = slot.name().isEmpty()
                && piece.basicName().isBlank()
                && piece.image().isBlank();
        return new Slot(slot, piece, nameless ? stack.name() : slot.name(), heading(stack), null, stack);
    }

    private void read(Slot read, Map<BuildElement, Optional<ImportedMaps.Position>> stacks) {
        BuildElement slot = read.element();
        VassalPiece piece = read.piece();
        Pile pile = read.pile();
        BuildElement stack = read.stack();
        BuildElement sized = pile == null ? slot : pile.element();
        Point size = new Point(sized.number("width", 0), sized.number("height", 0));
        ImportedKind kind = pile == null
                ? kinds.piece(piece, read.name(), size, read.heading())
                : kinds.card(piece, read.name(), size, pile.deck(), !isShuffled(pile.element()));
        if (stack != null) {
            stacks.getOrDefault(stack, Optional.empty()).ifPresent(position -> starts.add(new Start(kind, stack)));
        } else if (pile == null) {
            pages.computeIfAbsent(named(slot).orElse(slot), unused -> new LinkedHashSet<>())
                    .add(kind);
        }
        if (kind.count++ > 0) {
            ledger.skip("slot that is like another", "it is one more copy of the same kind", slot.where());
        }
        bySlot.put(slot, kind);
        kind.slots.add(slot.get("gpid", piece.slot()));
        slotsByName.computeIfAbsent(slot.name(), unused -> new ArrayList<>()).add(slot);
        bySlotId.computeIfAbsent(slot.get("gpid", piece.slot()), unused -> new ArrayList<>())
                .add(kind);
        byLooks.putIfAbsent(looks(piece), kind);
    }

    private VassalPiece piece(List<TraitUse> written) {
        List<TraitUse> uses = prototypes.expand(written);
        if (uses.isEmpty()) {
            uses.add(TraitUse.of("piece;;;;", "", "", ""));
        }
        return new VassalPiece(uses);
    }

    private static Optional<BuildElement> named(BuildElement element) {
        return element.ancestors().stream()
                .filter(each -> !each.name().isEmpty())
                .findFirst();
    }

    private static String heading(BuildElement element) {
        return named(element).map(BuildElement::name).orElse("Pieces");
    }

    /** A page of the palette is a roster. A long one is split by the commonest prototype that only some of it has. */
    private String roster(BuildElement slot, List<TraitUse> written) {
        Map<String, Long> uses = named(slot)
                .map(page -> prototypesOn.computeIfAbsent(page, this::prototypesOn))
                .orElse(Map.of());
        return prototypeNames(written)
                .filter(uses::containsKey)
                .max(Comparator.comparing(name -> uses.getOrDefault(name, 0L)))
                .map(EncodedValues::name)
                .orElse(heading(slot));
    }

    private Map<String, Long> prototypesOn(BuildElement page) {
        List<BuildElement> slots = page.all("PieceSlot").stream()
                .filter(slot -> named(slot).equals(Optional.of(page)) && slot.isAdded() == page.isAdded())
                .toList();

        Map<String, Long> uses = slots.stream()
                .filter(unused -> slots.size() > LONG_PAGE)
                .flatMap(slot -> prototypeNames(definitions.getOrDefault(slot, List.of())))
                .collect(Collectors.groupingBy(name -> name, HashMap::new, Collectors.counting()));
        uses.values().removeIf(count -> count < FEWEST_IN_A_ROSTER || count == slots.size());
        return uses;
    }

    private static Stream<String> prototypeNames(List<TraitUse> written) {
        return written.stream()
                .filter(use -> use.is("prototype"))
                .map(use -> use.text(1))
                .distinct();
    }

    private static boolean isShuffled(BuildElement pile) {
        return pile.get("shuffle").equals("Always");
    }

    private static boolean isFaceUp(BuildElement pile) {
        return Set.of("Never", "MenuDefaultUp").contains(pile.get("faceDown"));
    }

    private static List<String> looks(VassalPiece piece) {
        return Stream.concat(
                        Stream.of(piece.basicName(), piece.image()),
                        piece.layers.stream().map(layer -> layer.images().toString()))
                .toList();
    }

    /** The piece that a trait puts down. It joins the module only if it is asked for. */
    Optional<Supplier<ImportedKind>> marker(TraitUse use) {
        String named = use.text(3);
        if (named.startsWith("+/")) {
            return Optional.of(() -> markers.computeIfAbsent(use.type(), unused -> define(use)));
        }
        // A path through the palette, each step a class and a name.
        List<String> names = EncodedList.of(named, '/').values().stream()
                .map(step -> EncodedValues.name(EncodedList.of(step, ':').text(1)))
                .toList();
        return slotsByName.getOrDefault(names.get(names.size() - 1), List.of()).stream()
                .max(Comparator.comparingLong(slot -> slot.ancestors().stream()
                        .filter(each -> names.contains(each.name()))
                        .count()))
                .map(bySlot::get)
                .map(kind -> () -> kind);
    }

    private ImportedKind define(TraitUse use) {
        List<TraitUse> written = prototypes.definitions.read(use.text(3), "", use.site().where);
        VassalPiece piece = piece(written);
        String name = EncodedValues.name(
                piece.basicName(), prototypeNames(written).findFirst().orElse(""));
        ImportedKind kind = kinds.piece(piece, name, new Point(0, 0), "Placed markers");
        bySlotId.computeIfAbsent(use.text(10), unused -> new ArrayList<>()).add(kind);
        kind.slots.add(use.text(10));
        byLooks.putIfAbsent(looks(piece), kind);
        return kind;
    }

    /**
     * The kind of a saved piece: that of its slot, or of one that looks the same, if it behaves as that does. Otherwise it is
     * a new one, since VASSAL plays a piece by the traits that it was saved with.
     */
    ImportedKind kindOf(VassalPiece saved, BiPredicate<VassalPiece, ImportedKind> behavesAs) {
        List<String> key = Stream.concat(
                        Stream.of(saved.slot()),
                        saved.uses.stream()
                                .flatMap(use -> Stream.of(use.type(), VassalPiece.changes(use) ? "" : use.state())))
                .toList();
        ImportedKind kind = bySaved.get(key);
        if (kind == null) {
            List<ImportedKind> near = Stream.concat(
                            (saved.slot().isEmpty()
                                            ? List.<ImportedKind>of()
                                            : bySlotId.getOrDefault(saved.slot(), List.of()))
                                    .stream(),
                            Stream.ofNullable(byLooks.get(looks(saved))))
                    .distinct()
                    .toList();
            kind = near.stream()
                    .filter(each -> behavesAs.test(saved, each))
                    .findFirst()
                    .orElseGet(() -> {
                        ImportedKind own = near.isEmpty()
                                ? kinds.piece(prototypes.traced(saved), "", new Point(0, 0), "Pieces of the set-ups")
                                : kinds.variant(prototypes.traced(saved), near.get(0));
                        bySlotId.computeIfAbsent(saved.slot(), unused -> new ArrayList<>())
                                .add(own);
                        return own;
                    });
            kind.slots.add(saved.slot());
            bySaved.put(key, kind);
        }
        return kind;
    }

    Optional<KindGroup> deck(String name) {
        return piles.stream()
                .filter(pile -> pile.element().get("name").equals(name))
                .map(Pile::deck)
                .findFirst();
    }

    /** The deck that a saved one is. Names may be shared, so one on the same spot comes first. */
    Optional<KindGroup> deck(String name, Optional<ImportedMaps.Position> position) {
        return position.flatMap(this::deckAt)
                .filter(deck -> deck.name.equals(EncodedValues.name(name, "Deck")))
                .or(() -> deck(name))
                .or(() -> position.flatMap(this::deckAt));
    }

    Optional<KindGroup> deckAt(ImportedMaps.Position position) {
        return piles.stream()
                .filter(pile -> position.equals(pile.position()))
                .map(Pile::deck)
                .findFirst();
    }

    boolean isShuffled(KindGroup deck) {
        return piles.stream().anyMatch(pile -> pile.deck().equals(deck) && isShuffled(pile.element()));
    }

    /** The decks, by the components that they come from. */
    Map<BuildElement, KindGroup> piles() {
        Map<BuildElement, KindGroup> decks = new LinkedHashMap<>();
        piles.forEach(pile -> decks.put(pile.element(), pile.deck()));
        return decks;
    }

    /** The table's section on decks. */
    YamlWriter decks() {
        YamlWriter decks = new YamlWriter();
        for (Pile pile : piles) {
            BuildElement deck = pile.element();
            ImportedMaps.Position position = pile.position();
            YamlWriter entry = new YamlWriter();
            if (position != null && position.sheet() != null) {
                entry.put("map", position.sheet().id)
                        .put(
                                "at",
                                EncodedValues.pair(
                                        position.at().x(), position.at().y()));
            }
            decks.put(
                    pile.deck().id,
                    entry.put(
                                    "size",
                                    List.of(
                                            Math.max(10, deck.number("width", 40)),
                                            Math.max(10, deck.number("height", 40))))
                            .put("face-up", isFaceUp(deck), false)
                            .put("shuffle", isShuffled(deck) ? "always" : "never")
                            .put("draws-face-up", deck.flag("drawFaceUp"), false)
                            .put(
                                    "reshuffles-into",
                                    deck(deck.get("reshuffleTarget"))
                                            .filter(target -> deck.flag("reshufflable"))
                                            .map(target -> target.id)
                                            .orElse(null)));
        }
        return decks;
    }

    /** The table's section on the palette. Pages of one name are told apart by the tabs that they are on. */
    YamlWriter palette() {
        Map<String, Long> namesakes =
                pages.keySet().stream().collect(Collectors.groupingBy(BuildElement::name, Collectors.counting()));
        UniqueIds ids = new UniqueIds();
        YamlWriter palette = new YamlWriter();
        pages.forEach((page, members) -> {
            String name = EncodedValues.name(
                    namesakes.getOrDefault(page.name(), 0L) > 1 ? heading(page) + ": " + page.name() : page.name(),
                    "Pieces");
            palette.put(
                    ids.take(name, "page"),
                    SharedTraits.members(new YamlWriter().put("name", name), members)
                            .put("unlimited", true));
        });
        return palette;
    }
}
