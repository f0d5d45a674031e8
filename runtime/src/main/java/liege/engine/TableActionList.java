package liege.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.View.Role;
import liege.model.Deck;
import liege.model.Handling.Verb;
import liege.model.Module;
import liege.model.Table;
import liege.model.Trait;

/** Lists the free table's actions for programs. It reads only a view, so the list can tell no secret. */
final class TableActionList {
    private TableActionList() {}

    /** Those that need no piece, point or text. */
    static List<String> plain(Module module, View view) {
        Map<String, Integer> sizes = view.places().stream()
                .collect(
                        Collectors.toMap(View.Place::id, place -> place.pieces().size() + place.unseen()));
        List<String> actions = new ArrayList<>(List.of("next-turn"));
        List<Table.Dice> dice = module.table().dice();
        (dice.isEmpty() ? Stream.of("1d6", "2d6") : dice.stream().map(Table.Dice::id))
                .forEach(id -> actions.add("roll " + id));
        for (Deck deck : module.decks()) {
            Table.Pile pile = module.table().pile(deck.id()).orElse(null);
            String keeper = pile == null || pile.map() == null || !pile.faceUp()
                    ? null
                    : module.table().mat(pile.map()).map(Table.Mat::owner).orElse(null);
            int size = sizes.getOrDefault(deck.id() + ".deck", 0);
            if (keeper == null || keeper.equals(view.seat()) || module.table().seesAll(view.seat())) {
                Stream.of("draw", "shuffle")
                        .filter(verb -> size > 0)
                        .forEach(verb -> actions.add(verb + " " + deck.id()));
                if (size
                        >= module.seats().stream()
                                .filter(seat -> !module.table().seesAll(seat.id())
                                        && (view.table() == null
                                                || !view.table().empty().contains(seat.id())))
                                .count()) {
                    actions.add("deal " + deck.id());
                }
                if (sizes.containsKey(deck.id() + ".discards")
                        || (size > 0 && pile != null && pile.reshufflesInto() != null)) {
                    actions.add("reshuffle " + deck.id());
                }
            }
        }
        return actions;
    }

    /** The rest, with patterns for what has to be supplied. */
    static List<String> patterns(Module module, View view) {
        Map<String, Trait> traits = module.table().byKind();
        List<String> actions = new ArrayList<>();
        for (View.Place place : view.places()) {
            for (View.Piece piece : place.pieces()) {
                Trait trait = piece.kind() == null ? Trait.NONE : traits.getOrDefault(piece.kind(), Trait.NONE);
                if (!module.maps().isEmpty() && (!trait.fixed() || place.role() == Role.SUPPLY)) {
                    actions.add("drag " + piece.handle() + " <point>");
                }
                trait.commands().stream()
                        .filter(command -> piece.pose().workedOut().allows(command.id())
                                && command.script().menu().isEmpty())
                        .forEach(command -> actions.add(
                                "command " + piece.handle() + " " + command.id() + (command.asks() ? " <text>" : "")));
            }
        }
        for (Verb verb : Verb.values()) {
            actions.add(verb.word() + " <pieces>"
                    + (verb == Verb.LABEL ? " <text>" : verb.usage().replaceAll(" \\[.*]", "")));
        }
        actions.add("place <kind> <point>");
        if (!module.maps().isEmpty()) {
            actions.addAll(List.of("ping <point>", "sight <point> <point>"));
        }
        actions.addAll(List.of("seal <text>", "unseal <number>", "leave"));
        Tabletop table = view.table();
        module.table().script().buttons().stream()
                .filter(button -> table != null
                        && table.buttons().allows(button.id())
                        && button.script().menu().isEmpty())
                .forEach(button -> actions.add("press " + button.id() + (button.asks() ? " <text>" : "")));
        view.tracks().keySet().forEach(marker -> actions.add("count " + marker + " <number>"));
        module.decks().forEach(deck -> actions.add("search " + deck.id()));
        actions.addAll(List.of("previous-turn", "clear-marks", "notes <text>", "own-notes <text>", "finish <seats>"));
        return actions;
    }
}
