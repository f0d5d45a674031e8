package liege.vassal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Point;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.TraitUse;
import liege.vassal.encoding.YamlWriter;
import org.jspecify.annotations.Nullable;

/** One scenario: the at-start stacks, or a stored set-up. */
final class ImportedScenario {
    private static final String NEW = "New game";
    private static final int LONGEST_NOTES = 4000;
    private static final int MOST_MATS = 200;

    private record Put(ImportedKind kind, List<TraitUse> uses, ImportedMaps.Place place) {}

    private final String name;
    private final String description;
    private final boolean resumed;
    private final @Nullable SavedGame save;
    private final List<ImportedMap> chosen;
    private final Set<KindGroup> absent = new HashSet<>();
    private final List<Put> puts = new ArrayList<>();
    private final Set<KindGroup> shuffled = new HashSet<>();

    /** The start of a new game on a choice of boards. */
    ImportedScenario(PieceSlots stock, ImportedMaps atlas, List<ImportedMap> chosen) {
        String boards = atlas.describe(chosen);
        name = EncodedValues.name(boards.isEmpty() ? NEW : NEW + ": " + boards);
        description = "";
        resumed = false;
        save = null;
        this.chosen = chosen;
        stock.starts.forEach(start -> atlas.position(start.stack(), chosen)
                .ifPresent(position -> puts.add(new Put(start.kind(), start.kind().piece.uses, position.occupy()))));
        stock.piles().forEach((pile, deck) -> {
            if (atlas.position(pile, chosen).isEmpty()) {
                absent.add(deck);
            }
        });
    }

    ImportedScenario(
            BuildElement setup,
            SavedGame save,
            ImportedMaps atlas,
            PieceSlots stock,
            KindBehaviour behaviour,
            ImportAccount ledger) {
        resumed = setup.flag(SavedGame.IN_PROGRESS);
        name = EncodedValues.name(setup.name(), EncodedValues.stem(setup.get("file")));
        String notes = Stream.concat(
                        Stream.of(EncodedValues.name(setup.get("description"))), save.notes().values().stream())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n\n"));
        description = EncodedValues.cut(notes, LONGEST_NOTES);
        if (!description.equals(notes)) {
            ledger.skip("notes, in part", "they are cut to " + LONGEST_NOTES + " characters", name);
        }
        this.save = save;
        chosen = atlas.chosen(save);
        for (SavedGame.Lying lying : save.pieces()) {
            lay(
                    lying.uses(),
                    position(atlas, save, lying.map(), lying.x(), lying.y()).map(ImportedMaps.Position::occupy),
                    piece -> stock.kindOf(piece, behaviour::isOfKind),
                    ledger);
        }
        measureMats(save, piece -> stock.kindOf(piece, behaviour::isOfKind));
        for (SavedGame.Pile pile : save.decks()) {
            Optional<ImportedMaps.Position> position = position(atlas, save, pile.map(), pile.x(), pile.y());
            Optional<KindGroup> deck = stock.deck(pile.name(), position);
            if (deck.isEmpty()) {
                ledger.skip(
                        "saved deck",
                        "the module no longer has it, so its cards are a stack",
                        name + " > " + EncodedValues.name(pile.name()));
            }
            deck.filter(stock::isShuffled).ifPresent(shuffled::add);
            Optional<ImportedMaps.Place> place = deck.map(each -> new ImportedMaps.Place(each.id + ".deck", null))
                    .or(() -> position.map(ImportedMaps.Position::place));
            pile.cards().forEach(card -> lay(card, place, piece -> stock.kindOf(piece, behaviour::isOfKind), ledger));
        }
        if (!setup.flag(SavedGame.IN_PROGRESS) && !save.secrets().isEmpty()) {
            ledger.skip("saved state", "a scenario has no private or delayed notes", name);
        }
        save.others()
                .forEach(command -> ledger.skip(
                        "saved state", "the state of custom components is not read", name + " > " + command));
    }

    /** Each piece of cargo that is on a mat is taken to be on the nearest. */
    private static void measureMats(SavedGame save, Function<VassalPiece, ImportedKind> kinds) {
        List<SavedGame.Lying> mats = save.pieces().stream()
                .filter(each -> each.uses().stream().anyMatch(use -> use.is("mat")))
                .limit(MOST_MATS)
                .toList();
        for (SavedGame.Lying cargo : mats.isEmpty() ? mats : save.pieces()) {
            if (cargo.uses().stream()
                    .anyMatch(use -> use.is("matPiece") && !use.state().matches("|noMat"))) {
                mats.stream()
                        .filter(mat -> mat.map().equals(cargo.map()))
                        .min(Comparator.comparingDouble(mat -> Math.hypot(mat.x() - cargo.x(), mat.y() - cargo.y())))
                        .ifPresent(mat -> {
                            ImportedKind kind = kinds.apply(new VassalPiece(mat.uses()));
                            double angle = Math.toRadians(-new VassalPiece(mat.uses()).angle());
                            double right = cargo.x() - mat.x();
                            double down = cargo.y() - mat.y();
                            kind.reach = new Point(
                                    Math.max(
                                            kind.reach.x(),
                                            Math.ceil(Math.abs(right * Math.cos(angle) - down * Math.sin(angle))) + 1),
                                    Math.max(
                                            kind.reach.y(),
                                            Math.ceil(Math.abs(right * Math.sin(angle) + down * Math.cos(angle))) + 1));
                        });
            }
        }
    }

    private static Optional<ImportedMaps.Position> position(
            ImportedMaps atlas, SavedGame save, String map, int x, int y) {
        return atlas.window(map)
                .map(window ->
                        new ImportedMaps.Position(window, window.sheet(save).orElse(null), new Point(x, y)));
    }

    private void lay(
            List<TraitUse> uses,
            Optional<ImportedMaps.Place> place,
            Function<VassalPiece, ImportedKind> kinds,
            ImportAccount ledger) {
        VassalPiece piece = new VassalPiece(uses);
        place.ifPresentOrElse(
                where -> puts.add(new Put(kinds.apply(piece), uses, where)),
                () -> ledger.skip(
                        "saved piece",
                        "it is on no map of the module",
                        name + " > " + EncodedValues.name(piece.basicName(), "a piece")));
    }

    /** What its id is made from. The usual new game has the same whatever its boards are. */
    String name() {
        return save == null && chosen.isEmpty() ? NEW : name;
    }

    YamlWriter yaml(List<ImportedKind> kinds, ImportedSeats seats, TableAccessories fittings, GlobalValues globals) {
        Map<ImportedKind, Long> needed = puts.stream().collect(Collectors.groupingBy(Put::kind, Collectors.counting()));
        YamlWriter pieces = new YamlWriter();
        YamlWriter cards = new YamlWriter();
        for (ImportedKind kind : kinds.stream()
                .filter(each -> save != null || absent.contains(each.group))
                .toList()) {
            long count = needed.getOrDefault(kind, 0L);
            // A card that is placed nowhere would start in its deck.
            if (kind.group.isDeck ? count != kind.count : count > kind.count) {
                (kind.group.isDeck ? cards : pieces).put(kind.id, new YamlWriter().put("count", count));
            }
        }
        Map<String, List<Map<String, Object>>> places = new LinkedHashMap<>();
        for (Put put : puts) {
            if (!shuffled.contains(put.kind().group) || !put.place().id().equals(put.kind().group.id + ".deck")) {
                add(places.computeIfAbsent(put.place().id(), unused -> new ArrayList<>()), placement(put, seats));
            }
        }
        YamlWriter setup = new YamlWriter();
        places.forEach((place, all) -> {
            List<Object> entries = all.stream()
                    .map(each -> each.size() == 1 ? Objects.requireNonNull(each.get("piece")) : each)
                    .toList();
            setup.put(place, entries.size() == 1 && entries.get(0) instanceof String ? entries.get(0) : entries);
        });
        return new YamlWriter()
                .put("name", name)
                .put("description", description)
                .put("maps", chosen.stream().map(sheet -> sheet.id).toList())
                .put("pieces", pieces)
                .put("cards", cards)
                .put(
                        "turn-marker",
                        save == null
                                ? 0
                                : fittings.turnMarker(save.turns().values().stream()
                                        .findFirst()
                                        .orElse("")),
                        0)
                .put("setup", setup)
                .put(
                        "values",
                        save == null
                                ? null
                                : globals.changed(save.properties()).put(GlobalValues.RESUMED, resumed, false))
                .put("tracks", save == null ? null : fittings.markers(save.properties()));
    }

    private Map<String, Object> placement(Put put, ImportedSeats seats) {
        Map<String, String> sides = save == null ? Map.of() : save.sides();
        YamlWriter placed = put.kind()
                .placement(new VassalPiece(put.uses()), player -> seats.of(sides.getOrDefault(player, player)));
        Point at = put.place().at();
        if (put.place().id().endsWith(".deck") || put.place().id().endsWith(".hand")) {
            placed.map().keySet().removeAll(List.of("face-down", "seen-by", "visible-to", "moved"));
        }
        return placed.put("at", at == null ? null : EncodedValues.pair(at.x(), at.y()))
                .map();
    }

    /** Like pieces on top of each other are one entry. */
    private static void add(List<Map<String, Object>> stack, Map<String, Object> placed) {
        Map<String, Object> top = new HashMap<>(stack.isEmpty() ? Map.of() : stack.get(stack.size() - 1));
        int count = top.remove("count") instanceof Integer written ? written : 1;
        if (top.equals(placed)) {
            stack.get(stack.size() - 1).put("count", count + 1);
        } else {
            stack.add(placed);
        }
    }
}
