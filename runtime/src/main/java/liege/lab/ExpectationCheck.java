package liege.lab;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Decision;
import liege.engine.ExampleGame;
import liege.engine.Refusal;
import liege.engine.Result;
import liege.model.Deck;
import liege.model.Expectation;
import liege.model.Expectation.Match;
import liege.model.Placement;
import liege.model.Roster;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Holds an example in play against what is expected of it. */
final class ExpectationCheck {
    private static final int MOST_LISTED = 16;

    private final ExampleGame game;

    ExpectationCheck(ExampleGame game) {
        this.game = game;
    }

    static boolean says(String text, String words) {
        return plain(text).contains(plain(words));
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** Who is being asked what, and what they may answer. */
    String question() {
        Result result = game.result();
        return result != null
                ? "the game is over: " + result.reason()
                : game.toAct().stream()
                        .map(seat ->
                                seat + " is asked \"" + game.prompt(seat) + "\" and may " + list(game.actions(seat)))
                        .collect(Collectors.joining("; "));
    }

    /** A sentence for each way in which the game is not as expected. */
    List<String> differences(Expectation expected) {
        try {
            if (expected instanceof Expectation.Variable variable) {
                return game.differences(variable.entry());
            } else if (expected instanceof Expectation.Offered offer) {
                return unless(
                        game.offers(Decision.parse(offer.decision())) == offer.wanted(),
                        () -> "\"" + offer.decision()
                                + (offer.wanted() ? "\" is not offered; " + question() : "\" is offered"));
            }
        } catch (Refusal refusal) {
            return List.of(refusal.reason());
        }
        if (expected instanceof Expectation.Holds holds) {
            return holds(holds);
        } else if (expected instanceof Expectation.Count count) {
            return count(count);
        } else if (expected instanceof Expectation.Marker marker) {
            return game.markers().entrySet().stream()
                    .filter(each ->
                            (each.getKey() + ".").startsWith(marker.marker() + ".") && each.getValue() != marker.step())
                    .map(each -> each.getKey() + " is at " + each.getValue() + ", not " + marker.step())
                    .toList();
        } else if (expected instanceof Expectation.Asked asked) {
            return unless(
                    same(game.toAct(), asked.seats()),
                    () -> list(asked.seats()) + " should be asked, but " + question());
        } else if (expected instanceof Expectation.Winners winners) {
            Result result = game.result();
            return result == null
                    ? List.of("the game is not over; " + question())
                    : unless(
                            same(result.winners(), winners.seats()),
                            () -> "the winners are " + list(result.winners()) + ", not " + list(winners.seats()) + ": "
                                    + result.reason());
        }
        return words((Expectation.Words) expected);
    }

    private List<String> holds(Expectation.Holds expected) {
        List<ExampleGame.Piece> there = game.pieces(expected.place());
        List<ExampleGame.Piece> left = new ArrayList<>(there);
        List<String> wrong = new ArrayList<>();
        // Those that name a face choose first, or one that takes any face might take theirs.
        for (Placement wanted : expected.pieces().stream()
                .sorted(Comparator.comparing(each -> each.face() == null))
                .toList()) {
            List<ExampleGame.Piece> found = left.stream()
                    .filter(piece -> fits(piece, wanted, expected.match()))
                    .limit(wanted.count())
                    .toList();
            found.forEach(left::remove);
            if ((found.size() == wanted.count()) == (expected.match() == Match.NONE)) {
                wrong.add((wanted.count() > 1 ? wanted.count() + " of " : "")
                        + spell(wanted.kind(), wanted.face(), wanted.owner()));
            }
        }
        List<String> faults = new ArrayList<>();
        if (!wrong.isEmpty()) {
            faults.add((expected.match() == Match.NONE ? "should not hold " : "lacks ") + list(wrong));
        }
        if (expected.match() == Match.ALL && !left.isEmpty()) {
            faults.add("should not hold " + spell(left));
        }
        return unless(
                faults.isEmpty(),
                () -> expected.place() + " " + String.join(" and ", faults) + "; it holds " + spell(there));
    }

    private static boolean fits(ExampleGame.Piece piece, Placement wanted, Match match) {
        return piece.kind().equals(wanted.kind())
                && (wanted.owner() == null || wanted.owner().equals(piece.owner()))
                && (wanted.face() == null
                        ? match != Match.ALL || piece.onFirstFace()
                        : piece.face().equals(wanted.face()));
    }

    private String spell(List<ExampleGame.Piece> pieces) {
        return list(pieces.stream()
                .map(piece -> spell(piece.kind(), piece.onFirstFace() ? null : piece.face(), piece.owner()))
                .toList());
    }

    private String spell(String kind, @Nullable String face, @Nullable String owner) {
        boolean shared = game.module().rosters().stream()
                .anyMatch(roster -> roster.owners().size() > 1
                        && roster.kinds().stream().anyMatch(each -> each.id().equals(kind)));
        return (shared && owner != null ? owner + "'s " : "") + kind + (face == null ? "" : " (" + face + ")");
    }

    private List<String> count(Expectation.Count expected) {
        String set = expected.set();
        List<String> sets = Stream.concat(
                        game.module().rosters().stream().map(Roster::id),
                        game.module().decks().stream().map(Deck::id))
                .toList();
        if (set != null && !sets.contains(set)) {
            return List.of("no roster or deck \"" + set + "\"" + Spelling.suggest(set, sets));
        }
        long found = game.pieces(expected.place()).stream()
                .filter(piece -> set == null || piece.set().equals(set))
                .count();
        return unless(
                found == expected.count(),
                () -> expected.place() + " holds " + found + (set == null ? "" : " from " + set) + ", not "
                        + expected.count());
    }

    private List<String> words(Expectation.Words expected) {
        Result result = game.result();
        List<String> texts = switch (expected.passage()) {
            case PROMPT -> game.toAct().stream().map(game::prompt).toList();
            case LOG -> game.log();
            case REASON -> result == null ? List.of() : List.of(result.reason());
        };
        List<String> saying =
                texts.stream().filter(text -> says(text, expected.words())).toList();
        String passage = "the " + expected.passage().name().toLowerCase(Locale.ROOT);
        List<String> latest = texts.subList(Math.max(0, texts.size() - MOST_LISTED / 2), texts.size());
        return unless(
                saying.isEmpty() != expected.wanted(),
                () -> expected.wanted()
                        ? passage + " lacks \"" + expected.words() + "\"; it says " + list(quoted(latest))
                        : passage + " should not say " + list(quoted(saying)));
    }

    private static List<String> quoted(List<String> texts) {
        return texts.stream().map(text -> "\"" + text + "\"").toList();
    }

    private static boolean same(List<String> some, List<String> others) {
        return Set.copyOf(some).equals(Set.copyOf(others));
    }

    private static List<String> unless(boolean holds, Supplier<String> difference) {
        return holds ? List.of() : List.of(difference.get());
    }

    private static String list(List<String> items) {
        return items.isEmpty()
                ? "none"
                : String.join(", ", items.subList(0, Math.min(items.size(), MOST_LISTED)))
                        + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "");
    }
}
