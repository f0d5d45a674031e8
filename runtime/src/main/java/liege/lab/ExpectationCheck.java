package liege.lab;

import static liege.text.ProblemWords.say;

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
                ? say("the game is over: {0}", result.reason())
                : game.toAct().stream()
                        .map(seat -> say(
                                "{0} is asked \"{1}\" and may {2}", seat, game.prompt(seat), list(game.actions(seat))))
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
                        () -> offer.wanted()
                                ? say("\"{0}\" is not offered; {1}", offer.decision(), question())
                                : say("\"{0}\" is offered", offer.decision()));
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
                    .map(each -> say("{0} is at {1}, not {2}", each.getKey(), each.getValue(), marker.step()))
                    .toList();
        } else if (expected instanceof Expectation.Asked asked) {
            return unless(
                    same(game.toAct(), asked.seats()),
                    () -> say("{0} should be asked, but {1}", list(asked.seats()), question()));
        } else if (expected instanceof Expectation.Winners winners) {
            Result result = game.result();
            return result == null
                    ? List.of(say("the game is not over; {0}", question()))
                    : unless(
                            same(result.winners(), winners.seats()),
                            () -> say(
                                    "the winners are {0}, not {1}: {2}",
                                    list(result.winners()), list(winners.seats()), result.reason()));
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
                wrong.add((wanted.count() > 1 ? say("{0} of", wanted.count()) + " " : "")
                        + spell(wanted.kind(), wanted.face(), wanted.owner()));
            }
        }
        List<String> faults = new ArrayList<>();
        if (!wrong.isEmpty()) {
            faults.add(
                    expected.match() == Match.NONE
                            ? say("should not hold {0}", list(wrong))
                            : say("lacks {0}", list(wrong)));
        }
        if (expected.match() == Match.ALL && !left.isEmpty()) {
            faults.add(say("should not hold {0}", spell(left)));
        }
        return unless(
                faults.isEmpty(),
                () -> say(
                        "{0} {1}; it holds {2}",
                        expected.place(), String.join(" " + say("and") + " ", faults), spell(there)));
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
            return List.of(say("no roster or deck \"{0}\"{1}", set, Spelling.suggest(set, sets)));
        }
        long found = game.pieces(expected.place()).stream()
                .filter(piece -> set == null || piece.set().equals(set))
                .count();
        return unless(
                found == expected.count(),
                () -> say(
                        "{0} holds {1}{2}, not {3}",
                        expected.place(), found, set == null ? "" : " " + say("from {0}", set), expected.count()));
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
        String passage = switch (expected.passage()) {
            case PROMPT -> say("the prompt");
            case LOG -> say("the log");
            case REASON -> say("the reason");
        };
        List<String> latest = texts.subList(Math.max(0, texts.size() - MOST_LISTED / 2), texts.size());
        return unless(
                saying.isEmpty() != expected.wanted(),
                () -> expected.wanted()
                        ? say("{0} lacks \"{1}\"; it says {2}", passage, expected.words(), list(quoted(latest)))
                        : say("{0} should not say {1}", passage, list(quoted(saying))));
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
                ? say("none")
                : String.join(", ", items.subList(0, Math.min(items.size(), MOST_LISTED)))
                        + (items.size() > MOST_LISTED ? " " + say("and {0} more", items.size() - MOST_LISTED) : "");
    }
}
