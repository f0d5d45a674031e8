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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Point;
import org.jspecify.annotations.Nullable;

/** One scenario: the at-start stacks, or a stored set-up. */
final class Setup {
    private static final int LONGEST_NOTES = 4000;

    private record Put(Kind kind, List<Use> uses, Atlas.Place place) {}

    private final String name;
    private final String description;
    private final @Nullable SavedGame save;
    private final String mainMap;
    private final List<Put> puts = new ArrayList<>();
    private final Set<Group> shuffled = new HashSet<>();

    /** The start of a new game. */
    Setup(Stock stock) {
        name = "New game";
        description = "";
        save = null;
        mainMap = "";
        stock.starts.forEach(start -> puts.add(
                new Put(start.kind(), start.kind().piece.uses, start.position().occupy())));
    }

    Setup(Element setup, SavedGame save, Atlas atlas, Stock stock, Ledger ledger) {
        name = Texts.name(setup.name(), Texts.stem(setup.get("file")));
        String notes = Stream.concat(Stream.of(Texts.name(setup.get("description"))), save.notes().stream())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n\n"));
        description = Texts.cut(notes, LONGEST_NOTES);
        if (!description.equals(notes)) {
            ledger.skip("notes, in part", "they are cut to " + LONGEST_NOTES + " characters", name);
        }
        this.save = save;
        mainMap = atlas.replacingMain(save).map(sheet -> sheet.id).orElse("");
        for (SavedGame.Lying lying : save.pieces()) {
            lay(
                    lying.uses(),
                    position(atlas, save, lying.map(), lying.x(), lying.y()).map(Atlas.Position::occupy),
                    stock,
                    ledger);
        }
        for (SavedGame.Pile pile : save.decks()) {
            Optional<Atlas.Position> position = position(atlas, save, pile.map(), pile.x(), pile.y());
            Optional<Group> deck = stock.deck(pile.name(), position);
            if (deck.isEmpty()) {
                ledger.skip(
                        "saved deck",
                        "the module no longer has it, so its cards are a stack",
                        name + " > " + Texts.name(pile.name()));
            }
            deck.filter(stock::isShuffled).ifPresent(shuffled::add);
            if (pile.cards().size() > 1 && deck.filter(stock::losesOrder).isPresent()) {
                ledger.skip(
                        "order of a saved deck",
                        "a face-down deck that players may shuffle is shuffled as the game starts",
                        name + " > " + Texts.name(pile.name()));
            }
            Optional<Atlas.Place> place = deck.map(each -> new Atlas.Place(each.id + ".deck", null))
                    .or(() -> position.map(Atlas.Position::place));
            pile.cards().forEach(card -> lay(card, place, stock, ledger));
        }
        save.others()
                .forEach(command -> ledger.skip(
                        "saved state",
                        "private notes, turns, logs and custom components are not read",
                        name + " > " + command));
    }

    private static Optional<Atlas.Position> position(Atlas atlas, SavedGame save, String map, int x, int y) {
        return atlas.window(map)
                .map(window -> new Atlas.Position(window, window.sheet(save).orElse(null), new Point(x, y)));
    }

    private void lay(List<Use> uses, Optional<Atlas.Place> place, Stock stock, Ledger ledger) {
        Piece piece = new Piece(uses);
        place.ifPresentOrElse(
                where -> puts.add(new Put(stock.kindOf(piece), uses, where)),
                () -> ledger.skip(
                        "saved piece",
                        "it is on no map of the module",
                        name + " > " + Texts.name(piece.basicName(), "a piece")));
    }

    String name() {
        return name;
    }

    Yaml yaml(List<Kind> kinds, Seats seats, Fittings fittings) {
        Map<Kind, Long> needed = puts.stream().collect(Collectors.groupingBy(Put::kind, Collectors.counting()));
        Yaml pieces = new Yaml();
        Yaml cards = new Yaml();
        for (Kind kind : save == null ? List.<Kind>of() : kinds) {
            long count = needed.getOrDefault(kind, 0L);
            // A card that is placed nowhere would start in its deck.
            if (kind.group.isDeck ? count != kind.count : count > kind.count) {
                (kind.group.isDeck ? cards : pieces).put(kind.id, new Yaml().put("count", count));
            }
        }
        Map<String, List<Map<String, Object>>> places = new LinkedHashMap<>();
        for (Put put : puts) {
            if (!shuffled.contains(put.kind().group) || !put.place().id().equals(put.kind().group.id + ".deck")) {
                add(places.computeIfAbsent(put.place().id(), unused -> new ArrayList<>()), placement(put, seats));
            }
        }
        Yaml setup = new Yaml();
        places.forEach((place, all) -> {
            List<Object> entries = all.stream()
                    .map(each -> each.size() == 1 ? Objects.requireNonNull(each.get("piece")) : each)
                    .toList();
            setup.put(place, entries.size() == 1 && entries.get(0) instanceof String ? entries.get(0) : entries);
        });
        return new Yaml()
                .put("name", name)
                .put("description", description)
                .put("main-map", mainMap)
                .put("pieces", pieces)
                .put("cards", cards)
                .put("setup", setup)
                .put("tracks", save == null ? null : fittings.markers(save.properties()));
    }

    private Map<String, Object> placement(Put put, Seats seats) {
        Map<String, String> sides = save == null ? Map.of() : save.sides();
        Yaml placed =
                put.kind().placement(new Piece(put.uses()), player -> seats.of(sides.getOrDefault(player, player)));
        Point at = put.place().at();
        if (put.place().id().endsWith(".deck") || put.place().id().endsWith(".hand")) {
            placed.map().keySet().removeAll(List.of("face-down", "seen-by", "moved"));
        }
        return placed.put("at", at == null ? null : Texts.pair(at.x(), at.y())).map();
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
