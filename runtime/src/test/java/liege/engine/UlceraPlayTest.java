package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import liege.Games;
import liege.model.Scenario;
import org.junit.jupiter.api.Test;

class UlceraPlayTest {
    private static final Rules RULES = Games.sample("ulcera");
    private static final int GAMES = 200;

    private static final List<String> VERBS = List.of(
            "operations",
            "operate-without-card",
            "event",
            "replacements",
            "redeployment",
            "guerrilla",
            "activate",
            "march",
            "drop",
            "pick-up",
            "destroy-bridge",
            "intercept",
            "evade",
            "shelter",
            "lead",
            "answer",
            "give-way",
            "lose",
            "retreat",
            "besiege",
            "repair",
            "rebuild",
            "restock",
            "send",
            "sail",
            "harass",
            "raid",
            "seize",
            "raise",
            "clear",
            "sweep");

    /** These need a rare position, so they are looked for over all the scenarios together. */
    private static final List<String> RARE_VERBS = List.of("rebuild-bridge", "sally", "join");

    @Test
    void randomGamesOfEveryScenarioEndKeepEveryPieceAndUseEveryKindOfAction() {
        Map<String, Set<String>> used = RULES.module().scenarios().parallelStream()
                .collect(Collectors.toMap(Scenario::id, UlceraPlayTest::play));
        assertThat(used).containsOnlyKeys("campaign", "initial-war", "total-war", "final-war");
        used.forEach((scenario, verbs) -> assertThat(verbs).as(scenario).containsAll(VERBS));
        assertThat(used.values().stream().flatMap(Set::stream)).containsAll(RARE_VERBS);
    }

    private static Set<String> play(Scenario scenario) {
        Set<String> verbs = new HashSet<>();
        for (int seed = 0; seed < GAMES; seed++) {
            Random random = new Random(seed);
            State state = start(scenario, seed);
            int pieces = state.stacks.count();
            for (int seat = state.firstToAct(); seat >= 0; seat = state.firstToAct()) {
                int choice = random.nextInt(state.count(seat));
                String verb = state.offer(seat, choice).verb().name();
                verbs.add(verb);
                if (verb.equals("operations")) {
                    assertThat(misplaced(state))
                            .as("%s, seed %d", scenario.id(), seed)
                            .isEmpty();
                }
                state.take(seat, choice);
            }
            assertThat(state.ending.winners()).isNotZero();
            assertThat(state.stacks.inOrder().distinct().count())
                    .isEqualTo(pieces)
                    .isEqualTo(state.stacks.count());
        }
        return verbs;
    }

    private static State start(Scenario scenario, int seed) {
        try {
            State state = RULES.variant(scenario.id(), Map.of()).deal(Seed.of(seed), false);
            state.begin();
            return state;
        } catch (Refusal refusal) {
            throw new AssertionError(refusal);
        }
    }

    /** The pieces that are where no rule could have put them, between two cards. */
    private static List<String> misplaced(State state) {
        ModuleIndex catalog = state.catalog;
        List<String> wrong = new ArrayList<>();
        for (int piece = 0; piece < state.stacks.count(); piece++) {
            int kind = state.stacks.get(piece, PieceArrays.KIND);
            ModuleIndex.Place place = catalog.places.get(state.stacks.place(piece));
            String set = catalog.collection(kind).id();
            boolean right = !catalog.isCard(kind)
                    ? place.role() == View.Role.SPACE
                            || (place.owner() == state.stacks.get(piece, PieceArrays.OWNER)
                                    && (place.role() == View.Role.BOX || place.role() == View.Role.SUPPLY))
                    : set.equals("battle")
                            ? place.id().equals("battle.deck")
                            : place.role() != View.Role.SPACE
                                    && (place.id().startsWith(set)
                                            || place.id().equals("events")
                                            || place.id().equals("table.supply"));
            if (!right) {
                wrong.add(catalog.kinds.get(kind).id() + " in " + place.id());
            }
        }
        return wrong;
    }

    @Test
    void noSeatSeesAnothersHandOrTheOrderOfADeck() throws Refusal {
        Random random = new Random(1);
        Game game = RULES.start("total-war", Map.of(), Seed.of(1));
        List<String> seats = List.of("france", "spain", "britain");
        while (game.result() == null) {
            for (String seat : seats) {
                View view = game.view(seat);
                assertThat(view.places().stream()
                                .filter(place -> place.role() == View.Role.DECK
                                        || (place.role() == View.Role.HAND && !seat.equals(place.owner()))))
                        .isNotEmpty()
                        .allMatch(place -> place.pieces().isEmpty());
                Game other = game.sample(seat, random);
                assertThat(other.view(seat)).isEqualTo(view);
            }
            Games.wander(game, 37, random);
        }
    }

    @Test
    void aResignationLosesTheWarForThatSide() throws Refusal {
        for (List<String> outcome : List.of(List.of("britain", "france"), List.of("france", "spain"))) {
            Game game = RULES.start(null, Map.of(), Seed.of(1));
            game.resign(outcome.get(0));
            assertThat(game.result().winners()).containsExactly(outcome.get(1));
        }
    }

    @Test
    void anArmyBoxChangesThePictureAndNothingElse() throws Refusal {
        Game plain = RULES.start(null, Map.of(), Seed.of(1));
        Game boxed = Games.play(plain.at(0), "spain box castanos spain-army-1");
        assertThat(Games.pieces(boxed, "france", "sevilla"))
                .extracting(View.Piece::kind)
                .containsExactly("spain-army-1-marker");
        assertThat(Games.pieces(boxed, "france", "spain-army-1"))
                .containsExactlyInAnyOrderElementsOf(Games.pieces(plain, "france", "sevilla"));
        assertThat(Games.log(Games.wander(boxed, 200, new Random(1)), null))
                .isEqualTo(Games.log(Games.wander(plain, 200, new Random(1)), null));
    }
}
