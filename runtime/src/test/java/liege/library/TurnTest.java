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
import liege.library.Parting.Cause;
import liege.load.Resumed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TurnTest {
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

    private Turn sent(Game game, List<String> from, Post post) throws IOException {
        Path file = folder.resolve("turn.game");
        assertThat(Turn.send(game, from, post, file).hasUnsent(game.length())).isFalse();
        return Turn.in(file, Resumed.from(file).game()).orElseThrow();
    }

    private static List<Object> refusal(Turn turn, Game copy) {
        List<Decision> before = copy.decisions();
        Parting parting = catchThrowableOfType(() -> turn.deliver(copy, BLUE, Post.NONE), Parting.class);
        assertThat(copy.decisions()).isEqualTo(before);
        return List.of(parting.why(), parting.shared());
    }

    @Test
    void aTurnBringsItsDecisionsAndCommentsOnceAndLeavesDraftsAlone() throws Exception {
        Comment boast = new Comment(1, "red", "¡Ahí va! <html><b>");
        Comment draft = new Comment(0, "blue", "Hm");
        Game copy = after();
        Turn turn = sent(after("red bid 1", "red bid 2"), RED, Post.NONE.saying(boast));
        Post post = turn.deliver(copy, BLUE, Post.NONE.saying(draft));
        assertThat(copy.toAct()).isEqualTo(BLUE);
        assertThat(post).isEqualTo(new Post(2, List.of(boast), List.of(draft)));
        assertThatThrownBy(() -> turn.deliver(copy, BLUE, post)).hasMessageStartingWith("NOTHING_NEW");
    }

    @Test
    void aTurnThatDoesNotContinueTheCopyIsRefusedWithThePlaceAndChangesNothing() throws Exception {
        Turn turn = sent(after("red bid 1", "red bid 2", "blue bid 0"), RED, Post.NONE);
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
        sent(game, RED, Post.NONE).deliver(copy, BLUE, Post.NONE);
        assertThat(copy.result().winners()).isEqualTo(BLUE);
    }

    @Test
    void aDamagedEnvelopeIsNamed() throws Exception {
        Game game = after();
        Path file = folder.resolve("turn.game");
        for (String text :
                List.of("{", "{}", "{\"from\": [null], \"comments\": []}", "{\"from\": [], \"comments\": [{}]}")) {
            game.save(file, Map.of("turn.json", text));
            assertThatThrownBy(() -> Turn.in(file, game)).hasMessageEndingWith("its turn.json cannot be read");
        }
    }

    @Test
    void aTurnFindsTheCopyThatItContinuesAndNeverItsSenders() throws Exception {
        KeptGames games = new KeptGames(folder.resolve("games"));
        Game good = after("red bid 1");
        Game forked = after("red bid 4");
        Game further = after("red bid 1", "red bid 2");
        Turn turn = sent(further, RED, Post.NONE);
        games.keep(further, Card.of(further, RED, BLUE, "", Post.NONE), null);
        assertThat(games.addressee(turn)).isEmpty();
        KeptGames.Kept wanted = games.keep(good, Card.of(good, BLUE, RED, "", Post.NONE), null);
        games.keep(forked, Card.of(forked, BLUE, RED, "", Post.NONE), null);
        assertThat(games.addressee(turn)).contains(wanted);
    }

    @Test
    void twoWindowsOnOneKeptGameNeverOverwriteEachOther() throws Exception {
        KeptGames games = new KeptGames(folder.resolve("games"));
        Game one = after("red bid 1");
        Game other = after("red bid 2");
        KeptGames.Kept both = games.keep(after(), Card.of(after(), RED, List.of(), "", Post.NONE), null);
        assertThat(games.keep(one, Card.of(one, RED, List.of(), "", Post.NONE), both)
                        .file())
                .isEqualTo(both.file());
        Path fork = games.keep(other, Card.of(other, RED, List.of(), "", Post.NONE), both)
                .file();
        assertThat(Resumed.from(both.file()).game().decisions()).isEqualTo(one.decisions());
        assertThat(Resumed.from(fork).game().decisions()).isEqualTo(other.decisions());
    }
}
