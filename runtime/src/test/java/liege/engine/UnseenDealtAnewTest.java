package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.Games;
import liege.load.Loaded;
import liege.load.Templates;
import liege.model.Kind;
import liege.model.Seat;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Deals all that a seat has not seen anew, twice, and has it make every kind of request of both games. */
class UnseenDealtAnewTest {
    private static final int ROUNDS = 8;
    private static final int ACTIONS = 12;
    private static final Pattern SLOT = Pattern.compile("<[^>]+>");

    /** Commands and buttons that read secrets in every place where a formula can stand. */
    private static final String AUTOMATED = """
            values: {Seen: {start: 0}}
            buttons:
              peek:
                when: '= any(card.points > 2 for card in seat("blue").hand.cards)'
                do: [add-table-value: Seen]
              shy:
                hidden: '= any(card.points > 2 for card in seat("red").hand.cards)'
                do: [add-table-value: Seen]
              tell:
                do: [add-table-value: Seen]
                log: 'The pile is worth {sum(card.points for card in deck("events").pile.cards[:2])}'
              heal: {do: [command-all: {id: hit, where: '= other["Wounds"] != "0"'}]}
              ask:
                asks: [{prompt: Which}]
                do: [set-table-value: {name: Seen, to: = answer_to(1)}]
            traits:
              scripted:
                rosters: army
                decks: events
                values: {Wounds: {start: 0}, Known: {start: 0, public: true}}
                overlays:
                  wounds: {text: '{piece["Wounds"]}'}
                  neighbour: {text: '{sum(other.power for other in piece.space.pieces)}'}
                bans:
                  hurt: {moves: true, when: '= piece["Wounds"] == "2"', reason: It is hurt}
                commands:
                  hit: {do: [add-value: Wounds], log: '{piece} has {piece["Wounds"]} wounds'}
                  dare: {when: '= piece.power > 1', do: [add-value: Known]}
                reactions:
                  tire: {on: move, when: '= piece.power > 1', do: [add-value: Wounds], log: '{piece} tires'}
            """;

    @TempDir
    static Path scratch;

    static Stream<Arguments> modules() throws IOException {
        Map<String, Rules> all = new TreeMap<>(Map.of(
                "a free table",
                Games.rules(FreeTables.load("")),
                "an automated table",
                Games.rules(FreeTables.load("", "table/automated.yaml", AUTOMATED))));
        try (Stream<Path> samples = Files.list(Games.ROOT.resolve("samples"))) {
            samples.filter(Files::isDirectory)
                    .map(sample -> sample.getFileName().toString())
                    .forEach(name -> all.put(name, Games.sample(name)));
        }
        for (String template : Templates.playable()) {
            Templates.create(template, scratch.resolve(template));
            all.put(template, Games.rules(Loaded.from(scratch.resolve(template))));
        }
        Path assisted = scratch.resolve("assisted");
        Templates.create("hex", assisted);
        Files.writeString(assisted.resolve("module.yaml"), "  free-table:\n", StandardOpenOption.APPEND);
        all.put("rules with the table open", Games.rules(Loaded.from(assisted)));
        return all.entrySet().stream()
                .map(each -> Arguments.of(org.junit.jupiter.api.Named.of(each.getKey(), each.getValue())));
    }

    @ParameterizedTest
    @MethodSource("modules")
    void theRepliesAreTheSame(Rules rules) throws Refusal {
        Random random = new Random(1);
        Game truth = rules.start(null, Map.of(), Seed.of(1));
        List<String> seats = rules.module().seats().stream().map(Seat::id).toList();
        Set<String> listed = new TreeSet<>();
        Set<String> tried = new TreeSet<>();
        int accepted = 0;
        keepSecrets(truth, seats);
        for (int round = 0; round < ROUNDS && truth.result() == null; round++) {
            for (String seat : seats) {
                List<Game> games = List.of(truth.sample(seat, random), truth.sample(seat, random));
                // A convenience rolls dice of its own, which decide nothing.
                games.get(1).now().state.tidyingDice =
                        games.get(0).now().state.tidyingDice.copy();
                // Both deals drop the others' notes, labels and values, so only the true game can show that these leak.
                for (Game other : List.of(games.get(1), truth)) {
                    List<Game> pair = List.of(games.get(0), other);
                    same(pair, "view", game -> game.view(seat));
                    same(pair, "legal", game -> List.of(game.legal(seat, false), game.legal(seat, true)));
                }
                Map<String, List<String>> offered = byVerb(truth, seat);
                listed.addAll(offered.keySet());
                for (int count = 0; count < ACTIONS; count++) {
                    List<String> fresh = offered.keySet().stream()
                            .filter(verb -> !tried.contains(verb))
                            .toList();
                    String action = fresh.isEmpty()
                            ? action(truth, seat, random)
                            : filled(truth, seat, any(random, offered.get(fresh.get(0))), random);
                    tried.add(verb(action));
                    if (offered.containsKey("seal")) {
                        same(
                                List.of(games.get(0), truth),
                                action,
                                game -> refusal(() -> game.at(game.length()).apply(seat, action)));
                    }
                    accepted += compare(games, seat, action) ? 1 : 0;
                }
                same(
                        games,
                        "resign",
                        game -> List.of(refusal(() -> game.resign(seat)), Objects.requireNonNull(game.result())));
            }
            for (int step = 0; step < 15 && truth.result() == null; step++) {
                String seat = truth.toAct().get(random.nextInt(truth.toAct().size()));
                refusal(() -> truth.apply(seat, action(truth, seat, random)));
            }
        }
        assertThat(accepted).isPositive();
        assertThat(tried).containsAll(listed);
    }

    /** Where the table is open, each seat begins with a hand, a sealed note and a note of its own. */
    private static void keepSecrets(Game game, List<String> seats) throws Refusal {
        for (String seat : game.view(null).table() == null ? List.<String>of() : seats) {
            game.apply(seat, "table seal The plan of " + seat);
            game.apply(seat, "table own-notes The fears of " + seat);
            game.module().decks().forEach(deck -> refusal(() -> game.apply(seat, "table draw " + deck.id())));
        }
    }

    /** Gives whether the action was accepted. The games are left as they were. */
    private static boolean compare(List<Game> games, String seat, String action) throws Refusal {
        View before = games.get(0).view(seat);
        if (!same(games, action, game -> refusal(() -> game.apply(seat, action)))
                .isEmpty()) {
            return false;
        }
        // The end of a game may tell anything, and a decision that cannot be undone may have shown something.
        if (games.stream().allMatch(game -> game.result() == null)
                && same(games, "undo " + action, game -> game.whyNoUndo(seat)).isEmpty()) {
            same(games, "the view after " + action, game -> game.view(seat));
            same(games, "a replay of " + action, game -> game.at(0).view(seat));
            for (Game game : games) {
                game.undo(seat);
            }
        }
        games.forEach(game -> game.rewind(0));
        assertThat(games.get(1).view(seat)).isEqualTo(before);
        return true;
    }

    private static <T> T same(List<Game> games, String request, Function<Game, T> reply) {
        T first = reply.apply(games.get(0));
        T second = reply.apply(games.get(1));
        if (!second.equals(first)) {
            // Slow, but it names the field.
            assertThat(second).as(request).usingRecursiveComparison().isEqualTo(first);
        }
        return first;
    }

    private interface Request {
        void make() throws Refusal;
    }

    private static String refusal(Request request) {
        try {
            request.make();
            return "";
        } catch (Refusal refusal) {
            return refusal.reason();
        }
    }

    private static String verb(String action) {
        return action.replaceFirst("^table ", "").replaceFirst("^(press \\S+|\\S+).*", "$1");
    }

    /** What the seat may do, with each button as a verb of its own. */
    private static Map<String, List<String>> byVerb(Game game, String seat) {
        return game.legal(seat, true).stream()
                .filter(text -> !text.contains("finish"))
                .collect(Collectors.groupingBy(UnseenDealtAnewTest::verb, TreeMap::new, Collectors.toList()));
    }

    /** One that is listed, and now and then with a word changed. */
    private static String action(Game game, String seat, Random random) {
        List<List<String>> offered = List.copyOf(byVerb(game, seat).values());
        if (offered.isEmpty()) {
            return "pass";
        }
        String[] words = any(random, any(random, offered)).split(" ");
        if (words.length > 1 && random.nextInt(4) == 0) {
            words[1 + random.nextInt(words.length - 1)] = any(random, List.of("<pieces>", "<place>", "<kind>"));
        }
        return filled(game, seat, String.join(" ", words), random);
    }

    private static String filled(Game game, String seat, String pattern, Random random) {
        View view = game.view(seat);
        List<String> places = Stream.concat(
                        Stream.of("my.hand"), view.places().stream().map(View.Place::id))
                .toList();
        List<String> piles = places.stream().filter(id -> id.contains(".")).toList();
        List<String> handles = view.places().stream()
                .flatMap(place -> place.pieces().stream())
                .map(View.Piece::handle)
                .toList();
        List<String> kinds = game.module().kinds().stream().map(Kind::id).toList();
        Function<String, String> filling = slot -> any(
                random,
                switch (slot) {
                    case "<pieces>", "<piece>" -> random.nextInt(3) == 0 || handles.isEmpty() ? piles : handles;
                    case "<point>" -> List.of(random.nextInt(600) + "," + random.nextInt(400));
                    case "<place>", "<space>" -> random.nextBoolean() ? piles : places;
                    case "<kind>" -> kinds;
                    case "<state>" -> List.of("hits");
                    default -> List.of("1", "2", "3");
                });
        return SLOT.matcher(pattern).replaceAll(slot -> filling.apply(slot.group()));
    }

    private static <T> T any(Random random, List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
