package liege.lab.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import liege.lab.report.Report.Block;
import liege.lab.report.Report.Cell;
import liege.lab.report.Report.Style;
import liege.lab.report.Report.Table;
import liege.lab.report.Report.Text;
import liege.lab.study.Estimate;
import liege.lab.study.Statistics;
import liege.lab.study.Statistics.Sum;
import liege.lab.study.WinCounts;
import liege.model.Card;
import liege.model.Deck;
import liege.model.Module;

/** What a report says of cards. A card is used when a seat takes an option that names it. */
final class CardFindings {
    /** A seat's games are evidence only if it had so many both with the card and without. */
    private static final int FEWEST = 5;

    private static final int MOST_OPEN = 24;
    private static final int MOST_STRIKING = 8;

    private final PlayersSection cast;
    private final ReportLanguage voice;
    private final Module module;
    private final WinCounts counts;
    private final Statistics statistics;
    private final Map<String, Integer> numbers = new HashMap<>();

    CardFindings(PlayersSection cast, Module module, WinCounts counts, Statistics statistics) {
        this.cast = cast;
        this.voice = cast.voice;
        this.module = module;
        this.counts = counts;
        this.statistics = statistics;
        module.kinds().forEach(kind -> numbers.put(kind.id(), numbers.size()));
    }

    private int number(Card card) {
        return numbers.getOrDefault(card.id(), -1);
    }

    private Map<String, long[]> verbs() {
        return statistics.sums().subMap(Statistics.USE, Statistics.USE + Character.MAX_VALUE);
    }

    private long uses(Card card) {
        return verbs().values().stream().mapToLong(row -> row[number(card)]).sum();
    }

    /** Whether seats choose this deck's cards, where the rules might only turn them up. */
    private boolean isChosenFrom(Deck deck) {
        return deck.cards().stream().anyMatch(card -> statistics.get(Sum.OFFERED, number(card)) > 0);
    }

    private String name(Card card) {
        return cast.words.text(card.name());
    }

    private String each(long count) {
        return voice.number((double) count / Math.max(1, counts.games()));
    }

    List<Block> uses() {
        List<Block> blocks = new ArrayList<>();
        if (module.decks().stream().anyMatch(this::isChosenFrom)) {
            blocks.add(
                    Text.quiet(
                            voice.say(
                                    "The link with winning is how much more often a seat wins when it uses the card than when it does not, in percentage points with a 95% interval. It need not be the cause: long games use more cards, and of twenty idle cards one will stand out by chance.")));
        }
        boolean folded =
                module.decks().stream().mapToInt(deck -> deck.cards().size()).sum() > MOST_OPEN;
        if (folded) {
            blocks.addAll(striking());
        }
        for (Deck deck : module.decks()) {
            String title = cast.words.text(deck.name());
            Table table = isChosenFrom(deck) ? table(deck.cards()) : turnedUp(deck);
            if (folded) {
                blocks.add(new Report.Fold(title + " (" + deck.cards().size() + ")", List.of(table)));
            } else {
                blocks.addAll(List.of(Text.heading(title), table));
            }
        }
        return blocks;
    }

    /** The cards whose links are surest. */
    private List<Block> striking() {
        List<Card> cards = module.decks().stream()
                .flatMap(deck -> deck.cards().stream())
                .filter(card -> link(card).filter(link -> link.excludes(0)).isPresent())
                .sorted(Comparator.comparingDouble(card -> link(card)
                        .map(link -> -Math.min(Math.abs(link.low()), Math.abs(link.high())))
                        .orElse(0.0)))
                .limit(MOST_STRIKING)
                .toList();
        return cards.isEmpty()
                ? List.of()
                : List.of(
                        Text.heading(voice.say("The strongest links")),
                        table(cards),
                        Text.heading(voice.say("Every card")));
    }

    private Table turnedUp(Deck deck) {
        return new Table(
                List.of(voice.say("Card"), voice.say("Drawn a game")),
                deck.cards().stream()
                        .map(card -> List.<Cell>of(
                                Text.plain(name(card)), Text.number(each(statistics.get(Sum.DRAWN, number(card))))))
                        .toList());
    }

    private Table table(List<Card> cards) {
        double reach = cards.stream()
                .flatMap(card -> link(card).stream())
                .mapToDouble(link -> Math.max(-link.low(), link.high()))
                .max()
                .orElse(1);
        List<List<Cell>> rows = cards.stream()
                .sorted(Comparator.comparingDouble(
                        card -> -link(card).map(Estimate::value).orElse(-2.0)))
                .map(card -> row(card, reach))
                .toList();
        return new Table(
                List.of(
                        voice.say("Card"),
                        voice.say("Uses a game"),
                        voice.say("Used for"),
                        voice.say("Link with winning"),
                        voice.say("95% interval"),
                        ""),
                rows);
    }

    private List<Cell> row(Card card, double reach) {
        long uses = uses(card);
        String how = verbs().entrySet().stream()
                .filter(verb -> verb.getValue()[number(card)] > 0)
                .map(verb -> verb.getKey().substring(Statistics.USE.length())
                        + (verb.getValue()[number(card)] == uses
                                ? ""
                                : "\u00a0" + Math.round(100.0 * verb.getValue()[number(card)] / uses) + "%"))
                .collect(Collectors.joining(", "));
        Optional<Estimate> link = link(card);
        return List.of(
                new Text(name(card), link.filter(each -> each.excludes(0)).isPresent() ? Style.STRONG : Style.PLAIN),
                Text.number(each(uses)),
                Text.quiet(how),
                Text.number(link.map(each -> voice.signed(100 * each.value())).orElse("–")),
                Text.number(link.map(each -> voice.interval(each, 100)).orElse("")),
                link.<Cell>map(each -> new Report.Drawn(Plots.difference(each, reach)))
                        .orElse(Text.plain("")));
    }

    /**
     * Each seat is compared with itself, so that a strong seat's cards do not all look strong. One seat's win is another's
     * loss, so the seats' errors are added as if they went wholly together.
     */
    private Optional<Estimate> link(Card card) {
        List<Integer> wins = List.copyOf(counts.wins().values());
        double weights = 0;
        double difference = 0;
        double error = 0;
        for (int seat = 0; seat < wins.size(); seat++) {
            double with = statistics.get(Sum.USED_IN, number(card) * wins.size() + seat);
            double wonWith = statistics.get(Sum.WON_WITH, number(card) * wins.size() + seat);
            double without = counts.games() - counts.failed() - with;
            double wonWithout = wins.get(seat) - wonWith;
            if (Math.min(with, without) >= FEWEST) {
                double weight = with * without / (with + without);
                weights += weight;
                difference += weight * (wonWith / with - wonWithout / without);
                error += weight * Math.sqrt(variance(wins.get(seat), with + without) / weight);
            }
        }
        return weights == 0 ? Optional.empty() : Optional.of(Estimate.around(difference / weights, error / weights));
    }

    /** Of one game's result. Two wins and two losses are added, so that it is never nought. */
    private static double variance(double wins, double games) {
        double share = (wins + 2) / (games + 4);
        return share * (1 - share);
    }

    List<Block> unused() {
        if (module.decks().isEmpty()) {
            return List.of();
        }
        List<List<Cell>> rows = new ArrayList<>();
        for (Deck deck : module.decks()) {
            boolean chosenFrom = isChosenFrom(deck);
            Map<String, List<String>> dead = new TreeMap<>();
            for (Card card : deck.cards()) {
                boolean drawn = statistics.get(Sum.DRAWN, number(card)) > 0;
                if (uses(card) == 0 && (chosenFrom || !drawn)) {
                    String why = statistics.get(Sum.OFFERED, number(card)) > 0
                            ? voice.say("Offered, but never chosen")
                            : drawn ? voice.say("Drawn, but never playable") : voice.say("Never drawn");
                    dead.computeIfAbsent(why, key -> new ArrayList<>()).add(name(card));
                }
            }
            dead.forEach((why, names) -> rows.add(List.of(
                    Text.plain(cast.words.text(deck.name())), Text.plain(why), Text.plain(String.join(", ", names)))));
        }
        return List.of(
                Text.heading(voice.say("Cards never used")),
                rows.isEmpty()
                        ? Text.plain(voice.say("Every card was used."))
                        : new Table(List.of(voice.say("Deck"), voice.say("Why"), voice.say("Cards")), rows));
    }
}
