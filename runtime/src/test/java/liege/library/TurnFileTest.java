package liege.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import liege.Games;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.library.TurnMismatch.Cause;
import liege.load.Resumed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TurnFileTest {
    private static final List<String> RED = List.of("red");
    private static final List<String> BLUE = List.of("blue");
    private static final String RULES = """
            def game():
                while True:
                    for seat in [seats[0], seats[0], seats[1]]:
                        choose seat "Bid":
                            for n in range(5):
                                option bid(n):
                                    pass
            """;

    @TempDir
    Path folder;

    private static Game after(String... decisions) throws Refusal {
        Game game = Games.start(RULES);
        for (String line : decisions) {
            game.apply(Decision.parse(line).seat(), Decision.parse(line).action());
        }
        return game;
    }

    private TurnFile sent(Game game, List<String> from, ByFileStatus post) throws IOException {
        Path file = folder.resolve("turn.game");
        assertThat(TurnFile.send(game, from, post, dice(), file).hasUnsent(game.length()))
                .isFalse();
        return TurnFile.in(file, Resumed.from(file).game()).orElseThrow();
    }

    private TurnDice dice() {
        return new TurnDice(folder.resolve("key"));
    }

    private List<Object> refusal(TurnFile turn, Game copy) {
        List<Decision> before = copy.decisions();
        TurnMismatch parting =
                catchThrowableOfType(() -> turn.deliver(copy, BLUE, ByFileStatus.NONE, dice()), TurnMismatch.class);
        assertThat(copy.decisions()).isEqualTo(before);
        return List.of(parting.why(), parting.shared());
    }

    @Test
    void aTurnBringsItsDecisionsAndCommentsOnceAndLeavesDraftsAlone() throws Exception {
        TurnComment boast = new TurnComment(1, "red", "¡Ahí va! <html><b>");
        TurnComment draft = new TurnComment(0, "blue", "Hm");
        Game copy = after();
        TurnFile turn = sent(after("red bid 1", "red bid 2"), RED, ByFileStatus.NONE.saying(boast));
        ByFileStatus post = turn.deliver(copy, BLUE, ByFileStatus.NONE.saying(draft), dice());
        assertThat(copy.toAct()).isEqualTo(BLUE);
        assertThat(post).isEqualTo(new ByFileStatus(2, List.of(boast), List.of(draft), List.of()));
        assertThatThrownBy(() -> turn.deliver(copy, BLUE, post, dice())).hasMessageStartingWith("NOTHING_NEW");
    }

    @Test
    void aTurnThatDoesNotContinueTheCopyIsRefusedWithThePlaceAndChangesNothing() throws Exception {
        TurnFile turn = sent(after("red bid 1", "red bid 2", "blue bid 0"), RED, ByFileStatus.NONE);
        assertThat(refusal(turn, after("red bid 1", "red bid 3"))).containsExactly(Cause.FORK, 1);
        assertThat(refusal(turn, after("red bid 1"))).containsExactly(Cause.OWN_SEAT, 2);
        assertThat(refusal(turn, after("red bid 1", "red bid 2", "blue bid 0", "red bid 4")))
                .containsExactly(Cause.NOTHING_NEW, 3);
        assertThat(refusal(turn, Games.start(RULES.replace("5", "6")))).containsExactly(Cause.OTHER_VERSION, 0);
        assertThat(refusal(turn, after().rules().start(null, Map.of(), Seed.of(2))))
                .containsExactly(Cause.OTHER_GAME, 0);
        Game otherOptions = after().rules().start(null, Map.of("size", "4"), Seed.of(1));
        assertThat(refusal(turn, otherOptions)).containsExactly(Cause.OTHER_GAME, 0);
    }

    @Test
    void lineEndsDoNotMakeAnotherVersionAndAResignationTravels() throws Exception {
        Game game = after("red bid 1");
        game.resign("red");
        Game copy = Games.start(RULES.replace("\n", "\r\n"));
        sent(game, RED, ByFileStatus.NONE).deliver(copy, BLUE, ByFileStatus.NONE, dice());
        assertThat(copy.result().winners()).isEqualTo(BLUE);
    }

    @Test
    void aDamagedEnvelopeIsNamed() throws Exception {
        Game game = after();
        Path file = folder.resolve("turn.game");
        for (String text :
                List.of("{", "{}", "{\"from\": [null], \"comments\": []}", "{\"from\": [], \"comments\": [{}]}")) {
            game.save(file, Map.of("turn.json", text));
            assertThatThrownBy(() -> TurnFile.in(file, game)).hasMessageEndingWith("its turn.json cannot be read");
        }
    }

    @Test
    void aTurnFindsTheCopyThatItContinuesAndNeverItsSenders() throws Exception {
        KeptGames games = new KeptGames(folder.resolve("games"));
        Game good = after("red bid 1");
        Game forked = after("red bid 4");
        Game further = after("red bid 1", "red bid 2");
        TurnFile turn = sent(further, RED, ByFileStatus.NONE);
        games.keep(further, GameSummary.of(further, RED, BLUE, "", ByFileStatus.NONE), null);
        assertThat(games.addressee(turn)).isEmpty();
        KeptGames.Kept wanted = games.keep(good, GameSummary.of(good, BLUE, RED, "", ByFileStatus.NONE), null);
        games.keep(forked, GameSummary.of(forked, BLUE, RED, "", ByFileStatus.NONE), null);
        assertThat(games.addressee(turn)).contains(wanted);
    }

    @Test
    void twoWindowsOnOneKeptGameNeverOverwriteEachOther() throws Exception {
        KeptGames games = new KeptGames(folder.resolve("games"));
        Game one = after("red bid 1");
        Game other = after("red bid 2");
        KeptGames.Kept both = games.keep(after(), GameSummary.of(after(), RED, List.of(), "", ByFileStatus.NONE), null);
        assertThat(games.keep(one, GameSummary.of(one, RED, List.of(), "", ByFileStatus.NONE), both)
                        .file())
                .isEqualTo(both.file());
        Path fork = games.keep(other, GameSummary.of(other, RED, List.of(), "", ByFileStatus.NONE), both)
                .file();
        assertThat(Resumed.from(both.file()).game().decisions()).isEqualTo(one.decisions());
        assertThat(Resumed.from(fork).game().decisions()).isEqualTo(other.decisions());
    }
}
