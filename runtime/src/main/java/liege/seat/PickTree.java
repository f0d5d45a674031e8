package liege.seat;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import liege.engine.Action;
import liege.engine.ActionPreview;
import liege.engine.View;
import liege.table.PiecePainter;
import org.jspecify.annotations.Nullable;

/**
 * All of a seat's actions as a tree of things to point at, for a screen that cannot ask between one pick and the next.
 *
 * @param next by what is pointed at: {@code space:ID}, {@code piece:ID} or {@code kind:ID}; or for an open argument
 *     {@code any:space}, {@code any:piece} or {@code any:point}
 * @param choices the actions for which nothing more needs pointing at
 * @param decides whether some action here or further on is more than a convenience
 * @param paired whether the pick before may stand for this one too, as a piece does for its space
 * @param note what to write on the thing that leads here, such as its cost
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record PickTree(Map<String, PickTree> next, List<Choice> choices, boolean decides, boolean paired, String note) {
    /**
     * An action, as it is offered.
     *
     * @param verb as people read it
     * @param open the arguments whose patterns in {@code action} have yet to be replaced, in order
     */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    public record Choice(
            String action,
            String verb,
            String label,
            boolean convenience,
            List<Action.Argument> open,
            @Nullable ActionPreview preview) {
        /** The offers, each with a label that tells it from the others. */
        public static List<Choice> of(List<PartialAction> offers, DisplayNames names) {
            return offers.stream()
                    .map(offer -> new Choice(
                            offer.action().text(),
                            names.verb(offer.action()),
                            names.label(offer, offers),
                            offer.action().convenience(),
                            offer.action().arguments().stream()
                                    .filter(Action.Argument::open)
                                    .toList(),
                            offer.action().preview().equals(ActionPreview.NONE)
                                    ? null
                                    : offer.action().preview()))
                    .toList();
        }
    }

    /**
     * A view's offers.
     *
     * @param shortlist decisions of the tree that get a button as well
     * @param stock the places whose pieces stand for their kinds
     */
    public record Offers(PickTree tree, List<Choice> shortlist, List<String> stock) {}

    public static Offers of(View view, DisplayNames names) {
        NarrowedActions all = NarrowedActions.of(view);
        Branch root = new Branch();
        view.actions().forEach(action -> root.grow(all, new PartialAction(action, Map.of()), null));
        return new Offers(
                root.tree("", names),
                Choice.of(all.shortlist(), names),
                all.stock().stream().sorted().toList());
    }

    /** The illegal action that these picks probably meant. The game's refusal of it names the rule. */
    public static Optional<String> attempt(View view, List<Hit> picks, PiecePainter painter) {
        return NarrowedActions.of(view).attempt(picks, painter);
    }

    private static String key(Action.Argument argument) {
        String sort = argument.sort() == Action.Sort.CARD
                ? "piece"
                : argument.sort().name().toLowerCase(Locale.ROOT);
        return argument.open() ? "any:" + sort : sort + ":" + argument.id();
    }

    private static final class Branch {
        private final Map<String, Branch> next = new LinkedHashMap<>();
        private final List<PartialAction> offers = new ArrayList<>();
        private final Set<String> decidingVerbs = new HashSet<>();
        private boolean decides;
        private boolean paired;

        void grow(NarrowedActions all, PartialAction offer, Action.@Nullable Argument last) {
            decides |= !offer.action().convenience();
            OptionalInt at = all.next(offer);
            if (at.isEmpty()) {
                offers.add(offer);
                return;
            }
            if (!offer.action().convenience()) {
                decidingVerbs.add(offer.action().verb());
            }
            Action.Argument argument = offer.argument(at.getAsInt());
            PartialAction further = offer.with(at.getAsInt(), argument.id());
            Branch branch = next.computeIfAbsent(key(argument), key -> new Branch());
            branch.paired |= last != null && NarrowedActions.isPair(last, argument);
            branch.grow(all, further, argument);
            if (all.canSkip(offer, at.getAsInt()) && all.next(further).isPresent()) {
                grow(all, further, null);
            }
        }

        PickTree tree(String note, DisplayNames names) {
            Map<String, PickTree> further = new LinkedHashMap<>();
            next.forEach((key, branch) -> further.put(
                    key, branch.tree(branch.note(decidingVerbs.size() > 1 && key.startsWith("piece:")), names)));
            return new PickTree(further, Choice.of(offers, names), decides, paired, note);
        }

        /** Among several verbs, a piece says which one a tap on it means. */
        private String note(boolean named) {
            return offers.stream()
                    .map(PartialAction::action)
                    .filter(action -> !decides || !action.convenience())
                    .map(action -> named && action.note().isEmpty() ? action.label() : action.note())
                    .filter(note -> !note.isEmpty())
                    .distinct()
                    .collect(Collectors.joining(" / "));
        }
    }
}
