package liege.lab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import liege.Games;
import liege.engine.Refusal;
import liege.lab.study.FaultHunt.Finding;
import liege.lab.study.FaultHunt.Sort;
import liege.load.Loaded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultHuntTest {
    private static List<Finding> hunt(String rules) throws Refusal {
        return new FaultHunt(Planted.trial(rules)).run(0.3);
    }

    private static Finding only(String rules, Sort sort, String line) throws Refusal {
        List<Finding> findings = hunt(rules);
        assertThat(findings).extracting(Finding::sort).containsExactly(sort);
        assertThat(findings.get(0).problem().source().file()).isEqualTo("rules/game.rules");
        assertThat(findings.get(0).problem().source().line()).isEqualTo(Planted.line(rules, line));
        return findings.get(0);
    }

    @Test
    void aFairGameHasNoFinding() throws Refusal {
        assertThat(hunt(Planted.FAIR)).isEmpty();
    }

    @Test
    void aDeadEndComesWithAGameThatIsOneDecisionFromIt() throws Refusal {
        Finding found = only(
                Planted.with(
                        "played",
                        "if card.points == 1:\n    choose seat \"Nothing\":\n        for c in space(\"bag\").cards:\n            option take(c):\n                pass"),
                Sort.DEAD_END,
                "choose seat \"Nothing\"");
        assertThat(found.next()).isEqualTo("red play ace");
        assertThatThrownBy(() -> Games.play(found.game(), found.next())).hasMessageContaining("the game is stuck");
    }

    @Test
    void aCrashDeepInLongGamesIsCutShort() throws Refusal {
        Finding found = only("""
                var at = 0
                def game():
                    for turn in range(500):
                        choose seats[0] "Walk":
                            option ahead:
                                at += 1
                            option back:
                                at = max(0, at - 2)
                            option wait:
                                pass
                        log "{1 // (12 - at)}"
                """, Sort.CRASH, "log");
        assertThat(found.game().length()).isBetween(11, 20);
        assertThatThrownBy(() -> Games.play(found.game(), found.next())).hasMessageContaining("game.rules:11");
    }

    @Test
    void aGameThatNeverEndsIsSavedWhereItsRoundBegins() throws Refusal {
        Finding found = only(
                Planted.with(
                        "played",
                        "while card.points == 2:\n    choose seat \"Again\":\n        option again:\n            pass"),
                Sort.ENDLESS,
                "choose seat \"Again\"");
        assertThat(found.game().length()).isLessThan(5);
        assertThat(found.game().view(found.game().toAct().get(0)).prompt()).isEqualTo("Again");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            offered | if deck("events").pile.empty and next(seat).hand.card.points == 1:\\n    option swoop:\\n        pass | if deck | offered "swoop"
            offered | option guess(next(seat).hand.card.points):\\n    pass | option guess | offered "guess
            dealt   | choose seats[0] "Snap?":\\n    if seats[1].hand.card.points == 6:\\n        option snap:\\n            pass\\n    otherwise:\\n        pass | choose seats[0] | at all
            played  | log "{seat} keeps {seat.hand.card.kind}"                | log "{seat} keeps | its log reads
            played  | if seat.hand.card.points == 6:\\n    log "{seat} smiles" | if seat.hand.card | smiles
            dealt   | log "It is {seats[1].hand.card.points}" to seats[0]     | log "It is        | It is
            """)
    void aLeakIsFoundAtItsLine(String comment, String lines, String line, String words) throws Refusal {
        Finding found = only(Planted.with(comment, lines.replace("\\n", "\n")), Sort.LEAK, line);
        assertThat(found.problem().message()).contains(words);
        assertThat(found.game().length()).isLessThanOrEqualTo(1);
    }

    @Test
    void aSecretVariableLeaksInTheLogAndAHandInTheStatusAndTheQuestion() throws Refusal {
        String bid = Planted.with("played", "log \"It is {next(seat).bid}\"") + "var seat.bid: 0..9 seen by owner\n";
        only(bid, Sort.LEAK, "log \"It is");
        only(
                Planted.FAIR + "on displayed(viewer):\n    status(\"Top: {seats[0].hand.card.points}\")\n",
                Sort.LEAK,
                "status(");
        only(Planted.FAIR.replace("\"Play\"", "\"Beat {next(seat).hand.card.points}\""), Sort.LEAK, "choose");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            log "{seat} keeps {public(seat.hand.card.points)}"
            show(seat.hand.card)\\nlog "{seat} keeps {seat.hand.card.points}"
            reveal(seat.hand.card)\\nlog "{seat} keeps {seat.hand.card.points}"
            log "You keep {seat.hand.card.points}" to seat
            log "{seat} keeps {seat.hand.card}"
            lost = pick(next(seat).hand.cards)\\ndiscard(lost)\\nlog "Lost: {lost.points}"
            choose seat "A six?":\\n    if public(seat.hand.card.points == 6):\\n        option six:\\n            pass\\n    otherwise:\\n        log "{seat} passes"
            choose seat "A six?":\\n    if seat.hand.card.points == 6:\\n        option six:\\n            pass\\n    option no:\\n        pass
            set_marker("fame", seat, public(seat.hand.card.points))
            """)
    void whatTheRulesTellOnPurposeIsNoLeak(String lines) throws Refusal {
        assertThat(hunt(Planted.with("played", lines.replace("\\n", "\n")))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seats[1].total = seats[1].hand.card.points                      | seats[1].total = | "blue.total"
            set_marker("clock", seats[1].hand.card.points // 2)             | set_marker       | the marker clock
            if seats[1].hand.card.points == 6:\\n    move(pieces()[0], "b2") | move(           | what it sees in
            seats[1].total = seats[1].hand.card.points\\nlog "{public(seats[1].hand.card.points > 0)}" | seats[1].total = | "blue.total"
            """)
    void aSecretThatReachesTheTableIsALeak(String lines, String line, String words) throws Refusal {
        Finding found = only(Planted.with("dealt", lines.replace("\\n", "\n")), Sort.LEAK, line);

        assertThat(found.problem().isError()).isTrue();
        assertThat(found.problem().message()).contains(words);
    }

    @Test
    void aSecretThatDecidesWhichOtherSeatActsIsALeak() throws Refusal {
        String rules = """
                def game():
                    held = [deal("events", seat.hand) for seat in seats[1:]]
                    choose seats[1] if held[0].points > held[1].points else seats[2] "Lead":
                        option lead:
                            pass
                """;
        String three = Games.MANIFEST.replace("blue: {name: Blue}", "blue: {}, green: {}");

        assertThat(new FaultHunt(Planted.trial(rules, "module.yaml", three)).run(0.3))
                .singleElement()
                .satisfies(found ->
                        assertThat(found.problem().toString()).contains("game.rules:3", "red can learn", "is to act"));
    }

    @Test
    void aSecretThatIsNotedNowAndShownLaterIsALeak() throws Refusal {
        String rules = """
                var _high = False
                var round = 0
                on displayed(viewer):
                    if round == 2 and _high:
                        status("Blue is strong")
                def game():
                    _high = deal("events", seats[1].hand).points > 2
                    for n in range(4):
                        choose seats[0] "On":
                            option go:
                                round += 1
                """;

        assertThat(only(rules, Sort.LEAK, "if round").problem().message()).contains("Blue is strong");
    }

    @Test
    void aSecretAmongANumbersPartsOrInAPreviewIsALeak() throws Refusal {
        assertThat(hunt(Planted.with("played", "show_parts(part(\"Kept\", seat.hand.card.points))\nlog \"Done\"")))
                .anyMatch(found ->
                        found.sort() == Sort.LEAK && found.problem().message().contains("Kept"));
        String early =
                "top = deck(\"events\").pile.card.points\nif previewing():\n    preview(\"Next {top}\")\noption wait:\n    pass";
        assertThat(hunt(Planted.with("offered", early).replace("range(3)", "range(2)")))
                .anyMatch(found ->
                        found.sort() == Sort.LEAK && found.problem().message().contains("Next"));
    }

    @Test
    void whatLiesBehindAScreenLeaksUnlessItIsDeclaredPublic() throws Refusal {
        String rules = """
                def game():
                    for space in [space("a2"), space("b2")]:
                        screen(space, seats[1])
                    move(pieces(seats[1])[0], pick([space("a2"), space("b2")]))
                    for n in range(2):
                        choose seats[0] "Listen":
                            option listen:
                                log "You hear {%s}"
                """;

        only(rules.formatted("stack_size('a2')"), Sort.LEAK, "You hear");
        assertThat(hunt(rules.formatted("public(stack_size('a2'))"))).isEmpty();
    }

    @Test
    void aRefusalThatTellsASecretIsALeak() throws Refusal {
        String explained =
                "explain guess(n: 1..6):\n    if n == deck(\"events\").pile.card.points:\n        refuse \"Warm\"";

        only(Planted.with("offered", explained).replace("range(3)", "range(2)"), Sort.LEAK, "if n ==");
    }

    @Test
    void beingAskedOnlyWithTheRightCardIsAWarningEvenBehindAnOpenAction() throws Refusal {
        String rules = """
                def game():
                    deal("events", seats[1].hand)
                    for n in range(2):
                        choose seats[0] "Strike":
                            option strike(force: 1..6):
                                choose seats[1] "Block?":
                                    if seats[1].hand.card.points == force:
                                        option block:
                                            pass
                                    otherwise:
                                        pass
                """;
        Finding found = only(rules, Sort.LEAK, "Block?");

        assertThat(found.problem().isError()).isFalse();
        assertThat(found.problem().message()).startsWith("being asked here tells a secret");
    }

    @Test
    void aFaultThatCanComeInTheOpeningIsShownWhereThereIsAGameToSave() throws Refusal {
        Finding found = only(Planted.FAIR.replace("card.points > 0", "card.points < 6"), Sort.DEAD_END, "choose");
        assertThat(found.next()).startsWith("red play");
    }

    @Test
    void aSeatWithOnlyOpenActionsIsNoDeadEnd() throws Refusal {
        FaultHunt hunt = new FaultHunt(Planted.trial(
                "def game():\n    choose seats[0] \"Bid\":\n        option bid(n: 1..9):\n            pass\n"));
        assertThat(hunt.run(0.01)).isEmpty();
        assertThat(hunt.wasBlocked()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"samples/stratego", "samples/forty-five", "runtime/src/main/resources/liege/load/templates/cards"})
    void theSamplesRaiseNoAlarm(String folder) throws Exception {
        PreparedPlan trial = PreparedPlan.of(Loaded.from(Games.ROOT.resolve(folder)), Planted.PLAN);
        assertThat(new FaultHunt(trial).run(0.2)).isEmpty();
    }
}
