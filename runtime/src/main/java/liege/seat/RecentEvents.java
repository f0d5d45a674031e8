package liege.seat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Display;
import liege.engine.LineDetail;
import liege.engine.View;
import org.jspecify.annotations.Nullable;

/** What has happened lately, as far as one seat's views tell. */
public final class RecentEvents {
    private RecentEvents() {}

    /** The newest line that shows pieces, among those written since the earlier view; or else one for a card that another seat has played. */
    public static Optional<View.Line> reveal(View before, View now) {
        return now.log().stream()
                .skip(before.log().size())
                .filter(line -> !line.shown().isEmpty())
                .reduce((older, newer) -> newer)
                .or(() -> played(before, now));
    }

    /** Cards that went from a hidden hand straight to the discards or a box, where nobody would notice them. */
    private static Optional<View.Line> played(View before, View now) {
        if (now.log().size() <= before.log().size()
                || now.display().stage() != null
                || inHiddenHands(now) >= inHiddenHands(before)) {
            return Optional.empty();
        }
        Set<String> known = before.places().stream()
                .flatMap(place -> place.pieces().stream())
                .map(View.Piece::handle)
                .collect(Collectors.toSet());
        List<View.Piece> cards = now.places().stream()
                .filter(place ->
                        Set.of(View.Role.DISCARDS, View.Role.BOX, View.Role.OUT).contains(place.role()))
                .flatMap(place -> place.pieces().stream())
                .filter(piece -> piece.kind() != null && !known.contains(piece.handle()))
                .toList();
        View.Line first = now.log().get(before.log().size());
        return cards.isEmpty()
                ? Optional.empty()
                : Optional.of(new View.Line(first.step(), first.text(), List.of(), cards, LineDetail.NONE));
    }

    private static int inHiddenHands(View view) {
        return view.places().stream()
                .filter(place -> place.role() == View.Role.HAND)
                .mapToInt(View.Place::unseen)
                .sum();
    }

    /** The spaces of the last move: those that the log names for it, or else those whose pieces have changed. */
    public static List<String> lastMove(@Nullable View before, View now) {
        List<View.Line> log = now.log();
        if (log.isEmpty()) {
            return before == null
                            || now.table() != null
                            || now.places().stream().anyMatch(View.Place::screened)
                    ? List.of()
                    : changed(before, now);
        }
        int step = log.get(log.size() - 1).step();
        return log.stream()
                .filter(line -> line.step() == step)
                .flatMap(line -> line.spaces().stream())
                .distinct()
                .toList();
    }

    /** Where the rules say that the action is: the space of a battle, or else those of the highlighted pieces. */
    public static List<String> scene(View view) {
        Display.Stage stage = view.display().stage();
        Set<String> highlighted = Set.copyOf(view.display().highlighted());
        return stage != null
                ? List.of(stage.space())
                : highlighted.isEmpty()
                        ? List.of()
                        : view.places().stream()
                                .filter(place ->
                                        place.pieces().stream().anyMatch(piece -> highlighted.contains(piece.handle())))
                                .map(View.Place::id)
                                .toList();
    }

    /** Whether a piece that was shown has since left play. */
    public static boolean isOut(View.Piece piece, View now) {
        return now.places().stream()
                .filter(place -> place.role() == View.Role.OUT)
                .flatMap(place -> place.pieces().stream())
                .anyMatch(out -> out.handle().equals(piece.handle()));
    }

    private static List<String> changed(View before, View now) {
        Set<View.Place> was = Set.copyOf(before.places());
        Set<View.Place> is = Set.copyOf(now.places());
        return Stream.concat(
                        before.places().stream().filter(place -> !is.contains(place)),
                        now.places().stream().filter(place -> !was.contains(place)))
                .filter(place -> place.role() == View.Role.SPACE)
                .map(View.Place::id)
                .distinct()
                .toList();
    }
}
