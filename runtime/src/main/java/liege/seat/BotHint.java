package liege.seat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.engine.Action;
import liege.engine.View;
import liege.lab.Advice;

/**
 * A bot's advice, as it is shown: a sentence, and what to point out.
 *
 * @param action as the seat would send it
 * @param places on a map
 * @param handles of the pieces and cards that the action names
 */
public record BotHint(String action, String text, List<String> places, List<String> handles) {
    /** Empty if the view does not offer what is advised. */
    public static Optional<BotHint> of(Advice advice, View view, DisplayNames names) {
        return view.actions().stream()
                .filter(action -> action.text().equals(advice.action()))
                .findFirst()
                .map(action -> of(action, advice, view, names));
    }

    private static BotHint of(Action action, Advice advice, View view, DisplayNames names) {
        List<String> ids = ids(action, Action.Sort.SPACE, Action.Sort.PIECE, Action.Sort.CARD);
        Set<String> kinds = new HashSet<>(ids(action, Action.Sort.KIND));
        Set<String> stock = NarrowedActions.of(view).stock();
        List<String> places = view.places().stream()
                .filter(place -> place.pieces().stream().anyMatch(piece -> ids.contains(piece.id())))
                .map(View.Place::id)
                .toList();
        return new BotHint(
                action.text(),
                names.say("The bot suggests: {0}", words(action, names)) + expectation(advice, names),
                Stream.of(places.stream(), ids.stream(), Stream.ofNullable(advice.space()))
                        .flatMap(each -> each)
                        .filter(names::isOnMap)
                        .distinct()
                        .toList(),
                view.places().stream()
                        .flatMap(place -> place.pieces().stream()
                                .filter(piece -> ids.contains(piece.id())
                                        || (stock.contains(place.id()) && kinds.contains(piece.kind()))))
                        .map(View.Piece::handle)
                        .toList());
    }

    private static List<String> ids(Action action, Action.Sort... sorts) {
        return action.arguments().stream()
                .filter(argument -> List.of(sorts).contains(argument.sort()))
                .map(Action.Argument::id)
                .toList();
    }

    private static String expectation(Advice advice, DisplayNames names) {
        String space = advice.space() == null ? "" : names.place(advice.space());
        int tenths = advice.tenths();
        String said = switch (advice.expectation()) {
            case WINS -> tenths == 10 ? names.say("That wins.") : names.say("That wins {0} times in 10.", tenths);
            case TAKES ->
                tenths == 10
                        ? names.say("That takes {0}.", space)
                        : names.say("That takes {0} {1} times in 10.", space, tenths);
            case CLEARS ->
                tenths == 10
                        ? names.say("That clears {0}.", space)
                        : names.say("That clears {0} {1} times in 10.", space, tenths);
            case REACHES -> names.say("It would go on to {0}.", space);
            case NOTHING -> "";
        };
        return said.isEmpty() ? "" : ". " + said;
    }

    private static String words(Action action, DisplayNames names) {
        boolean journey =
                action.arguments().size() == 2 && action.arguments().get(1).sort() == Action.Sort.SPACE;
        String arguments = String.join(
                journey ? " → " : ", ",
                action.arguments().stream().map(Action.Argument::name).toList());
        return arguments.isEmpty() ? names.verb(action) : names.verb(action) + " · " + arguments;
    }

    /** Whether a view has a decision that a bot could make. */
    public static boolean isPossible(View view) {
        return (view.table() == null || view.table().assisted())
                && view.actions().stream().anyMatch(action -> !action.convenience() && !action.open());
    }
}
