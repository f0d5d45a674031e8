package liege.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.load.Resumed;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TurnDiceTest {
    private static final Rules TABLE = Games.rules(Games.load(""));

    @TempDir
    Path folder;

    /** One player's copy, on a computer of its own. */
    private final class Copy {
        final List<String> own;
        TurnDice dice;
        Game game;
        ByFileStatus post;

        Copy(String seat, Game game, ByFileStatus post) {
            own = List.of(seat);
            dice = new TurnDice(folder.resolve(seat + ".key"));
            this.game = game;
            this.post = post;
        }

        Copy(String seat, TurnFile first) {
            this(seat, first.game().at(first.game().length()), first.first());
        }

        String roll() throws IOException, Refusal {
            game.takeChanceFrom(dice.keyOfTurn(game, own, post.seals()));
            game.apply(own.get(0), "roll 30d6");
            return last(game);
        }

        TurnFile send() throws IOException {
            Path file = folder.resolve("turn.game");
            post = TurnFile.send(game, own, post, dice, file);
            return TurnFile.in(file, Resumed.from(file).game()).orElseThrow();
        }

        void receive(TurnFile turn) throws IOException, TurnMismatch {
            post = turn.deliver(game, own, post, dice);
        }

        void refuses(TurnFile turn) {
            int length = game.length();
            assertThat(catchThrowableOfType(() -> receive(turn), TurnMismatch.class)
                            .why())
                    .isEqualTo(TurnMismatch.Cause.UNCHECKED);
            assertThat(game.length()).isEqualTo(length);
        }
    }

    private Copy red;
    private Copy blue;

    private static String last(Game game) {
        List<String> log = Games.log(game, null);
        return log.get(log.size() - 1).replaceFirst(".*: ", "");
    }

    /** A file each way, without a decision, and Red is to play. */
    @BeforeEach
    void greet() throws Exception {
        red = new Copy("red", TABLE.start(null, Map.of(), Seed.random()), ByFileStatus.NONE);
        blue = new Copy("blue", red.send());
        red.receive(blue.send());
    }

    @Test
    void everyCopyGetsTheSameRollsAlsoFromATurnSentInTwoParts() throws Exception {
        for (int turn = 0; turn < 3; turn++) {
            red.roll();
            blue.receive(red.send());
            red.roll();
            blue.receive(red.send());
            blue.roll();
            red.receive(blue.send());
        }

        assertThat(Games.log(red.game, null)).hasSize(9).doesNotHaveDuplicates().isEqualTo(Games.log(blue.game, null));
    }

    @Test
    void tryingATurnAgainGivesTheSameRoll() throws Exception {
        String first = red.roll();
        red.game.rewind(0);
        red.game.apply("red", "next-turn");

        assertThat(red.roll()).isEqualTo(first);
    }

    @Test
    void theSenderCannotSeeIntoTheNextTurn() throws Exception {
        red.roll();
        TurnFile turn = red.send();
        blue.receive(turn);
        Copy pretender = new Copy("blue", turn);
        pretender.dice = red.dice;

        assertThat(blue.roll()).isNotIn(pretender.roll(), red.roll());
    }

    @Test
    void aRollFromOtherChanceIsRefused() throws Exception {
        red.game.apply("red", "roll 30d6");

        blue.refuses(red.send());
    }

    @Test
    void anotherSecretThanTheOneCommittedToIsRefused() throws Exception {
        red.dice = new TurnDice(folder.resolve("other.key"));
        red.roll();

        blue.refuses(red.send());
    }

    @Test
    void aChainThatIsDroppedOrGivenAForgedLinkIsRefused() throws Exception {
        List<TurnSeal> seals = red.post.seals();
        TurnSeal theirs = seals.get(1);
        TurnSeal forged = new TurnSeal(0, theirs.from(), "", theirs.commitment(), "chosen by Red");
        for (List<TurnSeal> chain :
                List.of(List.<TurnSeal>of(), List.of(seals.get(0), forged), List.of(seals.get(0), theirs, forged))) {
            red.game.rewind(0);
            red.post = new ByFileStatus(0, List.of(), List.of(), chain);
            red.roll();

            blue.refuses(red.send());
        }
    }

    @Test
    void anOrdinarySaveOfACopyGoesOnCheckably() throws Exception {
        Path save = folder.resolve("own.game");
        TurnFile.saveCopy(red.game, red.post, save);
        Copy reopened = new Copy("red", Resumed.from(save).game(), TurnFile.statusOfCopy(save));
        String rolled = reopened.roll();
        blue.receive(reopened.send());

        assertThat(last(blue.game)).isEqualTo(rolled);
    }

    @Test
    void aTurnAndALibraryNoteOfTheFirstReleaseAreTakenIn() throws Exception {
        Path file = Games.ROOT.resolve("runtime/src/test/resources/saves/format-2/turn.game");
        TurnFile turn = TurnFile.in(file, Resumed.from(file).game()).orElseThrow();
        ByFileStatus post = SaveNotes.parse("{\"settled\": 4, \"comments\": [], \"drafts\": []}", ByFileStatus.class)
                .orElseThrow();
        red = new Copy("red", turn);
        blue = new Copy("blue", turn.game().at(4), post);
        blue.receive(turn);
        String rolled = blue.roll();
        red.receive(blue.send());

        assertThat(last(red.game)).isEqualTo(rolled);
    }
}
