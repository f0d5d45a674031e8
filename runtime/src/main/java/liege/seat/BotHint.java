package liege.seat;

import java.util.List;
import java.util.stream.Stream;
import liege.engine.Action;
import liege.engine.View;
import liege.lab.Advice;

/** A bot's advice, as it is shown: a sentence, and the places to point out. */
public record BotHint(String text, List<String> places) {

    public static BotHint of(Action action, Advice advice, View view, DisplayNames names) {
        List<String> ids = action.arguments().stream()
                .filter(argument -> List.of(Action.Sort.SPACE, Action.Sort.PIECE, Action.Sort.CARD)
                        .contains(argument.sort()))
                .map(Action.Argument::id)
                .toList();
        List<String> places = view.places().stream()
                .filter(place -> place.pieces().stream().anyMatch(piece -> ids.contains(piece.id())))
                .map(View.Place::id)
                .toList();
        return new BotHint(
                names.say("The bot suggests: {0}", words(action, names)) + expectation(advice, names),
                Stream.of(places.stream(), ids.stream(), Stream.ofNullable(advice.space()))
                        .flatMap(each -> each)
                        .filter(names::isOnMap)
                        .toList());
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
