package liege.seat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import liege.Games;
import liege.engine.Action;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.engine.View;

class PickTreeTest {
    /** Whatever the tree says of a path, the window's own narrowing must say of the same picks. */
    @org.junit.jupiter.params.ParameterizedTest
    @org.junit.jupiter.params.provider.ValueSource(strings = {"stratego", "ulcera", "forty-five"})
    void everyActionIsInTheTreeWhereTheWindowWouldFindIt(String sample) throws Refusal {
        Game game = Games.sample(sample).start(null, Map.of(), Seed.of(5));
        DisplayNames names = new DisplayNames(game.module());
        Random random = new Random(5);
        for (int round = 0; round < 12 && game.result() == null; round++) {
            View view = game.view(game.toAct().get(0));
            PickTree.Offers offers = PickTree.of(view, names);
            Set<String> found = new HashSet<>();
            walk(offers.tree(), NarrowedActions.of(view), offers.stock(), found);
            assertThat(found)
                    .isEqualTo(view.actions().stream().map(Action::text).collect(Collectors.toSet()));
            Games.wander(game, 9, random);
        }
    }

    private static void walk(PickTree tree, NarrowedActions now, List<String> stock, Set<String> found) {
        List<String> here = tree.choices().stream().map(PickTree.Choice::action).toList();
        found.addAll(here);
        assertThat(now.offers().stream()
                        .map(offer -> offer.action().text())
                        .toList()
                        .containsAll(here))
                .as("%s after %s", here, now.picks())
                .isTrue();
        tree.next().forEach((key, further) -> walk(further, now.then(hit(key, now.view(), stock)), stock, found));
    }

    private static Hit hit(String key, View view, List<String> stock) {
        String id = key.substring(key.indexOf(':') + 1);
        if (key.startsWith("space:")) {
            return new Hit(id, List.of(), null);
        }
        boolean kind = key.startsWith("kind:");
        return view.places().stream()
                .filter(place -> !kind || stock.contains(place.id()))
                .flatMap(place -> place.pieces().stream()
                        .filter(piece -> id.equals(kind ? piece.kind() : piece.id()))
                        .map(piece -> new Hit(kind ? place.id() : null, List.of(piece), null)))
                .findFirst()
                .orElseThrow();
    }
}
