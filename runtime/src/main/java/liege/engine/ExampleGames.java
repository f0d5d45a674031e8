package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Example;
import liege.model.PackUse;
import liege.model.Placement;
import liege.model.Scenario;
import liege.model.Value;
import liege.rules.type.RuleFault;

/** Starts a module's examples. Those that share their settings share one compilation of the rules. */
public final class ExampleGames {
    private static final int MOST_VARIANTS = 64;

    private final Rules rules;
    private final Map<List<Object>, CompiledVariant> compiled = new HashMap<>();

    public ExampleGames(Rules rules) {
        this.rules = rules;
    }

    /** Lays out the position, and runs the rules up to the first decision. */
    public ExampleGame start(Example example) throws Refusal {
        CompiledVariant variant = variant(example.position());
        ModuleIndex catalog = variant.catalog();
        Seed seed = Seed.of(example.seed());
        try {
            State state = new ScenarioLayout(catalog, example.position()).deal(variant, seed, true);
            stack(example.decks(), state);
            for (Value.Entry entry : example.variables()) {
                new ExampleValues(state).set(entry);
            }
            state.fixed = new FixedChance(example.rolls(), each(example.deals(), catalog));
            Game game = new Game(rules, seed, List.of(), Moment.opening(state));
            return new ExampleGame(game, catalog.language(example.language()));
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        }
    }

    private static List<FixedChance.Deal> each(List<Placement> cards, ModuleIndex catalog) {
        return cards.stream()
                .flatMap(card -> Collections.nCopies(
                        card.count(), new FixedChance.Deal(catalog.place(card.place()), catalog.kind(card.kind())))
                        .stream())
                .toList();
    }

    private static void stack(List<Placement> tops, State state) throws Refusal {
        Deque<Integer> taken = new ArrayDeque<>();
        for (FixedChance.Deal top : each(tops, state.catalog)) {
            taken.push(IntStream.of(state.stacks.at(top.place()))
                    .filter(card -> state.stacks.get(card, PieceArrays.KIND) == top.kind() && !taken.contains(card))
                    .findFirst()
                    .orElseThrow(() -> new Refusal(say(
                            "{0} has no {1} to put on top",
                            state.catalog.places.get(top.place()).id(),
                            state.catalog.kinds.get(top.kind()).id()))));
        }
        taken.forEach(card -> state.stacks.moveToTop(card, state.stacks.place(card)));
    }

    /** What a value says, wherever it was written. */
    private static Object plain(Value value) {
        if (value instanceof Value.Entries entries) {
            return entries.entries().stream()
                    .map(entry -> Map.entry(entry.key(), plain(entry.value())))
                    .toList();
        }
        return value instanceof Value.Items list
                ? list.items().stream().map(ExampleGames::plain).toList()
                : ((Value.Scalar) value).text();
    }

    private CompiledVariant variant(Scenario position) throws Refusal {
        List<Object> key = List.of(
                position.options(),
                position.packs().stream().collect(Collectors.toMap(PackUse::id, use -> plain(use.settings()))),
                position.spaces(),
                position.kinds(),
                position.variables().entries());
        CompiledVariant variant = compiled.get(key);
        if (variant == null) {
            variant = rules.afresh().variantOf(position, Map.of());
            if (compiled.size() == MOST_VARIANTS) {
                compiled.clear();
            }
            compiled.put(key, variant);
        }
        return variant;
    }
}
