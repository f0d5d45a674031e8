package liege.seat;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Action;
import liege.engine.Action.Argument;
import liege.engine.Action.Sort;
import liege.engine.View;
import liege.table.PieceLook;
import liege.table.PiecePainter;

/**
 * A seat's actions, narrowed by what it has pointed at so far. Arguments that lie on the table are pointed at in their
 * order; the rest are chosen last, from the offers that remain.
 */
public final class NarrowedActions {
    private static final int SHORTLIST = 3;

    private final Reach reach;
    private final List<Hit> picks;
    private final List<PartialAction> fitting;

    /**
     * What can be pointed at in one view.
     *
     * @param stock the ids of the places whose pieces stand for their kinds
     * @param soleKind the verbs that leave no choice of kind, so that it need not be pointed at
     */
    private record Reach(View view, Set<String> pieces, Set<String> kinds, Set<String> stock, Set<String> soleKind) {}

    private NarrowedActions(Reach reach, List<Hit> picks, List<PartialAction> fitting) {
        this.reach = reach;
        this.picks = picks;
        this.fitting = fitting;
    }

    static NarrowedActions of(View view) {
        Reach reach = new Reach(view, new HashSet<>(), new HashSet<>(), new HashSet<>(), new HashSet<>());
        // A free table lists no actions, and may have thousands of pieces.
        for (View.Place place : view.actions().isEmpty() ? List.<View.Place>of() : view.places()) {
            place.pieces().forEach(piece -> reach.pieces().add(piece.id()));
            boolean own = place.owner() == null || place.owner().equals(view.seat());
            if (own && Set.of(View.Role.SUPPLY, View.Role.HAND, View.Role.BOX).contains(place.role())) {
                reach.stock().add(place.id());
                place.pieces().forEach(piece -> reach.kinds().add(piece.kind()));
            }
        }
        Map<String, Set<String>> kinds = new HashMap<>();
        for (Action action : view.actions()) {
            action.arguments().stream()
                    .filter(argument -> argument.sort() == Sort.KIND)
                    .forEach(kind -> kinds.computeIfAbsent(action.verb(), verb -> new HashSet<>())
                            .add(kind.id()));
        }
        kinds.values().removeIf(choice -> choice.size() > 1);
        reach.soleKind().addAll(kinds.keySet());
        return new NarrowedActions(reach, List.of(), List.of()).afresh();
    }

    /** The same actions with nothing pointed at. */
    public NarrowedActions afresh() {
        List<PartialAction> all = reach.view().actions().stream()
                .map(action -> new PartialAction(action, Map.of()))
                .toList();
        return new NarrowedActions(reach, List.of(), all);
    }

    public View view() {
        return reach.view();
    }

    /** The places whose pieces stand for their kinds. */
    Set<String> stock() {
        return reach.stock();
    }

    public List<Hit> picks() {
        return picks;
    }

    /** Whether no action fits what has been pointed at. */
    public boolean isEmpty() {
        return fitting.isEmpty();
    }

    NarrowedActions then(Hit pointed) {
        Hit hit = oneOfEachLook(pointed);
        List<PartialAction> left =
                fitting.stream().flatMap(offer -> take(offer, hit).stream()).toList();
        return new NarrowedActions(
                reach, Stream.concat(picks.stream(), Stream.of(hit)).toList(), left);
    }

    NarrowedActions only(String verb) {
        return new NarrowedActions(
                reach,
                picks,
                fitting.stream()
                        .filter(offer -> offer.action().verb().equals(verb))
                        .toList());
    }

    /** Without the conveniences, which often apply to everything and would drown what is to be decided. */
    NarrowedActions decisions() {
        return new NarrowedActions(
                reach,
                picks,
                fitting.stream().filter(offer -> !offer.action().convenience()).toList());
    }

    /** What to light up: at first only the decisions, if any of those is made by pointing. */
    public NarrowedActions lit() {
        return picks.isEmpty() && !decisions().unfinished().isEmpty() ? decisions() : this;
    }

    /** What the rules say of pointing at something next, such as its cost, by a place's id or a piece's handle. */
    Map<String, String> notes() {
        if (fitting.isEmpty()) {
            return Map.of();
        }
        Map<String, String> handles = new HashMap<>();
        view().places().forEach(place -> place.pieces().forEach(piece -> handles.put(piece.id(), piece.handle())));
        Map<String, Set<String>> notes = new HashMap<>();
        boolean mixed = unfinished().size() > 1;
        for (PartialAction offer : fitting) {
            next(offer).ifPresent(at -> {
                Argument argument = offer.argument(at);
                if (next(offer.with(at, argument.id())).isEmpty()) {
                    String key =
                            argument.sort() == Sort.SPACE ? argument.id() : handles.getOrDefault(argument.id(), "");
                    // Among several verbs, a piece says which one a click on it means.
                    boolean named = mixed
                            && argument.sort() == Sort.PIECE
                            && offer.action().note().isEmpty();
                    notes.computeIfAbsent(key, unused -> new LinkedHashSet<>())
                            .add(named ? offer.action().label() : offer.action().note());
                }
            });
        }
        notes.values().forEach(said -> said.remove(""));
        return notes.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> String.join(" / ", entry.getValue())));
    }

    /** The actions for which nothing more needs pointing at. */
    public List<PartialAction> offers() {
        return fitting.stream().filter(offer -> next(offer).isEmpty()).toList();
    }

    /**
     * The decisions about one counter or space that get a button as well: all of them if they are few, or else those of a
     * rare verb about a space, which would be lost among the rest.
     */
    public List<PartialAction> shortlist() {
        List<PartialAction> pointed = decisions().fitting.stream()
                .filter(offer -> offer.action().arguments().size() == 1
                        && !offer.action().open()
                        && next(offer).isPresent())
                .filter(offer -> Set.of(Sort.PIECE, Sort.SPACE)
                        .contains(offer.argument(0).sort()))
                .toList();
        Map<String, Long> ofVerb = pointed.stream()
                .collect(Collectors.groupingBy(offer -> offer.action().verb(), Collectors.counting()));
        return pointed.size() <= SHORTLIST
                ? pointed
                : pointed.stream()
                        .filter(offer -> offer.argument(0).sort() == Sort.SPACE
                                && ofVerb.getOrDefault(offer.action().verb(), 0L) == 1)
                        .limit(SHORTLIST)
                        .toList();
    }

    /** The verbs for which something does. */
    public List<String> unfinished() {
        return fitting.stream()
                .filter(offer -> next(offer).isPresent())
                .map(offer -> offer.action().verb())
                .distinct()
                .toList();
    }

    /** The places that can be pointed at next. */
    Set<String> places() {
        return wanted(Set.of(Sort.SPACE));
    }

    /** The handles of the pieces and cards that can be pointed at next. */
    Set<String> handles() {
        if (fitting.isEmpty()) {
            return Set.of();
        }
        Set<String> ids = wanted(Set.of(Sort.PIECE, Sort.CARD));
        Set<String> kinds = wanted(Set.of(Sort.KIND));
        return view().places().stream()
                .flatMap(place -> place.pieces().stream()
                        .filter(piece -> ids.contains(piece.id())
                                || (reach.stock().contains(place.id()) && kinds.contains(piece.kind()))))
                .map(View.Piece::handle)
                .collect(Collectors.toSet());
    }

    /**
     * The action that somebody probably meant by pointing at these things, though it is not legal. The game's refusal
     * of it then names the rule.
     */
    Optional<String> attempt(List<Hit> hits, PiecePainter painter) {
        boolean card = hits.get(0).pieces().stream().anyMatch(piece -> painter.isCard(PieceLook.of(piece)));
        List<PartialAction> models = afresh().fitting.stream()
                .filter(offer -> offer.action().arguments().stream()
                        .limit(1)
                        .noneMatch(first -> card
                                ? first.sort() != Sort.CARD && first.sort() != Sort.KIND
                                : first.sort() == Sort.CARD))
                .sorted(Comparator.comparing(offer -> offer.action().convenience()))
                .toList();
        Set<String> likely = hits.size() < 2
                ? Set.of()
                : Set.copyOf(afresh().then(hits.get(0)).unfinished());
        return models.stream()
                .filter(model ->
                        likely.isEmpty() || likely.contains(model.action().verb()))
                .flatMap(model -> force(model, hits).stream())
                .findFirst()
                .map(PartialAction::text);
    }

    /** Whether some action is made by pointing at two things or more. */
    boolean hasJourneys() {
        return afresh().isJourney();
    }

    /** Likewise, for the actions that still fit. */
    public boolean isJourney() {
        return fitting.stream()
                .anyMatch(offer ->
                        offer.missing().filter(at -> onTable(offer, at)).count() > 1);
    }

    private Optional<PartialAction> force(PartialAction model, List<Hit> hits) {
        PartialAction forced = model;
        for (Hit hit : hits) {
            OptionalInt next = next(forced);
            if (next.isPresent() && hits.size() == 1 && hit.pieces().isEmpty() && canSkip(forced, next.getAsInt())) {
                forced = forced.with(
                        next.getAsInt(), forced.argument(next.getAsInt()).id());
                next = next(forced);
            }
            Optional<String> value = next.isEmpty()
                    ? Optional.empty()
                    : values(forced.argument(next.getAsInt()).sort(), hit).findFirst();
            if (value.isEmpty()) {
                return Optional.empty();
            }
            forced = forced.with(next.getAsInt(), value.get());
        }
        PartialAction whole = forced;
        boolean complete = whole.missing()
                .noneMatch(left -> onTable(whole, left) || whole.argument(left).open());
        // Only refusals are wanted here: a guess must never make a move that nobody chose.
        boolean legal =
                view().actions().stream().anyMatch(action -> action.text().equals(whole.text()));
        return complete && !legal && !whole.action().open() ? Optional.of(whole) : Optional.empty();
    }

    private Optional<PartialAction> take(PartialAction offer, Hit hit) {
        OptionalInt next = next(offer);
        if (next.isEmpty()) {
            return Optional.empty();
        }
        int at = next.getAsInt();
        Optional<PartialAction> taken = match(offer, at, hit);
        if (taken.isEmpty()) {
            return canSkip(offer, at) ? take(offer.with(at, offer.argument(at).id()), hit) : taken;
        }
        // A piece and the space that it stands on are one click.
        OptionalInt after = next(taken.get());
        boolean pair = after.isPresent() && isPair(offer.argument(at), offer.argument(after.getAsInt()));
        return pair ? match(taken.get(), after.getAsInt(), hit).or(() -> taken) : taken;
    }

    static boolean isPair(Argument first, Argument second) {
        return !second.open() && (first.sort() == Sort.SPACE) != (second.sort() == Sort.SPACE);
    }

    private Optional<PartialAction> match(PartialAction offer, int at, Hit hit) {
        Argument argument = offer.argument(at);
        return values(argument.sort(), hit)
                .filter(value -> argument.open() || value.equals(argument.id()))
                .findFirst()
                .map(value -> offer.with(at, value));
    }

    /** What a hit can stand for in an argument of this sort. */
    private Stream<String> values(Sort sort, Hit hit) {
        return switch (sort) {
            case SPACE -> Stream.ofNullable(hit.place());
            case PIECE, CARD -> hit.pieces().stream().map(View.Piece::id);
            case KIND ->
                hit.pieces().stream()
                        .filter(piece -> reach.stock().contains(hit.place()))
                        .flatMap(piece -> Stream.ofNullable(piece.kind()));
            case POINT -> Stream.ofNullable(hit.point()).map(at -> Math.round(at.x()) + "," + Math.round(at.y()));
            default -> Stream.empty();
        };
    }

    boolean canSkip(PartialAction offer, int at) {
        return offer.argument(at).sort() == Sort.KIND
                && reach.soleKind().contains(offer.action().verb());
    }

    OptionalInt next(PartialAction offer) {
        return offer.missing().filter(at -> onTable(offer, at)).findFirst();
    }

    /** A kind that follows a piece or card says what that is to count as or become, and so is chosen from a menu. */
    private boolean onTable(PartialAction offer, int at) {
        Argument argument = offer.argument(at);
        return switch (argument.sort()) {
            case SPACE, POINT -> true;
            case PIECE, CARD -> argument.open() || reach.pieces().contains(argument.id());
            case KIND ->
                reach.kinds().contains(argument.id())
                        && (at == 0
                                || !Set.of(Sort.PIECE, Sort.CARD)
                                        .contains(offer.argument(at - 1).sort()));
            default -> false;
        };
    }

    private Set<String> wanted(Set<Sort> sorts) {
        Set<String> ids = new HashSet<>();
        for (PartialAction offer : fitting) {
            for (int at : offer.missing().filter(each -> onTable(offer, each)).toArray()) {
                if (sorts.contains(offer.argument(at).sort())) {
                    ids.add(offer.argument(at).id());
                }
                if (!canSkip(offer, at)) {
                    break;
                }
            }
        }
        return ids;
    }

    /** Of a pile of like pieces any one will do, so nobody is asked which. */
    private Hit oneOfEachLook(Hit hit) {
        if (hit.pieces().size() < 2) {
            return hit;
        }
        Set<String> usable = handles();
        Set<PieceLook> seen = new HashSet<>();
        return hit.with(hit.pieces().stream()
                .sorted(Comparator.comparing(piece -> !usable.contains(piece.handle())))
                .filter(piece -> seen.add(PieceLook.of(piece)))
                .toList());
    }
}
