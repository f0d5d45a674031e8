package liege.check;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import liege.model.Card;
import liege.model.Example;
import liege.model.Expectation;
import liege.model.Module;
import liege.model.PieceKind;
import liege.model.Placement;
import liege.model.Value;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** La Úlcera Española's strategy decks as a whole. What each card does is in the module's examples. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class UlceraCardsTest {
    private final ModuleFiles files = ModuleFiles.open(SamplesTest.root().resolve("samples/ulcera"));
    private final Module module = ModuleReader.read(files).module();
    private final List<Card> cards =
            Stream.of("france", "spain", "britain").flatMap(this::deck).toList();

    UlceraCardsTest() throws IOException {}

    private Stream<Card> deck(String id) {
        return module.decks().stream().filter(deck -> deck.id().equals(id)).flatMap(deck -> deck.cards().stream());
    }

    private static String word(Card card, String attribute) {
        return String.valueOf(card.attributes().get(attribute));
    }

    /** The values given to each use of an effect in a card's event. */
    private static Stream<Value.Entries> uses(Card card, String effect) {
        return card.event().items().stream()
                .flatMap(item -> item instanceof Value.Entries entries ? entries.get(effect).stream() : Stream.empty())
                .map(Value.Entries.class::cast);
    }

    private static Stream<String> words(Value.Entries values, String key) {
        return values.get(key).stream()
                .flatMap(value -> value instanceof Value.Items list ? list.items().stream() : Stream.of(value))
                .map(value -> ((Value.Scalar) value).text());
    }

    @ParameterizedTest
    @CsvSource({"france, 18", "spain, 12", "britain, 12"})
    void aDeckHasThreeEqualGroupsAndTheStatusToCallForTheSecond(String id, int size) {
        assertThat(deck(id).collect(groupingBy(card -> word(card, "group"), summingInt(Card::count))))
                .isEqualTo(Map.of("initial", size, "total", size, "final", size));
        Map<String, Integer> status = deck(id).collect(groupingBy(
                card -> word(card, "group"), summingInt(card -> Integer.parseInt(word(card, "status")))));
        assertThat(status.get("initial")).isGreaterThan(4);
        assertThat(status.getOrDefault("initial", 0) + status.getOrDefault("total", 0))
                .isGreaterThan(24 / 3);
    }

    @Test
    void everyCardHasItsOwnNamePointsReplacementsAndAnEvent() {
        assertThat(cards).hasSize(126).allSatisfy(card -> {
            assertThat(card.attributes()).containsKeys("points", "replacements", "description");
            assertThat(card.event().items()).isNotEmpty();
        });
        assertThat(cards).map(Card::name).doesNotHaveDuplicates();
        assertThat(cards)
                .filteredOn(card -> word(card, "timing").equals("battle"))
                .hasSize(21);
    }

    @Test
    void everyEventIsPlayedByAnExampleThatEndsWithACheck() {
        Set<String> played = ModuleReader.examples(files).examples().stream()
                .map(Example::steps)
                .filter(steps -> !steps.isEmpty() && steps.get(steps.size() - 1) instanceof Expectation)
                .flatMap(List::stream)
                .flatMap(step -> step instanceof Example.Act act && act.refused() == null
                        ? Stream.of(act.decision().replaceFirst("\\S+ ", ""))
                        : Stream.empty())
                .collect(toSet());
        assertThat(cards).map(card -> "event " + card.id()).isSubsetOf(played);
    }

    @ParameterizedTest
    @CsvSource({"war-in-europe, 5", "war-of-1812, 3"})
    void theFinalWarAloneCanTakeAWarTrackToItsEnd(String track, int stepsToGo) {
        assertThat(cards.stream()
                        .filter(card -> word(card, "group").equals("final"))
                        .flatMap(card -> uses(card, "shift"))
                        .filter(shift -> words(shift, "track").anyMatch(track::equals))
                        .mapToInt(shift -> words(shift, "by")
                                .mapToInt(Integer::parseInt)
                                .findFirst()
                                .orElse(1))
                        .filter(by -> by > 0)
                        .sum())
                .isGreaterThanOrEqualTo(stepsToGo);
    }

    /** Bands are raised rather than brought in, and a later scenario leaves out the generals who have gone. */
    @ParameterizedTest
    @CsvSource({
        "campaign, initial total final, army, ''",
        "total-war, total, army general, ''",
        "final-war, final, army general, fr-brigade-1 pl-1 pl-2 pl-brigade-1 pl-brigade-2"
    })
    void cardsBringInEveryPieceThatAScenarioLeavesWaiting(String id, String groups, String types, String inRussia) {
        Stream<String> arriving = cards.stream()
                .filter(card -> groups.contains(word(card, "group")))
                .flatMap(card -> uses(card, "reinforce"))
                .flatMap(values -> words(values, "pieces"));
        Stream<String> placed =
                module.scenario(id).orElseThrow().setup().stream().map(Placement::kind);
        assertThat(module.rosters().stream().flatMap(roster -> roster.kinds().stream()))
                .filteredOn(piece ->
                        !types.contains(String.valueOf(piece.attributes().get("type")))
                                && !"irregular".equals(piece.attributes().get("arm")))
                .map(PieceKind::id)
                .isSubsetOf(Stream.of(arriving, placed, Stream.of(inRussia.split(" ")))
                        .flatMap(ids -> ids)
                        .toList());
    }
}
