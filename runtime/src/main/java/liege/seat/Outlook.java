package liege.seat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Action;
import liege.engine.ActionPreview;
import liege.engine.Display;
import liege.engine.NumberPart;
import liege.engine.View;

/**
 * What the rules say of something that is pointed at, before it is chosen.
 *
 * @param actions those that choosing it could make, and that have a preview
 * @param withheld the uses that it lacks, if it is a card in hand
 */
public record Outlook(List<Action> actions, List<Display.Withheld> withheld) {
    public static final Outlook NONE = new Outlook(List.of(), List.of());

    /** More would hide the map, and a menu has them all. */
    private static final int MOST = 4;

    public static Outlook of(Action action) {
        return action.preview().equals(ActionPreview.NONE) ? NONE : new Outlook(List.of(action), List.of());
    }

    static Outlook of(NarrowedActions now, Hit hit) {
        List<Action> actions = now.view().actions().stream()
                        .allMatch(action -> action.preview().equals(ActionPreview.NONE))
                ? List.of()
                : now.then(hit).offers().stream()
                        .map(PartialAction::action)
                        .filter(action -> !action.preview().equals(ActionPreview.NONE))
                        .limit(MOST)
                        .toList();
        return new Outlook(actions, withheld(now.view(), hit));
    }

    /** The uses that the top card of what was hit lacks. */
    public static List<Display.Withheld> withheld(View view, Hit hit) {
        return hit.pieces().isEmpty() || view.actions().isEmpty()
                ? List.of()
                : view.display().withheld().stream()
                        .filter(each -> hit.pieces().get(0).id().equals(each.card()))
                        .toList();
    }

    /** The buttons that a seat lacks. */
    public static List<Display.Withheld> withheld(View view) {
        return view.display().withheld().stream()
                .filter(each -> each.card() == null && !view.actions().isEmpty())
                .toList();
    }

    public boolean hasWords() {
        return !withheld.isEmpty()
                || actions.stream()
                        .anyMatch(action -> !action.preview().remarks().isEmpty());
    }

    /** The spaces of the first action's route. */
    public List<String> route() {
        return actions.stream()
                .map(action -> action.preview().route())
                .filter(route -> !route.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** All of it in words, for a screen reader. */
    public String spoken() {
        return Stream.concat(
                        actions.stream()
                                .flatMap(action -> action.preview().remarks().stream())
                                .map(remark -> NumberPart.after(remark.text(), remark.parts())
                                        + (remark.chance() == null ? "" : ": " + percent(remark.chance()))),
                        withheld.stream().map(each -> each.label() + ": " + each.reason()))
                .collect(Collectors.joining(". "));
    }

    /** Only what is certain or impossible reads as 100% or 0%. */
    public static String percent(double chance) {
        long whole = Math.round(100 * chance);
        return whole == 0 && chance > 0 ? "<1%" : whole == 100 && chance < 1 ? ">99%" : whole + "%";
    }
}
