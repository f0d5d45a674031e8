package liege.seat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import liege.engine.Action;
import liege.engine.Display;
import liege.engine.Game;
import liege.engine.View;
import liege.model.Deck;
import liege.model.Module;
import liege.model.Seat;
import liege.table.PieceLook;

/**
 * Lets a seat decide in front of the others, when its decision is about what they can all see. It is given its own view
 * without its cards, and without the actions that would use them.
 *
 * <p>Whether that is possible depends on public facts alone, so the lack of a curtain tells nothing of a hand.
 */
public final class DiscreetViews {
    private static final int DEALS = 8;

    private DiscreetViews() {}

    /** The view to decide on, unless a secret is at stake. Call this on the game's thread. */
    public static Optional<View> of(Game game, View own, View open) {
        String seat = Objects.requireNonNull(own.seat());
        Optional<View> shown = discreet(game.module(), own, open)
                .filter(view ->
                        !NarrowedActions.of(view).decisions().unfinished().isEmpty());
        if (shown.isEmpty()) {
            return shown;
        }
        // Even a move on the map may need a card in hand. Then it would differ in a game that was dealt otherwise.
        List<String> onlookers = game.module().seats().stream()
                .map(Seat::id)
                .filter(other -> !other.equals(seat))
                .toList();
        SplittableRandom random = new SplittableRandom(game.length());
        for (int deal = 0; deal < DEALS; deal++) {
            Game other = game.sample(onlookers.get(deal % onlookers.size()), random);
            Optional<List<Object>> asked =
                    discreet(game.module(), other.view(seat), other.view(null)).map(DiscreetViews::question);
            if (!asked.equals(shown.map(DiscreetViews::question))) {
                return Optional.empty();
            }
        }
        return shown;
    }

    private static List<Object> question(View view) {
        return List.of(
                String.valueOf(view.prompt()),
                view.actions().stream()
                        .map(action -> action.verb()
                                + action.arguments().stream()
                                        .map(Action.Argument::name)
                                        .toList()
                                + action.note()
                                + action.preview())
                        .sorted()
                        .toList());
    }

    private static Optional<View> discreet(Module module, View own, View open) {
        Map<String, View.Place> known =
                open.places().stream().collect(Collectors.toMap(View.Place::id, place -> place));
        List<View.Place> places = new ArrayList<>();
        Set<String> shown = new HashSet<>();
        Set<String> decks = module.decks().stream().map(Deck::id).collect(Collectors.toSet());
        for (View.Place place : own.places()) {
            View.Place seen = known.get(place.id());
            if (seen != null && showTheSame(place, seen)) {
                places.add(place);
                place.pieces().forEach(piece -> shown.add(piece.id()));
            } else if (seen == null
                    || place.role() == View.Role.SPACE
                    || !seen.pieces().isEmpty()
                    || seen.screened()
                    || !decks.containsAll(seen.backs().keySet())) {
                return Optional.empty();
            } else {
                places.add(seen);
            }
        }
        if (!own.variables().keySet().equals(open.variables().keySet())
                || !staged(own).equals(staged(open))) {
            return Optional.empty();
        }
        Set<String> cards = module.decks().stream()
                .flatMap(deck -> deck.cards().stream())
                .map(card -> card.id())
                .collect(Collectors.toSet());
        List<Action> actions = own.actions().stream()
                .filter(action -> action.arguments().stream().allMatch(argument -> switch (argument.sort()) {
                    case PIECE, CARD -> shown.contains(argument.id());
                    case KIND -> !cards.contains(argument.id());
                    default -> true;
                }))
                .toList();
        Display display = new Display(
                open.display().status(),
                open.display().marks(),
                own.display().highlighted(),
                own.display().stage(),
                open.display().overlays(),
                List.of());
        return Optional.of(new View(
                own.seat(),
                own.scenario(),
                own.options(),
                own.at(),
                own.toAct(),
                own.prompt(),
                actions,
                places,
                own.tracks(),
                open.variables(),
                open.log(),
                own.result(),
                display,
                null));
    }

    private static List<Object> staged(View view) {
        List<Object> facts =
                new ArrayList<>(List.of(view.display().highlighted().size()));
        Display.Stage stage = view.display().stage();
        if (stage != null) {
            facts.add(stage.title());
            stage.sides()
                    .forEach(side -> facts.add(List.of(
                            side.text(),
                            side.pieces().stream().map(PieceLook::of).toList())));
        }
        return facts;
    }

    /** Whether as much can be seen of a place in one view as in another, whatever handles its pieces have. */
    public static boolean showTheSame(View.Place one, View.Place other) {
        List<View.Piece> pieces = one.pieces();
        boolean same = one.id().equals(other.id())
                && one.screened() == other.screened()
                && one.unseen() == other.unseen()
                && pieces.size() == other.pieces().size();
        for (int i = 0; same && i < pieces.size(); i++) {
            same = PieceLook.of(pieces.get(i))
                    .equals(PieceLook.of(other.pieces().get(i)));
        }
        return same;
    }
}
